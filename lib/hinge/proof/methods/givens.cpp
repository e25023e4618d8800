/// @file
/// Using what is given for all values, such as that a matrix is positive definite.
///
/// A `for all` among the conditions is true of each value in its range. So if there is no point
/// when it is only asked of a few, there is none at all.

#include <algorithm>

#include "hinge/exact/matrix_text.hpp"
#include "hinge/proof/block.hpp"
#include "hinge/proof/methods/methods.hpp"
#include "hinge/proof/wording.hpp"
#include "hinge/symbolic/formula_text.hpp"

namespace hinge::proof {
namespace {

constexpr std::size_t most_instances = 8;

// Each outer name with as many entries, and then each unit vector.
std::vector<std::vector<Real>> values_like(const std::vector<Real>& variables,
                                           const Search& search) {
  std::vector<std::vector<Real>> values;
  for (const Binder& binder : search.binders) {
    if (binder.variables.size() == variables.size() && binder.shape.size() < 2)
      values.push_back(binder.variables);
  }
  for (std::size_t i = 0; !values.empty() && i < variables.size(); ++i)
    values.emplace_back(variables.size())[i] = 1;
  values.resize(std::min(values.size(), most_instances));
  return values;
}

std::string values_text(const std::vector<Real>& values) {
  const auto entry = [&](std::size_t i) { return formula_text(values[i]); };
  return values.size() == 1 ? entry(0) : list_text(values.size(), entry, most_instances);
}

}  // namespace

Outcome by_using_givens(const Search& search) {
  // The last condition is the claim, denied.
  if (search.conditions.empty() || has_quantifier(search.conditions.back())) return {};
  Search weaker = search;
  weaker.conditions.clear();
  std::vector<std::string> uses;
  for (const Formula& condition : search.conditions) {
    if (!has_quantifier(condition)) weaker.require(condition);
    if (condition.kind != Formula::for_all) continue;
    const Block given(condition);
    const std::vector<Real>& variables = given.range.variables;
    Formula rule = any_of(map_entries(given.range.conditions, negated));
    rule.parts.push_back(given.body);
    if (has_quantifier(rule) || !domain_of(rule).empty()) continue;
    for (const std::vector<Real>& values : values_like(variables, search)) {
      weaker.require(with_values(rule, variables, values));
      const std::string text = values_text(values);
      if (std::ranges::count(uses, text) == 0) uses.push_back(text);
    }
  }
  if (uses.empty()) return {};
  Outcome outcome = find_point(weaker);
  if (outcome.kind != Outcome::none) return {};
  return {Outcome::none, {Rule::used_at, {listed(uses)}, {std::move(outcome.proof)}}};
}

}  // namespace hinge::proof
