#include "hinge/prose/cues.hpp"

#include <algorithm>
#include <set>

#include "hinge/syntax/notation/vocabulary.hpp"
#include "hinge/text/characters.hpp"

namespace hinge::prose {
namespace {

// Phrases are in lower case, with `|` between them.
constexpr std::string_view false_on_purpose =
    "is false|false statement|false:|is wrong|are wrong|be wrong|wrong:|(wrong|wrong!|wrongly|"
    "wrong answer|incorrect|incorrectly|not true|not correct|not hold|not satisfied|untrue|absurd|"
    "contradiction|inconsistent|no solution|is impossible,|is impossible.|mistake|mistakenly|"
    "misconception|fallacy|tempting|think that|claims that|hallucinates|hallucinated|pretend|"
    "❌|✗|✘";
constexpr std::string_view quiz =
    "true or false|true/false|find the error|spot the|which of the|which is right|"
    "which is correct|user:|assistant:|response:|prompt:";

bool mentions(const Page& page, Span span, std::string_view phrases) {
  const std::string text = text::lower_case(page.text(span));
  return std::ranges::any_of(text::split(phrases, '|'), [&](std::string_view phrase) {
    return text::has_phrase(text, phrase);
  });
}

// The part of `whole` that is near `claim`, so that a long passage is not read again for each
// claim.
Span around(Span claim, Span whole, std::size_t reach = 1000) {
  return {std::max(whole.begin, claim.begin - std::min(claim.begin, reach)),
          std::min(whole.end, claim.end + reach)};
}

Span text_of(const Sentence& sentence, Range range) {
  const Span whole = sentence.tokens.span_of(sentence.range);
  return around(sentence.tokens.span_of(range), whole);
}

// A quotation that is the value of an attribute, such as a caption, quotes nobody.
bool is_quoted(const Sentence& sentence, Range range) {
  constexpr std::size_t farthest = 30;
  const Tokens& tokens = sentence.tokens;
  std::size_t marks = 0;
  for (std::size_t i = range.begin - 1; i >= sentence.range.begin && i + farthest > range.begin;
       --i) {
    if (tokens[i].text != "\"") continue;
    if (marks++ == 0 && (tokens[i - 1].is_sign() || !tokens[i + 1].touches())) return false;
  }
  return marks % 2 == 1;
}

}  // namespace

bool is_mentioned(std::string_view phrases, Span claim, const Page& page) {
  const std::size_t section = std::min(page.heading.end, page.passage.begin);
  return mentions(page, around(claim, {section, page.passage.end}), phrases) ||
         mentions(page, around({page.heading.end, page.heading.end}, page.heading), phrases);
}

std::string_view cue_against(const Sentence& sentence, Range range, const Page& page) {
  static const syntax::WordSet supposers("if suppose assume whether unless until or");
  static const syntax::WordSet reporters("say says said claim claims claimed think thinks thought");
  const Tokens& tokens = sentence.tokens;
  const Token& before = tokens[range.begin - 1];
  const bool is_argument = before.is(Token::open) && !tokens[range.begin - 2].is_boundary() &&
                           tokens[range.begin - 2].is(Token::name, Token::macro) &&
                           (before.touches() && (before.maths || before.text == "("));
  if (tokens[sentence.range.end - 1].text == "?") return "it is a question";
  if (tokens[range.begin].struck) return "it is struck out";
  const Token& governor = before.text == "that" ? tokens[range.begin - 2] : before;
  if (is_argument || reporters.has(governor.text) || is_quoted(sentence, range))
    return "it is quoted";
  if (supposers.has(governor.text)) return "it is supposed";
  if (mentions(page, text_of(sentence, range), false_on_purpose))
    return "it may be false on purpose";
  const Span claim = tokens.span_of(range);
  const std::string_view lead_in = page.text(page.lead_in);
  const auto names_quiz = [&](Span title) {
    return mentions(page, around({title.begin, title.begin}, title, 40), "quiz");
  };
  const bool is_choice =
      page.in_list && (lead_in.substr(0, lead_in.find_last_not_of("* \n") + 1).ends_with('?') ||
                       names_quiz(page.document.passages[0].span) || names_quiz(page.heading));
  const bool is_asked =
      is_choice || mentions(page, around(claim, page.passage), quiz) ||
      (page.text(page.lead_in).find_first_of("?:") != std::string_view::npos &&
       mentions(page, around({page.lead_in.end, page.lead_in.end}, page.lead_in), quiz));
  return is_asked ? "it is in a quiz or a dialogue" : "";
}

bool can_read_cues(Span claim, const Page& page) {
  constexpr std::size_t fewest_words = 40;
  static const syntax::WordSet commonest("the and are this that with for from has not all you");
  const std::string_view text = page.text(around(claim, {0, page.document.visible.size()}, 8000));
  std::size_t words = 0;
  std::size_t english = 0;
  std::set<std::string_view> seen;  // a log or a table repeats a few words, in no language
  for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
    for (end = at; end < text.size();) {
      const text::Character next = text::first_character(text.substr(end));
      if (!text::is_letter(text[end]) && next.kind != text::Character::letter &&
          next.kind != text::Character::ideograph)
        break;
      end += next.bytes.size();
    }
    if (end - at < 3 || (at > 0 && !text::is_space(text[at - 1]) && text::is_ascii(text[at])))
      continue;
    if (seen.insert(text.substr(at, end - at)).second)
      words += 1 + ((end - at) / 16);  // Chinese has no spaces
    english += commonest.has(text.substr(at, end - at)) ? 1 : 0;
  }
  return words < fewest_words || 25 * english > words;
}

bool names_the_sigmoid(const Sentence& sentence, const Page& page) {
  return is_mentioned("sigmoid|logistic", sentence.tokens[sentence.range.end - 1].span, page);
}

}  // namespace hinge::prose
