/// @file
/// Conditions that the form of their sides rules out.
///
/// The difference of two sides is given the signs that it can have, as written or once multiplied
/// out. If none of them suits the comparison, no point where the sides are defined meets it.

#include <algorithm>

#include "hinge/proof/methods/methods.hpp"
#include "hinge/symbolic/algebra.hpp"
#include "hinge/symbolic/formula_text.hpp"

namespace hinge::proof {
namespace {

using algebra::Algebra;

constexpr std::size_t longest_common_form = 400;  // bytes
constexpr std::size_t max_split_relus = 4;

// A step for each comparison that is false, if between them they make `wanted` false.
std::optional<Proof> ruled_out(const Formula& wanted,
                               const std::function<Signs(const Real&)>& signs_of,
                               const std::function<Proof(const Formula&, Signs)>& step_for) {
  std::vector<std::pair<const Formula*, Signs>> failing;
  const Truth truth = truth_of(wanted, [&](const Formula& leaf) -> Truth {
    if (leaf.quantifier) return std::nullopt;
    const Signs signs = signs_of(leaf.left - leaf.right);
    if (signs.satisfy(leaf.relation) == false) failing.emplace_back(&leaf, signs);
    return signs.satisfy(leaf.relation);
  });
  if (truth != false) return std::nullopt;
  Proof proof;
  for (const auto& [leaf, signs] : failing) proof.add(step_for(*leaf, signs));
  return proof;
}

std::optional<Proof> by_multiplying_out(const Search& search, const std::vector<Formula>& given) {
  Algebra algebra(known_signs(search));
  for (const Formula& each : given) algebra.assume(each.left, Signs::of(each.relation));
  // "Both sides" are those of the claim, which is the last condition.
  const auto step_for = [&](const Formula& leaf, Signs signs) {
    const Formula& claim = search.conditions.back();
    const bool is_claim = leaf.left.id() == claim.left.id() && leaf.right.id() == claim.right.id();
    return signs.single() == 0 && !is_claim ? Proof{Rule::vanishes, {leaf.left - leaf.right}}
                                            : algebra_step(algebra, leaf, signs);
  };
  return ruled_out(
      beyond_limits(search), [&](const Real& gap) { return algebra.signs_of(gap); }, step_for);
}

// Each case has been proved, but what is said of one that cannot occur would only puzzle a reader.
Proof possible_cases(const Search& search, std::vector<Proof> cases) {
  const std::size_t all = cases.size();
  std::vector<Formula> range = search.conditions;
  std::erase_if(range, std::not_fn(is_limit));
  if (is_limit(search.conditions.back())) range.pop_back();  // the claim, denied
  std::erase_if(cases, [&](const Proof& each) {
    return plainly_has_no_point(range, std::get<Formula>(each.terms[0]).parts);
  });
  const Rule rule = cases.size() == all ? Rule::cases : Rule::possible_cases;
  return {rule, {counted(cases.size())}, std::move(cases)};
}

}  // namespace

Proof algebra_step(Algebra& algebra, const Formula& comparison, Signs signs) {
  const Unmetered aside;  // the sign is known, and this only words it
  const auto& [left, right] = std::tie(comparison.left, comparison.right);
  if (signs.single() == 0) {
    const auto form = algebra.shortest_form({left, right});
    // That both sides are 0 would not show what was multiplied out.
    if (form && form->signs().single() == 0 && right.rational() && short_text(left))
      return {Rule::vanishes, {left}};
    return form && short_text(*form, longest_common_form)
               ? Proof{Rule::common_form, {left, right, *form}}
               : Proof{Rule::cancels, {left, right}};
  }
  const Real gap = signs.positive ? left - right : right - left;
  const char* word = signs.negative && signs.positive ? "never 0"
                     : signs.zero                     ? "never negative"
                                                      : "positive";
  const auto form = algebra.shortest_form({gap});
  return {Rule::one_sign, {gap, form ? Term(*form) : Term("a long sum of terms"), word}};
}

Outcome by_signs(const Search& search) {
  const KnownSigns known = known_signs(search);
  const auto step_for = [](const Formula& leaf, Signs) {
    return Proof{(leaf.left - leaf.right).has_variables() ? Rule::signs : Rule::numbers,
                 {negated(leaf)}};
  };
  return none_by(ruled_out(
      all_of(search.conditions), [&](const Real& gap) { return signs_of(gap, known); }, step_for));
}

Outcome by_algebra(const Search& search) {
  if (auto proof = by_multiplying_out(search, {})) return none_by(std::move(proof));
  std::vector<Real> splits;
  for (const Real& node : nodes_in(all_of(search.conditions))) {
    if (node.op() != Real::Op::relu) continue;
    if (std::ranges::count(splits, node.operands()[0].id(), &Real::id) == 0)
      splits.push_back(node.operands()[0]);
  }
  if (splits.empty() || splits.size() > max_split_relus) return {};

  std::vector<Proof> cases;
  for (std::size_t choice = 0; choice < 1U << splits.size(); ++choice) {
    std::vector<Formula> given;
    for (std::size_t i = 0; i < splits.size(); ++i) {
      const bool is_on = (choice >> i) % 2 == 1;
      given.push_back(compare(splits[i], is_on ? Relation::greater_equal : Relation::less, 0));
    }
    auto proof = by_multiplying_out(search, given);
    if (!proof) return {};
    cases.push_back({Rule::in_case, {all_of(given)}, {*std::move(proof)}});
  }
  return {Outcome::none, possible_cases(search, std::move(cases))};
}

}  // namespace hinge::proof
