#include "hinge/prose/comparison.hpp"

#include <algorithm>
#include <exception>
#include <tuple>

#include "hinge/base/budget.hpp"
#include "hinge/evaluate/arithmetic.hpp"
#include "hinge/evaluate/evaluator.hpp"
#include "hinge/prose/operands.hpp"
#include "hinge/prose/scales.hpp"
#include "hinge/prose/sides.hpp"
#include "hinge/syntax/notation/printed_value.hpp"

namespace hinge::prose {
namespace {

using syntax::Literal;
using syntax::Parsed;
using syntax::Reading;

Value times(const Value& value, const Rational& scale) {
  return scale == 1 ? value : product({value, Real(scale)});
}

// Rows and columns, of which a vector may be either.
bool have_one_shape(const Value& one, const Value& other) {
  const auto* first = std::get_if<MatrixOf<Real>>(&one);
  const auto* second = std::get_if<MatrixOf<Real>>(&other);
  if (entries_of(one).size() != entries_of(other).size() || !is_numeric(one)) return false;
  if (first && second) return first->rows() == second->rows();
  const auto* matrix = first ? first : second;
  return matrix == nullptr || matrix->rows() == 1 || matrix->columns() == 1;
}

// The printed number of each entry of a side, where it has one.
std::vector<std::optional<Literal>> literals_of(const Expression& side, std::size_t count) {
  std::vector<std::optional<Literal>> literals;
  for (const Expression* entry : entries_in(side)) literals.push_back(syntax::literal_of(*entry));
  if (literals.size() != count) literals.assign(count, std::nullopt);
  return literals;
}

std::size_t count_numbers(const Expression& node) {
  std::size_t count = node.kind == Expression::number ? 1 : 0;
  for (const Expression& part : node.operands) count += count_numbers(part);
  return count;
}

bool is_power_of_ten(const Expression& node) {
  return node.kind == Expression::power && node.operands[0].literal.value == 10 &&
         syntax::literal_of(node.operands[1]);
}

// The two sides under one reading.
class Attempt {
 public:
  Attempt(const Equation& equation, const Parsed& computed, const Parsed& stated, Reading reading)
      : equation_(equation),
        computed_(computed),
        stated_(stated),
        reading_(reading),
        bare_(evaluate(computed.amount, equation.bindings.scope)),
        value_(evaluate(stated.amount, equation.bindings.scope)),
        approximate_(equation.approximate) {}

  const Value& bare() const { return bare_; }

  // The best fit, and the scale that gives it or else comes nearest.
  std::pair<Fit, Rational> fit(std::set<Rational>& rounded) const {
    if (!computed_.unit && !stated_.unit) {
      if (const Fit fit = plain_fit(1); fit <= Fit::rounded) return {fit, 1};
    }
    const Scales scales =
        scales_between(computed_, stated_, equation_.has_noun, reading_[syntax::binary_units]);
    std::pair best{Fit::off, scales.said[0]};
    for (const Rational& scale : scales.said) {
      Fit fit = plain_fit(scale);
      if (!holds(fit)) fit = std::min(fit, fit_with_rounded_operands(scale, rounded));
      if (fit == Fit::off && is_near(scale)) fit = Fit::near;
      if (fit < best.first || (fit == best.first && is_nearer(scale, best.second)))
        best = {fit, scale};
    }
    const auto fits = [&](const Rational& scale) {
      const Fit fit = plain_fit(scale);
      return fit <= Fit::truncated || (fit <= Fit::one_out && is_near(scale, true));
    };
    if (!holds(best.first) && !is_zero() && std::ranges::any_of(scales.unsaid, fits))
      best.first = Fit::other_unit;
    return best;
  }

 private:
  Fit plain_fit(const Rational& scale) const {
    const Value truth = times(bare_, scale);
    const Fit fit = fit_of(stated_.amount, value_, approximate_, truth);
    // A unit with a prefix announces rounding, as the K of 200K does.
    if (fit == Fit::coarse && stated_.unit && stated_.unit->size != stated_.unit->base)
      return Fit::rounded;
    if (fit != Fit::off || !is_power_of_ten(stated_.amount) ||
        !is_within(entries_of(value_)[0], 3.17_q, entries_of(truth)[0]))
      return fit;
    return approximate_ ? Fit::rounded : Fit::magnitude;
  }

