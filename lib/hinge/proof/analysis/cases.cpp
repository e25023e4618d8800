/// @file
/// Splitting a goal into cases, and using its equations.
///
/// Where u >= 0, relu(u) is u, and where u < 0 it is 0. A `step` is 1 where u > 0 and 0 elsewhere.
/// So each case is the same goal with that put in. If a side then has no value, the case has no
/// point that the goal speaks of. A given that fixes a variable is put in likewise.

#include <algorithm>

#include "hinge/proof/analysis/rules.hpp"
#include "hinge/proof/analysis/survey.hpp"

namespace hinge::proof::analysis {
namespace {

constexpr std::ptrdiff_t max_corners = 14;

bool is_corner(const Real& node) {
  return (node.op() == Real::Op::relu || node.op() == Real::Op::step) && node.has_variables();
}

Shown show_with(const Goal& goal, const Real& node, const Real& replacement) {
  std::optional<Goal> changed;
  try {
    changed = goal.with(node, replacement);
  } catch (const Undefined&) {
    return Proof{Rule::no_value};
  }
  return show(*changed);
}

// Whether `node` is the absolute value 2·relu(u) - u that `corner` is part of.
bool is_size_by(const Real& node, const Real& corner) {
  const auto terms = node.operands();
  if (node.op() != Real::Op::sum || terms.size() != 2 || terms[0].op() != Real::Op::product ||
      terms[0].operands()[1].id() != corner.id() || corner.op() != Real::Op::relu)
    return false;
  return algebra::Algebra().signs_of(node - 2 * corner + corner.operands()[0]).single() == 0;
}

// The goal with the corner replaced, and with it every other that is written alike.
Shown show_without(Goal goal, const Real& corner, bool is_on) {
  algebra::Algebra algebra;
  const algebra::Polynomial input = algebra.expanded(corner.operands()[0]);
  for (const Real& node : nodes_in(all_of({all_of(goal.given), goal.claim()}))) {
    if (node.op() != corner.op() || std::ranges::count_if(nodes_of(node), is_corner) != 1) continue;
    if (node.id() != corner.id() && algebra.expanded(node.operands()[0]) != input) continue;
    try {
      const auto sizes = nodes_of(goal.value);
      const auto size =
          std::ranges::find_if(sizes, [&](const Real& each) { return is_size_by(each, node); });
      if (is_on && size != sizes.end()) goal = goal.with(*size, node.operands()[0]);
      goal = goal.with(node, !is_on ? 0 : node.op() == Real::Op::relu ? node.operands()[0] : 1);
    } catch (const Undefined&) {
      return Proof{Rule::no_value};
    }
  }
  return show(goal);
}

// What the givens make 0: an equation, or two weak inequalities that face each other.
std::vector<Real> zeros_in(const Goal& goal) {
  std::vector<Real> zeros;
  algebra::Algebra algebra;
  std::vector<algebra::Polynomial> weak;
  for (const Formula& each : goal.given) {
    if (!Signs::of(each.relation).zero) continue;
    const Real excess = excess_of(each);
    const algebra::Polynomial form = algebra.expanded(excess);
    if (form.empty()) continue;
    const Rational size = abs(form.begin()->second);
    if (each.relation == Relation::equal ||
        std::ranges::count(weak, algebra::scaled(form, -1 / size)) > 0) {
      zeros.push_back(excess);
    }
    weak.push_back(algebra::scaled(form, 1 / size));
  }
  return zeros;
}

}  // namespace

Shown by_equations(const Goal& goal) {
  std::vector<Real> zeros = zeros_in(goal);
  std::ranges::stable_sort(zeros, {}, [](const Real& zero) { return nodes_of(zero).size(); });
  for (const Real& zero : zeros) {
    std::vector<Real> variables = free_variables(zero);
    std::ranges::reverse(variables);
    for (const Real& variable : variables) {
      algebra::Algebra algebra;
      const auto line = algebra.coefficients(zero, variable);
      if (!line || line->size() != 2) continue;
      if (!line->back().rational() && goal.about(0).algebra().signs_of(line->back()).zero) continue;
      const Real value = algebra.simplified(-line->front() / line->back());
      Shown shown = show_with(goal, variable, value);
      if (!shown) return std::nullopt;
      return Proof{Rule::put_in, {compare(variable, Relation::equal, value)}, {*std::move(shown)}};
    }
  }
  return std::nullopt;
}

Shown by_corners(const Goal& goal) {
  std::vector<Real> nodes = nodes_of(goal.value);
  if (std::ranges::none_of(nodes, is_corner)) {
    for (const Formula& each : goal.given) {
      if (each.relation == Relation::not_equal) continue;
      std::ranges::copy(nodes_in(each), std::back_inserter(nodes));
    }
  }
  const auto count = std::ranges::count_if(nodes, is_corner);
  if (count == 0 || count > 10 * max_corners) return std::nullopt;

  const Real corner = *std::ranges::find_if(nodes, is_corner);  // nothing inside it is one
  const Real& input = corner.operands()[0];
  const bool is_relu = corner.op() == Real::Op::relu;
  const Formula on = compare(input, is_relu ? Relation::greater_equal : Relation::greater, 0);

  // One side is enough if the input never leaves it.
  for (const bool is_on : {true, false}) {
    const Formula side = is_on ? on : compare(input, Relation::less_equal, 0);
    Outcome lemma = within_share(10, [&] { return none_by(show_that(goal.shallow(), side)); });
    if (lemma.kind != Outcome::none) continue;
    Shown rest = show_without(goal, corner, is_on);
    if (!rest) return std::nullopt;
    const Real value = !is_on ? 0 : is_relu ? input : 1;
    return Proof{.steps = {{Rule::corner, {corner, value, side}, {std::move(lemma.proof)}},
                           *std::move(rest)}};
  }
  if (std::ranges::count(nodes, Real::Op::relu, &Real::op) > max_corners) return std::nullopt;

  Proof proof{Rule::cases, {counted(2)}};
  for (const bool is_on : {true, false}) {
    const Formula side = is_on ? on : negated(on);
    Shown shown = show_without(goal.where(side), corner, is_on);
    if (!shown) return std::nullopt;
    proof.add({Rule::in_case, {side}, {*std::move(shown)}});
  }
  return proof;
}

Shown by_both_cases(const Goal& goal, const Formula& comparison) {
  Proof proof{Rule::cases, {counted(2)}};
  for (const Formula& side : {comparison, negated(comparison)}) {
    Shown shown = show(goal.where(side));
    if (!shown) return std::nullopt;
    proof.add({Rule::in_case, {side}, {*std::move(shown)}});
  }
  return proof;
}

}  // namespace hinge::proof::analysis
