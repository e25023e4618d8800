#include "hinge/proof/analysis/segments.hpp"

#include <algorithm>

#include "hinge/symbolic/differentiate.hpp"
#include "hinge/symbolic/operations.hpp"

namespace hinge::proof::analysis {

// A given that has the variable, but is no bound on it, may fail along the way and is dropped.
Segments::Segments(const Goal& goal, Real variable)
    : others_(goal), variable_(std::move(variable)) {
  std::erase_if(others_.given, [&](const Formula& each) {
    const Real excess = excess_of(each);
    if (!involves(excess, variable_)) return false;
    const Signs signs = Signs::of(each.relation);
    if (signs.negative == signs.positive) return true;
    const auto line = algebra::Algebra().coefficients(excess, variable_);
    if (!line || line->size() != 2 || !line->back().rational()) return true;
    (*line->back().rational() > 0 ? lower_ : upper_)
        .push_back({algebra::Algebra().simplified(-line->front() / line->back()), !signs.zero});
    return true;
  });
}

Goal Segments::beyond(const std::optional<Real>& start, int side) const {
  const Relation onwards = side > 0 ? Relation::greater : Relation::less;
  const Relation short_of = side > 0 ? Relation::less : Relation::greater;
  Goal goal = others_;
  for (const End& end : ends(side)) goal = goal.where(compare(variable_, short_of, end.value));
  return start ? goal.where(compare(variable_, onwards, *start)) : goal;
}

Goal Segments::between(const Real& from, const Real& to) const {
  return others_.where(compare(variable_, Relation::greater, from))
      .where(compare(variable_, Relation::less, to));
}

bool is_smooth_operation(const Real& node) {
  using enum Real::Op;
  if (!node.has_variables()) return true;
  return node.operation() ? node.operation()->is_smooth : node.op() != kinks && node.op() != opaque;
}

bool show_smooth(Goal& goal, const Real& value, const Real& variable, Proof& proof) {
  for (const Real& node : nodes_of(value)) {
    const bool is_root = node.op() == Real::Op::sqrt;
    if ((is_smooth_operation(node) && !is_root && !node.demand()) || !involves(node, variable))
      continue;
    if (!is_smooth_operation(node)) return false;
    const Formula inside =
        compare(node.operands()[0], is_root ? Relation::greater : node.demand()->relation, 0);
    Shown shown = show_that(goal, inside);
    if (!shown) return false;
    proof.add({Rule::side_condition, {inside}, {*std::move(shown)}});
    goal = goal.where(inside);
  }
  return true;
}

bool show_at_start(const Goal& goal, Proof& step) {
  Proof defined{Rule::defined_there};
  if (!show_defined(goal, goal.value, defined) || !show_all({goal}, step)) return false;
  // The step itself says so if the value is 0.
  const bool is_zero = std::get<Real>(step.terms.back()).signs().single() == 0;
  std::erase_if(step.steps, [&](const Proof& each) {
    return each.rule == Rule::vanishes || (is_zero && each.rule == Rule::numbers);
  });
  if (!defined.steps.empty()) step.add(std::move(defined));
  return true;
}

Real slope_of(const Real& value, const Real& variable) {
  const Real slope = training_slope(value, variable).formula;
  const auto form = algebra::Algebra().shortest_form({slope});
  return form && nodes_of(*form).size() <= nodes_of(slope).size() ? *form : slope;
}

}  // namespace hinge::proof::analysis
