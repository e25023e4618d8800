// A step of scalar algebra in a chain, or a derivative of a stated formula: proved, or refuted.

#include <algorithm>

#include "hinge/base/budget.hpp"
#include "hinge/evaluate/format.hpp"
#include "hinge/prose/cues.hpp"
#include "hinge/prose/following/letters.hpp"
#include "hinge/prose/link.hpp"
#include "hinge/symbolic/algebra.hpp"
#include "hinge/text/spans.hpp"

namespace hinge::prose::following {
namespace {

using report::Diagnostic;

constexpr Steps work_for_a_proof = 20'000;
constexpr std::size_t most_variables = 8;
constexpr std::string_view unproved = "it is true at a sample point, but was not proved";

class AlgebraStep {
 public:
  AlgebraStep(const Assertion& assertion, std::size_t sign, Lesson& lesson)
      : assertion_(assertion),
        lesson_(lesson),
        tokens_(*assertion.tokens),
        left_(assertion.chain->sides[sign]),
        right_(assertion.chain->sides[sign + 1]),
        is_slope_(left_.size() == 1 && parts_of_derivative(tokens_[left_.begin].text)),
        is_named_(sign > 0) {}

  // Only where a sample agrees is a proof looked for.
  std::optional<Diagnostic> run() {
    if (!is_candidate()) return std::nullopt;
    Point left_point;
    Point right_point;
    const auto left = has_plain_notation() ? value_at(left_, left_point) : std::nullopt;
    const auto right = left ? value_at(right_, right_point) : std::nullopt;
    if (!right) return declined({}, "not all of it can be read as real numbers");
    const auto is_shared = [&](const auto& variable) {
      return left_point.contains(variable.first);
    };
    if ((right_point.empty() && !is_slope_) || !std::ranges::all_of(right_point, is_shared))
      return declined({}, "its sides have different letters");
    if (left_point.size() > most_variables) return declined({}, "it has more than 8 letters");
    // To prove two irrational samples equal would be as much work as the proof itself.
    const bool is_near = !left->rational() && is_within(*right, 1.000000001_q, *left);
    if (is_near || fit_of(*right, false, *left) == Fit::exact) return proved(left_point);
    const auto is_decimal = [](const Token& token) {
      return token.is(Token::number) && !token.is_whole();
    };
    if (tokens_.count(both(), is_decimal) > 0 && is_within(*right, 1.02_q, *left))
      return declined({}, "a coefficient may be rounded");
    if (!is_meant_for_all(right_point.size() == left_point.size()) || !is_plain(left_point))
      return declined({}, "it is no identity, but may be an equation");
    Diagnostic found{.verdict = Verdict::wrong,
                     .message = "the sides are not equal: one is " +
                                format(Value(*left), Style::decimal) + " where the other is " +
                                format(Value(*right), Style::decimal)};
    for (const auto& [name, value] : left_point)
      found.witness.emplace_back(name, format(Value(value)));
    soften(found,
           is_slope_ ? "it is the derivative of another formula" : "it is an equation to solve");
    if (formula_) found.related.push_back({*formula_, "its formula is here"});
    return found;
  }

 private:
  Range both() const { return {left_.begin, right_.end}; }

  // Two formulas, or a derivative of a formula that is stated nearby.
  bool is_candidate() {
    if (tokens_[left_.end].text != "=" || !tokens_.has(left_, Token::name)) return false;
    if (!is_slope_)
      return left_.size() > 2 && right_.size() > 1 && tokens_.has(right_, Token::name);
    const auto formula =
        lesson_.workings.formula_for(parts_of_derivative(key_at(tokens_[left_.begin].text))->first);
    if (formula) formula_ = formula->span;
    has_rival_ =
        formula && formula->rival > 0 && formula->rival + same_thought > formula->span.begin;
    return formula && formula->span.end + same_example > tokens_[left_.begin].span.begin &&
           tokens_.count(right_, [](const Token& token) { return token.text.starts_with("∂"); }) ==
               0;
  }

  bool has_plain_notation() const {
    const auto is_unscalar = [](const Token& token) {
      return token.is(Token::series, Token::cell) || token.is_cross() || token.text == "⊙" ||
             token.text == "'";
    };
    if (tokens_.count(both(), is_unscalar) > 0) return false;
    // Taken for a factor, any function would be proved linear.
    for (std::size_t at = left_.begin; at < right_.end; ++at) {
      if (!tokens_[at + 1].opens("(") || !text::is_one_of(tokens_[at].text, {"f", "g", "h"}))
        continue;
      const Meaning* meaning = lesson_.workings.find(std::string(tokens_[at].text));
      if (meaning == nullptr || !meaning->function) return false;
    }
    return !has_special_letters(tokens_, both(), *lesson_.page);
  }

  // A name that `point` lacks is added to it, at a value that favours no formula.
  std::optional<Real> value_at(Range side, Point& point) const {
    const auto unknown = [&](const std::string& key) -> std::optional<Value> {
      if (!is_small_letter(key)) return std::nullopt;
      long code = 0;
      for (const char byte : key) code = ((code * 7) + static_cast<unsigned char>(byte)) % 89;
      return point.try_emplace(key, Rational(code + 7, 100)).first->second;
    };
    Reader reader = lesson_.reader().with_unknowns(unknown, is_slope_);
    const std::optional<Side> read = reader.read({.tokens = assertion_.tokens}, side);
    const auto* number =
        read && read->parsed.guess.empty() && !read->parsed.open[syntax::tight_products]
            ? std::get_if<Real>(&read->worth.exact)
            : nullptr;
    return number ? std::optional(*number) : std::nullopt;
  }

