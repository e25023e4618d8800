#include <algorithm>
#include <utility>

#include "hinge/syntax/notation/parser.hpp"
#include "hinge/syntax/notation/vocabulary.hpp"
#include "hinge/text/characters.hpp"

namespace hinge::syntax {
namespace {

Expression name_of(std::string key, Span span) {
  return {.kind = Expression::name, .span = span, .text = std::move(key)};
}

Expression reciprocal_of(Expression node) {
  const Span span = node.span;
  return {.kind = Expression::reciprocal, .span = span, .operands = operands_of(std::move(node))};
}

}  // namespace

Quantity Parser::operand() {
  const std::size_t first = at_;
  switch (here().kind) {
    case Token::number: return {number()};
    case Token::name: return {name()};
    case Token::function: return {function()};
    case Token::root: return {root()};
    case Token::series: return {series()};
    case Token::open: return bracket();
    case Token::binomial: {
      ++at_;
      Expression above = plain(bracket());
      return {call_of("binomial", operands_of(std::move(above), plain(bracket())))};
    }
    case Token::fraction: {
      ++at_;
      Quantity above = bracket();
      Quantity below = bracket();
      if (below.unit) above.unit = combined(above.unit.value_or(Unit{}), *below.unit, -1);
      auto parts = operands_of(std::move(above.amount), reciprocal_of(std::move(below.amount)));
      return {node(Expression::product, first, std::move(parts)), std::move(above.unit)};
    }
    default: fail();
  }
}

Expression Parser::name() {
  const Token& token = tokens_[at_++];
  const auto is_known = [&](std::string_view key) {
    return names_.contains(key) ||
           std::find(indices_.begin(), indices_.end(), key) != indices_.end();
  };
  std::string key = key_of(token);
  if (is_known(key)) return name_of(std::move(key), token.span);
  if (key == "e") {
    if (here().is(Token::close) && here().text != ")" && here().text != "}")
      fail("it has a name with no value");  // the size of an error
    if (!here().is(Token::caret)) has_letter_ = true;
    return name_of("e", token.span);
  }
  if (key == "π" || key == "pi" || key == "np.pi" || key == "math.pi") {
    if (here().is(Token::open)) fail("it has a name with no value");
    if (!in_angle_) has_letter_ = true;
    if (tokens_[at_ - 2].is(Token::minus) && tokens_[at_ - 3].text == "1")
      suspect("π may be a chance");
    return name_of("pi", token.span);
  }
  // `wx` is two names.
  Expression product{.kind = Expression::product, .span = token.span};
  for (const char letter : key) {
    if (!is_known({&letter, 1}) || here().is(Token::caret)) fail("it has a name with no value");
    product.operands.push_back(name_of({letter}, token.span));
  }
  return product;
}

Expression Parser::function() {
  const std::size_t first = at_;
  const Token& token = tokens_[at_++];
  std::string name =
      function_named(key_of(token))
          .value_or(names_.contains(token.text) ? std::string(token.text) : "binomial");
  if (name == "σ") has_letter_ = true;
  if (name == "σ") name = "sigmoid";
  if (token.text == "C") suspect("C may be another function");
  const bool is_derivative = take(Token::prime);
  std::optional<Expression> raised;
  if (take(Token::caret)) raised = exponent();
  if (raised && raised->kind != Expression::number) fail();  // an inverse, perhaps

  const bool is_circular = name == "sin" || name == "cos" || name == "tan";
  const bool was_in_angle = std::exchange(in_angle_, is_circular);
  const std::size_t begin = at_;
  std::vector<Expression> arguments;
  if (here().opens("(") || here().opens("\\{")) {
    ++at_;
    auto lines = rows(tokens_[begin].partner, false);
    for (Quantity& given : lines[0]) arguments.push_back(plain(std::move(given)));
    // The second argument of a library's function is an axis.
    if (lines.size() > 1 ||
        (arguments.size() > 1 && token.text.find('.') != std::string_view::npos))
      fail();
  } else {
    arguments.push_back(argument());
  }
  in_angle_ = was_in_angle;

  const auto says_unit = [](const Token& t) {
    return t.is(Token::degree, Token::name, Token::unknown);
  };
  if (is_circular && tokens_.count({begin, at_}, says_unit) == 0 && follows(degrees))
    arguments[0] = in_radians(std::move(arguments[0]));
  const bool gathers =
      name == "sum" || name == "mean" || name == "min" || name == "max" || name == "softmax";
  if (gathers && arguments.size() == 1 && arguments[0].kind == Expression::number)
    suspect("its function may be the lesson's own");
  if (name == "log") {
    const bool is_binary = follows(base_two);
    name = follows(base_ten) ? "log10" : is_binary ? "log2" : "ln";
  }
  std::optional<Rational> base;
  if (name.starts_with("log") && name != "log2" && name != "log10")
    base = read_number(name.substr(3));
  if (base) name = "ln";
  if (name == "max" && arguments.size() == 2 && arguments[1].kind == Expression::list) name = "⊔";
  if (is_derivative)
    arguments.insert(arguments.begin(), name_of(std::exchange(name, "derivative"), token.span));

  Expression call = call_of(std::move(name), std::move(arguments));
  call.span = tokens_.span_of({first, at_});
  if (base)
    call = scaled(std::move(call), reciprocal_of(call_of("ln", operands_of(constant(*base)))));
  if (!raised) return call;
  return node(Expression::power, first, operands_of(std::move(call), std::move(*raised)));
}

// With no brackets: `ln 2`, `sin 2x`, `log 1/2`. How far it reaches is a matter of taste.
Expression Parser::argument() {
  Expression given = plain(signed_power());
  while (here().is(Token::name)) given = scaled(std::move(given), plain(power()));
  if (here().is(Token::times, Token::divide, Token::fraction) && !here(1).is(Token::function))
    suspect("its function may reach further");
  return given;
}

Expression Parser::root() {
  const std::size_t first = at_++;
  std::optional<Expression> degree;
  if (take(Token::subscript)) degree = plain(operand());
  const bool is_bare = !here().is(Token::open);
  Expression inside = plain(is_bare ? signed_power() : bracket());
  if (here().touches() && (is_bare ? here().is_operator() : here().is(Token::number)))
    suspect("its root may reach further");
  Expression call = degree ? call_of("√", operands_of(std::move(inside), std::move(*degree)))
                           : call_of("sqrt", operands_of(std::move(inside)));
  call.span = tokens_.span_of({first, at_});
  return call;
}

// `\sum_{i=1}^{n} term`
Expression Parser::series() {
  const Token& sign = tokens_[at_++];
  if (!take(Token::subscript) || !here().opens("{") || !here(1).is(Token::name) ||
      !here(2).is(Token::equals))
    fail();
  const std::string index = key_of(here(1));
  at_ += 3;
  Expression from = plain(sum());
  if (!take(Token::close) || !take(Token::caret)) fail();
  Expression to =
      here().is(Token::number) ? constant(read_number(tokens_[at_++].text)) : exponent();

  indices_.push_back(index);
  Expression term{.kind = Expression::lambda,
                  .span = sign.span,
                  .operands = operands_of(Expression{.kind = Expression::variable, .text = index},
                                          plain(product()))};
  indices_.pop_back();
  if (here().is(Token::plus, Token::minus)) suspect("its sum may reach further");
  return call_of(std::string(sign.text),
                 operands_of(std::move(term), std::move(from), std::move(to)));
}

// The entries up to the bracket at `close`, which is passed.
std::vector<std::vector<Quantity>> Parser::rows(std::size_t close, bool spaces_part) {
  const bool outer_spaces = std::exchange(spaces_part_, spaces_part);
  const bool outer_exponent = std::exchange(in_exponent_, false);
  std::vector<std::vector<Quantity>> lines(1);
  while (true) {
    lines.back().push_back(sum());
    const bool ends_row = take(Token::row);
    const bool is_parted = ends_row || take(Token::comma) || take(Token::cell) || at_next_entry();
    if (at_ == close) break;
    if (!is_parted) fail();
    if (ends_row) lines.emplace_back();
  }
  ++at_;
  spaces_part_ = outer_spaces;
  in_exponent_ = outer_exponent;
  return lines;
}

Quantity Parser::bracket() {
  const std::size_t first = at_;
  const Token& open = here();
  if (!take(Token::open) || open.text == "unknown" || open.partner >= range_.end) fail();
  const std::string_view close = tokens_[open.partner].text;
  if ((open.text == "(") != (close == ")") || (open.text == "[") != (close == "]") ||
      (open.text == "⌊") != (close == "⌋") || close == "unknown")
    fail();
  const bool spaces_part =
      open.text == "[" && !open.maths && !tokens_.has({first, open.partner}, Token::comma);
  const std::size_t lists_before = lists_;
  auto lines = rows(open.partner, spaces_part);
  if (open.text == "matrix" && lists_ > lists_before) suspect("its matrix is made of blocks");

  Quantity inside;
  const bool is_list = lines.size() > 1 || lines[0].size() > 1 || open.text == "matrix" ||
                       tokens_[at_ - 2].is(Token::comma);
  if (is_list) {
    if (open.text != "[" && open.text != "(" && open.text != "matrix" && open.text != "⟨") fail();
    ++lists_;
    std::vector<Expression> matrix;
    for (std::vector<Quantity>& line : lines) {
      std::vector<Expression> entries;
      entries.reserve(line.size());
      for (Quantity& entry : line) entries.push_back(plain(std::move(entry)));
      matrix.push_back(node(Expression::list, first, std::move(entries)));
    }
    if (open.text == "⟨" && matrix[0].operands[0].kind == Expression::list)
      return {call_of("·", std::move(matrix[0].operands))};
    const bool is_matrix = matrix.size() > 1 || open.text == "matrix";
    return {is_matrix ? node(Expression::list, first, std::move(matrix)) : std::move(matrix[0])};
  }

  if (open.text == "⟨") fail();  // a mean, or what one element generates
  inside = std::move(lines[0][0]);
  const auto apply = [&](const char* function) {
    inside.amount = call_of(function, operands_of(std::move(inside.amount)));
    inside.amount.span = tokens_.span_of({first, at_});
  };
  if (open.text == "⌊") apply("floor");
  if (open.text == "⌈") apply("ceil");
  if (open.text == "|") apply("|");
  if (open.text == "‖") {
    const std::size_t order = here(1).opens("{") ? 2 : 1;
    const bool is_one = here(order).text == "1";
    if (here().is(Token::subscript) &&
        (is_one || here(order).text == "2" || here(order).text == "F")) {
      at_ += 2 * order;
      apply(is_one ? "‖₁" : "‖");
    } else {
      apply("‖");
    }
  }
  // `[[1], [2]]` is a column, and `[1 + 2]` only a sum.
  const bool is_first_row = tokens_[first - 1].opens("[") && tokens_[at_].is(Token::comma);
  const bool is_later_row = tokens_[first - 1].is(Token::comma) &&
                            tokens_[first - 2].is(Token::close) &&
                            tokens_[tokens_[first - 2].partner].opens("[");
  if (open.text == "[" && (is_first_row || is_later_row))
    inside.amount = node(Expression::list, first, operands_of(std::move(inside.amount)));
  return inside;
}

}  // namespace hinge::syntax
