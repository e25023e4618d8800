// A finite set is gone through member by member, so that a member can be an index, a width or a
// function. Each choice of members makes a quantifier of its own over the names that remain.
#include "hinge/evaluate/quantifier.hpp"

#include <utility>

#include "hinge/base/budget.hpp"
#include "hinge/evaluate/domain.hpp"
#include "hinge/evaluate/passes.hpp"

namespace hinge::inline evaluation {
namespace {

constexpr std::size_t max_choices = 100'000;

using Choice = std::vector<std::size_t>;  // for each name, which member of its set it takes

// A quantifier's names, bound one after another, as a later range may use an earlier name.
struct Binding {
  Scope scope;
  std::vector<Binder> binders;
};

// What a quantifier needs in order to be evaluated again, long after its statement has gone.
struct Source {
  Expression node;
  Scope scope;
  Context context;

  Formula condition_in(const Binding& binding, const Context& hooks) const {
    const Expression& before_body = node.operands[node.operands.size() - 2];
    if (before_body.kind != Expression::condition) return {};
    return evaluate_claim(before_body.operands.front(), binding.scope, hooks);
  }

  Formula range_in(const Binding& binding, const Context& hooks) const {
    Formula range{.span = node.span, .parts = {condition_in(binding, hooks)}};
    for (const Binder& binder : binding.binders) range.parts.push_back(all_of(binder.limits));
    return range;
  }

  Formula body_in(const Binding& binding, const Context& hooks) const {
    Passes passes;
    Context sharing = hooks;
    sharing.passes = &passes;
    return evaluate_claim(node.operands.back(), binding.scope, sharing);
  }

  Binding bind(const Choice& choice, const NextParameter& next, const Context& hooks) const {
    Binding binding{scope, {}};
    for (std::size_t i = 0; i < choice.size(); ++i) {
      auto [binder, value] = bind_name(node.operands[i], choice[i], next, binding.scope, hooks);
      binding.scope.define(binder.name, std::move(value));
      binding.binders.push_back(std::move(binder));
    }
    return binding;
  }
};

using SourcePointer = std::shared_ptr<const Source>;

Quantifier::Replay replay(const SourcePointer& source, const Choice& choice,
                          Formula (Source::*part)(const Binding&, const Context&) const) {
  return [source, choice, part](const std::vector<Real>& values) {
    try {
      std::size_t used = 0;
      const auto next = [&](const std::string&) { return values.at(used++); };
      return (*source.*part)(source->bind(choice, next, source->context), source->context);
    } catch (const SourceError& error) {
      if (error.cause == SourceError::undefined) throw Undefined(error.what());
      throw;
    }
  };
}

bool is_plainly_false(const Formula& claim) {
  const auto in_fractions = [](const Formula& leaf) -> Truth {
    if (leaf.quantifier || !leaf.left.rational() || !leaf.right.rational()) return std::nullopt;
    return (leaf.left - leaf.right).signs().satisfy(leaf.relation);
  };
  return truth_of(claim, in_fractions) == false;
}

// Those that the claim plainly implies.
void add_comparisons(const Formula& claim, std::vector<Formula>& comparisons) {
  if (claim.kind == Formula::comparison) comparisons.push_back(claim);
  if (claim.kind != Formula::all_of) return;
  for (const Formula& part : claim.parts) add_comparisons(part, comparisons);
}

// Runs `evaluation`, and gives its error if what it evaluates is undefined whatever the variables.
template <class Evaluation>
std::optional<SourceError> if_undefined(Evaluation evaluation) {
  try {
    evaluation();
    return std::nullopt;
  } catch (const SourceError& error) {
    if (error.cause != SourceError::undefined) throw;
    return error;
  }
}

Formula quantified_with(const SourcePointer& source, const Choice& choice, const Context& around) {
  std::vector<Formula> given(around.given.begin(), around.given.end());
  Quantifier made{.binders = {},
                  .condition = any_of({}),
                  .body = any_of({}),
                  .condition_at = replay(source, choice, &Source::range_in),
                  .body_at = replay(source, choice, &Source::body_in)};
  Context hooks = source->context;
  hooks.calculations = around.calculations;
  hooks.given = given;
  Binding unknowns;
  hooks.blind_spots = &made.blind_in_range;
  made.undefined_range = if_undefined([&] {
    unknowns = source->bind(choice, Real::variable, hooks);
    made.condition = source->condition_in(unknowns, hooks);
  });
  hooks.blind_spots = &made.blind_in_body;
  for (const Binder& binder : unknowns.binders) add_comparisons(all_of(binder.limits), given);
  add_comparisons(made.condition, given);
  hooks.given = given;
  if (!is_plainly_false(made.condition)) {
    if_undefined([&] { made.body = source->body_in(unknowns, hooks); });
  }
  made.binders = std::move(unknowns.binders);
  return {.kind = source->node.kind == Expression::for_all ? Formula::for_all : Formula::exists,
          .span = source->node.span,
          .quantifier = std::make_shared<const Quantifier>(std::move(made))};
}

// Every way to take a member of each set, with the last name changing fastest.
std::vector<Choice> choices_in(const Expression& node) {
  std::vector<Choice> choices(1);
  for (const Expression& variable : node.operands) {
    if (variable.kind != Expression::variable) break;
    const std::size_t members = std::max<std::size_t>(members_of(variable), 1);
    if (choices.size() * members > max_choices) {
      throw LimitPassed("this passes the limit of 100,000 choices from finite sets");
    }
    std::vector<Choice> longer;
    for (const Choice& start : choices) {
      spend(members);
      for (std::size_t i = 0; i < members; ++i) longer.emplace_back(start).push_back(i);
    }
    choices = std::move(longer);
  }
  return choices;
}

}  // namespace

Formula quantify(const Expression& node, const Scope& scope, const Context& context) {
  // The hooks are left behind, as the caller's may not live as long as the Formula.
  const auto source = std::make_shared<const Source>(Source{
      node, scope.captured_by(node), Context{.locate = context.locate, .proves = context.proves}});
  std::vector<Formula> cases = map_entries(choices_in(node), [&](const Choice& choice) {
    return quantified_with(source, choice, context);
  });
  if (cases.size() == 1) return std::move(cases[0]);
  for (Formula& each : cases) {
    each.depth += std::max(each.quantifier->condition.depth, each.quantifier->body.depth);
    each.size += each.quantifier->condition.size + each.quantifier->body.size;
  }
  return {.kind = node.kind == Expression::for_all ? Formula::all_of : Formula::any_of,
          .span = node.span,
          .parts = std::move(cases),
          .is_over_members = true};
}

}  // namespace hinge::inline evaluation
