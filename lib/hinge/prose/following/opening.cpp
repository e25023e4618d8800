#include "hinge/prose/following/opening.hpp"

#include <algorithm>

#include "hinge/prose/following/evidence.hpp"
#include "hinge/prose/following/likeness.hpp"
#include "hinge/text/characters.hpp"

namespace hinge::prose::following {
namespace {

class Opener {
 public:
  Opener(const Assertion& assertion, const Outline& outline, Lesson& lesson)
      : assertion_(assertion),
        outline_(outline),
        lesson_(lesson),
        here_{.tokens = assertion.tokens},
        key_(outline.subjects.empty() ? "" : key_at(outline.subjects[0])) {
    const Meaning* meaning = lesson.workings.find(key_);
    if (meaning != nullptr && meaning->fact != nullptr && meaning->fact->state != Fact::stale &&
        meaning->fact->origin != Fact::implied)
      printed_ = meaning->fact;
  }

  Start run() && {
    const auto numeric = std::ranges::find(outline_.forms, false, &Form::has_names);
    if (numeric != outline_.forms.end()) {
      numbers_ = lesson_.reader().read(here_, numeric->range);
      approximate_ = numeric->approximate;
    }
    for (const Moment moment : moments()) {
      if (numeric == outline_.forms.begin() ? recall(moment) : read_own(moment)) break;
    }
    if (!chosen_ && wanting_ && may_borrow()) borrow(lesson_.reader(), wanting_->name, nullptr);
    return {std::move(chosen_), std::move(obstacle_)};
  }

 private:
  // A name that is worked out again starts a new pass, and a slope that is new ends the old one.
  std::vector<Moment> moments() const {
    using enum Moment;
    if (!lesson_.workings.has_updates()) return {standing};
    const bool is_update = outline_.is_update || without_age(key_) != key_;
    if (printed_ != nullptr && printed_->state == Fact::outdated && !is_update)
      return {afresh, standing, earlier};
    const bool is_slope = key_.starts_with("∂") || key_.starts_with("δ");
    return is_slope && printed_ == nullptr ? std::vector{earlier, standing, afresh}
                                           : std::vector{standing, afresh, earlier};
  }

  // Returns whether the search is over. One that does not fit is kept only if it `is_likely`.
  bool offer(Opening opening, bool is_likely) {
    is_likely = is_likely && !opening.side.has_guessed_name();
    const bool has_rivals = lesson_.workings.has_updates() || !is_likely;
    if (numbers_ && !opening.side.take_shape_of(numbers_->worth.printed) && opening.formula)
      is_likely = is_likely && lesson_.is_vouched(numbers_->span);
    const bool fits = numbers_ && has_rivals && follows_from(opening.side, *numbers_, approximate_);
    if (!fits && !is_likely && !chosen_ && numbers_ && opening.restated == nullptr &&
        !lesson_.is_vouched(numbers_->span))
      is_likely = resembles(opening.side, *numbers_) && !(assertion_.is_given && opening.formula);
    if (fits || (is_likely && !chosen_)) chosen_ = std::move(opening);
    return fits;
  }

  bool read_own(Moment moment) {
    Reader reader = lesson_.reader(moment);
    for (std::size_t i = 0; i < outline_.forms.size() && outline_.forms[i].has_names; ++i) {
      const Step::Kind kind =
          key_.empty() || outline_.forms[0].is_loose ? Step::unnamed : Step::written;
      if (auto side = reader.read(here_, outline_.forms[i].range))
        return offer({*std::move(side), kind, moment, i + 1, {}, outline_.is_update}, true);
      // Names that only stand side by side may be the words of a new one.
      const bool is_formula =
          !key_.empty() ||
          assertion_.tokens->count(outline_.forms[i].range, std::mem_fn(&Token::is_operator)) > 0 ||
          assertion_.tokens->has(outline_.forms[i].range, Token::function, Token::fraction);
      if (!wanting_ && is_formula && !reader.missing().empty() && !outline_.is_update) {
        wanting_ = {reader.missing(),
                    {.tokens = assertion_.tokens, .forms = {outline_.forms[i].range}},
                    {.kind = kind, .next = i + 1}};
      }
      if (obstacle_.empty() || !reader.missing().empty()) obstacle_ = reader.obstacle();
    }
    return false;
  }

