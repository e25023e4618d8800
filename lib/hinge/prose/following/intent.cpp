// Whether a chain is meant as a result at all, and not as a new input or an equation to solve.

#include <algorithm>

#include "hinge/prose/cues.hpp"
#include "hinge/prose/following/evidence.hpp"
#include "hinge/text/spans.hpp"

namespace hinge::prose::following {

// In another language, an "if" may stand before a round number unseen. Lessons on networks set few.
bool Evidence::may_hide_condition() const {
  return !lesson_.is_of_networks && !can_read_cues(step_.later.span, page_);
}

// Whether the page is waiting for this result: its formula has been borne out, or is untried and
// has just been given what it needs.
bool Evidence::is_due() const {
  const Definition* formula = step_.formula;
  const std::optional<bool> has_held =
      formula != nullptr && formula->has_held ? *formula->has_held : std::nullopt;
  if (facts_.empty() || has_held == false) return false;
  // Other subjects use a letter again sooner, and without a new formula.
  if (!lesson_.is_of_networks && !is_stated_nearby()) return false;
  // A page that takes up an earlier example begins with the values that it had there.
  if (step_.previous != nullptr && step_.previous->seen + same_example < here_ &&
      Worth{step_.previous->worth.printed, step_.later.worth.printed}.is_printed_in_full())
    return false;
  // A round number may be the first input of a new section, or a condition.
  const bool is_round = result_ && !looks_worked_out_ && !is_mostly_right();
  const std::size_t since = std::max(here_ - std::min(here_, same_example),
                                     is_round && !step_.is_first_value() ? page_.heading.begin : 0);
  // In another language, a number in the words before it may also be a new input.
  const bool may_have_input = !can_read_cues(step_.later.span, page_) &&
                              std::ranges::any_of(page_.text(page_.lead_in), text::is_digit) &&
                              std::ranges::none_of(facts_, [&](const Fact* fact) {
                                return fact->seen >= page_.lead_in.begin;
                              });
  if (is_round && (may_hide_condition() || may_have_input)) return false;
  if (has_held)
    return std::ranges::any_of(grounds_, [&](const Fact* fact) { return fact->span.end > since; });
  if (formula != nullptr && formula->span.end + same_thought > here_ && looks_worked_out_ &&
      step_.previous != nullptr && std::ranges::count(facts_, step_.previous) > 0)
    return true;  // by a rule for updating it
  // A value from before the formula was that of another example.
  const bool is_first = step_.is_first_value() || (lesson_.is_of_networks && formula != nullptr &&
                                                   step_.previous->span.end < formula->span.begin);
  if (!is_first || step_.earlier.parsed.amount.kind == Expression::name)
    return formula != nullptr && !formula->has_held && is_shown();
  if (!is_round || (assertion_.is_inferred() && distance_ <= same_thought)) return true;
  // A condition sets a name to 0 or 1, and so does a fresh start.
  const auto number = syntax::literal_of(step_.later.parsed.amount);
  if (number && (number->value == 0 || number->value == 1))
    return is_stated_nearby() && rests_on_result();
  const auto is_input = [](const Fact* fact) {
    return fact->origin == Fact::implied || fact->is_stipulated;
  };
  return is_shown() || (is_stated_nearby() && std::ranges::all_of(grounds_, is_input));
}

// A program prints `loss=0.6906  acc=0.512` with no spaces, and says nothing of what has changed
// since its last line. So a result with no working, among several of those, follows from nothing.
bool Evidence::is_logged() const {
  constexpr std::size_t reach = 80;  // tokens on each side, which are a few lines
  const Passage* passage = text::last_before(page_.document.passages, here_ + 1);
  if (passage == nullptr || passage->kind != Passage::plain_fence || !result_ ||
      assertion_.chain->signs.size() != 1)
    return false;
  const Tokens& tokens = *assertion_.tokens;
  const std::size_t sign = assertion_.chain->signs[0];
  int measurements = 0;
  for (std::size_t i = sign - std::min(sign - 1, reach);
       i < std::min(sign + reach, tokens.all().end); ++i) {
    const std::string_view number = tokens[i + 1].is(Token::number) ? tokens[i + 1].text : "";
    const std::size_t point = number.find('.');
    if (tokens[i].is(Token::equals) && tokens[i].touches() && point != text::nowhere &&
        number.size() > point + 3)
      ++measurements;
  }
  return measurements > 1;
}

// Whether a formula with no name of its own is being worked out, and is no equation to solve.
bool Evidence::is_no_equation() const {
  const Token& before = (*assertion_.tokens)[assertion_.range().begin - 1];
  // "Where x = 0, y = 0 and x + y = 1" sets three conditions.
  if ((assertion_.is_set_as_equation() && !(lesson_.is_of_networks && is_mostly_right())) ||
      text::is_one_of(before.text, {"of", "that", "or"}) ||
      before.is(Token::order, Token::macro, Token::close) ||
      (assertion_.is_given && before.text == "and"))
    return false;
  if (is_one_sentence()) return true;
  if (assertion_.is_given || (has_unknown() && !is_mostly_right())) return false;
  if (!result_) return distance_ <= same_thought;
  const auto is_set_to = [&](int value) {
    return result_->entries.size() == 1 && result_->entries[0].value == value;
  };
  if (is_set_to(0) || (is_set_to(1) && distance_ > same_thought)) return false;
  if (!looks_worked_out_ && !is_mostly_right() && may_hide_condition()) return false;
  if (facts_.empty()) return distance_ <= same_thought;
  // A formula in one number can be solved for it, whatever the digits of the other side.
  const bool is_solvable = facts_.size() == 1 && !holds_list(facts_[0]) &&
                           step_.first.parsed.amount.kind != Expression::call;
  if (is_mostly_right() || (looks_worked_out_ && !is_solvable && distance_ <= same_example))
    return true;
  // Lists that have just been given are not solved for.
  if (distance_ > (rests_on_result() ? same_example : sight_)) return false;
  if (std::ranges::any_of(facts_, holds_list)) return true;
  // Nor does a lesson on networks solve for what it has given a value in this section.
  if (lesson_.is_of_networks && is_of_section()) return true;
  return is_of_section() && (rests_on_result() || !step_.earlier.definitions.empty() ||
                             std::ranges::all_of(facts_, &Fact::is_stipulated));
}

}  // namespace hinge::prose::following
