#include "hinge/proof/forms.hpp"

#include <fmt/format.h>

#include "hinge/symbolic/graph.hpp"

namespace hinge::proof {

std::size_t Forms::number_of(const Real& value) {
  if (value.rational()) return number_for("=" + value.rational()->str());
  if (const auto found = known_.find(value.id()); found != known_.end())
    return found->second.second;
  for (const Real& node : nodes_of(value)) {
    if (known_.contains(node.id())) continue;
    spend(1 + (node.operands().size() / 4));
    std::string form =
        fmt::format("{} {}", static_cast<int>(node.op()), fmt::ptr(node.operation()));
    // Nothing but its identity tells one of these from another.
    if (node.op() == Real::Op::variable || node.op() == Real::Op::opaque)
      form += fmt::format("@{}", node.id());
    for (const Real& operand : node.operands()) form += fmt::format(" {}", number_of(operand));
    known_.try_emplace(node.id(), node, number_for(std::move(form)));
  }
  return known_.at(value.id()).second;
}

std::size_t Forms::number_for(std::string form) {
  return numbers_.try_emplace(std::move(form), numbers_.size()).first->second;
}

}  // namespace hinge::proof
