#include "hinge/prose/evidence.hpp"

#include <algorithm>
#include <iterator>

#include "hinge/prose/cues.hpp"
#include "hinge/prose/likeness.hpp"
#include "hinge/prose/operands.hpp"
#include "hinge/prose/sides.hpp"
#include "hinge/text/characters.hpp"

namespace hinge::prose {
namespace {

// Whoever shows a falsehood on purpose, or works in a small ring, picks a few bare digits.
bool is_laborious(const Failure& f) {
  const auto is_number = [](const Token& t) { return t.is(Token::number); };
  const auto is_long = [](const Token& t) { return t.is(Token::number) && t.text.size() > 1; };
  return f.tokens.count(f.computed, is_long) > 0 || f.tokens.count(f.computed, is_number) > 3 ||
         f.tokens.has(f.link.range(), Token::function, Token::root, Token::unit);
}

// 1. Evidence from the digits.

// Whether at least half of the stated entries are `alike` with their true values.
bool is_mostly(const Failure& f, bool (*alike)(const Real&, const Real&)) {
  const Value truth = f.comparison.truth();
  const Value stated = f.stated_value();
  std::size_t count = 0;
  for (std::size_t i = 0; i < entries_of(truth).size(); ++i)
    count += alike(entries_of(stated)[i], entries_of(truth)[i]) ? 1 : 0;
  return 2 * count >= entries_of(truth).size();
}

bool is_explained(const Failure& f) {
  return f.result ? is_slip(*f.result, f.truth) : is_laborious(f) && is_mostly(f, is_like);
}

// A lost sign, half or power of ten does not count: a misread unit or dash does the same.
bool is_near_miss(const Failure& f) {
  return is_explained(f) && (!f.is_scalar || !is_mostly(f, is_rescaled));
}

// `0.384/0.007 = 53.89`: small decimals are printed short, and the result is from the long ones.
// One with more places than the calculation can give, as in `0.06 × 0.5 = 0.028`, shows that.
bool has_short_operands(const Failure& f) {
  if (!f.result || !f.result->has_point) return false;
  const Expression& computed = f.comparison.computed.amount;
  const Rational* truth = f.truth.rational();
  const bool is_longer = truth && is_integer(*truth / power_of_ten(f.result->last_place + 1)) &&
                         f.result->last_place < -2;
  if (!is_longer && !f.is_near(1.15_q)) return false;
  const long place = is_longer || needs_rounding(computed, f.link.bindings) ? -2 : -3;
  const auto is_short = [=](const syntax::Literal& n) {
    return n.has_point && n.last_place <= place;
  };
  const auto spread = spread_of(computed, f.link.bindings, is_short, is_longer ? 2 : 1);
  const Real bare = Rational(f.result->value / f.comparison.scale);
  return !spread.empty() && overlap(spread[0], {bare, bare});
}

// A step that goes on with rounder numbers: `990T × 0.4 = 10^15 × 0.4`, `3.125 + 1 = 3 + 1`.
bool is_rough_step(const Failure& f) {
  const Real stated = entries_of(f.stated_value())[0];
  const auto is_whole = [](const Real& x) { return x.rational() && is_integer(*x.rational()); };
  if (!f.is_scalar) return false;
  if (is_whole(stated) && !is_whole(f.truth)) return is_within(stated, 1.05_q, f.truth);
  return f.tokens.has(f.computed, Token::suffix, Token::unit) && is_within(stated, 1.03_q, f.truth);
}

// An estimate of an estimate or of few digits, or a size that mixes 1000 with 1024.
bool is_rough(const Failure& f) {
  if (!f.result) return is_rough_step(f);
  if (f.before.is(Token::approx) && f.is_near(1.2_q)) return true;
  if (f.tokens.has(f.stated, Token::unit) && f.comparison.scale != 1 && f.is_near(1.05_q))
    return true;
  const long digits = syntax::precision_of(*f.result, true).digits;
  return f.is_near(1.1_q) &&
         (f.link.approximate ? digits <= 3 : f.result->scale > 0 && digits <= 2);
}

// 2. Evidence from the form.

// In a script whose words hinge cannot tell apart: any may be a function, a unit or a denial.
bool is_foreign(const Token& token) {
  return token.is(Token::word, Token::noun) &&
         text::first_character(token.text).code > U'ɏ';  // past the Latin letters
}

// Whether token `i` of a side means the same in every book.
bool is_elementary(const Failure& f, Range side, std::size_t i) {
  const Tokens& tokens = f.tokens;
  const Token& token = tokens[i];
  if (token.delimited && token.maths && token.starts_operand() && i > side.begin)
    return false;  // `12 + $3 × 4 = 12$`
  switch (token.kind) {
    case Token::noun: return is_shapeless(tokens[f.stated.end - 1]);
    case Token::suffix:  // `3M` may be three months
      return token.text == "%" || token.text.size() > 1 || tokens.has(side, Token::times);
    case Token::name:  // `2e` and `∑ e^i` may have an error in them
      return token.text != "e" || (tokens[i + 1].is(Token::caret) && !f.first.is(Token::series) &&
                                   !(token.touches() && tokens[i - 1].is(Token::number)));
    case Token::function:  // with no brackets, its reach is a guess
      return token.text != "sum" && token.text != "σ" && token.text != "\\sigma" &&
             tokens[i + 1].is(Token::open, Token::prime);
    case Token::open:  // `1 (4)` may have a label, and `[7/2]` round down
      if (token.text != "[" || !f.is_scalar)
        return token.maths || token.touches() || token.partner > i + 2 || !f.is_scalar;
      return !tokens.has({i, token.partner}, Token::divide);
    case Token::divide:  // `1,020 / 1,020 / 6,149`
      return token.maths || tokens[i - 2].text != token.text;
    case Token::caret: return !tokens[i - 2].is(Token::caret);
    default: return !token.is(Token::bang, Token::ellipsis, Token::degree);
  }
}

bool is_elementary(const Failure& f, Range side) {
  for (std::size_t i = side.begin; i < side.end; ++i) {
    if (!is_elementary(f, side, i)) return false;
  }
  return true;
}

// Whether nothing beside the link could be part of it.
bool stands_clear(const Failure& f) {
  const auto parts = [](const Token& token) {
    return token.is(Token::edge, Token::stop, Token::line) || token.is_sign() || token.text == ":";
  };
  const bool opens =
      f.before.is(Token::word)
          ? is_foreign(f.before) ? f.first.delimited : !f.first.touches()
          : parts(f.before) || f.before.is(Token::open, Token::hedge, Token::comma, Token::macro) ||
                (f.before.is(Token::pause) && (f.first.delimited || f.before.text != "→"));
  // A long sum may go on from the display before.
  const bool goes_on = f.first.is(Token::minus) && f.first.maths &&
                       f.before.is(Token::edge, Token::line) &&
                       f.comparison.computed.amount.kind == Expression::sum;
  // `C=10²¹ = 95.6` may start with a setting.
  const bool is_set = f.before.is_sign() && !f.before.maths && f.before.touches() &&
                      f.first.touches() && !f.tokens[f.link.left.end].touches() &&
                      f.tokens.count(f.link.left, [](const Token& t) { return !t.touches(); }) == 0;
  return opens && !goes_on && !is_set &&
         (parts(f.after) || !f.after.maths ||
          f.after.is(Token::close, Token::order, Token::comma, Token::pause));
}

// A falsehood that is only mentioned has "that" before it, words after it, or a cue, if hinge can
// read those.
bool is_asserted(const Failure& f) {
  const bool is_listed = (f.after.is(Token::comma) || f.after.text == "and") &&
                         f.tokens[f.link.right.end + 1].starts_operand();
  const bool is_command = f.after.is(Token::macro) && !f.after.maths;
  const bool is_in_chain = f.before.is_sign() && f.after.is_sign();
  return (is_listed || is_command || is_in_chain ||
          f.after.is(Token::stop, Token::edge, Token::line, Token::order)) &&
         f.before.text != "that" && can_read_cues(f.link.span(), f.page);
}

// A slip in a power of ten looks the same as a unit or a scale that hinge does not know.
bool may_have_own_scale(const Failure& f) {
  if (!f.result || !is_shifted(f.result->value, f.truth)) return false;
  const Token& last = f.tokens[f.stated.end - 1];
  if (f.result->scale < 0)  // the terms of all but a plain share may be percentages already
    return !f.tokens.has(f.computed, Token::divide) ||
           f.tokens.has(f.computed, Token::open, Token::times);
  if (f.result->form == syntax::Literal::scientific)
    return !f.tokens.has(f.computed, Token::caret, Token::times);
  const auto counts_in = [&](const Rational& multiple) {  // as a table's heading may say
    return f.result->scale == 0 && !last.is(Token::unit) &&
           is_within(f.result->value * multiple, 1.02_q, f.truth);
  };
  const bool is_share = f.computed.size() == 3 &&
                        f.tokens[f.computed.begin + 1].is(Token::divide) && f.result->value > 1 &&
                        f.result->value < 100 && counts_in(0.01_q);
  return is_foreign(last) || is_foreign(f.after) || is_share || counts_in(1e6_q) ||
         counts_in(1e9_q) ||
         (last.is(Token::noun, Token::unit) && last.text.size() <= 3 && f.comparison.scale == 1);
}

// `224 × 224 = 196 patches`, `24/7 = 720 hours`
bool may_describe(const Failure& f) {
  const Token& last = f.tokens[f.stated.end - 1];
  const Token& sign = f.tokens[f.computed.begin + 1];
  return last.is(Token::noun, Token::unit) && !is_shapeless(last) && f.computed.size() == 3 &&
         (sign.is_cross() || is_foreign(last) ||
          (sign.is(Token::divide) && sign.touches() && !sign.maths));
}

// With no likeness to go on, the result must be surely meant. Nobody makes up three digits or a
// measure, but a short number may be a residue, a quotient rounded up, or a falsehood on show.
std::string_view doubt_of_intent(const Failure& f) {
  const bool is_printed = f.result && !f.link.is_reversed();
  if (f.result && (is_printed || f.is_near(2)) &&
      (syntax::precision_of(*f.result, false).digits >= 3 || abs(f.result->value) >= 100 ||
       f.tokens.has(f.stated, Token::unit)))
    return "";
  if (!f.is_scalar && (is_laborious(f) || f.tokens.has(f.computed, Token::times))) return "";
  if (!f.is_scalar) return "it has operations of its own";
  if (!is_printed && f.link.approximate) return "its sides are only roughly alike";
  if (is_printed && f.result->value == 0 && !f.before.is_sign())
    return "it is an equation to solve, or a contradiction";
  if (is_printed && may_drop_fraction(f)) return "it is rounded to a whole number";
  if (is_asserted(f)) return "";
  return is_printed ? "it is false on purpose, or in another arithmetic"
                    : "its sign does not mean that they are equal";
}

// What keeps the form of a link from showing that it was read as it was meant; else nothing.
std::string_view doubt_of_form(const Failure& f) {
  if (!is_elementary(f, f.computed) || (!f.result && !is_elementary(f, f.stated)))
    return "a word or sign in it has a meaning of the lesson's own";
  if (f.tokens[f.link.left.end].text == "~") return "its tilde makes a range";
  if (!stands_clear(f)) return "what stands beside it takes part";
  if (may_have_own_scale(f)) return "its sides are in different units";
  if (may_describe(f)) return "its sides count different things";
  if (is_explained(f)) return "";
  // `√2 ≈ 41.4%`
  if (f.result && f.result->scale < 0 &&
      (is_within(1 + f.result->value, 1.005_q, f.truth) ||
       is_within(1 - f.result->value, 1.005_q, f.truth)))
    return "it gives a change";
  return doubt_of_intent(f);
}

// Algebra, logic and computing give the smallest sums other meanings: `3 · 3 = 1`, `3 * 3 = 10`.
bool may_be_abstract(const Failure& f) {
  const auto is_star = [](const Token& t) { return t.maths && t.text == "*"; };
  if (is_laborious(f) || f.tokens.has(f.stated, Token::noun)) return false;
  return f.tokens.count(f.computed, is_star) > 0 ||
         (f.result && f.result->value >= 0 && f.result->value < 10 && may_be_modular(f));
}

// `237 × 6 = 1,442 ← should be 1,422`
bool is_corrected(const Failure& f) {
  constexpr std::size_t longest_remark = 12;
  const Tokens& tokens = f.tokens;
  const Rational* value = f.is_scalar ? f.truth.rational() : nullptr;
  for (std::size_t i = f.link.right.end; value && i < f.link.right.end + longest_remark; ++i) {
    const bool ends_line = tokens[i].is(Token::line) && !tokens[i + 1].is(Token::word);
    if (tokens[i].is_sign() || tokens[i].is_operator() || ends_line || tokens[i].text == ".") break;
    if (!tokens[i].is(Token::number)) continue;
    const auto number = printed_number(tokens, {i, i + 1});
    return number && number->value == *value && abs(*value) >= 10 && !tokens[i + 1].is_operator() &&
           !tokens[i + 1].is(Token::noun, Token::unit);
  }
  return false;
}

// 3. Evidence from the page.

// Slips are rare and come alone, but a quiz or a notation of the page's own fails again and again.
// One bad step fails both links that it is part of, so those are no company for each other.
std::size_t company_of(const Page& page, std::size_t begin, const Miss& miss) {
  constexpr std::size_t reach = 400;  // bytes
  std::size_t others = 0;
  for (auto at = page.misses.lower_bound(begin - std::min(begin, reach));
       at != page.misses.end() && at->first < miss.end + reach; ++at) {
    const Miss& other = at->second;
    const bool is_apart = other.end <= begin || at->first >= miss.end;
    others += is_apart && !(other.is_explained && miss.is_explained) ? 1 : 0;
  }
  return others;
}

}  // namespace

Miss miss_of(const Failure& f) {
  const bool is_outright = f.result && !f.link.is_reversed() && !f.page.in_list && is_asserted(f);
  return {f.link.span().end, is_explained(f), is_outright};
}

bool is_likely_misread(const Failure& f) {
  const Token& last = f.tokens[f.stated.end - 1];
  const bool only_counts =  // `12 heads × 64 dims = 100`
      f.stated.size() == 1 &&
      !f.tokens.has(f.computed, Token::plus, Token::minus, Token::divide, Token::fraction);
  const bool is_remark =  // `to 1e-9 (≈ 1e-14 in practice)`
      !is_calculated(f.tokens, f.computed) && f.link.approximate && f.after.is(Token::word);
  if (is_remark && !f.tokens.has(f.link.range(), Token::unit) && !f.is_near(2)) return true;
  const bool has_words =
      (f.tokens.has(f.computed, Token::noun) && !only_counts && !is_shapeless(last)) ||
      (!f.result && f.tokens.has(f.stated, Token::noun)) || may_describe(f);
  return has_words && !is_explained(f) && !f.is_near(2);
}

std::string_view doubt_of(const Failure& f) {
  if (is_corrected(f)) return "the slip is on show, as the true value follows it";
  if (f.link.is_reversed() && f.before.is_sign()) return "another calculation starts there";
  if (has_short_operands(f)) return "the operands are themselves rounded";
  if (is_rough(f)) return "it is only a rough figure";
  if (may_be_abstract(f)) return "it is in another arithmetic, or has operations of its own";
  // A year may have 252 days, and a drawing may put `8 bits` beside `32 bits`.
  const bool converts = !is_calculated(f.tokens, f.computed) && f.result;
  if (converts && (f.link.approximate || f.before.is_sign() || !is_asserted(f) || !stands_clear(f)))
    return "its units have other sizes, or it is rough";
  const bool may_run_on = !f.result && f.tokens.has(f.stated, Token::noun);  // `= 68 earns +7`
  const bool has_words = may_run_on || f.tokens.count(f.computed, is_foreign) > 0;
  return is_near_miss(f) && !has_words ? "" : doubt_of_form(f);
}

void weigh_alarms(Page& page) {
  // Among hundreds of claims that hold, two slips may meet by chance.
  const bool fails_seldom = 50 * page.misses.size() < page.diagnostics.size();
  for (report::Diagnostic& found : page.diagnostics) {
    const Span place = found.focus.value_or(found.span);
    const auto next = page.misses.upper_bound(place.begin);
    if (!is_alarm(found) || next == page.misses.begin()) continue;
    const auto& [begin, miss] = *std::prev(next);
    if (place.begin >= miss.end) continue;  // another rule's
    const std::size_t others = company_of(page, begin, miss);
    if (others >= 3 && found.verdict == Verdict::doubtful && !miss.is_explained)
      found = declined(place, "so many here fail that it may be a notation of the page's own");
    else if (others > 0 && !miss.is_outright && !fails_seldom)
      soften(found, "it is not meant as it is written, since others here fail too");
  }
}

}  // namespace hinge::prose
