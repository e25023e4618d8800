#include "hinge/claims/inclusions.hpp"

#include <algorithm>

#include "hinge/base/budget.hpp"
#include "hinge/base/host.hpp"
#include "hinge/base/limits.hpp"

namespace hinge::inline claims {
namespace {

void visit_unbound(const Expression& expression, std::vector<std::string_view>& bound,
                   const std::function<void(const std::string&)>& visit) {
  if (expression.kind == Expression::name && std::ranges::count(bound, expression.text) == 0)
    visit(expression.text);
  const std::size_t outside = bound.size();
  for (const Expression& operand : expression.operands) {
    visit_unbound(operand, bound, visit);
    if (operand.kind == Expression::variable) bound.emplace_back(operand.text);
  }
  bound.resize(outside);
}

}  // namespace

void visit_free_names(const Expression& expression,
                      const std::function<void(const std::string&)>& visit) {
  std::vector<std::string_view> bound;
  visit_unbound(expression, bound, visit);
}

const std::filesystem::path* Inclusions::current() const {
  return running_.empty() ? nullptr : &running_.back().file;
}

const Inclusion* Inclusions::repeat(const std::filesystem::path& file) {
  const auto last = finished_.find(file);
  if (last == finished_.end()) return nullptr;
  for (const auto& [name, definition] : last->second.inputs) {
    if (definition_of(name) != definition) return nullptr;
  }
  pass_up(last->second);
  return &last->second;
}

void Inclusions::enter(const std::filesystem::path& file, const std::string& name) {
  for (const Inclusion& outer : running_) {
    if (host().resolve(outer.file) == host().resolve(file)) throw Error(name + " includes itself");
  }
  if (running_.size() >= max_nesting)
    throw LimitPassed("this passes the limit of 200 nested files");
  running_.push_back({.file = file});
}

Inclusion& Inclusions::leave() {
  Inclusion run = std::move(running_.back());
  running_.pop_back();
  pass_up(run);
  Inclusion& record = finished_[run.file];
  return record = std::move(run);
}

void Inclusions::note_uses(const Expression& expression) {
  if (running_.empty()) return;
  visit_free_names(expression, [&](const std::string& name) {
    if (!running_.back().outputs.contains(name))
      running_.back().inputs.emplace(name, definition_of(name));
  });
}

// What a file uses and defines, the file that includes it does too.
void Inclusions::pass_up(const Inclusion& inner) {
  if (running_.empty()) return;
  for (const auto& input : inner.inputs) {
    if (!running_.back().outputs.contains(input.first)) running_.back().inputs.insert(input);
  }
  for (const auto& [name, definition] : inner.outputs) note_definition(name, definition);
}

void Inclusions::note_definition(const std::string& name,
                                 std::shared_ptr<const Definition> definition) {
  if (running_.empty()) return;
  running_.back().outputs[name] = definition;
  in_force_[name] = std::move(definition);
}

std::shared_ptr<const Definition> Inclusions::definition_of(const std::string& name) const {
  const auto found = in_force_.find(name);
  return found == in_force_.end() ? nullptr : found->second;
}

}  // namespace hinge::inline claims
