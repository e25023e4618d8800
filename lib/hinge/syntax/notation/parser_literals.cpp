#include <algorithm>
#include <utility>

#include "hinge/syntax/notation/parser.hpp"
#include "hinge/syntax/notation/vocabulary.hpp"
#include "hinge/text/characters.hpp"

namespace hinge::syntax {
namespace {

constexpr std::size_t max_printed_digits = 10'000;  // and an exponent has four at most

bool is_whole_number(const Expression& node) {
  return node.kind == Expression::number && node.literal.form == Literal::decimal &&
         !node.literal.has_point && node.literal.scale == 0;
}

// Without TeX's `\,`, `\!` and `\ `, which only space the digits.
std::string without_spacing(std::string_view digits) {
  std::string kept;
  for (std::size_t i = 0; i < digits.size(); ++i) {
    if (digits[i] != '\\')
      kept += digits[i];
    else
      i += digits.substr(i).starts_with("\\! ") ? 2 : 1;
  }
  return kept;
}

}  // namespace

// Which separator is the decimal one: a comma that cannot part thousands, or else a lone point.
Decimal Parser::digits(const Token& token, Literal& literal) {
  const std::string_view text = token.text;
  const std::size_t length = std::min(text.size(), text.find_first_of("eE"));
  if (length > max_printed_digits || text.size() - length > 6 ||
      (text.size() - length == 6 && text::is_digit(text[length + 1])))
    throw LimitPassed("it passes the limit of 10,000 digits in a printed number");
  if (text.size() > 1 && text[0] == '0' && text::is_digit(text[1]))
    suspect("its digits may be in another base");
  if (token.is_whole()) return read_decimal(text);
  // One point that cannot part thousands.
  const std::size_t end_of_whole =
      static_cast<std::size_t>(std::ranges::find_if_not(text, text::is_digit) - text.begin());
  if (text[end_of_whole] == '.' && end_of_whole + 1 < text.size() &&
      (text.size() - end_of_whole != 4 || text[0] == '0') &&
      std::ranges::all_of(text.substr(end_of_whole + 1), text::is_digit)) {
    literal.has_point = true;
    return read_decimal(text);
  }
  const std::string mantissa = without_spacing(text.substr(0, length));
  std::size_t point = mantissa.find_last_of(".,");
  literal.is_unsure = mantissa.find(' ') != std::string_view::npos;
  if (literal.is_unsure) suspect("its digits may be two numbers");

  if (point != std::string_view::npos) {
    const std::size_t first = mantissa.find_first_of(".,");
    const auto after = std::ranges::count_if(mantissa.substr(point), text::is_digit);
    const auto before = std::ranges::count_if(mantissa.substr(0, first), text::is_digit);
    const bool may_group = after == 3 && before > 0 && before <= 3 && mantissa[0] != '0';
    const bool is_comma = mantissa[point] == ',';
    if (first != point && mantissa[first] == mantissa[point]) {
      if (!may_group) fail();
      point = std::string_view::npos;
    } else if (first == point && may_group) {
      if (is_comma != follows(other_grouping)) point = std::string_view::npos;
    } else if (is_comma && mantissa[point - 1] != '{') {
      literal.is_unsure = has_comma_ = true;
      if (mantissa[0] != '0' && range_.size() > 1) suspect("its comma may part two numbers");
    }
  }

  std::string plain;
  for (std::size_t i = 0; i < mantissa.size(); ++i) {
    if (text::is_digit(mantissa[i])) plain += mantissa[i];
    if (i == point && i + 1 < mantissa.size()) plain += '.';
  }
  literal.has_point = point != std::string_view::npos;
  literal.has_comma = literal.has_point && mantissa[point] == ',';
  if (length < text.size()) {
    literal.form = Literal::scientific;
    literal.digits.end = token.span.begin + length;
    literal.second = {literal.digits.end + 1, token.span.end};
  }
  return read_decimal(plain.append(text.substr(length)));
}

// The `× 10^-7` after a mantissa. Under a slash it belongs to the mantissa only by convention.
void Parser::power_of_ten(Literal& literal) {
  if (!here().is(Token::times) || here(1).text != "10" || in_exponent_) return;
  if (here(2).is(Token::minus) && here(2).touches() && here(3).touches() && literal.has_point)
    suspect("its exponent may have lost its place");
  if (!here(2).is(Token::caret)) return;
  const bool grouped = here(3).is(Token::open);
  const std::size_t sign = grouped ? 4 : 3;
  const std::size_t last = sign + (here(sign).is(Token::minus, Token::plus) ? 1 : 0);
  if (!here(last).is_whole() || here(last).text.size() > 4 ||
      (grouped && !here(last + 1).is(Token::close)))
    return;
  if (tokens_[at_ - 2].is(Token::divide) && !literal.has_point && !follows(tight_products)) return;

  const long exponent =
      std::stol(std::string(here(last).text)) * (here(sign).is(Token::minus) ? -1 : 1);
  literal.form = Literal::scientific;
  literal.second = {here(sign).span.begin, here(last).span.end};
  literal.value *= hinge::power_of_ten(exponent);
  literal.last_place += exponent;
  at_ += last + (grouped ? 2 : 1);
}

void Parser::suffix(Literal& literal) {
  const Token& token = tokens_[at_++];
  const int scale = scale_named(token.text).value_or(0);
  const bool is_letter = scale > 0 && token.text.size() == 1;
  if (names_.contains(token.text)) fail("a multiple is also a name");
  if (is_letter && (token.maths || here().is(Token::caret))) suspect("its multiple may be a name");
  if (scale < 0 && follows(per_cent_as_label)) return;
  literal.scale = scale;
  literal.last_place += scale;
  literal.value *= is_letter && follows(binary_multiples) ? hinge::power(1024_q, scale / 3)
                                                          : hinge::power_of_ten(scale);
}

Expression Parser::number() {
  const std::size_t first = at_;
  const Token& token = tokens_[at_++];
  Expression number;
  Literal& literal = number.literal;
  if (!token.expanded) literal.digits = token.span;
  Decimal decimal = digits(token, literal);
  literal.value = std::move(decimal.value);
  literal.last_place = decimal.last_place;
  if (token.expanded) literal.digits = {};

  literal.ellipsis = literal.has_point && take(Token::ellipsis);
  if (literal.form == Literal::decimal) power_of_ten(literal);
  if (here().is(Token::suffix) && !in_exponent_ && !at_bytes()) suffix(literal);
  literal.span = number.span = tokens_.span_of({first, at_});

  // `0.1(6)` is a product, or a sixth.
  if (literal.has_point && here().opens("(") && here().touches() && here(1).is_whole() &&
      here(1).text != "0" && here(2).is(Token::close) && follows(repeating_digits)) {
    const Rational nines = hinge::power_of_ten(static_cast<long>(here(1).text.size())) - 1;
    const Rational tail =
        read_number(here(1).text) / nines * hinge::power_of_ten(literal.last_place);
    at_ += 3;
    return node(Expression::sum, first, operands_of(constant(literal.value), constant(tail)));
  }

  // `2½`, `2\frac{1}{2}`: a proper fraction after a whole number.
  const bool is_mixed = token.is_whole() && here().is(Token::fraction) && here(2).is_whole() &&
                        here(5).is_whole() && here(6).is(Token::close) && !in_exponent_ &&
                        read_number(here(2).text) < read_number(here(5).text);
  if (!is_mixed || follows(fraction_as_factor)) return number;
  Expression part = plain(operand());
  return node(Expression::sum, first, operands_of(std::move(number), std::move(part)));
}

std::optional<Literal> literal_of(const Expression& node) {
  if (node.kind == Expression::number) return node.literal;
  const std::vector<Expression>& parts = node.operands;
  if (node.kind == Expression::negate && parts[0].kind != Expression::negate) {
    std::optional<Literal> literal = literal_of(parts[0]);
    if (!literal) return std::nullopt;
    literal->value = -literal->value;
    literal->span.begin = node.span.begin;
    return literal;
  }
  if (node.kind != Expression::product || parts.size() != 2 ||
      parts[1].kind != Expression::reciprocal)
    return std::nullopt;
  const Expression& below = parts[1].operands[0];
  const bool is_negative = parts[0].kind == Expression::negate;
  const Expression& above = is_negative ? parts[0].operands[0] : parts[0];
  if (!is_whole_number(above) || !is_whole_number(below) || below.literal.value == 0)
    return std::nullopt;
  Literal fraction = above.literal;
  fraction.form = Literal::fraction;
  fraction.value /= is_negative ? -below.literal.value : below.literal.value;
  // What follows a slash may have a noun, and what is stacked ends in a brace.
  const bool has_slash = parts[1].span.begin < below.span.begin;
  fraction.span = {node.span.begin, has_slash ? below.span.end : node.span.end};
  fraction.second = below.literal.digits;
  return fraction;
}

}  // namespace hinge::syntax
