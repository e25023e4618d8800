/// @file
/// Witnesses that are solved for.
///
/// A guess is never trusted. A point is checked by working the conditions out there. A formula for
/// an inner variable makes a new claim: that wherever the other conditions hold it is defined, in
/// range, and refutes the inner `for all`. If that is proved, no point meets all the conditions.

#include <algorithm>

#include "hinge/proof/block.hpp"
#include "hinge/proof/closed.hpp"
#include "hinge/proof/methods/methods.hpp"
#include "hinge/proof/solving.hpp"
#include "hinge/regions/witness.hpp"
#include "hinge/symbolic/enclose.hpp"

namespace hinge::proof {
namespace {

constexpr std::size_t most_solved_variables = 200;

Outcome at_constants(const Search& search, const std::vector<Real>& values) {
  Outcome outcome{.kind = Outcome::found, .constants = values};
  Vector nearby;
  for (const Real& value : values) {
    const Enclosure bounds = enclose(value);
    if (!bounds.bounded()) return {};
    outcome.point.push_back(value.rational() ? *value.rational() : bounds.lower());
    outcome.upper.push_back(value.rational() ? *value.rational() : bounds.upper());
    const Rational slack = value.rational() ? 0 : abs(bounds.upper()) / 1'000'000;
    nearby.push_back(simplest_in({outcome.point.back() - slack, outcome.upper.back() + slack}));
  }
  if (holds_at(search, nearby)) return {Outcome::found, {}, nearby};
  if (are_fractions(values)) return {};
  return closed_truth(with_values(all_of(search.conditions), search.variables, values)) == true
             ? outcome
             : Outcome{};
}

Outcome refuted_by(const Search& rest, const Block& inner, const Formula& wanted,
                   const std::vector<Real>& values) {
  Formula claim = all_of({with_values(wanted, inner.range.variables, values)});
  // Each value must be defined, even if the claim makes no use of it.
  const std::vector<Real> used = nodes_in(claim);
  for (const Real& node : nodes_of(values)) {
    if (const auto demand = node.demand();
        demand && std::ranges::count(used, node.id(), &Real::id) == 0)
      claim.parts.push_back(compare(node.operands()[0], demand->relation, 0));
  }
  Outcome outcome = examine_throughout(rest, claim);
  if (outcome.kind != Outcome::none) return {};
  return {
      Outcome::none,
      {Rule::instance, {assignment(inner.range.variables, values)}, {std::move(outcome.proof)}}};
}

// Whether the inner name is to be chosen so that an inequality holds for all of another.
bool is_size(const Block& inner) {
  if (inner.body.kind != Formula::negation || !inner.body.parts[0].quantifier) return false;
  const Formula claim = Block(inner.body.parts[0]).body;
  return claim.kind == Formula::comparison && claim.relation != Relation::equal;
}

// For a δ or an N that nothing can be solved for: multiples of an outer name, and of its
// reciprocal.
void add_scales(const Search& search, std::vector<std::vector<Real>>& guesses) {
  const KnownSigns signs = known_signs(search);
  for (const Real& variable : search.variables) {
    if (signs.at(variable.id()).single() != 1) continue;
    for (const Real& scale : {variable, 1 / variable, variable / 10, 10 / variable})
      guesses.push_back({scale});
  }
}

}  // namespace

Outcome by_solving(const Search& search) {
  if (search.variables.size() > most_solved_variables) return {};
  for (const std::vector<Real>& values : solved_for(search.variables, all_of(search.conditions))) {
    Outcome outcome = within_share(40, [&] { return at_constants(search, values); });
    if (outcome.kind == Outcome::found) return outcome;
  }
  return {};
}

Outcome by_instance(const Search& search) {
  for (std::size_t i = 0; i < search.conditions.size(); ++i) {
    if (search.conditions[i].kind != Formula::for_all) continue;
    const Block inner(search.conditions[i]);
    if (inner.range.variables.size() > most_solved_variables) continue;
    const Formula wanted = all_of({all_of(inner.range.conditions), negated(inner.body)});
    std::vector<std::vector<Real>> guesses;
    if (inner.range.variables.size() == 1 && is_size(inner)) add_scales(search, guesses);
    std::ranges::move(solved_for(inner.range.variables, wanted), std::back_inserter(guesses));
    for (const std::vector<Real>& values : guesses) {
      Outcome outcome =
          within_share(40, [&] { return refuted_by(without(search, i), inner, wanted, values); });
      if (outcome.kind == Outcome::none) return outcome;
    }
  }
  return {};
}

}  // namespace hinge::proof
