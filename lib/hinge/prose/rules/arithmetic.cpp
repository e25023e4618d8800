// arithmetic: each link of each chain of equalities. A chain gets one verdict, that of its worst
// link.

#include <algorithm>
#include <vector>

#include "hinge/prose/link.hpp"
#include "hinge/prose/rules/rules.hpp"
#include "hinge/prose/sides.hpp"
#include "hinge/syntax/notation/vocabulary.hpp"

namespace hinge::prose {
namespace {

using report::Diagnostic;

int urgency_of(const Diagnostic& found) {
  if (found.verdict == Verdict::holds) return static_cast<int>(found.basis.value_or(Basis::exact));
  return found.verdict == Verdict::wrong ? 300 : found.verdict == Verdict::undecided ? 200 : 100;
}

class ChainCheck {
 public:
  ChainCheck(const Chain& chain, const Sentence& sentence, const Bindings& bindings, Page& page)
      : chain_(chain),
        sentence_(sentence),
        tokens_(sentence.tokens),
        bindings_(bindings),
        page_(page) {}

  void run() {
    std::optional<Diagnostic> worst;
    std::size_t worst_link = 0;
    std::vector<bool> is_sound;  // for each link
    for (std::size_t i = 0; i < chain_.signs.size(); ++i) {
      std::optional<Diagnostic> found = check_link(i);
      is_sound.push_back(found ? found->verdict == Verdict::holds
                               : i == 0 && is_name(chain_.sides[0]));
      if (found && !found->verdict) {
        page_.report(report::Code::arithmetic, *std::move(found));
      } else if (found && (!worst || urgency_of(*found) > urgency_of(*worst))) {
        worst = std::move(found);
        worst_link = i;
      }
    }
    if (!worst) return;
    std::size_t first = chain_.sides[0].empty() ? 1 : 0;
    std::size_t last = chain_.signs.size();
    if (worst->verdict == Verdict::holds) {
      // It must not be said of a link that was passed over.
      for (first = worst_link; first > 0 && is_sound[first - 1];) --first;
      for (last = worst_link + 1; last < is_sound.size() && is_sound[last];) ++last;
    } else {
      worst->focus = worst->focus.value_or(worst->span);
    }
    const Span whole = tokens_.span_of({chain_.sides[first].begin, chain_.sides[last].end});
    worst->span = {std::min(whole.begin, worst->span.begin), std::max(whole.end, worst->span.end)};
    page_.report(report::Code::arithmetic, *std::move(worst));
  }

 private:
  // A name by itself is being defined.
  bool is_name(Range side) const { return side.size() == 1 && tokens_[side.begin].is(Token::name); }

  bool is_approximate(std::size_t i) const {
    return tokens_[chain_.signs[i]].is(Token::approx) ||
           tokens_[chain_.sides[i + 1].begin].is(Token::hedge) ||
           tokens_[chain_.sides[i].begin].is(Token::hedge) ||
           tokens_[chain_.sides[0].begin - 1].is(Token::hedge);
  }

  std::optional<Diagnostic> check_link(std::size_t i) {
    const Range left = chain_.sides[i];
    const Range right = chain_.sides[i + 1];
    const Link link{sentence_, left, right, bindings_, is_approximate(i)};
    const std::optional<Range> calculation = std::exchange(calculation_, std::nullopt);
    const bool left_calculates = is_calculated(tokens_, left);
    const bool right_calculates = is_calculated(tokens_, right);
    if (link.approximate && !right_calculates) {
      if (const auto number = printed_number(tokens_, right))
        page_.rounded.insert(abs(number->value));
    }
    if (left.empty() || right.empty() || is_name(left) || is_name(right)) return std::nullopt;

    // Before anything but a number, a tilde has other meanings.
    if (tokens_[chain_.signs[i]].text == "~" && !printed_number(tokens_, right))
      return std::nullopt;

    const bool is_unread =
        tokens_.has(left, Token::unknown, Token::macro) || tokens_.has(right, Token::unknown);
    if (is_unread || !bindings_.covers(tokens_, left) ||
        !bindings_.covers(tokens_, without_remark(right))) {
      if (!left_calculates || !tokens_.has(left, Token::number) || !printed_number(tokens_, right))
        return std::nullopt;
      return declined(link.span(),
                      is_unread ? "it cannot be read whole" : "it has a name with no value");
    }
    if (!left_calculates && !right_calculates) return check_restatement(link, calculation);
    if (!right_calculates) calculation_ = left;
    if (without_remark(right).end == right.end) return judge(link, page_);

    Diagnostic found =
        judge({sentence_, left, without_remark(right), bindings_, link.approximate}, page_);
    soften(found, "the command after it is an operator");
    return found;
  }

  // In `= 4 \thus P(1)`, an unknown command most likely starts the next thought.
  Range without_remark(Range side) const {
    const Token& next = tokens_[side.begin + 1];
    const bool remarks = side.size() > 2 && tokens_[side.begin].is(Token::number) &&
                         next.is(Token::macro) && !next.touches() &&
                         tokens_[side.begin + 2].is(Token::name);
    return remarks ? Range{side.begin, side.begin + 1} : side;
  }

  // Two printed numbers make a claim only as a conversion, or as two forms of one result.
  std::optional<Diagnostic> check_restatement(const Link& link, std::optional<Range> calculation) {
    const auto left = printed_number(tokens_, link.left);
    const auto right = printed_number(tokens_, link.right);
    if (!left || !right) return std::nullopt;
    const bool converts =
        tokens_.has(link.left, Token::unit) && tokens_.has(link.right, Token::unit);
    const bool is_bare = !tokens_.has(link.range(), Token::unit, Token::noun);
    const bool is_claim =
        converts || (is_bare && (calculation || left->form == syntax::Literal::scientific));
    if (!is_claim && left->scale == right->scale && left->form == right->form) return std::nullopt;
    calculation_ = calculation;

    // The second may have more digits than the first, so it answers to the calculation.
    std::optional<Diagnostic> answer;
    if (calculation && is_bare)
      answer = judge({sentence_, *calculation, link.right, bindings_, link.approximate}, page_);
    if (answer && answer->verdict == Verdict::holds) return answer;
    Diagnostic found = judge(link, page_);
    if (found.verdict == Verdict::holds) return found;
    if (answer || !is_claim) return answer;
    const Fit reversed = fit_of(*left, link.approximate, right->value);
    return is_bare && reversed <= Fit::rounded ? std::nullopt : std::optional(found);
  }

  const Chain& chain_;
  const Sentence& sentence_;
  const Tokens& tokens_;
  const Bindings& bindings_;
  Page& page_;
  std::optional<Range> calculation_;  // the one that the side before this link is the result of
};

}  // namespace

void check_chains(const Sentence& sentence, Page& page) {
  if (sentence.chains.empty()) return;
  const Bindings bindings;
  for (const Chain& chain : sentence.chains) ChainCheck(chain, sentence, bindings, page).run();
}

}  // namespace hinge::prose
