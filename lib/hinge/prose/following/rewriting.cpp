// A new value for a number that stands in a calculation. It keeps its style, but may need more
// digits than the old one, another sign before it, or brackets.

#include <algorithm>

#include "hinge/claims/precision.hpp"
#include "hinge/prose/following/lesson.hpp"
#include "hinge/text/spans.hpp"

namespace hinge::prose::following {
namespace {

using syntax::Literal;

// A value that ends a place or two later is printed in full, and none is cut to one digit.
Literal with_room_for(Literal number, const Tie& tie, const Rational& value, bool approximate) {
  if (value == 0 || (number.form != Literal::decimal && number.form != Literal::word))
    return number;
  const bool is_input = tie.fact != nullptr && tie.fact->origin == Fact::given;
  const bool is_short = syntax::precision_of(number, false).digits < 3;
  const long extra = is_input ? 6 : approximate ? 0 : is_short ? 3 : 1;
  for (long place = number.last_place;
       tie.worth.exact.rational() && place >= number.last_place - extra; --place) {
    if (!is_integer(value / power_of_ten(place))) continue;
    number.last_place = place;
    return number;
  }
  const bool was_whole = !approximate && (!number.has_point || number.last_place == -1);
  number.last_place = std::min(number.last_place, leading_place(value) - (was_whole ? 2 : 1));
  if (was_whole) number.last_place = std::min(number.last_place, number.scale - 1);
  return number;
}

// Whether a minus sign may stand after `before` with no bracket.
bool may_start_with_minus(std::string_view before) {
  before = before.substr(0, before.find_last_not_of(" \t\n$`*") + 1);
  return before.empty() || before.ends_with("\\\\") || before.ends_with("\\approx") ||
         before.ends_with("≈") || std::string_view("([{,&;=:").find(before.back()) != text::nowhere;
}

// After `× `, only a minus sign needs brackets.
bool ends_in_times(std::string_view before) {
  return std::ranges::any_of(text::split("\\times |\\cdot |× |· |* ", '|'),
                             [&](std::string_view sign) { return before.ends_with(sign); });
}

}  // namespace

report::Edit rewritten(std::string_view text, const Tie& tie, bool approximate) {
  const Numeral& numeral = tie.numeral;
  const Literal& old = numeral.literal;
  const Rational value =
      approximation(tie.worth.exact, syntax::precision_of(old, approximate).digits + 30);
  Literal style = with_room_for(old, tie, value, approximate);
  const auto printed = [&](const Rational& number) {
    return syntax::printed_like(text, style, approximate, number,
                                tie.worth.exact.rational() != nullptr);
  };
  if (numeral.subtracts) {
    // The sign between two terms stays where it is, and turns if it must.
    const std::size_t sign_end =
        old.span.begin + text::first_character(text.substr(old.span.begin)).bytes.size();
    const std::string_view between = text::slice(text, {sign_end, old.digits.begin});
    const std::string_view sign = value > 0 ? "+" : text::slice(text, {old.span.begin, sign_end});
    style.span.begin = old.digits.begin;
    return {old.span, std::string(sign).append(between).append(printed(abs(value)))};
  }
  const std::string number = printed(value);
  const std::string_view before = text.substr(0, old.span.begin);
  const bool is_bracketed = before.ends_with('(') && text.substr(old.span.end).starts_with(')');
  const bool is_starred = before.substr(0, before.find_last_not_of(' ') + 1).ends_with('*');
  if (before.ends_with('^') || before.ends_with("\\sqrt ") || before.ends_with("\\sqrt"))
    return {old.span, number.size() > 1 ? "{" + number + "}" : number};
  if (is_bracketed && old.value < 0 && value >= 0 &&
      ends_in_times(before.substr(0, before.size() - 1)))
    return {{old.span.begin - 1, old.span.end + 1}, number};
  if (value >= 0 || is_bracketed || numeral.is_entry || (old.value < 0 && !numeral.is_raised) ||
      (may_start_with_minus(before) && !is_starred && !numeral.is_raised))
    return {old.span, number};
  return {old.span, "(" + number + ")"};
}

}  // namespace hinge::prose::following
