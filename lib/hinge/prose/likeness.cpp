#include "hinge/prose/likeness.hpp"

#include <algorithm>

#include "hinge/symbolic/enclose.hpp"

namespace hinge::prose {
namespace {

bool is_mistyped(const syntax::Literal& printed, const Rational& truth) {
  const auto digits_of = [&](const Rational& value) {
    const Rational count = (abs(value) / power_of_ten(printed.last_place)) + 0.5_q;
    return Integer(numerator(count) / denominator(count)).str();
  };
  std::string one = digits_of(printed.value);
  std::string other = digits_of(truth);
  if (one.size() != other.size() || one.size() > 30) return false;
  // 100 and 800 have nothing in common.
  while (one.ends_with('0') && other.ends_with('0')) {
    one.pop_back();
    other.pop_back();
  }
  std::size_t changed = 0;
  for (std::size_t i = 0; i < one.size(); ++i) changed += one[i] == other[i] ? 0 : 1;
  return one.size() > 1 && (changed <= 1 || std::ranges::is_permutation(one, other));
}

}  // namespace

bool is_shifted(const Real& stated, const Real& truth) {
  for (long exponent = -12; exponent <= 12; ++exponent) {
    if (exponent != 0 && is_within(stated * power_of_ten(exponent), 1.02_q, truth)) return true;
  }
  return false;
}

bool is_rescaled(const Real& stated, const Real& truth) {
  return is_within(-stated, 1.02_q, truth) || is_within(stated * 2, 1.01_q, truth) ||
         is_within(stated, 1.01_q, truth * 2) || is_shifted(stated, truth);
}

bool is_like(const Real& stated, const Real& truth) {
  return is_within(stated, 1.25_q, truth) || is_rescaled(stated, truth);
}

bool is_slip(const syntax::Literal& printed, const Real& truth) {
  const Enclosure bounds = enclose(truth, Ranges{});
  if (bounds.bounded() && is_mistyped(printed, bounds.lower())) return true;
  // One digit is near another by chance.
  return (!is_integer(printed.value) || abs(printed.value) >= 10) && is_like(printed.value, truth);
}

}  // namespace hinge::prose