  bool recall(Moment moment) {
    if (key_.empty() || !numbers_) return true;
    const bool is_lone = outline_.forms.size() == 1 && numbers_->printed_value();
    const bool is_vouched = lesson_.is_vouched(numbers_->span);
    const bool is_current = printed_ != nullptr && printed_->state == Fact::current;
    const bool may_claim = !is_lone || !is_input(is_vouched);
    const bool may_repeat =
        is_lone && printed_ != nullptr && (is_current || moment == Moment::standing);
    if (may_repeat &&
        offer({.side = side_for(key_, printed_), .kind = Step::recalled, .restated = printed_},
              is_vouched && may_claim && printed_->origin == Fact::result && !has_rule()))
      return true;

    // A second value for a name whose inputs have not changed is most likely a new input.
    const bool is_due = may_claim && (!is_current || (!is_lone && is_vouched));
    if (const auto formula = lesson_.workings.formula_for(key_)) {
      if (without_age(key_) == key_ ||
          !lesson_.workings.update_for(std::string(without_age(key_)))) {
        if (try_formula(*formula, moment, false, is_due)) return true;
      }
    } else if (parts_of_derivative(key_) && !is_current) {
      if (Fact* slope = lesson_.reader(moment).fact_of(key_)) {
        if (offer(
                {side_for(key_, slope), Step::recalled, moment, 0, Definition{.span = slope->span}},
                may_claim))
          return true;
      }
    }
    const auto rule = lesson_.workings.update_for(std::string(without_age(key_)));
    if (!rule)
      return !is_vouched && (try_unindexed(moment, is_due) || (may_claim && try_sibling(moment)));
    const bool is_next = !is_vouched && (assertion_.is_inferred() ||
                                         rule->span.end + next_line > numbers_->span.begin);
    return try_formula(*rule, moment, true,
                       may_claim && (!is_lone || without_age(key_) != key_ || is_next));
  }

  // Of a lone value. One that `--fix` may rewrite is never taken for a result by its looks.
  bool is_input(bool is_vouched) const {
    if (is_vouched || !looks_worked_out(*numbers_->printed_value()))
      return assertion_.is_given || assertion_.is_listed;
    return assertion_.is_given && !(assertion_.is_listed && approximate_);
  }

  // `a = σ(z)` serves for `a_1`, if the page has a `z_1`. Nothing is rewritten on such a guess.
  bool try_unindexed(Moment moment, bool is_likely) {
    const std::size_t stem = key_.find_last_not_of("0123456789") + 1;
    if (stem == 0 || stem == key_.size() || lesson_.workings.formula_for(key_)) return false;
    std::optional<Definition> formula = lesson_.workings.formula_for(key_.substr(0, stem));
    if (!formula) return false;
    formula->suffix = key_.substr(stem);
    std::optional<Side> side = lesson_.reader(moment).read(*formula);
    if (side) side->guess = "the formula for " + key_.substr(0, stem) + " serves for " + key_;
    const auto has_suffix = [&](const auto& use) {
      return use.first.ends_with(formula->suffix) &&
             formula->tokens->count(formula->forms[0], [&](const Token& token) {
               return key_at(token.text) == use.first;
             }) == 0;
    };
    return side && std::ranges::any_of(side->uses, has_suffix) &&
           offer({*std::move(side), Step::recalled, moment, 0, formula}, is_likely);
  }

  // "Likewise a_2 = 0.613", after `a_1 = σ(z_1)`. Only the digits can show that this is meant.
  bool try_sibling(Moment moment) {
    const std::string name(without_age(key_));
    if (name.size() < 2 || !text::is_digit(name.back()) || lesson_.workings.formula_for(key_) ||
        !numbers_->printed_value() || !looks_worked_out(*numbers_->printed_value()))
      return false;
    for (const int step : {-1, 1, -2}) {
      std::string sibling = key_;
      const char index = sibling[name.size() - 1] = static_cast<char>(name.back() + step);
      std::optional<Definition> formula = lesson_.workings.formula_for(sibling);
      if (!formula || !text::is_digit(index)) continue;
      formula->suffix = name.back();
      formula->replaced = index;
      formula->has_held = nullptr;
      std::optional<Side> side = lesson_.reader(moment).read(*formula);
      if (side) side->guess = "the formula for " + sibling + " serves for " + key_;
      if (side && offer({*std::move(side), Step::recalled, moment, 0, formula}, false)) return true;
    }
    return false;
  }

