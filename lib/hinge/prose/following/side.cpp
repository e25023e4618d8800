#include "hinge/prose/following/side.hpp"

#include <algorithm>

#include "hinge/evaluate/evaluator.hpp"

namespace hinge::prose::following {
namespace {

bool is_list(const Expression& node) { return node.kind == Expression::list; }

void simplify(Expression& node) {
  for (Expression& part : node.operands) simplify(part);
  std::vector<Expression>& parts = node.operands;
  if (is_list(node) && parts.size() == 1) {
    Expression only = std::move(parts[0]);
    if (is_list(only)) only.span = node.span;
    node = std::move(only);
  }
  const bool is_max = node.kind == Expression::call && parts.size() == 3 &&
                      (parts[0].text == "max" || parts[0].text == "⊔");
  for (const std::ptrdiff_t i : {1, 2}) {
    if (!is_max || parts.size() < 3) return;
    const Expression& floor = parts[static_cast<std::size_t>(i)];
    if (floor.kind != Expression::number || floor.literal.value != 0) continue;
    parts.erase(parts.begin() + i);
    parts[0].text = "relu";
  }
}

// `[h, x]` sets vectors end to end, and so does `W [h; x]`. Any other `[u; v]` has them for rows.
void join_lists(Expression& node, const Side& side, bool is_factor) {
  const auto is_vector = [&](const Expression& part) {
    const auto use = part.kind == Expression::name ? side.uses.find(part.text) : side.uses.end();
    return use != side.uses.end() &&
           std::holds_alternative<VectorOf<Real>>(use->second->worth.exact);
  };
  const bool is_product = node.kind == Expression::call && node.operands[0].text == "·";
  for (Expression& part : node.operands)
    join_lists(part, side, is_product && &part == &node.operands.back());
  if (is_list(node) && std::ranges::any_of(node.operands, is_vector) &&
      (is_factor || !side.tokens->has(side.tokens->all(), Token::row)))
    node = syntax::call_of("concat", std::move(node.operands));
}

// Of matrices, ⊗ may be Kronecker's product or that of entries.
bool has_unclear_product(const Side& side) {
  const auto is_matrix = [](const auto& use) {
    return std::holds_alternative<MatrixOf<Real>>(use.second->worth.exact);
  };
  return side.tokens->count(side.tokens->all(), [](const Token& t) { return t.text == "⊗"; }) > 0 &&
         (side.uses.empty() || std::ranges::any_of(side.uses, is_matrix));
}

bool may_be_matrix_exponential(const Side& side) {
  const auto* matrix = std::get_if<MatrixOf<Real>>(&side.worth.printed);
  const auto is_exponential = [](const Token& t) { return t.text == "e" || t.text == "exp"; };
  return matrix && matrix->rows() == matrix->columns() &&
         side.tokens->count(side.tokens->all(), is_exponential) > 0;
}

bool may_add_to_columns(const Side& side) {
  const auto* matrix = std::get_if<MatrixOf<Real>>(&side.worth.printed);
  const auto is_vector = [&](const Expression& term) {
    const auto use = side.uses.find(term.text);
    return use != side.uses.end() &&
           std::holds_alternative<VectorOf<Real>>(use->second->worth.printed);
  };
  return matrix && matrix->rows() == matrix->columns() &&
         std::ranges::any_of(side.parsed.amount.operands, is_vector);
}

}  // namespace

syntax::Parsed Side::parse(syntax::Reading other) const {
  if (is_told) return parsed;
  syntax::Parsed tree = syntax::parse_formula(*tokens, tokens->all(), keys, other);
  simplify(tree.amount);
  join_lists(tree.amount, *this, false);
  return tree;
}

void Side::define_names(Scope& scope, View view) const {
  for (const auto& [key, fact] : uses)
    scope.define(key, view == View::exact ? fact->worth.exact : fact->worth.printed);
}

void Side::work_out() {
  const auto value_in = [&](View view) {
    Scope scope = scope_with(product);
    define_names(scope, view);
    Value value = evaluate(parsed.amount, scope);
    if (entries_of(value).empty()) throw Error("it is not a number or a list");
    return flattened(std::move(value));
  };
  const auto is_rounded = [](const auto& use) {
    const Worth& each = use.second->worth;
    return !std::ranges::equal(
        entries_of(each.exact), entries_of(each.printed), [](const Real& one, const Real& other) {
          return one.rational() && other.rational() ? *one.rational() == *other.rational()
                                                    : one.id() == other.id();
        });
  };
  Worth found{.printed = value_in(View::printed)};
  found.exact = std::ranges::any_of(uses, is_rounded) ? value_in(View::exact) : found.printed;
  found.is_mended =
      std::ranges::any_of(uses, [](const auto& use) { return use.second->worth.is_mended; });
  worth = std::move(found);
  if (parsed.amount.kind == Expression::sum && may_add_to_columns(*this))
    parsed.guess = "its vector may be added to the rows or to the columns";
  if (may_be_matrix_exponential(*this)) parsed.guess = "e to a matrix has two meanings";
  if (has_unclear_product(*this)) parsed.guess = "⊗ has several meanings";
}

bool Side::take_shape_of(const Value& other) {
  if (have_same_shape(worth.printed, other)) return true;
  if (!tokens->has(tokens->all(), Token::open)) return false;
  for (const auto kind : {VectorProduct::dot, VectorProduct::entrywise, VectorProduct::outer}) {
    if (kind == product) continue;
    Side tried = *this;
    tried.product = kind;
    try {
      tried.work_out();
    } catch (const Error&) {
      continue;
    }
    if (!have_same_shape(tried.worth.printed, other)) continue;
    *this = std::move(tried);
    return true;
  }
  return false;
}

std::optional<syntax::PrintedValue> Side::printed_value() const {
  return syntax::printed_value_of(parsed.amount);
}

bool Side::may_have_unit() const {
  const std::size_t end = tokens->all().end;
  const Token& last = (*tokens)[end - 1];
  // In `$x = 16$ exactly` the word is of the sentence.
  const bool is_word = last.delimited && last.text.size() > 4;
  return (last.is(Token::noun) && !is_word) || (last.is(Token::suffix) && last.text != "%") ||
         (end == 3 && (*tokens)[1].is(Token::number) && last.is(Token::name) && !last.touches());
}

bool Side::has_guessed_name() const {
  return std::ranges::any_of(uses, [](const auto& use) { return use.second->is_guessed(); });
}

std::string Side::assumption() const {
  if (!guess.empty()) return guess;
  for (const auto& [key, fact] : uses) {
    if (fact->is_guessed()) return fact->assumption;
  }
  return parsed.guess.empty() ? "" : "it is read one way, though " + std::string(parsed.guess);
}

std::vector<Fact*> Side::sources() const {
  std::vector<Fact*> facts;
  facts.reserve(uses.size());
  for (const auto& [key, fact] : uses) facts.push_back(fact);
  return facts;
}

}  // namespace hinge::prose::following
