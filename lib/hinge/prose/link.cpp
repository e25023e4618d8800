#include "hinge/prose/link.hpp"

#include "hinge/base/budget.hpp"
#include "hinge/base/memory.hpp"
#include "hinge/prose/cues.hpp"
#include "hinge/prose/evidence.hpp"
#include "hinge/prose/sides.hpp"

namespace hinge::prose {
namespace {

using report::Diagnostic;

Equation::Side reader_of(const Link& link, Range side) {
  return [&link, side](syntax::Reading reading) {
    return syntax::parse_formula(link.tokens(), side, link.bindings.keys, reading);
  };
}

void remember_rounding(const Comparison& comparison, Page& page) {
  for (const Expression* entry : entries_in(comparison.stated.amount)) {
    if (const auto number = syntax::literal_of(*entry)) page.rounded.insert(abs(number->value));
  }
}

// `11 ÷ 2 = 5 remainder 1`, in any language: what is left over is the next number.
bool states_remainder(const Link& link, const Comparison& comparison) {
  constexpr std::size_t farthest = 4;
  const Tokens& tokens = link.tokens();
  const Token& divisor = tokens[link.left.end - 1];
  const auto quotient = syntax::literal_of(comparison.stated.amount);
  const Rational* truth = entries_of(comparison.bare)[0].rational();
  for (std::size_t i = link.right.end; i < link.right.end + farthest && truth != nullptr; ++i) {
    if (tokens[i].is_whole() && divisor.is_whole() && quotient)
      return read_number(tokens[i].text) == (*truth - quotient->value) * read_number(divisor.text);
  }
  return false;
}

}  // namespace

bool Link::is_reversed() const {
  // After `≈`, a power of ten is a result.
  const bool is_magnitude = approximate && tokens()[right.begin].text == "10" &&
                            tokens()[right.begin + 1].is(Token::caret);
  return !is_calculated(tokens(), left) && is_calculated(tokens(), right) && !is_magnitude;
}

void soften(Diagnostic& found, std::string_view reading) {
  if (found.verdict != Verdict::wrong || reading.empty()) return;
  found.verdict = Verdict::doubtful;
  found.message.append("; it may hold if ").append(reading);
}

bool is_alarm(const Diagnostic& found) {
  return found.verdict == Verdict::wrong || found.verdict == Verdict::doubtful;
}

Diagnostic guarded(Span span, const Page& page, const std::function<Diagnostic()>& action) {
  const auto unfinished = [&](std::string why) {
    return Diagnostic{.span = span, .verdict = Verdict::undecided, .message = std::move(why)};
  };
  const TimeLimit limit(page.settings.timeout);
  try {
    return action();
  } catch (const Error& error) {
    return declined(span, error.what());
  } catch (const Stopped& limit_passed) {
    return unfinished(limit_passed.what());
  } catch (const Undecided& reason) {
    return declined(span, reason.what());
  } catch (const std::bad_alloc&) {
    return unfinished(out_of_memory);
  }
}

Diagnostic judge(const Link& link, Page& page, const Objection& objection) {
  return guarded(link.span(), page, [&] {
    const Tokens& tokens = link.tokens();
    const bool is_reversed = link.is_reversed();
    const Range stated = is_reversed ? link.left : link.right;
    const Equation equation{
        reader_of(link, is_reversed ? link.right : link.left),
        reader_of(link, stated),
        link.bindings,
        link.approximate,
        tokens.has(link.range(), Token::noun) || syntax::is_unit(tokens[link.right.end + 1].text),
        unit_of(tokens, stated)};
    Comparison comparison = compare(equation, page.rounded);
    if (comparison.fit != Fit::exact && comparison.fit < Fit::off)
      remember_rounding(comparison, page);

    // A remainder is dropped in good faith only where the text gives it, or says that it goes.
    if (comparison.reading[syntax::whole_division] && !states_remainder(link, comparison) &&
        !is_mentioned(whole_number_cues, link.span(), page))
      comparison.fit = Fit::cut_shorter;

    std::string_view doubt;
    if (!holds(comparison.fit)) {
      if (page.is_preview) {
        page.misses.try_emplace(link.span().begin);
        return declined(link.span(), "");
      }
      const Failure failure{link, comparison, page};
      std::string_view reason = objection_to(failure);
      if (reason.empty() && objection) reason = objection(comparison);
      if (!reason.empty()) return declined(link.span(), reason);
      const bool is_off = comparison.fit == Fit::off;
      if (is_off) page.misses[link.span().begin] = miss_of(failure);
      reason = cue_against(link.sentence, link.range(), page);
      if (!reason.empty()) return declined(link.span(), reason);
      reason = other_arithmetic(failure);
      if (!reason.empty()) return declined(link.span(), "it may hold if " + std::string(reason));
      if (is_off && is_likely_misread(failure))
        return declined(link.span(), "its words may take part");
      if (is_off) doubt = doubt_of(failure);
    }
    Diagnostic found = verdict_on(comparison, equation, tokens.span_of(stated), page);
    soften(found, doubt);
    found.span = link.span();
    // The start of a tall formula may be a screen away from its result.
    if (is_alarm(found) && std::ranges::count(page.text(found.span), '\n') > 3) {
      found.focus = found.focus.value_or(tokens.span_of(stated));
      found.related.push_back({found.span, "the calculation starts here"});
    } else {
      found.focus.reset();
    }
    return found;
  });
}

}  // namespace hinge::prose
