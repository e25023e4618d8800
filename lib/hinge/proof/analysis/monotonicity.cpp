/// @file
/// A value that only rises as one variable moves away from some start.
///
/// Let F be defined at the start a and at x, and smooth strictly between them. It is then
/// continuous from a to x, so by the mean value theorem F(x) = F(a) + F'(c)·(x - a) for a c in
/// between. So F(x) >= 0 if F(a) >= 0, the slope is not negative right of a, and it is not positive
/// left of a. F(x) > 0 if F(a) > 0 too, or if the slope is never 0 and x is never a. At an open end
/// of the variable's range, or at infinity, the limit of F stands for F(a).

#include <algorithm>

#include "hinge/proof/analysis/rules.hpp"
#include "hinge/proof/analysis/segments.hpp"
#include "hinge/proof/analysis/survey.hpp"
#include "hinge/symbolic/isolate.hpp"
#include "hinge/symbolic/limit.hpp"

namespace hinge::proof::analysis {
namespace {

constexpr std::size_t most_moving_variables = 6;

class Monotonicity {
 public:
  Monotonicity(const Goal& goal, const Real& variable)
      : goal_(goal),
        next_(goal.deeper()),
        x_(variable),
        segments_(next_, variable),
        slope_(slope_of(goal.value, variable)) {}

  Shown from_any_start() const {
    for (const int side : {1, -1}) {
      for (const End& end : segments_.ends(-side)) {
        if (Shown shown = from_end(end, side)) return shown;
      }
    }
    for (const Real& start : turning_points()) {
      if (Shown shown = from_point(start, {1, -1}, false)) return shown;
    }
    for (const int side : {1, -1}) {
      if (Shown shown = from_limit({0, -side}, std::nullopt, side)) return shown;
    }
    return std::nullopt;
  }

 private:
  std::vector<Real> turning_points() const {
    std::vector<Real> points = solutions_for(slope_, x_);
    std::vector<Real> guesses = free_variables(goal_.value);
    guesses.insert(guesses.end(), {0, 1, Rational(1, 2)});
    for (const Real& guess : guesses) {
      const auto is_it = [&](const Real& point) {
        return algebra::Algebra().signs_of(point - guess).single() == 0;
      };
      if (guess.id() != x_.id() && std::ranges::none_of(points, is_it)) points.push_back(guess);
    }
    std::erase_if(points, [&](const Real& point) { return involves(point, x_); });
    return points;
  }

  Shown from_end(const End& end, int side) const {
    Shown shown = from_point(end.value, {side}, end.is_open);
    return shown || !end.is_open ? shown : from_limit({end.value}, end.value, side);
  }

  // The variable is on one of these sides of the start, or unless `is_apart` at it.
  Shown from_point(const Real& start, const std::vector<int>& sides, bool is_apart) const try {
    const Real there = provided(substitute(goal_.value, {&x_, 1}, {&start, 1}), start);
    const bool owes_to_slope = goal_.is_strict() && !looks_true(next_.about(there));
    const Goal at_start = next_.about(there, goal_.is_strict() && !owes_to_slope);
    const auto slopes =
        map_entries(sides, [&](int side) { return rising(start, side, owes_to_slope); });
    if (!looks_true(at_start) || !std::ranges::all_of(slopes, looks_true)) return std::nullopt;

    Proof proof{Rule::monotone, {goal_.claim(), x_}};
    Proof first{Rule::start, {x_, start, next_.algebra().shortest_form({there}).value_or(there)}};
    if (!show_at_start(at_start, first)) return std::nullopt;
    proof.add(std::move(first));
    if (owes_to_slope && !is_apart) {
      Shown apart = show_that(next_, compare(x_, Relation::not_equal, start));
      if (!apart) return std::nullopt;
      proof.add(*std::move(apart));
    }
    for (std::size_t i = 0; i < sides.size(); ++i) {
      const Formula where = compare(x_, sides[i] > 0 ? Relation::greater : Relation::less, start);
      if (!show_rising(slopes[i], where, sides[i], proof)) return std::nullopt;
    }
    return proof;
  } catch (const Undefined&) {  // it has no value at the start
    return std::nullopt;
  }

  // The variable is strictly on this side of the point.
  Shown from_limit(const Extended& point, const std::optional<Real>& start, int side) const try {
    if (!looks_true(rising(start, side, false))) return std::nullopt;
    const auto [values, blind_spots] = limit(goal_.value, x_, point, side, {});
    const Real& there = values[0].finite;
    if (!blind_spots.empty() || values[0].infinite != 0) return std::nullopt;
    const bool owes_to_slope = goal_.is_strict() && !looks_true(next_.about(there));

    Proof proof{Rule::monotone, {goal_.claim(), x_}};
    Proof first{Rule::tends, {x_, start ? Term(*start) : Term(side > 0 ? "-inf" : "inf"), there}};
    if (!show_at_start(next_.about(there, goal_.is_strict() && !owes_to_slope), first))
      return std::nullopt;
    proof.add(std::move(first));
    const Goal slope = rising(start, side, owes_to_slope);
    const Term where =
        start ? Term(compare(x_, side > 0 ? Relation::greater : Relation::less, *start))
              : Term(x_.name() + " is finite");
    return show_rising(slope, where, side, proof) ? Shown(std::move(proof)) : std::nullopt;
  } catch (const Stopped&) {
    throw;
  } catch (const Undecided&) {  // the limit was not found
    return std::nullopt;
  } catch (const Undefined&) {
    return std::nullopt;
  }

  Goal rising(const std::optional<Real>& start, int side, bool strictly) const {
    return segments_.beyond(start, side).about(side * slope_, strictly);
  }

  bool show_rising(Goal slope, const Term& where, int side, Proof& proof) const {
    const char* strictly = side > 0 ? "rises" : "falls";
    const char* weakly = side > 0 ? "does not fall" : "does not rise";
    Proof step{side > 0 ? Rule::rises : Rule::falls,
               {where, slope_, slope.is_strict() ? strictly : weakly}};
    Proof smooth{Rule::smooth};
    if (!show_smooth(slope, goal_.value, x_, smooth) || !show_all({slope}, step)) return false;
    if (!smooth.steps.empty()) step.add(std::move(smooth));
    proof.add(std::move(step));
    return true;
  }

  const Goal& goal_;
  Goal next_;
  const Real& x_;
  Segments segments_;
  Real slope_;
};

}  // namespace

Shown by_slope(const Goal& goal) {
  const std::vector<Real> variables = free_variables(goal.value);
  if (variables.size() > most_moving_variables) return std::nullopt;
  for (const Real& variable : variables) {
    if (Shown shown = Monotonicity(goal, variable).from_any_start()) return shown;
  }
  return std::nullopt;
}

}  // namespace hinge::proof::analysis
