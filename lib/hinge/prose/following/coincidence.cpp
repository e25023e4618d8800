// A step whose sides agree may do so by chance: `cos x = 1` is true at an x that was 0 a page ago,
// and among many guesses one will give a 2. So "holds" must be earned, as an alarm must.

#include <algorithm>

#include "hinge/prose/following/lesson.hpp"
#include "hinge/prose/following/likeness.hpp"
#include "hinge/prose/link.hpp"
#include "hinge/text/spans.hpp"

namespace hinge::prose::following {
namespace {

class Agreement {
 public:
  Agreement(const Step& step, const Assertion& assertion, const Lesson& lesson)
      : step_(step),
        assertion_(assertion),
        lesson_(lesson),
        tokens_(*assertion.tokens),
        grounds_(with_grounds(step.earlier.sources())) {}

  // What the reading takes for granted, to follow "it holds if"; empty if the page says it all.
  std::string assumption() const {
    if (!step_.earlier.assumption().empty()) return step_.earlier.assumption();
    for (const Fact* fact : grounds_) {
      const Meaning* meaning = lesson_.workings.find(fact->name);
      if (meaning != nullptr && meaning->before == fact)
        return fact->name + " has its value from before the update";
    }
    return "";
  }

  // Why it may be no result at all; empty if it is one.
  std::string_view objection() const {
    if (step_.earlier.is_unsaid) return "its digits fit an operation that the page may not mean";
    const bool is_short = digits_printed(step_.later) < telling_digits;
    if (is_short && !assumption().empty())
      return "it rests on a guess, and has too few digits to bear that out";
    if (!step_.later.printed_value() || assertion_.cell || is_given_here()) return "";
    // However many digits it has, a formula with no name may be said of all values.
    if (!is_short && step_.kind != Step::unnamed) return "";
    if (std::ranges::any_of(grounds_, [&](const Fact* fact) { return is_spoken_of(*fact); }))
      return "its sentence may speak of other values of its names";
    if (step_.kind != Step::unnamed) return is_within(same_example) ? "" : stale;
    // A law may have a number or the zero vector for its other side, but hardly any other list.
    const bool is_list = width_of(step_.later.worth.printed) > 1 && digits_printed(step_.later) > 0;
    const std::size_t names = step_.earlier.uses.size();
    if ((is_short ? names > 0 : names == 1) && !is_list && !stands_alone())
      return "it may be said of other values too";
    if (!is_short) return "";
    return is_within(step_.earlier.uses.empty() ? same_example : same_thought) ? "" : stale;
  }

 private:
  static constexpr std::string_view stale =
      "its names were given too far back, and so few digits may agree by chance";

  Span sentence() const { return tokens_.span_of(assertion_.sentence); }

  // "With x = 3, 2x + 1 = 7"
  bool is_given_here() const {
    return !grounds_.empty() && std::ranges::all_of(grounds_, [&](const Fact* fact) {
      return fact->origin == Fact::implied || text::contains(sentence(), fact->span);
    });
  }

  // A name that stands by itself is a variable there: "for all x", "whatever x is", "for x > 0".
  bool is_spoken_of(const Fact& fact) const {
    const auto is_beside = [](const Token& token) {
      return (token.is_boundary() && !token.is_sign()) || token.is(Token::macro, Token::unknown);
    };
    if (fact.origin != Fact::given || text::contains(sentence(), fact.span)) return false;
    for (std::size_t i = assertion_.sentence.begin; i < assertion_.sentence.end; ++i) {
      if (tokens_[i].is(Token::name) && is_beside(tokens_[i - 1]) && is_beside(tokens_[i + 1]) &&
          key_at(tokens_[i].text) == fact.name)
        return true;
    }
    return false;
  }

  // Whether no words can qualify it: it is a whole clause, or all that an inference leads to.
  bool stands_alone() const {
    const Range range = assertion_.range();
    const Token& before = tokens_[range.begin - 1];
    const Token& after = tokens_[range.end];
    const bool is_next = before.text == "and" && !tokens_[range.begin - 2].is(Token::word);
    const bool is_introduced = before.is(Token::edge) && !follows_its_inputs();
    return !is_introduced &&
           (before.is(Token::edge, Token::line, Token::stop) || is_next ||
            assertion_.is_inferred()) &&
           (after.is(Token::edge, Token::line, Token::stop) || after.text == "and");
  }

  // A display goes on from the sentence before it, which may set its scope.
  bool follows_its_inputs() const {
    const Page& page = *lesson_.page;
    const auto is_shown_there = [&](const Fact* fact) { return fact->seen >= page.lead_in.begin; };
    return std::ranges::any_of(grounds_, is_shown_there);
  }

  bool is_within(std::size_t reach) const {
    const auto is_near = [&](std::size_t place) { return place + reach >= step_.later.span.begin; };
    return std::ranges::all_of(step_.earlier.sources(),
                               [&](const Fact* fact) { return is_near(fact->seen); }) &&
           (!grounds_.empty() ||
            std::ranges::all_of(step_.earlier.definitions, is_near, &Span::end));
  }

  const Step& step_;
  const Assertion& assertion_;
  const Lesson& lesson_;
  const Tokens& tokens_;
  std::vector<Fact*> grounds_;
};

}  // namespace

report::Diagnostic unless_by_chance(report::Diagnostic holds, const Step& step,
                                    const Assertion& assertion, const Lesson& lesson) {
  const Agreement agreement(step, assertion, lesson);
  if (const auto reason = agreement.objection(); !reason.empty())
    return declined(holds.span, reason);
  const std::string assumption = agreement.assumption();
  if (assumption.empty()) return holds;
  const std::string note = "it holds if " + assumption;
  if (lesson.page->settings.strict) return declined(holds.span, note);
  holds.basis = Basis::convention;
  holds.message = holds.message.empty() ? note : note + ", and " + holds.message;
  return holds;
}

}  // namespace hinge::prose::following
