#include "hinge/proof/decide.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "hinge/base/budget.hpp"
#include "hinge/evaluate/value.hpp"
#include "hinge/proof/block.hpp"
#include "hinge/proof/closed.hpp"
#include "hinge/proof/methods/methods.hpp"
#include "hinge/proof/ranges.hpp"
#include "hinge/proof/solver/trust.hpp"
#include "hinge/proof/wording.hpp"
#include "hinge/symbolic/enclose.hpp"
#include "hinge/symbolic/graph.hpp"

namespace hinge::proof {
namespace {

constexpr Steps growth = 8;  // of the work, from one round to the next

Verdict verdict_of(Truth truth) {
  return !truth ? Verdict::undecided : *truth ? Verdict::holds : Verdict::wrong;
}

Decision judge(const Formula& claim);

std::string agreement_text(const Formula& comparison) try {
  const WorkingPrecision precision(precisions.back());
  const Enclosure gap = enclose(comparison.left - comparison.right);
  if (!gap.bounded()) return "no bounds were found for the two sides";
  const Rational width = gap.upper() - gap.lower();
  const long size =
      enclose(comparison.left).sign() ? leading_place(enclose(comparison.left).upper()) : 0;
  const long digits = size - leading_place(width) - 1;
  if (digits < 1) return "the bounds on the two sides are too wide to compare them";
  return fmt::format("one side agrees to {} digits with the other, but no algebra shows them equal",
                     digits);
} catch (const LimitPassed&) {
  return "the two sides are too large or too small to be compared";
}

// Sides that are equal but irrational are so by algebra. Any others speak for themselves.
Proof comparison_step(const Formula& claim, int sign) {
  const Real gap = claim.left - claim.right;
  if (sign != 0 || gap.rational() || gap.has_deferred()) {
    const bool is_true = Signs::only(sign).satisfy(claim.relation) == true;
    return {Rule::sides, {is_true ? claim : negated(claim)}};
  }
  return {Rule::equal_values, {claim.left, claim.right}};
}

Decision judge_comparison(const Formula& claim) {
  std::optional<int> sign = sign_of(claim.left - claim.right);
  Proof proof = sign ? comparison_step(claim, *sign) : Proof{};
  if (!sign) {  // nested roots can still be settled exactly
    Search opposite;
    opposite.require(compare(claim.left, Relation::not_equal, claim.right));
    Outcome outcome = within_share(50, [&] { return by_solver(opposite); });
    if (outcome.kind != Outcome::none) return {.explanation = {agreement_text(claim)}};
    sign = 0;
    proof = std::move(outcome.proof);
  }
  const Truth truth = Signs::only(sign).satisfy(claim.relation);
  return {.verdict = verdict_of(truth),
          .failing = truth == true ? std::nullopt : std::optional(claim),
          .proof = std::move(proof)};
}

// A choice that plainly fails the condition is left out.
void add_choice(Search range, std::vector<Proof> steps, Proof& choices) {
  const auto signs = [](const Real& gap) { return gap.signs(); };
  const Truth is_met = truth_by_signs(all_of(range.conditions), signs);
  if (is_met == false) {
    choices.rule = Rule::each_allowed_choice;
    return;
  }
  if (is_met == true) range.conditions.clear();
  choices.add({Rule::choice, {range_text(range)}, std::move(steps)});
}

Decision judge_parts(const Formula& claim) {
  const bool needs_all = claim.kind == Formula::all_of;
  const Verdict decisive = needs_all ? Verdict::wrong : Verdict::holds;
  Decision total{.verdict = needs_all ? Verdict::holds : Verdict::wrong};
  if (claim.is_over_members) total.proof = {Rule::each_choice, {counted(claim.parts.size())}};
  std::optional<Decision> open;
  for (const Formula& part : claim.parts) {
    Decision next = judge(part);
    if (next.verdict == decisive) return next;
    if (next.verdict == Verdict::undecided && !open) open = next;
    if (claim.is_over_members) {
      add_choice(Block(part).range, std::move(next.proof.steps), total.proof);
      continue;
    }
    total.proof.add(std::move(next.proof));
    total.witness.insert(total.witness.end(), next.witness.begin(), next.witness.end());
  }
  return open.value_or(total);
}

// Evaluates the source afresh at the point, which must be in range, down to the block's body.
std::optional<Formula> replay(Formula claim, std::size_t levels, const std::vector<Real>& point) {
  auto next = point.begin();
  for (std::size_t level = 0; level < levels; ++level) {
    const auto quantifier = claim.quantifier;
    if (!quantifier || !quantifier->body_at) return std::nullopt;
    std::vector<Real> values;
    for (const Binder& binder : quantifier->binders) {
      if (std::ssize(binder.variables) > point.end() - next) return std::nullopt;
      for (std::size_t i = 0; i < binder.variables.size(); ++i) values.emplace_back(*next++);
    }
    if (closed_truth(quantifier->condition_at(values)) != true) return std::nullopt;
    claim = quantifier->body_at(values);
  }
  return claim;
}

// What the body comes to at the point. An undefined side makes it wrong.
Decision judge_at(const Formula& claim, const Block& block, const std::vector<Real>& point) {
  try {
    const auto body = replay(claim, block.levels, point);
    if (!body || !is_defined(*body)) return {};
    Decision there = judge(*body);
    if (!there.failing) return there;
    const Formula& failing = *there.failing;
    const auto [left, right] = failing.shown_sides();
    Proof failure = body->kind == Formula::comparison ? Proof{Rule::fails_there, {left, right}}
                                                      : Proof{Rule::would_need, {failing}};
    if (there.proof.rule != Rule::sides) failure.add(std::move(there.proof));
    there.proof = std::move(failure);
    return there;
  } catch (const Undefined& reason) {
    return {.verdict = Verdict::wrong, .proof = {Rule::undefined_there, {reason.what()}}};
  }
}

Decision show_point(const Formula& claim, const Block& block, const Outcome& outcome) {
  Decision shown{.verdict = verdict_of(block.truth_given(outcome)),
                 .witness = named_values(block.range, outcome)};
  if (!outcome.upper.empty() && outcome.constants.empty()) {
    shown.proof.steps = {{Rule::located, {enclosure_text(block.range, outcome)}}, outcome.proof};
    return shown;
  }
  const Decision there =
      judge_at(claim, block,
               outcome.upper.empty() ? map_entries(outcome.point, to_real) : outcome.constants);
  if (there.verdict != shown.verdict) {
    return {
        .explanation = {"a point was found, but working the claim out there did not confirm it"}};
  }
  if (!there.proof.uses(Rule::replayed)) shown.proof.add({Rule::replayed});
  shown.proof.steps.push_back(there.proof);
  if (block.universal) shown.proof.add(range_reminders(block.range, outcome.point));
  shown.witness.insert(shown.witness.end(), there.witness.begin(), there.witness.end());
  shown.is_replayed =
      !has_quantifier(block.body) && !has_quantifier(all_of(block.range.conditions));
  return shown;
}

// The inner range of `exists …: for all …`, if some choices may leave it empty.
std::optional<Formula> inner_range(const Block& block) {
  if (block.universal || block.body.kind != Formula::for_all) return std::nullopt;
  Search inner = Block(block.body).range;
  const Formula range = all_of(inner.conditions);
  if (variables_in(range, block.range).empty()) return std::nullopt;
  for (Binder& binder : inner.binders) binder.limits.clear();
  return quantified(Formula::exists, inner.binders, range, all_of({}));
}

// A choice that leaves a `for all` nothing to speak of is a witness, but the last that a reader
// wants to be shown.
Outcome telling_outcome(const Block& block, bool& empties_range) {
  if (const auto has_points = inner_range(block)) {
    Block telling = block;
    telling.body = all_of({block.body, *has_points});
    Outcome outcome = within_share(60, [&] { return examine(telling); });
    if (outcome.kind == Outcome::found) return outcome;
    empties_range = outcome.kind == Outcome::none;
  }
  return examine(block);
}

Decision judge_quantified(const Formula& claim) {
  const Block block(claim);
  bool empties_range = false;
  Outcome outcome;
  bool on_solver = false;
  {
    Reliance reliance;
    outcome = telling_outcome(block, empties_range);
    if (outcome.kind == Outcome::none || (!outcome.upper.empty() && outcome.constants.empty()))
      reliance.keep();
    on_solver = reliance.on_solver();
  }
  if (outcome.kind == Outcome::found) {
    Decision decision = show_point(claim, block, outcome);
    if (decision.verdict == Verdict::holds && empties_range)
      decision.proof.add({Rule::empties_range});
    return decision;
  }

  const std::string range = range_text(block.range);
  if (outcome.kind == Outcome::none) {
    const Rule rule = block.universal ? Rule::every_point : Rule::no_point;
    return {.verdict = verdict_of(block.universal),
            .proof = {rule,
                      {range, !on_solver        ? "proved"
                              : block.universal ? "true"
                                                : "found"},
                      {std::move(outcome.proof)}}};
  }
  Decision open{
      .explanation = {fmt::format("found no {}, and no proof that covers every {}",
                                  block.universal ? "counterexample" : "witness", range)}};
  for (std::string& obstacle : outcome.obstacles) {
    if (std::ranges::count(open.explanation, obstacle) == 0)
      open.explanation.push_back(std::move(obstacle));
  }
  return open;
}

Decision judge(const Formula& claim) {
  if (claim.kind == Formula::comparison) return judge_comparison(claim);
  if (claim.quantifier) return judge_quantified(claim);
  if (claim.kind != Formula::negation) return judge_parts(claim);
  Decision inner = judge(claim.parts[0]);
  if (inner.verdict == Verdict::undecided) return inner;
  const bool is_true = inner.verdict == Verdict::holds;
  inner.verdict = verdict_of(!is_true);
  inner.failing.reset();
  // That no choice will do is just what `not exists` says.
  if (has_quantifier(claim) && inner.proof.rule != Rule::no_point) {
    inner.proof = {
        is_true ? Rule::denied_truth : Rule::denied_falsity, {}, {std::move(inner.proof)}};
  }
  return inner;
}

bool sides_are_defined(const Formula& claim) {
  bool known = true;
  for (const Formula& leaf : leaves_of(claim)) {
    try {
      known = is_defined(leaf) && known;
    } catch (const Undefined& reason) {
      throw SourceError(reason.what(), leaf.span, SourceError::undefined);
    }
  }
  return known;
}

Decision decide_in_round(const Formula& claim) {
  if (!sides_are_defined(claim)) {
    return {.explanation = {"it could not be shown that every side is defined"}};
  }
  const Reliance reliance;
  const bool has_points = ranges_have_points(claim);
  Decision decision = judge(claim);
  if (!decision.is_replayed) rule_out_blind_spots(claim);
  if (!has_points && decision.verdict == Verdict::holds) {
    return {.explanation = {"it could not be shown that any point is in range, and of an empty "
                            "range anything could be proved"}};
  }
  decision.on_solver = decision.verdict != Verdict::undecided && reliance.on_solver();
  if (decision.on_solver)
    decision.proof = {.steps = {std::move(decision.proof), {Rule::solvers_word}}};
  if (decision.verdict != Verdict::undecided) decision.explanation = in_brief(decision.proof);
  return decision;
}

}  // namespace

// The rounds are the same whatever the time limit, which only cuts them short.
Decision decide(const Formula& claim) {
  Decision decision;
  for (Steps work = first_round;; work = std::min(work, unlimited / growth) * growth) {
    const bool is_last = work >= work_left();
    const WorkLimit round(work);
    bool is_short = true;
    try {
      is_short = runs_short([&] { decision = decide_in_round(claim); });
    } catch (const OutOfTime& reason) {
      decision.explanation.emplace_back(reason.what());
      return decision;
    } catch (const OutOfWork&) {
      decision = {};
    } catch (const Undecided& reason) {
      decision = {.explanation = {reason.what()}};
      is_short = round.has_stopped_work();
    }
    if (decision.verdict != Verdict::undecided || !is_short || is_last) {
      return decision;
    }
  }
}

}  // namespace hinge::proof
