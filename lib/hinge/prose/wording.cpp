// What is said of a comparison: its verdict, the true value as the author would print it, and the
// innocent reading if it has one.

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "hinge/claims/entries.hpp"
#include "hinge/claims/hints.hpp"
#include "hinge/claims/printed.hpp"
#include "hinge/evaluate/arithmetic.hpp"
#include "hinge/evaluate/format.hpp"
#include "hinge/prose/link.hpp"
#include "hinge/prose/scales.hpp"
#include "hinge/prose/sides.hpp"
#include "hinge/symbolic/real_text.hpp"
#include "hinge/text/spans.hpp"

namespace hinge::prose {
namespace {

constexpr int largest_denominator = 1000;  // past it, decimals say more than a fraction

std::string_view allowance_of(Fit fit) {
  switch (fit) {
    case Fit::truncated:
    case Fit::cut_shorter: return "the digits are cut short, and not rounded";
    case Fit::rounded_operands:
    case Fit::short_operands: return "the operands are themselves rounded";
    case Fit::coarse: return "it is rounded, which ≈ would say";
    case Fit::one_out: return "its last digit is only rough";
    case Fit::near: return "it is only near, or a step on the way was rounded";
    case Fit::magnitude: return "it is an order of magnitude, which ≈ would say";
    default: return "";
  }
}

// `it holds if …`, or nothing if it needs no allowance.
std::string innocent_reading(const Comparison& comparison) {
  std::vector<std::string_view> terms;
  for (std::size_t i = 0; i < syntax::conventions.size(); ++i) {
    if (comparison.reading[i] && !syntax::conventions[i].empty())
      terms.push_back(syntax::conventions[i]);
  }
  if (!allowance_of(comparison.fit).empty() && !comparison.reading[syntax::whole_division])
    terms.push_back(allowance_of(comparison.fit));
  return terms.empty() ? "" : fmt::format("it holds if {}", fmt::join(terms, ", and "));
}

// A value in decimals, unless the author writes fractions.
std::string shown(const Value& value, const Expression& stated) {
  const auto has_fraction = [](const Expression* entry) {
    const auto number = syntax::literal_of(*entry);
    return number && number->form == syntax::Literal::fraction;
  };
  if (std::ranges::any_of(entries_in(stated), has_fraction) || entries_of(value).size() != 1)
    return format(value, Style::glance);
  const Real& number = entries_of(value)[0];
  const long printed_digits =
      syntax::precision_of(syntax::literal_of(stated).value_or(syntax::Literal()), false).digits;
  const auto digits = number.rational() ? exact_decimal_text(*number.rational()) : std::nullopt;
  return digits && (digits->size() < 16 || is_integer(*number.rational()))
             ? format(number, Style::glance)
             : enclosed_text(number, std::max(7L, printed_digits + 2));
}

// The sign of money before the number at `span`, if it has one.
std::string_view currency_of(Span span, const Page& page) {
  const std::string_view before = page.text({0, span.begin});
  for (const std::string_view sign : {"\\$", "€", "£", "¥", "₹"}) {
    if (before.ends_with(sign)) return sign;
  }
  // A dollar that opens maths has another to close it.
  const bool is_closed =
      std::string_view(page.document.visible).substr(span.end, 80).find('$') != text::nowhere;
  return before.ends_with(" $") && !is_closed ? "$" : "";
}

// The true value as the author would have printed it, beside what they did print.
std::string correction_of(const Expression& stated, const Value& truth, const Equation& equation,
                          const Page& page) {
  constexpr std::size_t longest = 60;
  auto printed = syntax::printed_value_of(stated);
  const std::string_view old = printed ? page.text(printed->span) : "";
  const std::string plain = shown(truth, stated);
  if (!printed || old.size() > longest || old.find_first_of("\n;&$") != text::nowhere ||
      old.find("\\)") != text::nowhere)
    return fmt::format("the true value is {}{}", plain, equation.unit);
  printed->approximate = equation.approximate;
  const bool has_no_exponent =
      plain == "0" && printed->entries[0].form == syntax::Literal::scientific;
  const std::string right =
      has_no_exponent ? plain : reprinted(page.document.visible, *printed, truth).value_or(plain);
  const auto again = syntax::value_starting(right, {0, right.size()});
  const auto dressed = [&, currency = currency_of(printed->span, page)](std::string_view number) {
    return fmt::format("{}{}{}", currency, number, equation.unit);
  };
  std::string pointed = right;
  if (printed->entries[0].has_comma) std::ranges::replace(pointed, ',', '.');
  const bool is_whole_truth =
      pointed == plain || (again && agreement(*again, truth) == Basis::exact);
  const std::string told = right == old ? dressed(plain)
                           : is_whole_truth
                               ? dressed(right)
                               : dressed(plain) + ", which prints as " + dressed(right);
  return fmt::format("the true value is {}, not {}", told, dressed(old));
}

// The same for a mixed number such as `3¼`, which is a sum with no sign. Else nothing.
std::string mixed_correction_of(const Expression& stated, const Value& truth,
                                const Equation& equation, const Page& page) {
  const Rational* value = entries_of(truth)[0].rational();
  const std::string_view old = page.text(stated.span);
  const auto part = stated.kind == Expression::sum && stated.operands.size() == 2
                        ? syntax::literal_of(stated.operands[1])
                        : std::nullopt;
  if (!part || part->form != syntax::Literal::fraction ||
      stated.operands[0].kind != Expression::number || old.find_first_of("+-") != text::nowhere ||
      old.find("−") != text::nowhere || value == nullptr || *value < 1 ||
      denominator(*value) >= largest_denominator)
    return "";
  const Integer whole = round_down(*value);
  const Rational rest = *value - Rational(whole);
  const std::string above = format(Real(Rational(numerator(rest))));
  const std::string below = format(Real(Rational(denominator(rest))));
  const std::string fraction = rest == 0 ? ""
                               : old.find("frac") == text::nowhere
                                   ? fmt::format(" {}/{}", above, below)
                                   : fmt::format("\\frac{{{}}}{{{}}}", above, below);
  return fmt::format("the true value is {0}{1}{2}, not {3}{2}", format(Real(Rational(whole))),
                     fraction, equation.unit, old);
}

// Of a list, only the entry that fits worst is told. Nothing if it is no list of that size.
std::optional<std::size_t> worst_entry(const Expression& stated, const Value& truth,
                                       const Equation& equation) {
  const auto entries = entries_in(stated);
  if (entries.size() < 2 || entries.size() != entries_of(truth).size()) return std::nullopt;
  std::size_t worst = 0;
  Fit worst_fit = Fit::exact;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const Fit fit = fit_of(*entries[i], evaluate(*entries[i], equation.bindings.scope),
                           equation.approximate, entries_of(truth)[i]);
    if (fit > worst_fit) std::tie(worst, worst_fit) = std::pair(i, fit);
  }
  return worst;
}

std::string mismatch(const Comparison& comparison, const Equation& equation, const Page& page) {
  const Expression& stated = comparison.stated.amount;
  const Value truth = comparison.truth();
  const auto number = syntax::literal_of(stated);
  const bool is_quotient = number && number->form == syntax::Literal::fraction &&
                           !(are_fractions(entries_of(truth)) &&
                             denominator(to_fraction(entries_of(truth)[0])) < largest_denominator);
  if (stated.kind != Expression::list && (!number || is_quotient)) {
    if (std::string mixed = mixed_correction_of(stated, truth, equation, page); !mixed.empty())
      return mixed;
    return fmt::format("one side is {0}{2}, and the other {1}{2}", shown(truth, {}),
                       shown(evaluate(stated, equation.bindings.scope), {}), equation.unit);
  }
  if (const auto worst = worst_entry(stated, truth, equation)) {
    return fmt::format(
        "in {}, {}", place_of(truth, *worst),
        correction_of(*entries_in(stated)[*worst], entries_of(truth)[*worst], equation, page));
  }
  std::string message = correction_of(stated, truth, equation, page);
  if (is_measured(comparison.computed) || !is_measured(comparison.stated) || comparison.scale == 1)
    return message;
  return fmt::format("{}; the calculation itself gives {}, with no unit", message,
                     shown(comparison.bare, stated));
}

std::string hint_at_slip(const Comparison& comparison, const Equation& equation) {
  const Expression& stated = comparison.stated.amount;
  const Value value = evaluate(stated, equation.bindings.scope);
  const auto matches = [&](const Value& bare, const Rational& scale) {
    return fit_of(stated, value, equation.approximate, product({bare, Real(scale)})) <=
           Fit::rounded;
  };
  const auto& unit = comparison.stated.unit;
  if (unit && is_measured(comparison.computed) && unit->base == 8 &&
      matches(comparison.bare, 8 * comparison.scale))
    return "that takes bits for bytes";
  return hint_for(comparison.computed.amount, equation.bindings.scope,
                  [&](const Value& bare) { return matches(bare, comparison.scale); });
}

}  // namespace

