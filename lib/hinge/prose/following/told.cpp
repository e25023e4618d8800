// What only words tie to the rest: a list that stands alone, and a function that is named.

#include <algorithm>

#include "hinge/prose/following/explanations.hpp"
#include "hinge/prose/following/likeness.hpp"
#include "hinge/prose/following/opening.hpp"
#include "hinge/prose/link.hpp"
#include "hinge/syntax/notation/vocabulary.hpp"
#include "hinge/text/spans.hpp"

namespace hinge::prose::following {
namespace {

constexpr std::size_t longest_lead_in = 400;  // bytes

// Whether the bracket at `open` holds numbers, and ends its formula.
bool is_printed_list(const Tokens& tokens, std::size_t open) {
  const std::size_t end = tokens[open].partner + 1;
  return tokens[open].is(Token::open) && tokens[open - 1].is_boundary() && end > open + 3 &&
         tokens[end].is_boundary() && !tokens[end].is_sign() && !tokens[end].is(Token::order) &&
         !(tokens[end].is(Token::line) && tokens[end + 1].is_sign()) &&
         !tokens.has({open, end}, Token::name, Token::word);
}

bool has_own_line(const Tokens& tokens, Range list) {
  const Token& before = tokens[list.begin - 1];
  const bool is_led_to =
      before.text == "→" && before.is(Token::pause) && tokens[list.begin - 2].is(Token::word);
  return (is_led_to || before.is(Token::edge, Token::line)) &&
         tokens[list.end].is(Token::edge, Token::line, Token::stop);
}

Fact* kept(const Side& list, Lesson& lesson) {
  Fact fact{.name = std::string(unnamed_list), .worth = list.worth, .span = list.span};
  if (looks_worked_out(*list.printed_value())) fact.rounding = list.parsed.amount;
  return lesson.workings.keep(std::move(fact));
}

report::Diagnostic verdict_on_told(const Side& source, Side& list, const SharedTokens& tokens,
                                   Range range, Lesson& lesson) {
  const Chain chain{{range}, {}};
  const Step step{Step::told, source, source, list, false};
  lesson.rest_on(source.sources(), list.span, false);
  const Assertion assertion{tokens, &chain, range};
  const bool is_vouched = lesson.is_vouched(list.span);
  report::Diagnostic found = is_vouched ? bind(step, lesson) : weigh(step, assertion, lesson);
  if (found.verdict) list.worth.exact = source.worth.exact;
  if (found.verdict != Verdict::holds || is_vouched) return found;
  return unless_by_chance(std::move(found), step, assertion, lesson);
}

// A column as one list; null unless each of its cells is a number.
SharedTokens column_of(const LessonTable& table, std::size_t column, const Page& page) {
  constexpr std::size_t longest_number = 24;  // bytes
  const auto list = std::make_shared<Tokens>(Tokens{{Token{}}, {}});
  for (std::size_t row = 1; row < table.rows.size(); ++row) {
    if (column >= table.rows[row].size() ||
        page.text(table.rows[row][column]).size() > longest_number)
      return nullptr;
    const Tokens cell = page.tokens_of(table.rows[row][column], Passage::cell);
    const auto is_of_number = [](const Token& token) {
      return !token.expanded && (token.is(Token::number, Token::minus) || token.text == "%");
    };
    if (cell.all().empty() || cell.count(cell.all(), is_of_number) != cell.all().size())
      return nullptr;
    list->list.push_back(
        implied_token(row == 1 ? Token::open : Token::comma, row == 1 ? "[" : ",", cell[1]));
    for (std::size_t i = 1; i < cell.all().end; ++i) {
      list->list.push_back(cell[i]);
      list->list.back().text = list->spelt.emplace_front(cell[i].text);
      if (i == 1) list->list.back().gap = Token::space;
    }
  }
  list->list.push_back(implied_token(Token::close, "]", list->list.back()));
  list->list.emplace_back();
  link_brackets(*list);
  return list;
}

// Checks it against what words say of it, and keeps it for the next words to speak of.
report::Diagnostic follow_list(const SharedTokens& tokens, Range range, Lesson& lesson) {
  std::optional<Side> list = lesson.reader().read({.tokens = tokens}, range);
  if (!list || !list->printed_value() || width_of(list->worth.exact) < 2) return {};
  const bool is_vouched = lesson.is_vouched(list->span);
  const std::optional<Side> source =
      (*tokens)[range.begin - 1].is_sign() ? std::nullopt : explanation_of(*list, "", lesson);
  report::Diagnostic found;
  if (source) found = verdict_on_told(*source, *list, tokens, range, lesson);
  if (!is_vouched && lesson.is_of_networks) lesson.note(*kept(*list, lesson));
  return found;
}

}  // namespace

std::size_t follow_lone_lists(const SharedTokens& shared, Range stretch, Lesson& lesson) {
  const Tokens& tokens = *shared;
  std::size_t i = stretch.begin;
  for (; lesson.may_have_lists() && i < stretch.end; ++i) {
    if (!tokens[i].is(Token::open)) continue;
    const Range range{i, tokens[i].partner + 1};
    const Span span = tokens.span_of(range);
    i = range.end - 1;
    const bool is_inline =
        lesson.is_of_networks && !tokens[range.begin].opens("(") && !lesson.is_vouched(span);
    if (!is_printed_list(tokens, range.begin) || !(is_inline || has_own_line(tokens, range)) ||
        (!lesson.latest_lists.empty() && lesson.latest_lists.back()->span.end >= span.end))
      continue;
    report::Diagnostic found =
        guarded(span, *lesson.page, [&] { return follow_list(shared, range, lesson); });
    if (found.verdict) found.code = report::Code::followed_value;
    if (!found.message.empty() || found.verdict) lesson.report(std::move(found));
  }
  return i;
}

void follow_columns(const LessonTable& table, Lesson& lesson) {
  constexpr std::size_t largest = 12;  // rows or columns
  if (table.rows.size() < 3 || table.rows.size() > largest || table.rows[0].size() > largest)
    return;
  const Page& page = *lesson.page;
  std::vector<Fact*> columns;
  for (std::size_t i = 0; i < table.rows[0].size(); ++i) {
    const SharedTokens tokens = column_of(table, i, page);
    if (!tokens) continue;
    report::Diagnostic found = guarded(table.span, page, [&]() -> report::Diagnostic {
      std::optional<Side> list = lesson.reader().read({.tokens = tokens}, tokens->all());
      if (!list || !list->printed_value()) return {};
      const std::string words =
          text::lower_case(page.text(text::trimmed(page.document.visible, table.rows[0][i])));
      // A heading that is a formula has been read with each row.
      const auto source = words.find_first_of("(=^") == text::nowhere
                              ? explanation_of_column(*list, words, columns, lesson)
                              : std::nullopt;
      report::Diagnostic verdict;
      if (source) verdict = verdict_on_told(*source, *list, tokens, tokens->all(), lesson);
      columns.push_back(kept(*list, lesson));
      return verdict;
    });
    found.code = report::Code::followed_value;
    if (found.verdict == Verdict::holds || is_alarm(found)) lesson.report(std::move(found));
  }
}

SharedTokens with_name_from_lead_in(SharedTokens tokens, Lesson& lesson) {
  const Page& page = *lesson.page;
  if (!is_printed_list(*tokens, 1) || page.text(page.lead_in).size() > longest_lead_in ||
      lesson.is_vouched(page.passage))
    return tokens;
  const SharedTokens words =
      respelt(page.tokens_of(page.lead_in, Passage::paragraph), page.document.visible);
  std::size_t end = words->all().end;
  while (end > 1 && text::is_one_of((*words)[end - 1].text, {":", "is", "are", "be", "="})) --end;
  const std::size_t at = name_before(*words, end);
  if (at == 0) return tokens;
  const std::string key = key_at((*words)[at].text);
  // A name that has been printed is what the list was worked out from.
  const Meaning* known = lesson.workings.find(key);
  if (known != nullptr && known->printed != nullptr) return tokens;

  const auto both = std::make_shared<std::pair<Tokens, SharedTokens>>(
      Tokens{tokens->list, {std::string((*words)[at].text)}}, tokens);
  Tokens& named = both->first;
  const Token place{.span = {named[1].span.begin, named[1].span.begin}};
  named.list.insert(named.list.begin() + 1, {implied_token(Token::name, named.spelt.front(), place),
                                             implied_token(Token::equals, loose_sign, place)});
  link_brackets(named);
  return {both, &named};
}

void hear_functions(const Tokens& tokens, Lesson& lesson) {
  static const syntax::WordSet verbs("is are be denotes denote =");
  static const syntax::WordSet functions("sigmoid logistic relu tanh softmax");
  for (std::size_t i = 2; i + 1 < tokens.list.size(); ++i) {
    if (!tokens[i - 1].is(Token::name) || !verbs.has(tokens[i].text)) continue;
    const std::size_t at = text::is_one_of(tokens[i + 1].text, {"the", "a"}) ? i + 2 : i + 1;
    const std::string word = syntax::key_of(tokens[at]);
    if (!functions.has(word) || !tokens[at + 1].is_boundary() || tokens[at + 1].text == "of")
      continue;
    for (std::size_t name = i - 1; tokens[name].is(Token::name); name -= 2) {
      lesson.workings[key_at(tokens[name].text)].built_in =
          syntax::function_named(word).value_or("");
      if (tokens[name - 1].text != "and" && !tokens[name - 1].is(Token::comma)) break;
    }
  }
}

}  // namespace hinge::prose::following
