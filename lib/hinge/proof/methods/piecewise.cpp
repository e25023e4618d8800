/// @file
/// Piecewise-linear conditions, settled by the region engines.
///
/// On the line, the conditions keep their truth between the kinks and zeros of their sides, so one
/// point speaks for each stretch. On a box they are made into one margin, which is linear on each
/// region, and so is greatest at a corner.

#include <algorithm>
#include <set>

#include "hinge/base/budget.hpp"
#include "hinge/exact/decimal.hpp"
#include "hinge/exact/matrix_text.hpp"
#include "hinge/proof/methods/methods.hpp"
#include "hinge/proof/wording.hpp"
#include "hinge/regions/box_regions.hpp"
#include "hinge/regions/witness.hpp"
#include "hinge/symbolic/formula_text.hpp"
#include "hinge/symbolic/lower.hpp"
#include "hinge/symbolic/rounded_weights.hpp"

namespace hinge::proof {
namespace {

constexpr std::size_t most_shown_pieces = 32;
constexpr std::size_t most_shown_neurons = 8;
constexpr std::size_t most_shown_inputs = 3;

// Between neighbouring cuts the function is straight and keeps its sign.
void add_cuts(const PiecewiseLinear& function, std::set<Rational>& cuts) {
  cuts.insert(function.kinks().begin(), function.kinks().end());
  for (const auto& [stretch, line] : function.pieces()) {
    if (line.slope == 0) continue;
    const Rational root = -line.intercept / line.slope;
    if (stretch.contains(root)) cuts.insert(root);
  }
}

// Every cut within `where`, and a point of each stretch beside one.
Vector test_points(std::set<Rational> cuts, const Stretch& where) {
  for (const auto& end : {where.from, where.to}) {
    if (end) cuts.insert(*end);
  }
  const Vector in_order(cuts.begin(), cuts.end());
  Vector points = in_order;
  for (std::size_t i = 0; i <= in_order.size(); ++i) {
    spend();
    points.push_back(simplest_inside(stretch_between(in_order, i)));
  }
  std::erase_if(points, [&](const Rational& x) { return !where.contains(x); });
  return points;
}

// `from 2 to 0`, or `from 1 to inf`.
std::string ends_text(const PiecewiseLinear& line, const Stretch& where) {
  const auto at = [&](const std::optional<Rational>& end, int side) {
    const int far = side * Rational(line(1) - line(0)).sign();
    return end || far == 0 ? formula_text(Real(line(end.value_or(0)))) : far > 0 ? "inf" : "-inf";
  };
  return "from " + at(where.from, -1) + " to " + at(where.to, 1);
}

Proof pieces_step(const Real& value, const PiecewiseLinear& function, const Real& variable,
                  const Stretch& where) {
  Proof proof{Rule::pieces};
  std::size_t count = 0;
  for (auto [stretch, line] : function.pieces()) {
    auto& [from, to] = stretch;
    if (where.from) from = std::max(*where.from, from.value_or(*where.from));
    if (where.to) to = std::min(*where.to, to.value_or(*where.to));
    if (from && to && (*from > *to || (*from == *to && (where.from != where.to || count > 0))))
      continue;
    if (++count > most_shown_pieces) continue;
    proof.add({Rule::piece,
               {stretch_text(variable.name(), stretch), line.slope * variable + line.intercept}});
  }
  if (count > most_shown_pieces)
    proof.steps.push_back({Rule::omitted, {counted(count - most_shown_pieces)}});
  if (count == 1 && !has_op(nodes_of(value), Real::Op::relu))
    return {Rule::straight, {value, proof.steps[0].terms[0], ends_text(function, where)}};
  if (count == 1) return {Rule::one_piece, {value, proof.steps[0].terms[1]}};
  proof.terms = {value, variable, counted(count)};
  return proof;
}

// A value that is above zero, or if not `strict` at least zero, just where a condition is true.
struct Margin {
  Real value;
  bool strict;
};

Real least(const Real& a, const Real& b) { return a - relu(a - b); }
Real greatest(const Real& a, const Real& b) { return a + relu(b - a); }

std::optional<Margin> margin_of(const Formula& condition) {
  if (condition.kind == Formula::comparison) {
    const Signs signs = Signs::of(condition.relation);
    const Real excess = condition.left - condition.right;
    const Real value = signs.negative == signs.positive ? 2 * relu(excess) - excess : excess;
    return Margin{signs.positive ? value : -value, !signs.zero};
  }
  const auto combine = condition.kind == Formula::all_of ? least : greatest;
  std::optional<Margin> total;
  for (const Formula& part : condition.parts) {
    const auto next = margin_of(part);
    if (!next || (total && total->strict != next->strict)) return std::nullopt;
    total = total ? Margin{combine(total->value, next->value), next->strict} : next;
  }
  return total;
}

// The regions of a small network, each with the slack that the claim has at its corners.
std::vector<Proof> region_steps(const Real& margin, const Network& network, const Box& box) {
  std::size_t neurons = 0;
  for (const Layer& layer : network.layers) neurons += layer.neurons();
  if (neurons > most_shown_neurons + 1 || box.size() > most_shown_inputs) return {};
  const Unmetered aside;
  const std::vector<Cell> cells = cells_of(network, box);
  const Attained nearest = maximum(network, box);
  Proof corners{Rule::nearest_corner,
                {cells.size() == 1 ? "the box" : "the " + std::to_string(cells.size()) + " regions",
                 -margin, Real(-nearest.value), vector_text(nearest.at)}};
  for (const Cell& cell : cells) {
    const auto slack = [&](const Vector& corner) {
      return plain_text(-(cell.slopes * corner)[0] - cell.intercepts[0]);
    };
    corners.add(
        {Rule::region,
         {listed(map_entries(cell.vertices, [](const Vector& at) { return vector_text(at); })),
          listed(map_entries(cell.vertices, slack))}});
  }
  return {std::move(corners)};
}

// The margin has relus of its own where it joins comparisons.
Proof cutting_step(const Search& search, const Real& margin) {
  if (has_op(nodes_in(all_of(search.conditions)), Real::Op::relu))
    return {Rule::regions, {"relus"}};
  if (has_op(nodes_of(margin), Real::Op::relu)) return {Rule::regions, {"comparisons"}};
  return {Rule::corners};
}

// Looks for a point of the box where the margin is met.
Outcome meet(const Margin& margin, const Search& search, const std::vector<std::size_t>& places) {
  const auto limits = limits_of(search);
  std::vector<Real> inputs;
  Box box;
  for (const std::size_t i : places) {
    const auto& [from, to] = limits[i].stretch;
    if (!from || !to) return {};
    inputs.push_back(search.variables[i]);
    box.push_back({*from, *to});
  }
  const Vector floors = map_entries(box, [](const Side& side) { return side.low; });
  const auto network = as_network(std::span(&margin.value, 1), inputs, floors);
  const auto point_at = [&](const Attained& corner) {
    Vector point = simplest_point(limits);
    for (std::size_t k = 0; k < places.size(); ++k) point[places[k]] = corner.at[k];
    return point;
  };
  if (!network) {
    const auto rounded = rounded_network(margin.value, inputs, box);
    if (!rounded || rounded->error == 0) return {};
    const long place = leading_place(rounded->error) + 1;
    const Attained nearest = maximum(rounded->network, box);
    if (nearest.value < -power_of_ten(place))
      return {Outcome::none,
              {Rule::rounded_weights,
               {"1e" + std::to_string(place)},
               {cutting_step(search, margin.value)}}};
    return holds_at(search, point_at(nearest)) ? Outcome{Outcome::found, {}, point_at(nearest)}
                                               : Outcome{};
  }

  const auto best = margin.strict ? point_above(*network, box, 0) : maximum(*network, box);
  if (!best || best->value < 0) {
    Proof proof = cutting_step(search, margin.value);
    proof.steps = region_steps(margin.value, *network, box);
    return {Outcome::none, std::move(proof)};
  }
  return {Outcome::found, {}, point_at(*best)};
}

}  // namespace

Outcome on_the_line(const Search& search) {
  const Formula wanted = beyond_limits(search);
  const auto places = variables_in(wanted, search);
  if (places.size() != 1 || has_quantifier(wanted)) return {};
  const Real& variable = search.variables[places[0]];

  std::unordered_map<const Formula*, PiecewiseLinear> differences;
  std::set<Rational> cuts;
  bool has_linear_pieces = true;
  truth_of(wanted, [&](const Formula& leaf) {
    auto difference = as_piecewise_linear(leaf.left - leaf.right, variable);
    has_linear_pieces = has_linear_pieces && difference;
    if (difference) add_cuts(differences[&leaf] = *std::move(difference), cuts);
    return std::nullopt;
  });
  if (!has_linear_pieces) return {};

  const auto limits = limits_of(search);
  Vector points = test_points(std::move(cuts), limits[places[0]].stretch);
  std::stable_sort(points.begin(), points.end(), is_simpler);
  for (const Rational& x : points) {
    spend();
    const auto at_x = [&](const Formula& leaf) {
      return Signs::only(differences.at(&leaf)(x).sign()).satisfy(leaf.relation);
    };
    if (truth_of(wanted, at_x) != true) continue;
    Vector point = simplest_point(limits);
    point[places[0]] = x;
    return {Outcome::found, {}, point};
  }
  Proof proof;
  truth_of(wanted, [&](const Formula& leaf) {
    // The difference is turned so that the claim, which is the leaf's opposite, makes it positive.
    const int side = Signs::of(leaf.relation).negative ? 1 : -1;
    if (leaf.left.rational() && leaf.right.rational()) return std::nullopt;
    const bool is_plain = leaf.left.id() == variable.id() && leaf.right.rational();
    const PiecewiseLinear& difference = differences.at(&leaf);
    const bool is_identity =
        !has_op(nodes_in(leaf), Real::Op::relu) && difference(0) == 0 && difference(1) == 0;
    if (algebra::Algebra algebra; is_identity) {
      proof.add(algebra_step(algebra, leaf, Signs::only(0)));
    } else if (!is_plain || &leaf == &wanted.parts.back()) {
      proof.add(pieces_step(side > 0 ? leaf.left - leaf.right : leaf.right - leaf.left,
                            side * difference, variable, limits[places[0]].stretch));
    }
    return std::nullopt;
  });
  return {Outcome::none, std::move(proof)};
}

Outcome on_the_box(const Search& search) {
  const Formula wanted = beyond_limits(search);
  const auto places = variables_in(wanted, search);
  if (places.empty() || places.size() > max_box_inputs || has_quantifier(wanted)) return {};
  if (const auto margin = margin_of(wanted)) return meet(*margin, search, places);

  // Some conditions are strict and some are not. Charge the strict margin for any shortfall in the
  // other: it is unchanged where that is met, and a high enough price keeps it there.
  std::vector<Formula> strict;
  std::vector<Formula> loose;
  for (const Formula& condition : wanted.parts) {
    const auto margin = margin_of(condition);
    if (!margin) return {};
    (margin->strict ? strict : loose).push_back(condition);
  }
  const Real shortfall = relu(-margin_of(all_of(loose))->value);
  for (const int price : {1'000, 1'000'000'000}) {
    Outcome outcome =
        meet({margin_of(all_of(strict))->value - price * shortfall, true}, search, places);
    if (outcome.kind != Outcome::found || holds_at(search, outcome.point)) return outcome;
  }
  return {};
}

}  // namespace hinge::proof
