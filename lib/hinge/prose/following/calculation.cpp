// One chain: the formula that it states, the steps that it claims, and the value that it gives.

#include <algorithm>
#include <utility>

#include "hinge/prose/following/evidence.hpp"
#include "hinge/prose/following/explanations.hpp"
#include "hinge/prose/following/ledger.hpp"
#include "hinge/prose/following/likeness.hpp"
#include "hinge/prose/following/opening.hpp"
#include "hinge/prose/following/resolver.hpp"
#include "hinge/prose/link.hpp"
#include "hinge/text/spans.hpp"

namespace hinge::prose::following {
namespace {

using report::Diagnostic;

int severity_of(const Diagnostic& found) {
  if (!found.verdict) return 100;
  return found.verdict == Verdict::holds ? static_cast<int>(found.basis.value_or(Basis::exact))
                                         : 200;
}

class Calculation {
 public:
  Calculation(const Assertion& assertion, Lesson& lesson)
      : assertion_(assertion),
        lesson_(lesson),
        outline_(outline_of(assertion, lesson)),
        span_(assertion.cell.value_or(assertion.tokens->span_of(assertion.range()))),
        here_{.tokens = assertion.tokens, .span = span_},
        key_(outline_.subjects.empty() ? "" : key_at(outline_.subjects[0])),
        before_(std::exchange(lesson.unfinished, std::nullopt)) {}

  void run() {
    if (outline_.forms.empty()) return;
    if (outline_.is_cut) return ledger().forget();
    const bool has_names = std::ranges::any_of(outline_.forms, &Form::has_names);
    if (!outline_.parameters.empty()) {
      ledger().define(here_, 0, false);
      return check_algebra();
    }
    claim_own_e();
    const bool has_result = !std::ranges::all_of(outline_.forms, &Form::has_names);
    if (has_names && has_result && assertion_.is_quantified(!key_.empty()))
      return lesson_.pass_over(declined(span_, "it is said of all values, and one proves nothing"));
    // `--fix` must not rewrite an equation or a law.
    if (key_.empty() && lesson_.is_vouched(span_) && assertion_.is_set_as_equation()) return;
    if (key_.empty() && lesson_.is_vouched(span_) && !has_result) return check_algebra();
    const bool goes_on = continues();
    const auto is_loose = [](const Token& token) { return token.text == loose_sign; };
    if (!goes_on && !has_names && key_.empty() && outline_.entries.empty() && !assertion_.cell &&
        assertion_.tokens->count(assertion_.range(), is_loose) == 0)
      return;

    goes_on ? resume() : open();
    take_steps();
    if (has_names) ledger().define(here_, formula_from_, has_held_);
    if (outline_.forms.back().has_names && !worst_) check_algebra();
    note_unknowns();
    conclude();
    report();
  }

 private:
  Ledger ledger() const { return {outline_, lesson_}; }

  // The rule for arithmetic takes every e for Euler's number.
  void claim_own_e() {
    const Tokens& tokens = *assertion_.tokens;
    for (std::size_t i = outline_.forms[0].range.begin; i < assertion_.range().end; ++i) {
      if (tokens[i].text == "e" && !is_euler(tokens, i) && lesson_.has_own_e())
        lesson_.own_es.push_back(tokens[i].span);
    }
  }

  // A line that starts with `=`, or with the same name as the unfinished one just above it.
  bool continues() const {
    if (!before_ || outline_.forms[0].has_names || assertion_.is_given ||
        before_->span.end > span_.begin)
      return false;
    const std::string_view gap = lesson_.page->text({before_->span.end, span_.begin});
    // Words such as "This comes to" may part two displays.
    const bool may_have_words = !assertion_.chain->sides[0].empty() && !lesson_.is_vouched(span_) &&
                                before_->span.begin > lesson_.page->heading.begin &&
                                std::ranges::none_of(gap, text::is_digit);
    if (gap.size() > (may_have_words ? same_breath / 2 : next_line) ||
        gap.find('\n') == text::nowhere || before_->last.printed_value() ||
        gap.find(". ") != text::nowhere)  // the next item of a numbered list
      return false;
    if (!assertion_.chain->sides[0].empty())
      return !key_.empty() && key_ == before_->key && before_->last.uses.empty();
    return before_->is_alone &&
           (*assertion_.tokens)[assertion_.chain->signs[0] - 1].is(Token::edge, Token::line);
  }