  bool has_rule() const { return lesson_.workings.update_for(key_).has_value(); }

  bool try_formula(const Definition& formula, Moment moment, bool is_update, bool is_likely) {
    Reader reader = lesson_.reader(moment);
    std::optional<Side> side = reader.read(formula);
    if (side)
      return offer({*std::move(side), Step::recalled, moment, 0, formula, is_update}, is_likely);
    // `s_0` needs no `s_{-1}`: it starts its sequence.
    const bool is_first =
        !formula.indices.empty() && (formula.indices.begin()->second <= 0 ||
                                     family_of(reader.missing()).starts_with(family_of(key_)));
    if (!is_likely || is_first || !obstacle_.empty()) return false;
    obstacle_ = reader.obstacle();
    if (!reader.missing().empty() && !is_update &&
        formula.span.end + same_example > numbers_->span.begin)
      wanting_ = {reader.missing(), formula, {.kind = Step::recalled, .formula = formula}};
    return false;
  }

  // Only many digits can bear out so free a guess.
  bool may_borrow() const {
    const auto printed = numbers_ ? numbers_->printed_value() : std::nullopt;
    return printed && lesson_.is_of_networks && !lesson_.is_vouched(numbers_->span) &&
           !assertion_.is_given && !assertion_.cell &&
           (digits_printed(*numbers_) >= telling_digits || printed->entries.size() > 3);
  }

  bool is_borne_out(Side& side) const {
    return side.parsed.amount.kind != Expression::name &&
           side.take_shape_of(numbers_->worth.printed) &&
           is_beyond_chance(aligned(side.worth, *numbers_->printed_value()), side.sources());
  }

  // A page may print a value under one name, or none, and use it under another. So `name` may be
  // one of the latest values, and if that is a list, one more name may be another.
  bool borrow(const Reader& before, const std::string& name, const Fact* taken) {
    for (const auto* latest : {&lesson_.latest_lists, &lesson_.latest_numbers}) {
      for (auto each = latest->rbegin(); each != latest->rend(); ++each) {
        Fact* fact = *each;
        // One number shows less than a list, so fewer are tried.
        if (!holds_list(fact) && each - latest->rbegin() > 1) break;
        if (fact == taken || fact->name == key_ || fact->state != Fact::current ||
            fact->span.end + (holds_list(fact) ? within_memory : same_thought) <
                numbers_->span.begin)
          continue;
        Reader reader = before.borrowing(name, fact);
        Opening opening = wanting_->opening;
        if (std::optional<Side> side = reader.read(wanting_->formula)) {
          opening.side = *std::move(side);
          if (std::ranges::count(opening.side.sources(), fact) == 0 && is_borne_out(opening.side) &&
              offer(std::move(opening), false))
            return true;
        } else if (taken == nullptr && holds_list(fact) && !reader.missing().empty() &&
                   reader.missing() != name && width_of(numbers_->worth.printed) > 1 &&
                   borrow(reader, reader.missing(), fact)) {
          return true;
        }
      }
      if (taken != nullptr) break;
    }
    return false;
  }

  // A formula that would be an opening, if one of its names had a value.
  struct Wanting {
    std::string name;
    Definition formula;
    Opening opening;
  };

  const Assertion& assertion_;
  const Outline& outline_;
  Lesson& lesson_;
  Definition here_;
  std::string key_;
  Fact* printed_ = nullptr;      // the value that the page last printed for the subject
  std::optional<Side> numbers_;  // the first form that has no names
  bool approximate_ = false;
  std::optional<Opening> chosen_;
  std::string obstacle_;
  std::optional<Wanting> wanting_;
};

}  // namespace

Start start_of(const Assertion& assertion, const Outline& outline, Lesson& lesson) {
  return Opener(assertion, outline, lesson).run();
}

Side side_for(const std::string& key, Fact* fact) {
  const auto tokens = std::make_shared<Tokens>();
  const Token name{
      .kind = Token::name, .text = tokens->spelt.emplace_front(key), .span = fact->span};
  tokens->list = {Token{}, name, Token{}};
  const std::string parsed_as = syntax::key_of(name);
  Side side{.tokens = tokens, .span = fact->span, .keys = {parsed_as}, .uses = {{parsed_as, fact}}};
  side.parsed = side.parse({});
  side.worth = fact->worth;
  return side;
}

}  // namespace hinge::prose::following
