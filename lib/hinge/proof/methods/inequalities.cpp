/// @file
/// Ruling a search out by the rules of analysis/.
///
/// No point meets all the conditions if, given some of them, another is false. Leaving a condition
/// out of the givens is always safe. One that is an `or` is taken a part at a time.

#include <algorithm>

#include "hinge/proof/analysis/rules.hpp"
#include "hinge/proof/analysis/segments.hpp"
#include "hinge/proof/methods/methods.hpp"

namespace hinge::proof {
namespace {

constexpr int deepest_calculus = 5;
constexpr std::size_t most_analysed_nodes = 600;
constexpr std::size_t most_alternatives = 8;
constexpr std::size_t most_denied = 3;
constexpr Steps work_to_doubt_a_case = 10'000;

// The claim is usually the last condition, and a limit seldom is.
analysis::Shown deny_one(const std::vector<Formula>& comparisons, int depth) {
  std::size_t tried = 0;
  for (std::size_t i = comparisons.size(); i-- > 0 && tried < most_denied;) {
    if (tried++ > 0 && is_limit(comparisons[i])) continue;
    analysis::Goal goal{{}, 0, Relation::greater, depth};
    for (const Formula& other : comparisons) {
      if (&other != &comparisons[i]) goal = goal.where(other);
    }
    for (const Formula& demand : domain_of(all_of(comparisons))) {
      if (!has_op(nodes_in(demand), Real::Op::step)) goal = goal.where(demand);
    }
    Outcome outcome = within_share(tried == 1 ? 90 : 25, [&] {
      return none_by(analysis::show_that(goal, negated(comparisons[i])));
    });
    if (outcome.kind != Outcome::none) continue;
    if (i + 1 == comparisons.size()) return std::move(outcome.proof);
    return Proof{
        Rule::contradicted, {comparisons.back(), comparisons[i]}, {std::move(outcome.proof)}};
  }
  return std::nullopt;
}

analysis::Shown rule_out(std::vector<Formula> conditions, int depth, std::size_t room) {
  std::vector<Formula> comparisons = conditions;
  std::erase_if(comparisons, [](const Formula& each) { return each.kind != Formula::comparison; });
  if (auto shown = deny_one(comparisons, depth)) return shown;

  // That two values differ is an `or` too, unless it is the claim that they are equal, denied.
  const auto split = std::ranges::find_if(conditions, [&](const Formula& each) {
    return each.kind == Formula::any_of ||
           (each.kind == Formula::comparison && each.relation == Relation::not_equal &&
            &each != &conditions.back());
  });
  if (split == conditions.end()) return std::nullopt;
  const std::vector<Formula> ways =
      split->kind == Formula::any_of
          ? joined_by(Formula::any_of, *split)
          : std::vector{compare(split->left, Relation::less, split->right),
                        compare(split->left, Relation::greater, split->right)};
  if (ways.empty() || ways.size() > room) return std::nullopt;
  Proof cases{Rule::cases, {counted(ways.size())}};
  for (const Formula& way : ways) {
    std::vector<Formula> narrower(conditions.begin(), split);
    std::ranges::copy(joined_by(Formula::all_of, way), std::back_inserter(narrower));
    narrower.insert(narrower.end(), std::next(split), conditions.end());
    auto shown = rule_out(std::move(narrower), depth, room / ways.size());
    if (!shown) return std::nullopt;
    cases.add({Rule::in_case, {way}, {*std::move(shown)}});
  }
  return cases;
}

}  // namespace

bool plainly_has_no_point(std::vector<Formula> range, const std::vector<Formula>& in_case) {
  range.insert(range.end(), in_case.begin(), in_case.end());
  const Unmetered aside;
  const WorkLimit limit(work_to_doubt_a_case);
  return within_share(100, [&] { return none_by(rule_out(range, 0, 1)); }).kind == Outcome::none;
}

Outcome by_analysis(const Search& search) {
  const std::vector<Real> nodes = nodes_in(all_of(search.conditions));
  const auto has_formula = [](const Real& node) {
    return node.operation() || analysis::is_smooth_operation(node);
  };
  if (nodes.size() > most_analysed_nodes || !std::ranges::all_of(nodes, has_formula)) return {};
  // The shortest proofs are looked for first.
  for (int depth = 0; depth <= deepest_calculus; ++depth) {
    Outcome outcome = within_share(depth == 0 ? 30 : 50, [&] {
      return none_by(rule_out(search.conditions, depth, most_alternatives));
    });
    if (outcome.kind == Outcome::none) return outcome;
  }
  return {};
}

}  // namespace hinge::proof
