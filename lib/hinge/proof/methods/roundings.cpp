/// @file
/// Conditions on `floor`, `ceil` or `round` of an unknown.
///
/// Each rounding becomes a variable of its own, which is only kept near to what is rounded. If even
/// then no point meets the conditions, none does.

#include <algorithm>

#include "hinge/evaluate/rounded.hpp"
#include "hinge/proof/methods/methods.hpp"
#include "hinge/symbolic/formula_text.hpp"

namespace hinge::proof {

Outcome by_bounding_roundings(const Search& search) {
  std::vector<Real> roundings = nodes_in(all_of(search.conditions));
  // Within a count of kinks, a rounding is not one number but a function.
  if (has_op(roundings, Real::Op::kinks)) return {};
  std::erase_if(roundings, [](const Real& node) { return as_rounding(node) == nullptr; });
  if (roundings.empty()) return {};

  Search relaxed{search.binders, search.variables, {}};
  std::vector<Real> wholes;
  std::vector<Real> inputs;
  Proof proof;
  for (const Real& node : roundings) {
    const Rounding& rounding = *as_rounding(node);
    const std::size_t count = wholes.size();
    inputs.push_back(substitute(node.operands()[0], {roundings.data(), count}, wholes));
    std::size_t same = 0;
    while (same < count &&
           (as_rounding(roundings[same])->kind != rounding.kind ||
            algebra::Algebra().signs_of(inputs[same] - inputs[count]).single() != 0))
      ++same;
    wholes.push_back(same < count ? Real(wholes[same]) : Real::variable(formula_text(node)));
    if (same < count) continue;
    const Formula bounds = rounding.bounds(inputs.back(), wholes.back());
    relaxed.bind({wholes.back().name(), {wholes.back()}});
    relaxed.require(bounds);
    proof.add({Rule::rounding, {bounds}});
  }
  for (const Formula& condition : search.conditions) {
    relaxed.require(with_values(condition, roundings, wholes));
  }

  Outcome outcome = find_point(relaxed);
  if (outcome.kind == Outcome::none) {
    proof.add(std::move(outcome.proof));
    return {Outcome::none, std::move(proof)};
  }
  outcome.point.resize(search.variables.size());
  if (outcome.kind == Outcome::found && holds_at(search, outcome.point))
    return {Outcome::found, {}, outcome.point};
  return {.obstacles = {"of floor, ceil or round of an unknown, all that is used is how far it "
                        "can be from that unknown"}};
}

}  // namespace hinge::proof