  // An approximation, or a calculation that was rounded on the way, is a little off.
  bool is_near(const Rational& scale, bool is_excused = false) const {
    if (stated_.amount.kind == Expression::list && syntax::printed_value_of(stated_.amount))
      return false;
    for (std::size_t i = 0; i < entries_of(bare_).size(); ++i) {
      if (!is_within(entries_of(value_)[i], 1.01_q, entries_of(bare_)[i] * scale)) return false;
    }
    const bool is_step =
        !syntax::literal_of(stated_.amount) || stated_.amount.kind == Expression::product;
    return is_excused || approximate_ ||
           (needs_rounding(computed_.amount, equation_.bindings) &&
            (is_step || count_numbers(computed_.amount) > 2));
  }

  bool is_zero() const {
    const Rational* stated = entries_of(value_)[0].rational();
    return stated != nullptr && *stated == 0;
  }

  bool is_nearer(const Rational& scale, const Rational& other) const {
    const Real stated = entries_of(value_)[0];
    const Real bare = entries_of(bare_)[0];
    for (Rational factor = 2; factor < 1'000'000'000'000; factor *= 10) {
      if (is_within(bare * other, factor, stated)) return false;
      if (is_within(bare * scale, factor, stated)) return true;
    }
    return false;
  }

  Fit fit_with_rounded_operands(const Rational& scale, std::set<Rational>& rounded) const {
    std::set<Rational> shown =
        roundings_shown(computed_.amount, stated_.amount, equation_.bindings);
    const IsRounded surely = [&](const Literal& number) {
      const long digits = syntax::precision_of(number, false).digits;
      const bool announces = number.scale > 0 || number.form == Literal::scientific;
      const Rational size = abs(number.value);
      if (number.form == Literal::fraction || (!number.has_point && !announces)) return false;
      return digits >= 3 || shown.contains(size) ||
             (digits == 2 && (announces || rounded.contains(size)));
    };
    // A decimal such as 0.25 is most likely exact, and one such as 0.73 may well not be.
    const IsRounded perhaps = [&](const Literal& number) {
      return surely(number) || (number.has_point && number.last_place <= -2 &&
                                syntax::precision_of(number, false).digits == 2 &&
                                !is_integer(number.value / power_of_ten(number.last_place) / 5));
    };
    if (spreads_meet(scale, surely)) {
      if (!syntax::literal_of(stated_.amount)) rounded.merge(shown);
      return Fit::rounded_operands;
    }
    if (spreads_meet(scale, perhaps)) return Fit::short_operands;
    // A step that shows an operand one out in its last place.
    const bool is_step =
        stated_.amount.kind != Expression::list && !syntax::literal_of(stated_.amount);
    return is_step && spreads_meet(scale, surely, 3) ? Fit::one_out : Fit::off;
  }

  bool spreads_meet(const Rational& scale, const IsRounded& is_rounded, int slack = 1) const {
    const std::vector<Bounds> truth = spread_of(computed_.amount, equation_.bindings, is_rounded);
    const std::vector<Bounds> stated =
        spread_of(stated_.amount, equation_.bindings, is_rounded, slack);
    const auto literals = literals_of(stated_.amount, stated.size());
    if (truth.empty() || stated.empty()) return false;
    for (std::size_t i = 0; i < truth.size(); ++i) {
      const auto& literal = literals[i];
      if (!overlap({truth[i].lower * scale, truth[i].upper * scale},
                   literal ? accepted_for(*literal, approximate_) : stated[i]))
        return false;
    }
    return true;
  }

