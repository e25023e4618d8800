// The conditions of an alarm. Each test here finds a form that is no claim, however it comes out.

#include <algorithm>
#include <array>
#include <functional>

#include "hinge/prose/cues.hpp"
#include "hinge/prose/failure.hpp"
#include "hinge/prose/scales.hpp"
#include "hinge/prose/sides.hpp"
#include "hinge/syntax/notation/vocabulary.hpp"

namespace hinge::prose {
namespace {

using syntax::WordSet;

// 1. Whole: nothing beside a side takes part in it.

bool follows_label(const Failure& f) {
  static const WordSet numbered(
      "layer step epoch epochs fold figure fig table chapter section case example stage phase "
      "level "
      "row column line page part question problem exercise class round version option");
  if (f.before.text == "#" && f.first.touches()) return true;
  // The last of a row of numbers.
  if (f.before.is(Token::number) && !is_calculated(f.tokens, f.link.left)) return true;
  if (!f.before.is(Token::word) || !f.first.is(Token::number) || f.first.delimited) return false;
  // `So 12 = 5 × 5` and `it needs 12 = 5 × 5` start a clause, and `at 2 = 3 × 4` does not.
  const bool is_verb = f.before.text.ends_with('s') && f.before.text[0] >= 'a';
  return numbered.has(f.before.text) || (!is_calculated(f.tokens, f.link.left) && !is_verb &&
                                         !syntax::is_grammar_word(f.before.text));
}

bool follows_function_in_words(const Failure& f) {
  static const WordSet functions(
      "root square cube mean average avg log logarithm exp half third inverse derivative norm "
      "sigmoid");
  static const WordSet places("at for on to from by in of and");
  const Token& word = f.before.text == "of" ? f.tokens[f.link.left.begin - 2] : f.before;
  const Token& last_word = f.before.is(Token::line) ? f.tokens[f.link.left.begin - 2] : f.before;
  const bool is_point = !is_calculated(f.tokens, f.link.left) &&
                        f.tokens[f.link.left.end].is_sign() &&
                        (places.has(last_word.text) || last_word.text == "→");
  const bool is_term = f.before.is(Token::word, Token::name) &&
                       f.tokens[f.link.left.begin - 2].is(Token::plus, Token::times) &&
                       f.tokens[f.link.left.begin - 3].ends_operand();
  return is_point || is_term || (word.is(Token::word) && functions.has(word.text));
}

// `2 × (9 - 4 = 10`, `(1/2 = 0,5)`, `(1 + 2).3 + 4 = 13`, and a display that starts with `+`.
bool is_cut_out(const Failure& f) {
  const Tokens& tokens = f.tokens;
  const auto joins = [&](std::size_t i) {
    const bool may_join = tokens[i].is(Token::comma)
                              ? tokens[i - 1].is(Token::number)
                              : tokens[i].text == "." && tokens[i - 1].is(Token::close);
    return may_join && tokens[i].touches() && tokens[i + 1].touches() &&
           tokens[i + 1].is(Token::number);
  };
  const bool goes_on =
      f.first.is(Token::plus) && f.first.maths && f.before.is(Token::edge, Token::line);
  return goes_on || joins(f.link.left.begin - 1) || joins(f.link.right.end) ||
         (f.before.is(Token::open) &&
          tokens[f.link.left.begin - 2].is(Token::times, Token::divide));
}

// `64 filters of size 3 × 3 = 576 weights`, `1 bias and 6 × 7 weights = 43`
bool follows_count(const Failure& f) {
  static const WordSet joiners("of and with each size");
  std::size_t i = f.link.left.begin - 1;
  while (joiners.has(f.tokens[i].text) && i + 4 > f.link.left.begin) --i;
  if (i + 1 == f.link.left.begin || !f.tokens[i].is(Token::noun, Token::unit)) return false;
  while (f.tokens[i].is(Token::noun, Token::unit, Token::suffix)) --i;
  return !f.tokens[i - 1].is_sign();
}

// `3 × 4 = 12 + 3 = 15`, `… = 1200 ns = 1200/20`
bool is_running_total(const Failure& f) {
  const bool is_reversed = f.link.is_reversed();
  if (is_reversed ? !f.result || !f.before.is_sign()
                  : (f.result && !f.after.is_sign()) || !f.is_scalar)
    return false;
  // The 4 of `4½` is no number by itself.
  if (f.tokens[f.link.right.begin + 1].is(Token::fraction)) return false;
  const Expression* head = &(is_reversed ? f.comparison.computed : f.comparison.stated).amount;
  const Real left = is_reversed ? f.result->value : entries_of(f.comparison.bare)[0];
  while (head->kind == Expression::sum || head->kind == Expression::product) {
    head = head->operands.data();
    const auto number = syntax::literal_of(*head);
    if (number && holds(fit_of(*number, f.link.approximate, left))) return true;
  }
  return false;
}

// Brackets that arithmetic has no need of make an ideal, a class, an index or a Legendre symbol.
bool has_idle_brackets(const Failure& f) {
  return std::ranges::any_of(std::array{f.computed, f.stated}, [&](Range side) {
    const Token& open = f.tokens[side.begin];
    const bool is_one_thing =
        side.size() == 3 || (side.size() == 9 && f.tokens[side.begin + 1].is(Token::fraction));
    if (open.opens("[") && open.partner == side.begin + 2) return true;  // `[3]^2 = [1]`
    return open.opens(open.maths ? "(" : "[") && open.partner + 1 == side.end && is_one_thing;
  });
}

// 2. Calculated: its operators are no punctuation.

bool is_range(const Failure& f) {
  if (f.before.text == "~" && f.after.text == "~") return true;
  return std::ranges::any_of(std::array{f.computed, f.stated}, [&](Range side) {
    // "migration (2019-2024) = 6.9%"
    if (f.tokens[side.begin].opens("(") && f.tokens[side.begin].partner + 1 == side.end)
      side = {side.begin + 1, side.end - 1};
    const Token& low = f.tokens[side.begin];
    const Token& dash = f.tokens[side.begin + 1];
    const Token& high = f.tokens[side.begin + 2];
    if (!low.is(Token::number) || !dash.is(Token::minus) || !high.is(Token::number) || dash.maths)
      return false;
    // Within a calculation, only its spacing tells it from the operators: `6-7 + 11`.
    const Range rest{side.begin + 2, side.end};
    const auto is_tight = [](const Token& t) { return t.is_operator() && t.touches(); };
    if (is_calculated(f.tokens, rest) && (!dash.touches() || f.tokens.count(rest, is_tight) > 0))
      return false;
    const auto from = printed_number(f.tokens, {side.begin, side.begin + 1});
    const auto to = printed_number(f.tokens, {side.begin + 2, side.begin + 3});
    return from && to && from->value < to->value &&
           (dash.touches() || !f.result ||
            (f.result->value > 0 && f.result->value != to->value - from->value));
  });
}

// `70/15/15`, `50/50`
bool is_split(const Failure& f) {
  return std::ranges::any_of(std::array{f.computed, f.stated}, [&](Range side) {
    Rational parts = 0;
    std::size_t i = side.begin;
    for (; f.tokens[i].is(Token::number) && !f.tokens[i].maths && i < side.begin + 8; i += 2) {
      const auto part = printed_number(f.tokens, {i, i + 1});
      if (!part) return false;
      parts += part->value;
      if (!f.tokens[i + 1].is(Token::divide) || !f.tokens[i + 1].touches()) break;
    }
    const bool makes_whole = parts == 100 || (parts == 1 && !f.is_near(2));
    return i > side.begin && !is_calculated(f.tokens, {i, side.end}) &&
           (makes_whole || (i > side.begin + 2 && f.tokens[i].is_whole()));
  });
}

// `(2×3)(3×4) = 2×4`, `3x3 + 3x3 = 5x5`, `(3, 1) + (1, 4) = (3, 4)`
bool is_about_shapes(const Failure& f) {
  const auto is_of_shape = [](const Token& t) {
    return t.is_whole() || t.is(Token::open, Token::close, Token::comma, Token::times, Token::plus,
                                Token::noun, Token::suffix);
  };
  if (f.tokens.count(f.link.range(), std::not_fn(is_of_shape)) >
      f.link.right.begin - f.link.left.end)
    return false;
  const auto is_cross = [](const Token& t) { return t.is_cross(); };
  const auto is_glued = [](const Token& t) {
    return t.text == "x" && t.touches() && (&t)[1].is_whole();
  };
  const Token& last = f.tokens[f.computed.end - 1];
  const bool describes = f.computed.size() <= 5 && f.tokens[f.computed.begin + 1].is_cross() &&
                         last.is(Token::noun) && !last.text.ends_with('s') &&
                         f.tokens[f.computed.begin + 3].is(Token::noun);
  if (describes) return true;
  const bool is_product = !f.tokens.has(f.computed, Token::plus, Token::open, Token::suffix);
  if (f.tokens.count(f.computed, is_cross) > 0) {
    const bool in_brackets = f.tokens[f.computed.begin].is(Token::open) &&
                             f.tokens[f.computed.begin + 2].is_cross() &&
                             !f.tokens.has(f.computed, Token::plus);
    return (f.tokens.count(f.stated, is_cross) > 0 && !f.tokens.has(f.stated, Token::plus)) ||
           in_brackets ||
           (f.tokens.count(f.computed, is_glued) > 0 && (!is_product || f.link.is_reversed()));
  }
  const Expression& sum = f.comparison.computed.amount;
  if (sum.kind != Expression::sum || !f.tokens.has(f.stated, Token::comma) ||
      !std::ranges::all_of(sum.operands,
                           [](const Expression& term) { return term.kind == Expression::list; }))
    return false;
  // Some length is kept, where a sum would change them all.
  const auto lengths = entries_in(f.comparison.stated.amount);
  const auto firsts = entries_in(sum.operands[0]);
  for (std::size_t i = 0; i < std::min(lengths.size(), firsts.size()); ++i) {
    if (lengths[i]->literal.value == firsts[i]->literal.value &&
        entries_in(sum.operands[1])[i]->literal.value > 0)
      return true;
  }
  return false;
}

// 3. An equation: the sign says "equals", and not "means" or "is near".

// `8 bits = 2^8 values`, `1 epoch = 60000/128`
bool is_legend(const Failure& f) {
  const bool converts = is_measured(f.comparison.computed) && is_measured(f.comparison.stated);
  if (converts || is_calculated(f.tokens, f.link.left) || !f.tokens[f.link.left.end].is_sign())
    return false;
  return f.tokens.has(f.link.left, Token::noun, Token::unit) &&
         (!f.before.is_sign() || f.tokens.has(f.link.right, Token::caret));
}

// How near two calculations must be is the author's to say, and a tilde has many meanings.
bool is_loose(const Failure& f) {
  const Token& sign = f.tokens[f.link.left.end];
  if (!sign.is(Token::approx)) return false;
  if (sign.text == "~") return !f.result || !f.result->has_point || f.computed.size() <= 3;
  if (!f.result || f.result->form == syntax::Literal::fraction)
    return f.is_scalar && is_within(entries_of(f.stated_value())[0], 2, f.truth);
  return f.link.is_reversed() && f.is_near(1.1_q);
}

// 4. Commensurable: the sides measure the same thing.

bool differs_in_unit(const Failure& f) {
  const auto& computed = f.comparison.computed;
  const auto& stated = f.comparison.stated;
  const bool restates =
      !is_calculated(f.tokens, f.computed) && f.tokens.has(f.link.range(), Token::noun);
  return f.comparison.fit == Fit::other_unit || restates ||
         (is_measured(computed) && is_measured(stated) &&
          computed.unit->dimension != stated.unit->dimension);
}

// By a whole factor, other than ten.
bool is_multiple(const Failure& f) {
  if (!f.result || f.result->value == 0 || !f.truth.rational() || *f.truth.rational() == 0)
    return false;
  const Rational ratio = f.result->value / *f.truth.rational();
  const Rational factor = ratio < 1 ? 1 / ratio : ratio;
  return is_integer(factor) && factor != 10 && factor > 1;
}

// `32×32 image = 3072 values`: one thing makes so many of another.
bool leaves_factor_unsaid(const Failure& f) {
  const Token& noun = f.tokens[f.stated.end - 1];
  if (!noun.is(Token::noun) || is_measured(f.comparison.stated)) return false;
  const auto is_same = [&](const Token& t) { return t.text == noun.text; };
  const bool is_thing =
      (f.tokens[f.computed.end - 1].is(Token::noun, Token::unit) && !is_shapeless(noun)) ||
      noun.text == "x" || f.tokens[f.stated.end].text == "and" ||
      (f.computed.size() == 3 && f.tokens[f.computed.begin + 1].is_cross() &&
       f.tokens[f.computed.begin + 1].touches() && !f.first.maths);
  return is_thing && f.tokens.count(f.computed, is_same) == 0 && is_multiple(f);
}

// `2k + 1 = 7`, `3x2 = 12`, `20 - 2x1`, `2 width + 2 height = 20`
bool may_have_variables(const Failure& f) {
  const auto is_letter = [](const Token& t) {
    return t.is(Token::suffix) && t.text.size() == 1 && t.text != "%";
  };
  if (f.tokens.has(f.stated, Token::noun, Token::unit, Token::suffix)) return false;
  const auto is_indexed = [](const Token& t) {
    const Token& next = (&t)[1];
    return t.text == "x" && (&t)[-1].is(Token::number) && next.touches() &&
           (next.text.size() == 1 || !next.is(Token::number));
  };
  const bool is_algebra = f.tokens.has(f.link.range(), Token::plus, Token::minus) || !f.result ||
                          f.tokens[f.computed.end - 1].text == "]" ||
                          f.tokens[f.computed.end - 1].text == "2";
  if (is_algebra && f.tokens.count(f.link.range(), is_indexed) > 0) return true;
  if (f.tokens.count(f.computed, is_letter) > 0) return !f.result || abs(f.result->value) < 1000;
  return f.comparison.computed.amount.kind == Expression::sum &&
         f.tokens.has(f.computed, Token::noun) && !f.tokens.has(f.computed, Token::times);
}

// σ, π and e are taken for what they usually are, if a decimal is printed for them.
bool may_mistake_letter(const Failure& f) {
  if (!f.comparison.computed.has_letter && !f.comparison.stated.has_letter) return false;
  const bool is_decimal = f.result && !is_integer(f.result->value) && f.result->has_point &&
                          syntax::precision_of(*f.result, false).digits >= 2;
  return !is_decimal && !names_the_sigmoid(f.link.sentence, f.page);
}

// Entry by entry, by its inverse, or by its length.
bool divides_by_list(const Failure& f) {
  bool does = false;
  const Context watching{.observe = [&](const Expression& node, const Value& value) {
    does = does || (node.kind == Expression::reciprocal && entries_of(value).size() > 1);
  }};
  if (!f.is_scalar) evaluate(f.comparison.computed.amount, f.link.bindings.scope, watching);
  return does;
}

struct Condition {
  bool (*fails)(const Failure&);
  std::string_view reason;
};

constexpr auto conditions = std::to_array<Condition>({
    {may_mistake_letter, "σ, π or e may stand for something else"},
    {follows_label, "its first number may be a label"},
    {follows_function_in_words, "the words before it may take part"},
    {is_cut_out, "it may be part of something longer"},
    {follows_count, "the count before it may take part"},
    {is_running_total, "it is a running total"},
    {has_idle_brackets, "its brackets may have a meaning"},
    {is_range, "its dash may make a range"},
    {is_split, "its slashes may make a split"},
    {is_about_shapes, "it may be about shapes"},
    {is_legend, "it may be a legend"},
    {is_loose, "its sides are only said to be near"},
    {divides_by_list, "it divides by a list"},
    {differs_in_unit, "its sides may be in different units"},
    {leaves_factor_unsaid, "its sides may count different things"},
    {may_have_variables, "a word or letter in it may be a name"},
});

}  // namespace

std::string_view objection_to(const Failure& failure) {
  const Comparison& comparison = failure.comparison;
  if (!comparison.computed.guess.empty()) return comparison.computed.guess;
  if (!comparison.stated.guess.empty()) return comparison.stated.guess;
  for (const auto& [fails, reason] : conditions) {
    if (fails(failure)) return reason;
  }
  return "";
}

}  // namespace hinge::prose
