// Doubles suggest where the least value is, and the prover confirms it. If the point has a formula,
// the claim is that the function is nowhere below its value there. If it has none, it is the root
// of the slope in a short stretch where the function is convex, and so least there; the claim is
// then that outside the stretch the function is nowhere below a fraction that is above that value.
#include "hinge/evaluate/smooth_minimum.hpp"

#include <algorithm>
#include <cmath>

#include "hinge/exact/decimal.hpp"
#include "hinge/exact/random.hpp"
#include "hinge/symbolic/algebra.hpp"
#include "hinge/symbolic/approximation.hpp"
#include "hinge/symbolic/differentiate.hpp"
#include "hinge/symbolic/enclose.hpp"
#include "hinge/symbolic/isolate.hpp"
#include "hinge/symbolic/root.hpp"

namespace hinge::inline evaluation {
namespace {

constexpr double search_reach = 32;  // on the whole line
constexpr double point_tolerance = 1e-5;

class MinimumFinder {
 public:
  MinimumFinder(const Real& value, const std::vector<RangedInput>& inputs, const Context& context)
      : value_(value),
        inputs_(inputs),
        context_(context),
        variables_(map_entries(inputs, std::mem_fn(&RangedInput::variable))),
        approximation_({&value, 1}, variables_) {}

  std::optional<Least> least() const {
    const std::vector<double> guess = lowest_point();
    if (const auto point = formula_near(guess)) {
      if (auto found = least_at(*point)) return found;
    }
    for (const int places : {2, 4}) {
      if (auto found = inputs_.size() == 1 ? at_root_near(guess[0], places) : std::nullopt)
        return found;
    }
    return std::nullopt;
  }

 private:
  double height(const std::vector<double>& point) const {
    const double found = approximation_.at(point)[0].value;
    return std::isnan(found) ? HUGE_VAL : found;
  }

  // The lowest of many points, moved downhill along each axis in ever smaller steps.
  std::vector<double> lowest_point() const {
    const auto windows = map_entries(inputs_, [](const RangedInput& input) {
      return input.ends ? std::pair(estimated(input.ends->first), estimated(input.ends->second))
                        : std::pair(-search_reach, search_reach);
    });
    Random random(1);
    std::vector<double> best =
        map_entries(windows, [](auto ends) { return std::clamp(0.0, ends.first, ends.second); });
    double lowest = height(best);
    const auto moves_to = [&](const std::vector<double>& point) {
      const double found = height(point);
      if (found >= lowest) return false;
      best = point;
      lowest = found;
      return true;
    };
    for (int draw = 0; draw < 2000; ++draw) {
      moves_to(
          map_entries(windows, [&](auto ends) { return random.uniform(ends.first, ends.second); }));
    }
    double stride = 1;
    for (int turn = 0; turn < 5000 && stride > 1e-10; ++turn) {
      bool has_moved = false;
      for (std::size_t way = 0; way < 2 * best.size(); ++way) {
        std::vector<double> next = best;
        double& x = next[way / 2];
        x += way % 2 == 0 ? stride : -stride;
        if (inputs_[way / 2].ends)
          x = std::clamp(x, windows[way / 2].first, windows[way / 2].second);
        has_moved = moves_to(next) || has_moved;
      }
      stride *= has_moved ? 1.5 : 0.5;
    }
    return best;
  }

  std::optional<VectorOf<Real>> formula_near(const std::vector<double>& guess) const {
    for (const double tolerance : {point_tolerance, 1e-3}) {
      VectorOf<Real> point;
      for (std::size_t i = 0; i < guess.size(); ++i) {
        VectorOf<Real> near = constants_near(guess[i], tolerance);
        if (const auto& ends = inputs_[i].ends)
          near.insert(near.begin(), {ends->first, ends->second});
        if (guess.size() == 1) {
          std::ranges::copy(
              solutions_for(training_slope(value_, variables_[0]).formula, variables_[0]),
              std::back_inserter(near));
        }
        const auto is_near = [&](const Real& x) {
          return std::abs(estimated(x) - guess[i]) <= tolerance;
        };
        if (const auto found = std::ranges::find_if(near, is_near); found != near.end())
          point.push_back(*found);
      }
      if (point.size() != guess.size()) continue;
      const Estimate there = approximation_.at(map_entries(point, estimated))[0];
      if (there.value <= height(guess) + (4 * there.error) + 1e-13) return point;
    }
    return std::nullopt;
  }

