#include "hinge/proof/logic.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "hinge/symbolic/graph.hpp"

namespace hinge::proof {
namespace {

Relation opposite(Relation relation) {
  switch (relation) {
    case Relation::not_equal: return Relation::equal;
    case Relation::less: return Relation::greater_equal;
    case Relation::less_equal: return Relation::greater;
    case Relation::greater: return Relation::less_equal;
    case Relation::greater_equal: return Relation::less;
    default: return Relation::not_equal;
  }
}

Formula restated(const Formula& comparison, Real left, Relation relation, Real right) {
  Formula made = compare(std::move(left), relation, std::move(right));
  made.stands_for = comparison.stands_for;
  return made;
}

bool is_leaf(const Formula& formula) {
  return formula.kind == Formula::comparison || formula.quantifier;
}

void append(std::vector<Formula>& list, std::vector<Formula> more) {
  std::move(more.begin(), more.end(), std::back_inserter(list));
}

// One choice of members of finite sets binds no variable. If it is defined throughout, nothing is
// left for its quantifier to do.
std::optional<Formula> without_quantifier(const Formula& formula) {
  if (!formula.quantifier) return std::nullopt;
  const auto& [binders, body] = std::tie(formula.quantifier->binders, formula.quantifier->body);
  const auto is_member = [](const Binder& binder) { return binder.variables.empty(); };
  if (!std::ranges::all_of(binders, is_member)) return std::nullopt;
  const std::vector<Formula> range = range_of(*formula.quantifier);
  if (!domain_of(all_of({all_of(range), body})).empty()) return std::nullopt;
  if (range.empty()) return body;
  if (formula.kind == Formula::exists) return all_of({all_of(range), body});
  return any_of({negated(all_of(range)), body});
}

Formula map_quantifier(const Formula& formula, const std::function<Real(const Real&)>& change) {
  const auto or_false = [&](const Formula& part) {
    try {
      return map_sides(part, change);
    } catch (const Undefined&) {
      return any_of({});
    }
  };
  // The ends move into the condition, where they can be undefined like any other side.
  std::vector<Binder> binders = formula.quantifier->binders;
  for (Binder& binder : binders) binder.limits.clear();
  return quantified(formula.kind, std::move(binders),
                    or_false(all_of(range_of(*formula.quantifier))),
                    or_false(formula.quantifier->body));
}

}  // namespace

Formula quantified(Formula::Kind kind, std::vector<Binder> binders, Formula condition,
                   Formula body) {
  Quantifier quantifier{std::move(binders), std::move(condition), std::move(body), {}, {}};
  return {.kind = kind, .quantifier = std::make_shared<const Quantifier>(std::move(quantifier))};
}

Formula normal(const Formula& formula) {
  if (const auto plain = without_quantifier(formula)) return normal(*plain);
  if (is_leaf(formula)) return formula;
  if (formula.kind == Formula::negation) return negated(formula.parts[0]);
  return {.kind = formula.kind, .parts = map_entries(formula.parts, normal)};
}

Formula negated(const Formula& formula) {
  if (const auto plain = without_quantifier(formula)) return negated(*plain);
  switch (formula.kind) {
    case Formula::comparison:
      return restated(formula, formula.left, opposite(formula.relation), formula.right);
    case Formula::all_of: return any_of(map_entries(formula.parts, negated));
    case Formula::any_of: return all_of(map_entries(formula.parts, negated));
    case Formula::negation: return normal(formula.parts[0]);
    case Formula::for_all: return {.kind = Formula::negation, .parts = {formula}};
    case Formula::exists: break;
  }
  // No witness: the body is false wherever it is defined.
  const Quantifier& exists = *formula.quantifier;
  std::vector<Formula> condition = domain_of(exists.body);
  condition.push_back(exists.condition);
  return quantified(Formula::for_all, exists.binders, all_of(std::move(condition)),
                    negated(exists.body));
}

std::vector<Formula> joined_by(Formula::Kind kind, const Formula& formula) {
  const bool wraps_one = formula.kind != Formula::negation && formula.parts.size() == 1;
  if (formula.kind != kind && !wraps_one) return {formula};
  std::vector<Formula> parts;
  for (const Formula& part : formula.parts) append(parts, joined_by(kind, part));
  return parts;
}

std::vector<Formula> range_of(const Quantifier& quantifier) {
  std::vector<Formula> range;
  for (const Binder& binder : quantifier.binders) {
    append(range, joined_by(Formula::all_of, all_of(binder.limits)));
  }
  append(range, joined_by(Formula::all_of, normal(quantifier.condition)));
  return range;
}

std::vector<Formula> leaves_of(const Formula& formula) {
  spend();
  if (is_leaf(formula)) return {formula};
  std::vector<Formula> leaves;
  for (const Formula& part : formula.parts) append(leaves, leaves_of(part));
  return leaves;
}

std::vector<Real> nodes_in(const Formula& formula) {
  std::vector<Real> sides;
  for (const Formula& leaf : leaves_of(formula)) sides.insert(sides.end(), {leaf.left, leaf.right});
  return nodes_of(sides);
}

bool has_count(std::span<const Real> nodes) {
  return std::ranges::any_of(nodes, [](const Real& node) {
    return node.op() == Real::Op::kinks || (node.as_opaque() && node.has_variables());
  });
}

bool has_quantifier(const Formula& formula) {
  return formula.quantifier ||
         std::any_of(formula.parts.begin(), formula.parts.end(), has_quantifier);
}

std::vector<Formula> domain_of(const Formula& formula) {
  std::vector<Formula> domain;
  std::set<std::pair<const void*, Relation>> made;
  for (const Real& node : nodes_in(formula)) {
    const auto demand = node.demand();
    if (demand && made.emplace(node.operands()[0].id(), demand->relation).second) {
      domain.push_back(compare(node.operands()[0], demand->relation, 0));
    }
  }
  return domain;
}

Formula map_sides(const Formula& formula, const std::function<Real(const Real&)>& change) {
  if (formula.quantifier) return map_quantifier(formula, change);
  if (formula.kind == Formula::comparison) {
    return restated(formula, change(formula.left), formula.relation, change(formula.right));
  }
  const auto change_part = [&](const Formula& part) { return map_sides(part, change); };
  return {.kind = formula.kind, .parts = map_entries(formula.parts, change_part)};
}

Formula with_values(const Formula& formula, std::span<const Real> variables,
                    std::span<const Real> values) {
  // The sides outside its quantifiers share one walk, as they may share a whole network.
  std::vector<Real> sides;
  for (const Formula& leaf : leaves_of(formula)) sides.insert(sides.end(), {leaf.left, leaf.right});
  std::erase_if(sides, [](const Real& side) { return !side.has_variables(); });
  const std::vector<Real> results = substitute(sides, variables, values);
  std::unordered_map<const void*, const Real*> done;
  for (std::size_t i = 0; i < sides.size(); ++i) done.emplace(sides[i].id(), &results[i]);
  return map_sides(formula, [&](const Real& side) {
    if (const auto found = done.find(side.id()); found != done.end()) return *found->second;
    return side.has_variables() ? substitute(side, variables, values) : side;
  });
}

Formula at_point(const Formula& formula, std::span<const Real> variables, const Vector& values) {
  return with_values(formula, variables, std::vector<Real>(values.begin(), values.end()));
}

Formula assignment(std::span<const Real> variables, std::span<const Real> values) {
  Formula equations;
  for (std::size_t i = 0; i < variables.size(); ++i) {
    if (values[i].id() != variables[i].id())
      equations.parts.push_back(compare(variables[i], Relation::equal, values[i]));
  }
  return equations;
}

Truth truth_by_signs(const Formula& formula, const std::function<Signs(const Real&)>& signs) {
  return truth_of(formula, [&](const Formula& leaf) {
    return leaf.quantifier ? std::nullopt : signs(leaf.left - leaf.right).satisfy(leaf.relation);
  });
}

}  // namespace hinge::proof
