#include "hinge/prose/following/likeness.hpp"

#include <algorithm>
#include <set>
#include <string>

#include "hinge/claims/precision.hpp"
#include "hinge/prose/likeness.hpp"

namespace hinge::prose::following {
namespace {

// Those of a decimal that ends at `last_place`, less the zeros at each end.
std::string significant_digits(const Rational& value, long last_place) {
  std::string digits = round_down((abs(value) / power_of_ten(last_place)) + 0.5_q).str();
  digits.erase(digits.find_last_not_of('0') + 1);
  return digits;
}

bool is_one_edit_away(std::string_view one, std::string_view other) {
  while (!one.empty() && !other.empty() && one.front() == other.front()) {
    one.remove_prefix(1);
    other.remove_prefix(1);
  }
  while (!one.empty() && !other.empty() && one.back() == other.back()) {
    one.remove_suffix(1);
    other.remove_suffix(1);
  }
  return one.size() < 2 && other.size() < 2;
}

}  // namespace

bool looks_worked_out(const syntax::PrintedValue& value) {
  return std::ranges::any_of(value.entries, [](const syntax::Literal& number) {
    return number.has_point && (significant_digits(number.value, number.last_place).size() > 1 ||
                                number.last_place < -1);
  });
}

std::size_t digits_printed(const Side& side) {
  std::set<std::string_view> numbers;
  for (const Token& token : side.tokens->list) {
    const std::string_view digits = token.text.substr(0, token.text.find_first_of("eE"));
    const std::size_t first = digits.find_first_of("123456789");
    if (token.is(Token::number) && first != std::string_view::npos)
      numbers.insert(digits.substr(first, digits.find_last_of("123456789") + 1 - first));
  }
  std::ptrdiff_t count = 0;
  for (const std::string_view number : numbers)
    count += std::ranges::count_if(number, text::is_digit);
  return static_cast<std::size_t>(count);
}

bool is_beyond_chance(const Alignment& alignment, const std::vector<Fact*>& operands) {
  const std::vector<Tie>& ties = alignment.ties;
  if (ties.size() == 1) return is_unmistakable(ties[0]) || holds(ties[0].fit);
  std::set<Rational> counted;
  for (const Fact* operand : operands) {
    for (const Real& entry : entries_of(operand->worth.printed)) {
      if (entry.rational()) counted.insert(abs(*entry.rational()));
    }
  }
  std::size_t digits = 0;
  std::size_t exact = 0;
  std::size_t wrong = 0;
  for (const Tie& tie : ties) {
    const syntax::Literal& number = tie.numeral.literal;
    const std::size_t own = significant_digits(number.value, number.last_place).size();
    if (!tie.fits() && !is_in_proportion(tie) && !is_slip_at_most(tie)) return false;
    if (!tie.fits()) ++wrong;
    if (tie.fit == Fit::exact && own > 0) ++exact;
    if (holds(tie.fit) && (own > 1 || tie.fit == Fit::exact) &&
        counted.insert(abs(number.value)).second)
      digits += own;
  }
  const bool has_slips_alone = std::ranges::all_of(ties, is_slip_at_most);
  return wrong <= std::max<std::size_t>(1, ties.size() / 4) &&
         digits + (exact / 2) >= (has_slips_alone ? telling_digits + 1 : 2 * telling_digits);
}

bool is_slip_at_most(const Tie& tie) {
  return tie.fits() || is_slip(tie.numeral.literal, tie.worth.printed);
}

bool is_mistyped_at_most(const Tie& tie) {
  const syntax::Literal& number = tie.numeral.literal;
  if (tie.fits() || is_within(-number.value, 1.02_q, tie.worth.printed)) return true;
  if (number.form != syntax::Literal::decimal) return false;
  const std::string printed = significant_digits(number.value, number.last_place);
  const Rational truth = approximation(tie.worth.printed, static_cast<long>(printed.size()) + 3);
  const std::string meant = significant_digits(truth, number.last_place);
  return std::max(printed.size(), meant.size()) > 1 && is_one_edit_away(printed, meant);
}

bool is_in_proportion(const Tie& tie) {
  const Rational& printed = tie.numeral.literal.value;
  const Rational truth = approximation(tie.worth.printed, 12);
  if (truth == 0) return abs(printed) <= 1;
  const Rational ratio = printed / truth;
  return (ratio >= 0.1_q && ratio <= 10) || abs(ratio + 1) < 0.01_q;
}

std::string digits_meant(const Tie& tie) {
  const syntax::Literal& number = tie.numeral.literal;
  if (!number.has_point || number.form != syntax::Literal::decimal || tie.fits()) return "";
  const auto digits_of = [&](const Rational& value) {
    return round_down((abs(value) / power_of_ten(number.last_place)) + 0.5_q).str();
  };
  const std::string printed = digits_of(number.value);
  for (const Real* view : {&tie.worth.printed, &tie.worth.exact}) {
    const Rational truth = approximation(*view, static_cast<long>(printed.size()) + 3);
    std::string meant = digits_of(truth);
    if (meant.size() != printed.size() || (truth < 0) != (number.value < 0)) continue;
    const std::size_t changed = static_cast<std::size_t>(
        std::mismatch(meant.begin(), meant.end(), printed.begin()).first - meant.begin());
    if (changed + 1 < meant.size() && meant.substr(changed + 1) == printed.substr(changed + 1))
      return meant;
  }
  return "";
}

bool is_unmistakable(const Tie& tie) {
  const syntax::Literal& number = tie.numeral.literal;
  const std::string digits = significant_digits(number.value, number.last_place);
  // Inputs are often quarters and eighths.
  return digits.size() > (digits.ends_with('5') ? 3U : 2U) && !digits_meant(tie).empty();
}

bool is_miscopied(const Tie& tie) {
  const syntax::Literal& number = tie.numeral.literal;
  const std::string printed = significant_digits(number.value, number.last_place);
  const Rational truth = approximation(tie.worth.printed, static_cast<long>(printed.size()) + 3);
  const auto is_like = [&](long place) {
    return is_one_edit_away(printed, significant_digits(truth, place));
  };
  return tie.fact != nullptr && printed.size() > 2 &&
         (is_like(number.last_place) || is_like(number.last_place - 1));
}

}  // namespace hinge::prose::following