  void resume() {
    key_ = before_->key;
    if (outline_.subjects.empty() && !key_.empty()) outline_.subjects.push_back(key_);
    opening_ = {.side = std::move(before_->first), .kind = Step::continued};
    last_ = std::move(before_->last);
  }

  void open() {
    // "For x = 3, the output is y = 7" lists no second input.
    const std::string_view lead = (*assertion_.tokens)[assertion_.range().begin - 1].text;
    const bool is_outcome =
        lead == ":" || (lead == "is" && before_ && before_->fact != nullptr &&
                        before_->fact->is_stipulated && !lesson_.is_vouched(span_));
    Assertion listed = assertion_;
    listed.is_listed = before_ && before_->is_input && !assertion_.cell &&
                       !assertion_.is_inferred() && !is_outcome &&
                       before_->span.begin >= assertion_.tokens->span_of(assertion_.sentence).begin;
    before_.reset();
    Start start = start_of(listed, outline_, lesson_);
    opening_ = std::move(start.opening);
    obstacle_ = std::move(start.obstacle);
    if (!opening_) return;
    last_ = opening_->side;
    if (opening_->moment == Moment::afresh) lesson_.workings.take_updates();
  }

  void take_steps() {
    Reader reader = lesson_.reader(opening_ ? opening_->moment : Moment::standing);
    bool is_adjacent = false;
    for (std::size_t i = opening_ ? opening_->next : 0; i < outline_.forms.size(); ++i) {
      const Form& form = outline_.forms[i];
      std::optional<Side> side =
          opening_ || !form.has_names ? reader.read(here_, form.range) : std::nullopt;
      ends_unread_ = !side;
      if (side && !last_) start_from(*side, i);
      if (side && last_) take_step(*side, form, is_adjacent);
      is_adjacent = side.has_value();
      if (side) last_ = std::move(side);
    }
  }

  // With no formula, numbers are a calculation of their own, an input, or a result told in words.
  void start_from(Side& side, std::size_t i) {
    const bool is_lone = i + 1 == outline_.forms.size() && side.printed_value();
    const bool is_plain = !key_.empty() && obstacle_.empty();
    if (is_lone && !assertion_.is_given && !assertion_.cell &&
        (is_plain || !lesson_.is_vouched(span_)))
      last_ = explanation_of(side, key_, lesson_);
    // The chain's own formula could not be read, and may be another.
    if (last_ && i > 0) last_->is_unsaid = true;
    if (last_ || !is_lone)
      opening_ = {.side = last_.value_or(side), .kind = last_ ? Step::told : Step::written};
    if (opening_) return;
    // An input repeats no result, whatever its digits.
    const std::vector<syntax::Literal> inputs = side.printed_value()->entries;
    for (const syntax::Literal& input : inputs) lesson_.tied.insert(input.digits.begin);
    if (!lesson_.marks.corrected) return;
    if (const auto right = lesson_.marks.corrected(side.printed_value()->span.begin))
      side.worth = {flattened(*right), side.worth.printed, true};
  }

