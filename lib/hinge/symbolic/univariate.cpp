#include "hinge/symbolic/univariate.hpp"

#include <algorithm>
#include <utility>

#include "hinge/base/budget.hpp"
#include "hinge/exact/scaled.hpp"

namespace hinge::inline symbolic {
namespace {

// The coefficients of a positive multiple of a polynomial. That has the same signs, and arithmetic
// on whole numbers takes no greatest common divisor at every step.
using Whole = std::vector<Integer>;

Whole whole_multiple(const Univariate& polynomial) {
  return numerators_over(polynomial.coefficients(), common_denominator(polynomial.coefficients()));
}

// The value at `above / below`, times `below` to the power of the degree.
Integer scaled_value(const Whole& polynomial, const Integer& above, const Integer& below) {
  Integer value;
  Integer scale = 1;
  for (auto each = polynomial.rbegin(); each != polynomial.rend(); ++each, scale *= below) {
    value *= above;
    add_product(value, *each, scale);
  }
  check_digits(value);
  spend(1 + (polynomial.size() / 8));
  return value;
}

int sign_of(const Whole& polynomial, const Rational& x) {
  return scaled_value(polynomial, numerator(x), denominator(x)).sign();
}

Whole negated_remainder(Whole rest, const Whole& divisor) {
  const Integer scale = abs(divisor.back());
  while (rest.size() >= divisor.size()) {
    spend(rest.size() * (1 + (msb(scale) / 2048)));
    const Integer times = -divisor.back().sign() * rest.back();
    for (Integer& each : rest) each *= scale;
    for (std::size_t k = 0; k < divisor.size(); ++k)
      add_product(rest[rest.size() - divisor.size() + k], times, divisor[k]);
    while (!rest.empty() && rest.back() == 0) rest.pop_back();
  }
  Integer common;
  for (const Integer& each : rest) common = gcd(common, each);
  for (Integer& each : rest) check_digits(each /= -common);
  return rest;
}

// Its last link is the greatest common divisor of the polynomial and its slope.
std::vector<Whole> sturm_chain(const Univariate& polynomial) {
  std::vector<Whole> chain{whole_multiple(polynomial)};
  for (Whole next = whole_multiple(polynomial.slope()); !next.empty();) {
    chain.push_back(std::move(next));
    next = negated_remainder(chain[chain.size() - 2], chain.back());
  }
  return chain;
}

// What Sturm's theorem needs to know of a point.
struct Mark {
  Rational x;
  bool is_root = false;
  std::size_t sign_changes = 0;  // along the chain, which fall by one just as `x` reaches a root
};

Mark mark_at(const std::vector<Whole>& chain, Rational x) {
  Mark mark{std::move(x)};
  int last = 0;
  for (const Whole& link : chain) {
    const int sign = sign_of(link, mark.x);
    if (&link == chain.data()) mark.is_root = sign == 0;
    if (sign != 0 && std::exchange(last, sign) == -sign) ++mark.sign_changes;
  }
  return mark;
}

std::size_t roots_between(const Mark& from, const Mark& to) {
  return from.x >= to.x ? 0 : from.sign_changes - to.sign_changes - (to.is_root ? 1 : 0);
}

}  // namespace

Univariate::Univariate(Vector coefficients) : coefficients_(std::move(coefficients)) {
  while (!coefficients_.empty() && coefficients_.back() == 0) coefficients_.pop_back();
}

Rational Univariate::operator()(const Rational& x) const {
  Rational value;
  for (auto each = coefficients_.rbegin(); each != coefficients_.rend(); ++each) {
    value = value * x + *each;
    check_digits(value);
  }
  return value;
}

int Univariate::sign_at(const Rational& x) const { return sign_of(whole_multiple(*this), x); }

Univariate Univariate::slope() const {
  Vector slopes;
  for (std::size_t n = 1; n < coefficients_.size(); ++n) slopes.push_back(n * coefficients_[n]);
  return Univariate(std::move(slopes));
}

std::pair<Univariate, Univariate> Univariate::divided_by(const Univariate& divisor) const {
  const Vector& by = divisor.coefficients_;
  Vector rest = coefficients_;
  Vector quotient(rest.size() >= by.size() ? rest.size() - by.size() + 1 : 0);
  for (std::size_t n = quotient.size(); n-- > 0;) {
    spend(by.size());
    quotient[n] = rest[n + by.size() - 1] / by.back();
    check_digits(quotient[n]);
    for (std::size_t k = 0; k < by.size(); ++k) rest[n + k] -= quotient[n] * by[k];
  }
  return {Univariate(std::move(quotient)), Univariate(std::move(rest))};
}

// What a polynomial shares with its slope has each root once less.
std::vector<Univariate> Univariate::by_multiplicity() const {
  std::vector<Univariate> factors;  // at first, each with the roots of that multiplicity or more
  for (Univariate rest = *this; !rest.is_constant();) {
    const Whole shared = sturm_chain(rest).back();
    Univariate repeated(
        map_entries(shared, [&](const Integer& each) { return Rational(each) / shared.back(); }));
    factors.push_back(rest.divided_by(repeated).first);
    rest = std::move(repeated);
  }
  for (std::size_t i = 1; i < factors.size(); ++i) {
    factors[i - 1] = factors[i - 1].divided_by(factors[i]).first;
  }
  return factors;
}

// A power of two above Fujiwara's bound, which is twice the greatest kth root of the kth
// coefficient from the top, over the top one.
Rational Univariate::root_bound() const {
  std::size_t doublings = 0;
  for (std::size_t k = 1; k < coefficients_.size(); ++k) {
    const Rational& kth = coefficients_[coefficients_.size() - 1 - k];
    const Integer size = round_up(abs(kth / coefficients_.back()));
    if (size > 0) doublings = std::max<std::size_t>(doublings, (msb(size) / k) + 1);
  }
  return Rational(Integer(2) << doublings);
}

std::size_t Univariate::roots_inside(const Stretch& stretch) const {
  if (is_constant()) return 0;
  const std::vector<Whole> chain = sturm_chain(*this);
  return roots_between(mark_at(chain, stretch.from.value_or(-root_bound())),
                       mark_at(chain, stretch.to.value_or(root_bound())));
}

std::vector<Stretch> Univariate::separated_roots() const {
  if (is_constant()) return {};
  const std::vector<Whole> chain = sturm_chain(*this);
  std::vector<Stretch> found;
  Mark from = mark_at(chain, -root_bound());
  for (std::vector<Mark> ahead{mark_at(chain, root_bound())}; !ahead.empty();) {
    const Mark& to = ahead.back();
    const std::size_t count = roots_between(from, to);
    if (count > (from.is_root || to.is_root ? 0 : 1)) {
      ahead.push_back(mark_at(chain, (from.x + to.x) / 2));
      continue;
    }
    if (count == 1) found.push_back({from.x, to.x});
    if (to.is_root) found.push_back({to.x, to.x});
    from = to;
    ahead.pop_back();
  }
  return found;
}

// Abbott's quadratic refinement. The stretch is cut into 2^bits parts, and the chord points at one.
// If the signs at that part's ends confirm it, the next turn dares twice as many bits.
Stretch Univariate::narrowed(const Stretch& stretch, const Rational& width) const {
  const Whole whole = whole_multiple(*this);
  const Vector ends{*stretch.from, *stretch.to};
  Integer below = common_denominator(ends);
  Integer left = numerator(ends[0] * below);
  const Integer length = numerator(ends[1] * below) - left;
  const Integer wanted_below = round_up(length / width);
  Integer at_left = scaled_value(whole, left, below);
  Integer at_right = scaled_value(whole, left + length, below);
  for (std::size_t bits = 2; below < wanted_below && at_left != 0 && at_right != 0;) {
    bits = std::min<std::size_t>(bits, msb(wanted_below / below) + 1);
    const Integer finer = below << bits;
    const auto value_at = [&](const Integer& above) { return scaled_value(whole, above, finer); };
    Integer part = (at_left << bits) / (at_left - at_right);
    if (bits == 1) part = value_at((left * 2) + length).sign() == at_left.sign() ? 1 : 0;
    const Integer start = (left << bits) + (part * length);
    Integer at_start = value_at(start);
    Integer at_end = value_at(start + length);
    if (at_start.sign() == at_end.sign()) {
      bits /= 2;
      continue;
    }
    left = start;
    below = finer;
    at_left = std::move(at_start);
    at_right = std::move(at_end);
    bits *= 2;
  }
  return {Rational(at_right == 0 ? left + length : left, below),
          Rational(at_left == 0 ? left : left + length, below)};
}

}  // namespace hinge::inline symbolic