  const Equation& equation_;
  const Parsed& computed_;
  const Parsed& stated_;
  Reading reading_;
  Value bare_;
  Value value_;
  bool approximate_;
};

// A few conventions are plausible only for some results.
bool is_plausible(Reading reading, const Parsed& stated, Fit fit) {
  const auto number = syntax::literal_of(stated.amount);
  // A quotient such as 0.75 is no count of hundredths.
  if (reading[syntax::per_cent_as_label] && number && abs(number->value) <= 1) return false;
  if (reading[syntax::repeating_digits] && fit != Fit::exact) return false;
  if (!reading[syntax::whole_division]) return true;
  // The quotient is printed as a whole number, alone or in the next step: `27/2 + 1 = 13 + 1`.
  return fit == Fit::exact && (number ? number->form == Literal::decimal && !number->has_point
                                      : !stated.open[syntax::whole_division]);
}

// Whether a percentage is near the calculation only if that is counted in hundredths.
bool counts_hundredths(const Comparison& comparison) {
  const auto number = syntax::literal_of(comparison.stated.amount);
  return number && comparison.stated.open[syntax::per_cent_as_label] && number->value > 0.01_q &&
         is_within(number->value * 100, 1.25_q, entries_of(comparison.truth())[0]);
}

// Each choice among the conventions in `open`, but for the empty one.
std::vector<Reading> readings_within(Reading open) {
  std::vector<Reading> readings;
  const unsigned long all = open.to_ulong();
  for (unsigned long some = all; some != 0; some = (some - 1) & all) {
    const Reading reading(some);
    if (reading.count() <= 3 && !(reading[syntax::base_two] && reading[syntax::base_ten]))
      readings.push_back(reading);
  }
  std::ranges::stable_sort(readings, {}, [](Reading reading) { return reading.count(); });
  return readings;
}

}  // namespace

Value Comparison::truth() const { return times(bare, scale); }

Fit fit_of(const Expression& stated, const Value& value, bool approximate, const Value& truth) {
  if (!have_one_shape(truth, value)) throw Error("its sides differ in shape");
  const auto truths = entries_of(truth);
  if (stated.kind == Expression::number) return fit_of(stated.literal, approximate, truths[0]);
  const auto literals = literals_of(stated, truths.size());
  Fit worst = Fit::exact;
  for (std::size_t i = 0; i < truths.size(); ++i) {
    const auto& literal = literals[i];
    worst = std::max(worst, literal ? fit_of(*literal, approximate, truths[i])
                                    : fit_of(entries_of(value)[i], approximate, truths[i]));
  }
  return worst;
}

Comparison compare(const Equation& equation, std::set<Rational>& rounded) {
  Comparison best{equation.computed({}), equation.stated({})};
  std::exception_ptr failure;
  try {
    const Attempt usual(equation, best.computed, best.stated, {});
    std::tie(best.fit, best.scale) = usual.fit(rounded);
    best.bare = usual.bare();
    if (best.fit <= Fit::truncated) return best;
  } catch (const Error&) {
    failure = std::current_exception();
  }

  std::exception_ptr undecided;
  // The percentages that go into a calculation are what they seem.
  const Reading for_computed = Reading().set().reset(syntax::per_cent_as_label);
  for (const Reading reading :
       readings_within((best.computed.open & for_computed) | best.stated.open)) {
    try {
      const Parsed computed = equation.computed(reading & for_computed);
      const Parsed stated = equation.stated(reading);
      const Attempt attempt(equation, computed, stated, reading);
      const auto [fit, scale] = attempt.fit(rounded);
      const bool is_better = holds(best.fit) ? fit <= Fit::rounded && best.fit > Fit::rounded &&
                                                   !reading[syntax::whole_division]
                                             : fit < best.fit;
      if (!is_better || !is_plausible(reading, stated, fit)) continue;
      best.fit = fit;
      best.reading = reading;
      if (failure) best.bare = attempt.bare();
    } catch (const Error&) {
      continue;  // it means nothing that way
    } catch (const Stopped&) {
      throw;
    } catch (const Undecided&) {
      undecided = std::current_exception();
    }
  }
  // The true value of `0.8 × 90 + 0.2 × 60 = 82%` is 84%, and not 8400%.
  if (!failure && best.fit == Fit::off && counts_hundredths(best)) best.scale /= 100;
  // Another reading can excuse a claim, but cannot be the ground for an alarm.
  if (failure && !holds(best.fit)) std::rethrow_exception(failure);
  if (undecided && !holds(best.fit)) std::rethrow_exception(undecided);
  return best;
}

}  // namespace hinge::prose
