#include "hinge/proof/block.hpp"

#include <algorithm>

#include "hinge/base/budget.hpp"
#include "hinge/proof/methods/methods.hpp"
#include "hinge/symbolic/formula_text.hpp"

namespace hinge::proof {
namespace {

constexpr std::size_t most_restated_nodes = 40;

// Of the roots ±√2, a reader expects the positive one.
Outcome positive_if_possible(Search search, Outcome irrational) {
  for (std::size_t i = 0; i < search.variables.size(); ++i) {
    if (irrational.point[i] >= 0) continue;
    search.require(compare(search.variables[i], Relation::greater_equal, 0));
    const WorkLimit limit(first_round);
    Outcome other = within_share(30, [&] { return find_point(search); });
    if (other.kind != Outcome::found) break;
    irrational = std::move(other);
  }
  return irrational;
}

// That a `for all` fails, or that an `exists` holds, is a search with more variables.
Outcome find_point_where(Search search, const Formula& wanted, bool tidy) {
  const bool is_denial = wanted.kind == Formula::negation;
  if (is_denial || wanted.kind == Formula::exists) {
    const std::size_t own = search.variables.size();
    Outcome outcome = examine(Block(is_denial ? wanted.parts[0] : wanted, std::move(search)), tidy);
    outcome.point.resize(std::min(own, outcome.point.size()));
    outcome.upper.resize(std::min(own, outcome.upper.size()));
    outcome.constants.resize(std::min(own, outcome.constants.size()));
    if (outcome.upper == outcome.point) outcome.upper.clear();
    return outcome;
  }
  search.require(wanted);
  Outcome outcome = find_point(search);
  if (!tidy || outcome.kind != Outcome::found) return outcome;
  if (!outcome.upper.empty()) outcome = positive_if_possible(search, std::move(outcome));
  if (outcome.upper.empty() && !outcome.is_tidy) {
    outcome.point = in_round_numbers(search, simplified(search, std::move(outcome.point)));
  }
  return outcome;
}

// That no choice fails at all of a few points is, for a `for all`, that one of them always serves.
void affirm_few_points(Proof& proof) {
  if (proof.rule == Rule::steps) std::ranges::for_each(proof.steps, affirm_few_points);
  if (proof.rule != Rule::few_points) return;
  proof.rule = Rule::one_point_serves;
  for (Proof& step : proof.steps) {
    if (step.rule != Rule::demand) continue;
    step = {Rule::serves_if, {step.terms[0], negated(std::get<Formula>(step.terms[1]))}};
  }
}

// A method rules out the last of several parts by taking the others as given, which must be said.
// For a `for all` they are the denials of the parts of an `or`.
Proof with_what_is_supposed(const Block& block, const Formula& way, Proof proof) {
  if (block.universal) affirm_few_points(proof);
  std::vector<Formula> others = joined_by(Formula::all_of, way);
  if (others.size() < 2 || proof.rule == Rule::solver || proof.rule == Rule::solver_with_facts)
    return proof;
  const Formula last = others.back();
  others.pop_back();
  if (block.universal) return {Rule::supposing, {all_of(others)}, {std::move(proof)}};
  if (has_quantifier(way) || nodes_in(way).size() > most_restated_nodes) return proof;
  return {Rule::contradicted, {all_of(others), last}, {std::move(proof)}};
}

// Several searches, of which any may find the point.
class Cases {
 public:
  Cases(std::size_t count, bool tidy) : left_(count), tidy_(tidy) {}

  // Whether to go on: not once a point is found. A hard case leaves work for those after it.
  bool run(const Search& search, const Formula& wanted, Proof& proof) {
    const bool is_last = --left_ == 0;
    Outcome next =
        within_share(is_last ? 100 : 70, [&] { return find_point_where(search, wanted, tidy_); });
    if (next.kind == Outcome::none) {
      proof.add(std::move(next.proof));
    } else if (next.kind == Outcome::found || total_.kind == Outcome::none) {
      total_ = std::move(next);
    }
    return total_.kind != Outcome::found;
  }

  const Outcome& total() const { return total_; }

 private:
  std::size_t left_;
  bool tidy_;
  Outcome total_{Outcome::none};
};

}  // namespace

Block::Block(const Formula& formula, Search around)
    : universal(formula.kind == Formula::for_all), range(std::move(around)), body(formula) {
  while (body.kind == formula.kind) {
    const auto quantifier = body.quantifier;
    for (const Binder& binder : quantifier->binders) range.bind(binder);
    range.require(all_of(range_of(*quantifier)));
    body = quantifier->body;
    ++levels;
  }
}

Truth Block::truth_given(const Outcome& outcome) const {
  if (outcome.kind == Outcome::unknown) return std::nullopt;
  return (outcome.kind == Outcome::none) == universal;
}

Outcome examine(const Block& block, bool tidy) {
  const std::vector<Formula> domain = domain_of(block.body);
  const std::vector<Formula> ways =
      joined_by(Formula::any_of, block.universal ? negated(block.body) : normal(block.body));
  Cases cases(ways.size() + (block.universal ? domain.size() : 0), tidy);
  Search search = block.range;

  // A point where a side is undefined refutes `for all`, and is no witness.
  Proof defined{Rule::defined};
  for (const Formula& demand : domain) {
    if (!block.universal) {
      search.require(demand);
      continue;
    }
    Proof reasons;
    if (!cases.run(search, negated(demand), reasons)) {
      Outcome undefined = cases.total();
      undefined.proof = {
          .steps = {undefined.proof,
                    {Rule::undefined_there, {"it would need " + formula_text(demand)}}}};
      return undefined;
    }
    defined.add({Rule::side_condition, {demand}, std::move(reasons.steps)});
  }
  Proof parts = ways.size() > 1 ? Proof{Rule::each_part, {counted(ways.size())}} : Proof{};
  for (const Formula& way : ways) {
    Proof part;
    if (!cases.run(search, way, part)) break;
    for (Proof& step : part.steps) parts.add(with_what_is_supposed(block, way, std::move(step)));
  }

  Outcome outcome = cases.total();
  if (outcome.kind != Outcome::none) return outcome;
  outcome.proof.add(std::move(parts));
  if (block.universal && !domain.empty()) outcome.proof.add(std::move(defined));
  return outcome;
}

Outcome examine_throughout(const Search& range, const Formula& claim) {
  Block block(quantified(Formula::for_all, {}, {}, {}), range);
  block.body = all_of(joined_by(Formula::all_of, claim));
  return examine(block, false);
}

}  // namespace hinge::proof
