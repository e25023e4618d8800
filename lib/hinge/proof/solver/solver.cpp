/// @file
/// The solver as a method of search: which of its answers are believed.

#include <deque>

#include "hinge/proof/methods/methods.hpp"
#include "hinge/proof/solver/answer.hpp"
#include "hinge/proof/solver/trust.hpp"
#include "hinge/symbolic/enclose.hpp"

namespace hinge::proof {
namespace {

constexpr Steps first_turn = 150'000;

// No one way of running Z3 is best on nonlinear problems, so each gets a turn.
Outcome first_answer(const Script& script) {
  const std::string solver = chosen_solver(script.is_linear);
  if (script.is_linear) return answer_to(script, solver, "(check-sat)");

  std::deque<std::string_view> checks{"(check-sat-using (then simplify blast-term-ite default))",
                                      "(check-sat-using smt)", "(check-sat)"};
  // The turns grow longer, so that a quick answer never waits long behind a hopeless attempt.
  for (Steps turn = first_turn;; turn += turn * 2 / 3) {
    const std::string_view check = checks.front();
    checks.pop_front();
    try {
      const WorkLimit limit(std::min(turn, work_left() / (checks.size() + 1)));
      return answer_to(script, solver, check);
    } catch (const OutOfWork&) {
      if (work_left() < first_turn / 10) throw;
      checks.push_back(check);
    } catch (const OutOfTime&) {
      throw;
    } catch (const Undecided&) {
      if (checks.empty()) throw;
    }
  }
}

// Whether bounds over the little box around an irrational point show a condition to be false.
bool is_refuted(const Search& search, const Outcome& box) {
  Ranges ranges;
  for (std::size_t i = 0; i < box.point.size(); ++i) {
    ranges.emplace(search.variables[i].id(), Enclosure(box.point[i], box.upper[i]));
  }
  const auto signs = [&](const Real& value) { return enclose(value, ranges).signs(); };
  return truth_by_signs(all_of(search.conditions), signs) == false;
}

void add_facts(const Formula& fact, Proof& proof) {
  const std::vector<Formula> ways = joined_by(Formula::any_of, fact);
  const std::vector<Formula> parts = joined_by(Formula::all_of, ways.size() == 1 ? ways[0] : fact);
  if (parts.size() == 1)
    return proof.add({Rule::fact, {any_of(joined_by(Formula::any_of, parts[0]))}});
  for (const Formula& part : parts) add_facts(part, proof);
}

}  // namespace

Outcome by_solver(const Search& search) {
  const Script script = script_for(search);
  Outcome outcome = first_answer(script);
  if (outcome.kind == Outcome::none) {
    rely_on_solver();
    outcome.proof = {script.is_exact ? Rule::solver : Rule::solver_with_facts, {script.problem}};
    add_facts(normal(all_of(script.facts)), outcome.proof);
    return outcome;
  }

  // A fraction near an irrational solution often serves as well, and can be checked.
  if (holds_at(search, outcome.point)) return {Outcome::found, {}, outcome.point};
  // Z3 is told nothing of a rounding or of a count of regions, and their own methods say why.
  if (!script.is_exact && has_count(nodes_in(all_of(search.conditions)))) return {};
  if (!script.is_exact) {
    return {.obstacles = {"what Z3 is told of the smooth functions is not enough for it"}};
  }
  if (outcome.point == outcome.upper || is_refuted(search, outcome)) {
    return {.obstacles = {"Z3 offered a point that could not be confirmed"}};
  }
  rely_on_solver();
  outcome.proof = {Rule::solver_point, {script.problem}};
  return outcome;
}

}  // namespace hinge::proof
