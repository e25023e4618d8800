// Arithmetic other than that of the real numbers. Some kinds are told by working the link out in
// them, and the rest by their names in the text.

#include <algorithm>
#include <array>

#include "hinge/prose/cues.hpp"
#include "hinge/prose/failure.hpp"

namespace hinge::prose {
namespace {

bool has_decimals(const Failure& f) {
  return f.tokens.count(f.link.range(), [](const Token& t) {
    return (t.is(Token::number) && !t.is_whole()) || t.is(Token::suffix, Token::unit);
  }) > 0;
}

bool is_whole(const Failure& f) {
  return !has_decimals(f) && !f.tokens.has(f.link.range(), Token::divide, Token::fraction,
                                           Token::root, Token::function);
}

bool is_in_bits(std::string_view digits) {
  return digits.find_first_not_of("01.") == std::string_view::npos;
}

bool has_only_bits(const Failure& f) {
  const auto is_other = [](const Token& t) { return t.is(Token::number) && !is_in_bits(t.text); };
  return f.tokens.count(f.link.range(), is_other) == 0;
}

// Complements and carries make no equation, but their digits give them away.
bool has_bit_patterns(const Failure& f) {
  const auto is_pattern = [](const Token& t) {
    return t.is(Token::number) && is_in_bits(t.text) && t.text.size() > 3 &&
           std::ranges::count(t.text, '1') > 1;
  };
  const std::string_view result = f.tokens[f.stated.begin].text;
  const bool is_far = f.result && !f.is_near(2) && is_pattern(f.tokens[f.stated.begin]) &&
                      (result.size() > 6 || std::ranges::count(result, '1') > 2);
  return is_far || f.tokens.count(f.link.range(), is_pattern) > (has_only_bits(f) ? 0U : 1U);
}

// `1 + 1 = 0`, `1 + 1 = 1` and `1 + 1 = 10` are each right somewhere, and nobody slips on them.
bool adds_bits(const Failure& f) {
  return has_only_bits(f) && is_whole(f) && f.tokens.has(f.computed, Token::plus) &&
         !f.tokens.has(f.computed, Token::minus, Token::times, Token::caret, Token::function);
}

Integer exclusive_or(const Expression& node) {
  if (node.kind != Expression::power) return numerator(node.literal.value);
  return exclusive_or(node.operands[0]) ^ exclusive_or(node.operands[1]);
}

bool has_typed_caret(const Failure& f) {
  const auto is_typed = [](const Token& t) { return t.text == "^" && !t.maths; };
  return is_whole(f) && f.tokens.count(f.computed, is_typed) > 0;
}

bool is_bitwise(const Failure& f) {
  const Expression& computed = f.comparison.computed.amount;
  return has_typed_caret(f) && computed.kind == Expression::power && f.result &&
         (has_only_bits(f) || exclusive_or(computed) == f.result->value);
}

// Only a machine prints all the digits of a double, or its round-off where the true value is 0.
bool is_floating(const Failure& f) {
  const auto is_long = [](const Token& t) {
    return t.is(Token::number) && t.text.find('.') != std::string_view::npos && t.text.size() > 15;
  };
  const Real gap = entries_of(f.stated_value())[0] - f.truth;
  const bool has_long = f.tokens.count(f.link.range(), is_long) > 0;
  if (has_long && is_within(f.truth + gap, 1.000001_q, f.truth)) return true;
  const Rational noise = has_long ? 1e-6_q : 1e-14_q;
  return f.tokens.has(f.link.range(), Token::function) && overlap({gap, gap}, {-noise, noise}) &&
         !f.is_near(1e6_q);
}

bool may_be_floating(const Failure& f) {
  return f.result && (abs(f.result->value) < 1e-30_q || (!is_whole(f) && f.is_near(1.01_q)));
}

struct Arithmetic {
  bool (*fits)(const Failure&);
  std::string_view reading;
  std::string_view cues{};  // of which the text must have one, unless there are none
};

constexpr auto arithmetics = std::to_array<Arithmetic>({
    {is_bitwise, "its caret is XOR"},
    {has_typed_caret, "its caret is XOR", "xor|bitwise"},
    {has_bit_patterns, "its digits are binary"},
    {adds_bits, "its digits are bits"},
    {has_only_bits, "its digits are bits", "binary|boolean|gate|logic|logical|parity|xor"},
    {is_whole, "it is in another base", "in binary|base 2|base-2|hex|hexadecimal|octal|in base"},
    {may_be_modular, "it is in modular arithmetic",
     "mod|pmod|bmod|modulo|modular|congruent|clock|wraps|overflow|overflows|unsigned|finite field|"
     "gf(|mathbb{z}_|mathbb{f}_|ℤ|ring|ideal|tropical|semiring"},
    {is_floating, "its numbers are a machine's"},
    {may_be_floating, "its numbers are a machine's",
     "float|floats|floating|fp16|fp32|bf16|bfloat16|precision|underflow|overflow|prints"},
    {may_drop_fraction, "it divides whole numbers", whole_number_cues},
    {[](const Failure& f) { return f.is_near(1.2_q); }, "it is an estimate",
     "rough|ballpark|envelope|napkin|give or take|or so"},
    {[](const Failure& f) { return !is_whole(f); }, "it gives a change",
     "% more|% less|% fewer|% increase|% faster|% larger|% higher|% smaller|× smaller|x smaller"},
});

}  // namespace

bool may_drop_fraction(const Failure& f) {
  return f.comparison.reading[syntax::whole_division] ||
         (!is_whole(f) && f.result && is_integer(f.result->value) && !f.result->has_point &&
          overlap({f.truth, f.truth}, {f.result->value - 0.999_q, f.result->value + 0.999_q}));
}

// Nearly any small slip is true modulo something. The modulus divides the gap, and is greater than
// the residue.
bool may_be_modular(const Failure& f) {
  if (has_decimals(f) || f.link.is_reversed()) return false;
  const Rational* truth = f.truth.rational();
  return !f.result || f.result->value <= 0 || truth == nullptr || !is_integer(*truth) ||
         *truth < 0 || *truth > 2 * f.result->value;
}

std::string_view other_arithmetic(const Failure& failure) {
  for (const auto& [fits, reading, cues] : arithmetics) {
    if (fits(failure) && (cues.empty() || is_mentioned(cues, failure.link.span(), failure.page)))
      return reading;
  }
  return "";
}

}  // namespace hinge::prose
