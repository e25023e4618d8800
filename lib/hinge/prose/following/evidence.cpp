#include "hinge/prose/following/evidence.hpp"

#include <algorithm>

#include "hinge/base/budget.hpp"
#include "hinge/prose/cues.hpp"
#include "hinge/prose/following/likeness.hpp"
#include "hinge/text/spans.hpp"

namespace hinge::prose::following {
namespace {

// A step that is right but for one number is matched almost at once.
constexpr Steps work_to_find_a_slip = 10'000;

bool is_zero(const Tie& tie) {
  const Rational* value = tie.worth.printed.rational();
  return value != nullptr && *value == 0;
}

// An e that is not raised may be a name with no value, and an i beside a root the imaginary unit.
bool has_unclear_letter(const Side& side) {
  const Tokens& tokens = *side.tokens;
  for (std::size_t i = 1; i < tokens.all().end; ++i) {
    if (tokens[i].text == "e" && !side.uses.contains("e") && !tokens[i + 1].is(Token::caret))
      return true;
  }
  return side.uses.contains("i") && tokens.has(tokens.all(), Token::root);
}

// `B = [1, 2] C = [3, 4]`, where that is the value of C.
bool may_be_two_settings(const Step& step) {
  const Expression& earlier = step.earlier.parsed.amount;
  const auto last = earlier.operands.size() == 3 && earlier.operands[1].kind == Expression::list
                        ? step.earlier.uses.find(earlier.operands[2].text)
                        : step.earlier.uses.end();
  return last != step.earlier.uses.end() &&
         Worth{last->second->worth.printed, step.later.worth.printed}.is_printed_in_full();
}

// The 1 and the 0 of `[1, 0, m]` are right whatever m is, so they bear nothing out.
bool has_fixed_entry(const Expression& formula) {
  return formula.kind == Expression::list &&
         std::ranges::any_of(formula.operands, [](const Expression& entry) {
           return syntax::literal_of(entry).has_value() || has_fixed_entry(entry);
         });
}

bool fits_name(const Tie& tie) { return tie.fits() && tie.fact != nullptr; }

}  // namespace

bool holds_list(const Fact* fact) { return entries_of(fact->worth.printed).size() > 1; }

std::vector<Fact*> borne_out_by(const Step& step) {
  std::vector<Fact*> facts = step.earlier.sources();
  const auto number = syntax::literal_of(step.later.parsed.amount);
  if (!number) return facts;
  // Curves and constraints are written `… = 0` and `… = 1`, and old values often lie on them.
  if (step.kind == Step::unnamed && (number->value == 0 || number->value == 1)) return {};
  const auto is_lost_in_rounding = [&](const Fact* fact) {
    const Rational* value = entries_of(fact->worth.printed)[0].rational();
    return !holds_list(fact) && value != nullptr && *value != 0 &&
           abs(*value) < power_of_ten(number->last_place - 3);
  };
  if (step.earlier.parsed.amount.kind == Expression::sum) std::erase_if(facts, is_lost_in_rounding);
  return facts;
}

Evidence::Evidence(const Step& step, const Assertion& assertion, const Lesson& lesson)
    : step_(step),
      assertion_(assertion),
      lesson_(lesson),
      page_(*lesson.page),
      facts_(step.earlier.sources()),
      grounds_(with_grounds(facts_)),
      result_(step.later.printed_value()),
      looks_worked_out_(result_ && looks_worked_out(*result_)),
      here_(assertion.cell.value_or(assertion.tokens->span_of(assertion.range())).begin),
      sight_(lesson.is_of_networks ? same_example : same_thought) {
  const auto reach_back = [&](std::size_t place) {
    distance_ = std::max(distance_, here_ - std::min(here_, place));
  };
  for (const Fact* fact : facts_) reach_back(fact->seen);
  if (!is_shown()) {
    for (const Span function : step.earlier.definitions) reach_back(function.end);
  }
}

std::string_view Evidence::objection() {
  if (!step_.earlier.parsed.guess.empty()) return step_.earlier.parsed.guess;
  if (!step_.later.parsed.guess.empty()) return step_.later.parsed.guess;
  if (has_unclear_letter(step_.earlier)) return "its e or i may stand for something else";
  if (may_be_two_settings(step_)) return "it may give two names their values";
  if (step_.earlier.may_have_unit() || step_.later.may_have_unit())
    return "its sides may be in different units";
  if (is_logged()) return "it may be what a program printed, from values that are not shown";
  if (result_) alignment_ = aligned(step_.earlier.worth, *result_);
  if (const auto reason = assertion_.cell ? objection_to_cell() : objection_to_names();
      !reason.empty()) {
    rests_on_digits_ = is_shown_by_digits();
    if (!rests_on_digits_) return reason;
  }
  if (!result_ && step_.later.tokens->has(step_.later.tokens->all(), Token::number)) {
    const WorkLimit limit(work_to_find_a_slip);
    alignment_ = aligned(step_.earlier, step_.later);
  }
  if (!result_ && (slip() == nullptr || (!is_same_example(*slip()) && !is_miscopied(*slip()))))
    return "its numbers may be those of another example";
  if (is_far_off() && !is_one_sentence()) return "it is so far off that it may be another quantity";
  if (is_printed_above()) return "it may repeat a value from elsewhere";
  if (!is_close() && !looks_like_slip()) return "its names may have other values here";
  if (!looks_worked_out_ && is_mentioned("mod|modulo|modular|bmod|pmod", step_.later.span, page_))
    return "it may be in another arithmetic";
  return cue_against({*assertion_.tokens, assertion_.sentence, {}}, assertion_.range(), page_);
}

// The other rows show that the names have their values, but not that the formula is meant.
std::string_view Evidence::objection_to_cell() const {
  const bool is_unclear =
      step_.formula != nullptr && (step_.formula->span.end + within_memory < here_ ||
                                   step_.earlier.parsed.amount.kind == Expression::name);
  return is_unclear ? "its formula may not be that of the table" : "";
}

std::string_view Evidence::objection_to_names() const {
  const bool is_list_shown = is_mostly_right() && !is_repeat() && distance_ <= within_memory;
  const bool is_statistic = step_.earlier.is_told && result_ && result_->entries.size() == 1;
  if (step_.kind == Step::told)
    return is_list_shown || is_statistic ? "" : "its words may say something else";
  const auto is_unsure = [&](const auto& use) {
    return use.second->is_unsure ||
           (assertion_.given_later && assertion_.given_later->contains(use.first));
  };
  if (!is_list_shown && (std::ranges::any_of(step_.earlier.uses, is_unsure) || is_repeat() ||
                         distance_ > (is_shown() ? within_memory : same_example) ||
                         (rests_on_guess() && !looks_worked_out_)))
    return "its names may have other values here";
  if (!result_ && step_.formula != nullptr && step_.formula->span.end + within_memory < here_)
    return "its numbers may be put into another formula";
  const bool is_name = facts_.size() == 1 && step_.earlier.parsed.amount.kind == Expression::name &&
                       step_.earlier.definitions.empty();
  const bool is_copied =
      is_shown() && (step_.kind != Step::written || is_list_shown ||
                     (*assertion_.tokens)[assertion_.range().begin].text.starts_with("∂") ||
                     (result_ && syntax::precision_of(result_->entries[0], false).digits > 2));
  if (is_name && !is_copied && !is_list_shown) return "it may give two names their values";
  if (step_.kind == Step::recalled && !is_due()) return "it may give the name a new value";
  if (step_.kind == Step::continued && (page_.in_list || assertion_.given_later != nullptr) &&
      !assertion_.chain->sides[0].empty())
    return "it may give the name a new value";
  if (step_.kind == Step::unnamed ? !is_no_equation()
                                  : has_unknown() && !looks_worked_out_ && !is_one_sentence())
    return "it may be an equation to solve";
  return "";
}

std::string_view Evidence::doubt() const {
  if (assertion_.cell) return "this row is not worked out as the others are";
  if (step_.kind == Step::told) return "its words mean another operation";
  if (rests_on_digits_ || step_.earlier.has_guessed_name())
    return "its names have other values here";
  if (step_.kind == Step::continued) return "it gives the name a new value";
  if (step_.is_loose) return "what joins its sides means something else";
  if (step_.kind == Step::written && step_.earlier.parsed.amount.kind == Expression::name)
    return "it gives both names a new value";
  if (is_one_sentence()) return is_far_off() ? "it is in other units, or another arithmetic" : "";
  if (const Tie* tie = slip()) {
    const bool is_sure = step_.kind == Step::written && tie->fact != nullptr &&
                         is_same_example(*tie) && !rests_on_guess();
    return is_sure ? "" : "it starts another example";
  }
  return doubt_of_result();
}

std::string_view Evidence::doubt_of_result() const {
  // In another language, words may have changed an input unseen.
  const bool is_near =
      distance_ <= same_thought && !rests_on_guess() && can_read_cues(step_.later.span, page_);
  if (step_.kind == Step::recalled)
    return is_near && rests_on_result() && step_.is_first_value() && is_stated_nearby()
               ? ""
               : "it gives the name a new value";
  if (step_.kind == Step::unnamed)
    return is_near && rests_on_result() && is_of_section() && looks_worked_out_
               ? ""
               : "it is an equation to solve";
  const bool is_sure = (is_near && is_shown()) || (is_mostly_right() && distance_ <= same_example);
  return is_sure ? "" : "its names have other values here";
}

bool Evidence::has_hidden_steps() const {
  const Tokens& tokens = *step_.earlier.tokens;
  return grounds_.size() > facts_.size() || (tokens.has(tokens.all(), Token::function) &&
                                             step_.earlier.parsed.amount.kind != Expression::call);
}

bool Evidence::is_far_off() const {
  if (assertion_.cell || is_mostly_right()) return false;
  if (const Tie* tie = slip()) return is_zero(*tie) || !is_in_proportion(*tie);
  const auto near = std::ranges::count_if(alignment_->ties, is_in_proportion);
  return 2 * static_cast<std::size_t>(near) < alignment_->ties.size();
}

const Tie* Evidence::slip() const {
  if (result_ || !alignment_) return nullptr;
  const auto& ties = alignment_->ties;
  const auto first = std::ranges::find(ties, false, &Tie::fits);
  const auto is_another = [&](const Tie& tie) {
    return !tie.fits() && tie.numeral.literal.span != first->numeral.literal.span;
  };
  return first == ties.end() || std::ranges::any_of(ties, is_another) ? nullptr : &*first;
}

// A number that stands for a name which has already served may be its next value. One that stands
// for a part, such as `1 − z`, needs two names to show that the form was matched rightly.
bool Evidence::is_same_example(const Tie& slip) const {
  const auto names = std::ranges::count_if(alignment_->ties, fits_name);
  if (distance_ > same_example) return false;
  if (slip.fact == nullptr)
    return names > 1 && alignment_->is_whole &&
           !is_within(slip.numeral.literal.value, 1.01_q, slip.worth.printed);
  return names > 0 && (!slip.fact->is_confirmed || slip.fact->origin == Fact::result) &&
         step_.is_first_value();
}

// Whether the formula and all its inputs are in sight, and the chain is plainly a result of them.
bool Evidence::is_close() const {
  const Tokens& tokens = *step_.earlier.tokens;
  const auto may_be_spread = [](const Token& token) {
    return token.is(Token::function) && (token.text == "σ" || token.text == "\\sigma");
  };
  if (assertion_.cell || is_mostly_right() || is_one_sentence()) return true;
  // `|v| = 1` and `3x + 2 = 18` are more often conditions.
  if (step_.kind == Step::unnamed && !looks_worked_out_) return false;
  const std::size_t reach = rests_on_result() ? same_example : sight_;
  return distance_ <= sight_ &&
         (step_.formula == nullptr || step_.formula->span.end + reach > here_) &&
         !rests_on_guess() && (is_shown() || tokens.count(tokens.all(), may_be_spread) == 0);
}

// Whether most of its numbers are right, or are so but for a slip of the pen. Other subjects set
// many exercises in the same letters, whose answers are often near each other.
bool Evidence::looks_like_slip() const {
  if (!lesson_.is_of_networks) return std::ranges::all_of(alignment_->ties, is_mistyped_at_most);
  const auto is_likely = [&](const Tie& tie) {
    const Rational* truth = tie.worth.printed.rational();
    return is_slip_at_most(tie) ||
           (truth != nullptr && abs(*truth - tie.numeral.literal.value) == 1);
  };
  return 2 * static_cast<std::size_t>(std::ranges::count_if(alignment_->ties, is_likely)) >
         alignment_->ties.size();
}

// Another quantity would not share all but one of its digits with this one. Two digits may do, if
// the page goes on to use the true value.
bool Evidence::is_shown_by_digits() const {
  if (!result_ || result_->entries.size() > 1 || distance_ > within_memory) return false;
  // An arrow between numbers shows a change.
  if (facts_.empty() || (step_.is_loose && step_.earlier.parsed.amount.kind == Expression::name))
    return false;
  const Tie& tie = alignment_->ties[0];
  if (is_unmistakable(tie)) return true;
  const std::string meant = digits_meant(tie);
  std::string digits(page_.text(tie.numeral.literal.digits));
  if (meant.empty() || meant.ends_with('0') || digits.size() <= meant.size()) return false;
  auto place = digits.rbegin();
  for (auto digit = meant.rbegin(); digit != meant.rend() && place != digits.rend(); ++place) {
    if (text::is_digit(*place)) *place = *digit++;
  }
  return text::has_phrase(page_.document.visible.substr(step_.later.span.end, same_thought),
                          digits);
}

// A number of three digits that the page has just printed was not worked out here.
bool Evidence::is_printed_above() const {
  const Tie* tie = result_ && result_->entries.size() == 1 ? alignment_->ties.data() : slip();
  if (tie == nullptr || is_miscopied(*tie) || assertion_.cell || is_one_sentence()) return false;
  const std::string_view digits = page_.text(tie->numeral.literal.digits);
  if (syntax::precision_of(tie->numeral.literal, false).digits < 3 || digits.empty()) return false;
  return text::has_phrase(page_.text({here_ - std::min(here_, same_example), here_}), digits);
}

// "With x = 3, 2x + 1 = 8"
bool Evidence::is_one_sentence() const {
  const Span sentence = assertion_.tokens->span_of(assertion_.sentence);
  const auto is_here = [&](const Fact* fact) {
    return fact->origin == Fact::given && fact->is_stipulated &&
           text::contains(sentence, fact->span);
  };
  return step_.kind != Step::recalled && !facts_.empty() && std::ranges::all_of(facts_, is_here) &&
         step_.earlier.definitions.empty();
}

// The name was worked out from these very values before, so the page has changed one unseen.
bool Evidence::is_repeat() const {
  return step_.previous != nullptr && step_.previous->origin == Fact::result &&
         step_.previous->state == Fact::current && step_.kind != Step::continued &&
         step_.kind != Step::told && !facts_.empty() && step_.previous->sources == facts_;
}

bool Evidence::is_stated_nearby() const {
  return step_.formula != nullptr && step_.formula->span.end + same_example > here_;
}

bool Evidence::is_mostly_right() const {
  return result_ && alignment_->telling_ties() > 0 && !has_fixed_entry(step_.earlier.parsed.amount);
}

bool Evidence::is_shown() const { return std::ranges::any_of(facts_, &Fact::is_confirmed); }

bool Evidence::rests_on_result() const {
  return std::ranges::any_of(
      facts_, [](const Fact* fact) { return fact->is_confirmed && fact->origin == Fact::result; });
}

// An unprinted value is only our guess if its formula is far back, or goes round in a circle.
bool Evidence::rests_on_guess() const {
  return std::ranges::any_of(grounds_, [&](const Fact* fact) {
    const auto is_namesake = [&](const Fact* other) {
      return other != fact && other->name == fact->name;
    };
    return fact->origin == Fact::implied &&
           (fact->span.end + same_example < here_ || std::ranges::any_of(grounds_, is_namesake));
  });
}

bool Evidence::has_unknown() const {
  return std::ranges::any_of(grounds_, [&](const Fact* fact) {
    return !holds_list(fact) && lesson_.unknowns.contains(fact->name);
  });
}

bool Evidence::is_of_section() const {
  return std::ranges::all_of(
      facts_, [&](const Fact* fact) { return fact->span.begin > page_.heading.begin; });
}

}  // namespace hinge::prose::following
