/// @file
/// A convex function lies above its tangent plane.
///
/// Let G(t) be the value where a list v is moved to w + t·(v - w). If G is convex and smooth at 0,
/// then the value itself, G(1), is at least G(0) + G'(0). All that is guessed is w: another list,
/// or where the gradient is 0. This is how a solution of the normal equations is shown to be the
/// best.

#include <algorithm>
#include <map>

#include "hinge/proof/analysis/curvature.hpp"
#include "hinge/proof/analysis/rules.hpp"
#include "hinge/proof/analysis/segments.hpp"
#include "hinge/proof/analysis/survey.hpp"
#include "hinge/proof/solving.hpp"
#include "hinge/symbolic/differentiate.hpp"

namespace hinge::proof::analysis {
namespace {

using Reals = std::vector<Real>;

constexpr std::size_t most_solved_entries = 3;

// The entries of a list share their name up to its bracket. The lone numbers make one more list.
std::vector<Reals> lists_in(const Real& value) {
  std::map<std::string, Reals> by_name;
  for (const Real& variable : free_variables(value)) {
    const std::size_t bracket = variable.name().find('[');
    by_name[variable.name().substr(0, bracket == std::string::npos ? 0 : bracket)].push_back(
        variable);
  }
  std::vector<Reals> lists;
  for (auto& [name, entries] : by_name) {
    std::ranges::sort(entries, {}, [](const Real& entry) { return entry.name(); });
    if (entries.size() > 1) lists.push_back(std::move(entries));
  }
  return lists;
}

Shown above_the_plane_at(const Goal& goal, const Reals& list, const Reals& gradient,
                         const Reals& point) try {
  const Goal next = goal.deeper();
  const Real t = goal.new_variable();
  const Real start = substitute(goal.value, list, point);
  const Reals slopes = substitute(gradient, list, point);
  Reals along;
  Real rise;

  for (std::size_t i = 0; i < list.size(); ++i) {
    along.push_back(point[i] + t * (list[i] - point[i]));
    rise = rise + slopes[i] * (list[i] - point[i]);
  }
  const Goal tangent = next.about(start + rise);
  const Goal is_flat{next.given, rise, Relation::equal, 0};
  if (!looks_true(tangent) || !looks_true(is_flat)) return std::nullopt;

  Proof proof{Rule::tangent_plane, {goal.claim(), assignment(list, point)}};
  Proof defined{Rule::defined_there};
  if (!show_all({is_flat, next.about(start)}, proof) ||
      !show_defined(next, tangent.value, defined) ||
      !show_curvature(next, substitute(goal.value, list, along), t, 1, proof)) {
    return std::nullopt;
  }
  proof.terms.insert(proof.terms.end(),
                     {algebra::Algebra().shortest_form({start}).value_or(start), Real(0)});
  if (!defined.steps.empty()) proof.add(std::move(defined));
  return proof;
} catch (const Undefined&) {  // it has no value or no slope at the point
  return std::nullopt;
}

}  // namespace

Shown by_tangent_plane(const Goal& goal) {
  if (!std::ranges::all_of(nodes_of(goal.value), is_smooth_operation)) return std::nullopt;
  const std::vector<Reals> lists = lists_in(goal.value);
  const auto gradient_in = [&](const Reals& list) {
    return training_gradient(goal.value, list).formulas;
  };
  const auto is_given = [&](const Reals& list) {
    return !variables_in(all_of(goal.given), {{}, list, {}}).empty();
  };
  for (const Reals& list : lists) {
    for (const Reals& other : lists) {
      if (&other == &list || other.size() != list.size()) continue;
      // The givens say what is special about the point, and so seldom speak of what moves.

      if (is_given(list) && !is_given(other)) continue;
      if (Shown shown = above_the_plane_at(goal, list, gradient_in(list), other)) return shown;
    }
  }
  for (const Reals& list : lists) {
    if (list.size() > most_solved_entries || is_given(list)) continue;
    const Reals gradient = gradient_in(list);
    const auto is_zero = [](const Real& slope) { return compare(slope, Relation::equal, 0); };
    const auto points = solved_for(list, all_of(map_entries(gradient, is_zero)));
    if (Shown shown =
            points.empty() ? std::nullopt : above_the_plane_at(goal, list, gradient, points[0]))
      return shown;
  }
  return std::nullopt;
}

}  // namespace hinge::proof::analysis