  void take_step(Side& side, const Form& form, bool is_adjacent) {
    const bool is_vouched = lesson_.is_vouched(side.span);
    if (!last_->take_shape_of(side.worth.printed)) side.take_shape_of(last_->worth.printed);
    const bool is_shaped = have_same_shape(last_->worth.printed, side.worth.printed);
    // The rule for arithmetic judges a link between numbers, unless it is from cell to cell.
    const bool starts_cell = assertion_.cell && (*assertion_.tokens)[form.range.begin - 1].expanded;
    const bool is_arithmetic = last_->uses.empty() && last_->is_plain && side.uses.empty() &&
                               !starts_cell && !form.is_loose &&
                               (is_adjacent || opening_->kind != Step::continued);
    // In `3072 → 3072` nothing is calculated.
    if (form.is_loose && last_->printed_value()) return;
    if (!is_vouched && is_arithmetic) {
      if (is_shaped && is_adjacent) side.worth.exact = last_->worth.exact;
      return;
    }
    const Meaning* meaning = lesson_.workings.find(key_);
    const Step step{form.is_loose && key_.empty() && last_->is_plain ? Step::told : opening_->kind,
                    opening_->side,
                    *last_,
                    side,
                    form.approximate,
                    opening_->formula ? &*opening_->formula : nullptr,
                    meaning == nullptr ? nullptr : meaning->printed,
                    form.is_loose};
    if (opening_->restated != nullptr && !is_vouched) return;
    Diagnostic found = is_vouched ? bind(step, lesson_) : weigh(step, assertion_, lesson_);
    const bool holds = found.verdict == Verdict::holds;
    lesson_.rest_on(last_->sources(), span_, false);
    // With no printed result it is no calculation, and one value of its names proves nothing.
    if (holds && !is_vouched && std::ranges::all_of(outline_.forms, &Form::has_names)) {
      is_general_ = true;
      return;
    }
    if (holds) lesson_.rest_on(borne_out_by(step), span_, true);
    if (step.formula != nullptr) lesson_.followed.reached.push_back(step.formula->span);
    if (step.formula != nullptr && step.formula->has_held &&
        !step.formula->has_held->value_or(false))
      *step.formula->has_held = holds;
    if (holds && side.uses.empty() && !last_->is_told) has_held_ = true;
    std::ranges::copy(last_->definitions, std::back_inserter(lesson_.followed.reached));
    if (found.verdict && is_shaped) side.worth.exact = last_->worth.exact;
    // Of two formulas that differ, the page goes on with the later.
    if (!holds && form.has_names) formula_from_ = form.range.begin;
    if (!found.verdict && !form.has_names) opening_ = {.side = side};
    if (is_alarm(found)) found.focus = found.focus.value_or(found.span);
    if (!found.verdict && (form.is_loose || step.kind == Step::told)) return;
    agrees_ = holds && (agrees_ || !worst_);
    checked_ = side.span;
    if (holds && !is_vouched) found = unless_by_chance(std::move(found), step, assertion_, lesson_);
    if (!worst_ || severity_of(found) > severity_of(*worst_)) worst_ = std::move(found);
  }

  void check_algebra() {
    bool is_judged = false;
    for (std::size_t i = outline_.parameters.empty() ? 0 : 1; i < assertion_.chain->signs.size();
         ++i)
      is_judged = follow_algebra(assertion_, i, lesson_) || is_judged;
    if (is_general_ && !is_judged)
      lesson_.pass_over(
          declined(span_, "it prints no result, so it may be said of other values too"));
  }

  void conclude() {
    if (!last_) return outline_.is_update ? void() : ledger().forget();
    if (opening_ && opening_->restated != nullptr) {
      opening_->restated->seen = span_.end;
      if (assertion_.is_given) opening_->restated->is_stipulated = true;
      return;
    }
    const bool is_numeric = last_->uses.empty();
    Fact fact{.name = key_,
              .worth = last_->worth,
              .origin = !opening_    ? Fact::given
                        : is_numeric ? Fact::result
                                     : Fact::implied,
              .span = span_,
              .sources = opening_ ? opening_->side.sources() : std::vector<Fact*>(),
              .is_stipulated = assertion_.is_given,
              .is_unsure = !last_->parsed.guess.empty() || ends_unread_ || last_->may_have_unit() ||
                           (!opening_ && may_be_no_input()),
              .is_confirmed = agrees_};
    const bool is_rounded = !fact.worth.is_printed_in_full() || outline_.forms.back().approximate;
    // A figure in a table is as likely to be rounded as an operand is.
    const bool is_measured = assertion_.cell && !opening_ && !lesson_.is_vouched(span_) &&
                             last_->printed_value() && looks_worked_out(*last_->printed_value());
    if ((is_rounded || is_measured) && last_->printed_value()) fact.rounding = last_->parsed.amount;
    if (key_.empty() && is_numeric && width_of(fact.worth.exact) > 1 &&
        !lesson_.is_vouched(span_)) {
      fact.name = unnamed_list;
      lesson_.note(*lesson_.workings.keep(fact));
    }
    Fact* kept = key_.empty() ? nullptr : record(std::move(fact));
    ledger().unpack(last_->worth, span_);
    // If the result is right after all, a wrong number that was put in is the only slip.
    if (worst_ && worst_->code == report::Code::substitution &&
        follows_from(opening_->side, *last_, false))
      lesson_.superseded.push_back(span_);
    Side first = opening_ ? std::move(opening_->side) : *last_;
    lesson_.unfinished = {key_,
                          std::move(first),
                          *std::move(last_),
                          span_,
                          assertion_.given_later == nullptr,
                          !opening_,
                          kept};
  }

