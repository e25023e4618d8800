#include "hinge/proof/smt2.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "hinge/proof/solver/script.hpp"
#include "hinge/proof/wording.hpp"

namespace hinge::proof {
namespace {

std::string question(std::string_view about, std::string_view status, const std::string& problem) {
  return fmt::format("; {}\n(set-logic ALL)\n(set-info :status {})\n{}(check-sat)\n(reset)\n",
                     about, status, problem);
}

std::optional<std::string> exact_problem(const Formula& wanted) try {
  Search search;
  search.require(wanted);
  Script script = script_for(search);
  return script.is_exact ? std::optional(std::move(script.problem)) : std::nullopt;
} catch (const Stopped&) {
  throw;
} catch (const Undecided&) {  // it has something that no solver can be told
  return std::nullopt;
}

// Whether the evaluator has left anything but fractions to compare.
bool has_work_left(const Formula& claim) {
  if (claim.quantifier) return has_work_left(claim.quantifier->body);
  return !claim.left.rational() || !claim.right.rational() ||
         std::ranges::any_of(claim.parts, has_work_left);
}

}  // namespace

// A `for all` is denied and an `exists` affirmed, so that the outermost variables are left free.
Smt2Export::Smt2Export(const Formula& claim, const Calculations& calculations)
    : is_denied_(normal(claim).kind != Formula::exists && normal(claim).kind != Formula::negation) {
  if (const auto& names = calculations.builtins; !names.empty()) {
    why_not_ =
        "a solver would have to take hinge's word for " + listed({names.begin(), names.end()});
  } else if (!has_work_left(claim)) {
    why_not_ =
        "its sides come to plain numbers, so a solver would only compare hinge's own answers";
  } else {
    problem_ = exact_problem(is_denied_ ? negated(claim) : claim);
    why_not_ = "a solver cannot be told all that it says";
  }
}

Confirmation Smt2Export::of(const Decision& decision) const {
  if (problem_) {
    const bool has_solution = (decision.verdict == Verdict::holds) != is_denied_;
    const char* status = has_solution ? "sat" : "unsat";
    return {question(fmt::format("The claim is {} just if this has a solution.", !is_denied_),
                     decision.verdict == Verdict::undecided ? "unknown" : status, *problem_)};
  }
  std::string text;
  for (const Rule rule : {Rule::solver, Rule::solver_with_facts, Rule::solver_point}) {
    for (const Proof* step : decision.proof.all(rule)) {
      text += question(rule == Rule::solver_with_facts
                           ? "What Z3 was asked. Each value of a smooth function is an unknown, "
                             "tied by true facts."
                           : "What Z3 was asked.",
                       rule == Rule::solver_point ? "sat" : "unsat",
                       std::get<std::string>(step->terms.at(0)));
    }
  }
  const std::string shortfall = fmt::format("{}, as {}",
                                            text.empty() ? "no script was written for this claim"
                                                         : "the script has only what Z3 was asked",
                                            why_not_);
  return {"; Note: " + shortfall + ".\n" + text, shortfall};
}

}  // namespace hinge::proof