  // Wherever both sides are defined, as they are at the sample.
  Diagnostic proved(Point point) const {
    for (auto& [name, value] : point) value = Real::variable(name);
    const auto left = value_at(left_, point);
    const auto right = value_at(right_, point);
    if (!left || !right) return declined({}, unproved);
    const Real gap = *left - *right;
    // What is differentiated by is a number.
    if (!is_slope_ && !is_safe_as_numbers(gap, point, tokens_, both(), lesson_))
      return declined({}, "nothing shows that its letters are numbers, and it may be false if not");
    if (algebra::Algebra().signs_of(gap).satisfy(Relation::equal) != true)
      return declined({}, unproved);
    return {.verdict = Verdict::holds,
            .basis = Basis::proved,
            .message = "proved, with its letters read as real numbers"};
  }

  // Whether each letter is surely a free real number, and each product one.
  bool is_plain(const Point& point) const {
    if (point.contains("i") || point.contains("j")) return false;
    for (std::size_t at = left_.begin + (is_slope_ ? 1 : 0); at < right_.end; ++at) {
      const Token& token = tokens_[at];
      const bool is_called = tokens_[at + 1].opens("(");
      // Where does `sin t cos t` end, and is `[n/2]` a floor?
      if ((token.is(Token::function) && !is_called) || token.opens("[")) return false;
      if (token.is(Token::function) && syntax::key_of(token) == "log")
        return false;  // to which base?
      if (!token.is(Token::name)) continue;
      if (is_exponent_of_formula(at)) return false;
      if (!token.maths && tokens_[at + 1].is(Token::name) && !tokens_[at + 1].touches())
        return false;  // words
      const std::string key = key_at(token.text);
      const auto is_defined = [&](const std::string& name) {
        const Meaning* meaning = lesson_.workings.find(name);
        return meaning != nullptr && (meaning->function || (is_slope_ && meaning->formula));
      };
      if (is_defined(key) || std::ranges::any_of(key, [&](char c) { return is_defined({c}); }))
        return false;
      if (!is_small_letter(key) && key != "e" && (is_called || !token.maths)) return false;
    }
    if (!is_slope_ && !has_work_to_do()) return false;
    return is_slope_ || tokens_.count(left_, [](const Token& t) { return t.is_operator(); }) > 0 ||
           tokens_.has(left_, Token::fraction);
  }

  // In `u^t` the letter may be a label, and in `(1 + x)^n` a whole number.
  bool is_exponent_of_formula(std::size_t at) const {
    const std::size_t caret = tokens_[at - 1].is(Token::open) ? at - 2 : at - 1;
    return tokens_[caret].is(Token::caret) && !tokens_[caret - 1].is(Token::number) &&
           tokens_[caret - 1].text != "e";
  }

  // Bare powers on both sides, as in `β + β^11 = β^6`, say what the letter is, and take no step.
  bool has_work_to_do() const {
    for (std::size_t at = left_.begin; at < right_.end; ++at) {
      const Token& token = tokens_[at];
      const bool is_coefficient =
          token.is(Token::number) &&
          tokens_[at + 1].is(Token::name, Token::noun, Token::unit, Token::suffix);
      if (is_coefficient || token.opens("(") ||
          token.is(Token::fraction, Token::divide, Token::times, Token::root))
        return true;
    }
    return false;
  }

  // Two formulas in the same names are one quantity if the chain names it, or words say so.
  bool is_meant_for_all(bool has_same_names) const {
    const Page& page = *lesson_.page;
    const Sentence sentence{tokens_, assertion_.sentence, {}};
    const std::string words =
        text::lower_case(page.text(tokens_.span_of({assertion_.sentence.begin, left_.begin})));
    const auto is_said = [&](std::string_view stem) { return words.find(stem) != text::nowhere; };
    if (assertion_.is_given || !cue_against(sentence, assertion_.range(), page).empty())
      return false;
    // In `g'(x) = du/dx = 2x` the first name says what is differentiated.
    if (is_slope_) return !is_named_ && !has_rival_ && tokens_.has(right_, Token::name);
    return has_same_names && (is_said("expand") || is_said("simplif") || is_said("factor") ||
                              (is_named_ && assertion_.chain->sides[0].size() == 1 &&
                               tokens_[assertion_.range().begin].is(Token::name)));
  }

  const Assertion& assertion_;
  Lesson& lesson_;
  const Tokens& tokens_;
  Range left_;
  Range right_;
  bool is_slope_;
  bool is_named_;
  std::optional<Span> formula_;
  bool has_rival_ = false;  // Exercises give one name several formulas, and the answers come after.
};

}  // namespace

bool follow_algebra(const Assertion& assertion, std::size_t sign, Lesson& lesson) {
  std::optional<Diagnostic> found;
  try {
    const WorkLimit limit(work_for_a_proof);
    found = AlgebraStep(assertion, sign, lesson).run();
  } catch (const Error& error) {
    found = declined({}, error.what());
  } catch (const OutOfTime&) {
    throw;
  } catch (const Undecided&) {
    found = declined({}, "it was neither proved nor refuted");
  }
  if (!found) return false;
  if (found->verdict) found->code = report::Code::algebra_step;
  found->span = assertion.tokens->span_of(
      {assertion.chain->sides[sign].begin, assertion.chain->sides[sign + 1].end});
  found->verdict ? lesson.report(*std::move(found)) : lesson.pass_over(*std::move(found));
  return true;
}

}  // namespace hinge::prose::following