  bool is_never_below(const Real& bound, Formula where) const {
    Quantifier quantifier{{{"x", variables_}},
                          all_of({in_range(inputs_, variables_), std::move(where)}),
                          compare(value_, Relation::greater_equal, bound),
                          {},
                          {}};
    return context_.proves(
        {.kind = Formula::for_all,
         .quantifier = std::make_shared<const Quantifier>(std::move(quantifier))});
  }

  std::optional<Least> least_at(const VectorOf<Real>& point) const {
    const Real there = substitute(value_, variables_, point);
    if (!context_.proves(
            all_of({in_range(inputs_, point), compare(there, Relation::equal, there)})))
      return std::nullopt;
    const Real plain = algebra::Algebra().simplified(there);
    return is_never_below(plain, {}) ? std::optional(Least{plain, point}) : std::nullopt;
  }

  std::optional<Least> at_root_near(double guess, int places) const {
    const Real& x = variables_[0];
    const Rational unit = power_of_ten(-places);
    const Rational from = (round_nearest(exactly(guess) / unit) - 1) * unit;
    const Rational to = from + 2 * unit;
    const Real slope = training_slope(value_, x).formula;
    const auto sign_over = [&](const Real& function, const Rational& low, const Rational& high) {
      return enclose(function, {{x.id(), Enclosure(low, high)}}).sign().value_or(0);
    };
    const auto has_corner_inside = [&](const Real& node) {
      using enum Real::Op;
      return (node.op() == relu || node.op() == step || node.op() == sqrt) &&
             sign_over(node.operands()[0], from, to) == 0;
    };
    if (!enclose(value_, {{x.id(), Enclosure(from, to)}}).bounded() ||
        std::ranges::any_of(nodes_of(value_), has_corner_inside) ||
        sign_over(slope, from, from) >= 0 || sign_over(slope, to, to) <= 0 ||
        sign_over(training_slope(slope, x).formula, from, to) <= 0 ||
        !context_.proves(all_of({in_range(inputs_, {from}), in_range(inputs_, {to})}))) {
      return std::nullopt;
    }
    const Real root = root_between(slope, x, from, to, "the lowest point");
    const Real there = substitute(value_, variables_, {&root, 1});
    const Rational grain = power_of_ten(-4 * places - 2);
    const Rational above = round_up(enclose(there).upper() / grain) * grain;
    const bool is_least = is_never_below(above, compare(x, Relation::less_equal, from)) &&
                          is_never_below(above, compare(x, Relation::greater_equal, to));
    return is_least ? std::optional(Least{there, {root}}) : std::nullopt;
  }

  const Real& value_;
  const std::vector<RangedInput>& inputs_;
  const Context& context_;
  VectorOf<Real> variables_;
  Approximation approximation_;
};

}  // namespace

Formula in_range(const std::vector<RangedInput>& inputs, const VectorOf<Real>& point) {
  Formula range;
  for (std::size_t i = 0; i < point.size(); ++i) {
    if (!inputs[i].ends) continue;
    range.parts.push_back(compare(point[i], Relation::greater_equal, inputs[i].ends->first));
    range.parts.push_back(compare(point[i], Relation::less_equal, inputs[i].ends->second));
  }
  return range;
}

std::optional<Least> smooth_minimum(const Real& value, const std::vector<RangedInput>& inputs,
                                    const Context& context) {
  if (context.proves == nullptr) return std::nullopt;
  return MinimumFinder(value, inputs, context).least();
}

}  // namespace hinge::inline evaluation