report::Diagnostic verdict_on(const Comparison& comparison, const Equation& equation, Span printed,
                              const Page& page) {
  const Fit fit = comparison.fit;
  const std::string reading =
      fit == Fit::exact && comparison.reading.none() ? "" : innocent_reading(comparison);
  report::Diagnostic found{.span = printed, .value = format(comparison.truth())};
  if (holds(fit) && (reading.empty() || !page.settings.strict)) {
    found.verdict = Verdict::holds;
    found.basis = fit == Fit::exact ? Basis::exact : Basis::rounded;
    if (!reading.empty()) {
      const bool is_usual = comparison.reading.none();
      found.basis = !is_usual               ? Basis::convention
                    : fit == Fit::truncated ? Basis::truncated
                                            : Basis::rounded_inputs;
      found.message =
          is_usual ? reading + "; as they stand, " + mismatch(comparison, equation, page) : reading;
    } else if (comparison.computed.has_comma || comparison.stated.has_comma) {
      found.basis = Basis::convention;
      found.message = "it holds if the comma is a decimal point";
    }
  } else if (holds(fit) || fit == Fit::off) {
    found.verdict = Verdict::wrong;
    found.message = mismatch(comparison, equation, page);
    found.hint = holds(fit) ? reading : hint_at_slip(comparison, equation);
  } else {
    found.verdict = Verdict::doubtful;
    found.message = mismatch(comparison, equation, page) + "; " + reading;
  }
  // A caret shows one line, so under a list of several it marks the entry.
  if (is_alarm(found) && page.text(printed).find('\n') != std::string_view::npos) {
    const Expression& stated = comparison.stated.amount;
    const auto worst = worst_entry(stated, comparison.truth(), equation);
    if (worst && text::contains(printed, entries_in(stated)[*worst]->span))
      found.focus = entries_in(stated)[*worst]->span;
  }
  if (is_alarm(found) || page.settings.verbose)
    evaluate(comparison.computed.amount, equation.bindings.scope, {.working = &found.working});
  return found;
}

}  // namespace hinge::prose