  // "η is 0.1" may not be meant so, and `x = 7 or x = −7` gives x no one value.
  bool may_be_no_input() const {
    const Tokens& tokens = *assertion_.tokens;
    const Range range = assertion_.range();
    return (outline_.forms.back().is_loose && entries_of(last_->worth.printed).size() == 1 &&
            lesson_.page->text(tokens[assertion_.chain->signs[0]].span) != ":") ||
           tokens[range.begin - 1].text == "or";
  }

  // `2x + 3 = 11`, where that does not follow, shows that the page solves for its names. Lessons on
  // networks seldom do, and more often leave an input unsaid.
  void note_unknowns() {
    if (lesson_.is_of_networks) return;
    const Form& first = outline_.forms[0];
    if (!first.has_names || outline_.forms.back().has_names || !(key_.empty() || first.is_loose) ||
        first.range.size() < 2 || agrees_ || (worst_ && worst_->verdict))
      return;
    for (std::size_t i = first.range.begin; i < first.range.end; ++i) {
      const Token& token = (*assertion_.tokens)[i];
      if (token.is(Token::name, Token::noun)) lesson_.unknowns.insert(key_at(token.text));
    }
  }

  Fact* record(Fact fact) {
    if (before_ && before_->fact != nullptr && before_->fact->origin == Fact::result)
      return carry_on(*before_->fact, std::move(fact));
    const bool is_update = outline_.is_update || (opening_ && opening_->is_update);
    const bool is_assigned = (*assertion_.tokens)[assertion_.chain->signs[0]].text == "←";
    return ledger().record(std::move(fact), *last_, is_update, is_assigned);
  }

  void report() {
    const bool is_vouched = lesson_.is_vouched(span_);
    const bool has_result = std::ranges::any_of(
        outline_.forms, [](const Form& form) { return !form.has_names && !form.range.empty(); });
    const bool is_followed =
        opening_ && (opening_->next > 0 || opening_->formula || opening_->restated != nullptr);
    if (is_vouched && has_result && !obstacle_.empty() && !is_followed &&
        !is_alarm(worst_.value_or(Diagnostic{}))) {
      lesson_.report({.code = report::Code::followed_value,
                      .span = span_,
                      .verdict = Verdict::undecided,
                      .message = "this result cannot be followed: " + obstacle_});
      return;
    }
    if (!worst_) return;
    if (is_vouched && !ends_unread_) lesson_.superseded.push_back(span_);
    worst_->span = span_;
    // The rest of the chain is for the rule of arithmetic to judge, or was not read.
    if (worst_->verdict == Verdict::holds && checked_.end < span_.end && !is_vouched)
      worst_->span.end = std::max(span_.begin, checked_.end);
    lesson_.report(*std::move(worst_));
  }

  const Assertion& assertion_;
  Lesson& lesson_;
  Outline outline_;
  Span span_;
  Definition here_;
  std::string key_;                   // of its first subject
  std::optional<Unfinished> before_;  // the calculation that it goes on with
  std::optional<Opening> opening_;
  std::string obstacle_;
  std::optional<Side> last_;  // that has a value
  bool ends_unread_ = false;
  bool has_held_ = false;    // whether numbers have borne out its formula
  bool agrees_ = false;      // whether each step does, if only by chance
  bool is_general_ = false;  // whether it has no result, though its sides agree
  Span checked_;             // the last side that it has weighed
  std::size_t formula_from_ = 0;
  std::optional<Diagnostic> worst_;
};

}  // namespace

void follow(const Assertion& assertion, Lesson& lesson) { Calculation(assertion, lesson).run(); }

}  // namespace hinge::prose::following
