/// @file
/// A value that is concave in one variable is least at an end of that variable's range.
///
/// Let F be defined at both ends, and smooth strictly between them with F'' <= 0. It then lies on
/// or above its chord, so it is enough to show the goal at the ends. If F'' < 0 and the variable
/// reaches neither end, it lies strictly above. That a function is convex, as a claim about f(t·a +
/// (1 - t)·b), is this with F = 0 at t = 0 and t = 1.

#include "hinge/proof/analysis/curvature.hpp"
#include "hinge/proof/analysis/rules.hpp"
#include "hinge/proof/analysis/segments.hpp"
#include "hinge/proof/analysis/survey.hpp"
#include "hinge/symbolic/differentiate.hpp"

namespace hinge::proof::analysis {
namespace {

Shown concave_in(const Goal& goal, const Real& x) try {
  const Goal next = goal.deeper();
  const Segments segments(next, x);
  if (segments.ends(-1).empty() || segments.ends(1).empty()) return std::nullopt;
  const End& lower = segments.ends(-1).front();
  const End& upper = segments.ends(1).front();
  const auto at = [&](const End& end) { return substitute(goal.value, {&x, 1}, {&end.value, 1}); };
  const bool owes_to_curve =
      goal.is_strict() && lower.is_open && upper.is_open &&
      !(looks_true(next.about(at(lower))) && looks_true(next.about(at(upper))));

  const Real curve = training_slope(training_slope(goal.value, x).formula, x).formula;
  Goal inside = segments.between(lower.value, upper.value).about(-curve, owes_to_curve);
  if (!looks_true(inside)) return std::nullopt;

  Proof proof{Rule::concave, {goal.claim(), x}};
  for (const End& end : {lower, upper}) {
    const Real there = at(end);
    Proof step{Rule::start, {x, end.value, next.algebra().shortest_form({there}).value_or(there)}};
    if (!show_at_start(next.about(there, goal.is_strict() && !owes_to_curve), step))
      return std::nullopt;
    proof.add(std::move(step));
  }
  if (Proof parts{Rule::curved_parts, {x}};
      !owes_to_curve && show_curvature(next, goal.value, x, -1, parts)) {
    const auto polynomial =
        parts.steps.empty() ? algebra::Algebra().coefficients(goal.value, x) : std::nullopt;
    if (polynomial && polynomial->size() <= 2) parts.rule = Rule::straight_in;
    proof.add(std::move(parts));
    return proof;
  }
  Proof smooth{Rule::smooth};
  Proof bend{Rule::bends_down, {x, owes_to_curve ? "negative" : "not positive"}};
  if (!show_smooth(inside, goal.value, x, smooth) || !show_all({inside}, bend)) return std::nullopt;
  if (!smooth.steps.empty()) bend.add(std::move(smooth));
  proof.add(std::move(bend));
  return proof;
} catch (const Undefined&) {  // it has no value at an end
  return std::nullopt;
}

}  // namespace

// A quadratic needs no calculus, and taking its ends leaves one variable fewer.
Shown by_ends(const Goal& goal) {
  for (const Real& variable : free_variables(goal.value)) {
    const Segments segments(goal, variable);
    if (segments.ends(-1).empty() || segments.ends(1).empty()) continue;
    const auto polynomial = algebra::Algebra().coefficients(goal.value, variable);
    if (!polynomial || polynomial->size() < 2 || polynomial->size() > 3) continue;
    if (polynomial->size() == 2 || looks_true(goal.about(-polynomial->back(), false))) {
      return concave_in(goal.shallow(), variable);
    }
  }
  return std::nullopt;
}

Shown by_concavity(const Goal& goal) {
  for (const Real& variable : free_variables(goal.value)) {
    if (Shown shown = concave_in(goal, variable)) return shown;
  }
  return std::nullopt;
}

}  // namespace hinge::proof::analysis
