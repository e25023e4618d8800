// Tables. One of names and values gives inputs. In any other, each heading may be a name or a
// formula, and each row is then a case.

#include <algorithm>
#include <span>

#include "hinge/base/budget.hpp"
#include "hinge/evaluate/arithmetic.hpp"
#include "hinge/prose/following/lesson.hpp"
#include "hinge/prose/link.hpp"
#include "hinge/prose/sides.hpp"
#include "hinge/syntax/notation/vocabulary.hpp"
#include "hinge/text/spans.hpp"

namespace hinge::prose::following {
namespace {

using report::Diagnostic;

constexpr std::size_t longest_cell = 400;  // bytes

// A cell that names a column or a row: `$x$`, `Size ($x$)`, `Measured / Peak`, `z = wx + b`.
struct Heading {
  SharedTokens tokens{};
  Range range{};      // empty if it names nothing
  std::string key{};  // empty if it is a formula alone
  bool has_formula = false;
};

SharedTokens tokens_in(Span cell, const Page& page) {
  const Span read = cell.end - cell.begin > longest_cell ? Span{} : cell;
  return respelt(page.tokens_of(read, Passage::cell), page.document.visible);
}

Heading heading_in(Span cell, const Page& page) {
  Heading heading{tokens_in(cell, page)};
  const Tokens& tokens = *heading.tokens;
  if (tokens.all().size() == 1 && tokens[1].is(Token::word)) {
    const auto named =
        std::make_shared<Tokens>(Tokens{tokens.list, {Name::from(tokens[1].text).spelling()}});
    named->list[1].kind = Token::name;
    named->list[1].text = named->spelt.front();
    return {named, {1, 2}, key_at(named->list[1].text)};
  }
  const std::size_t last = tokens.all().end;
  const bool is_aside = last > 3 && tokens[last - 1].is(Token::close) &&
                        tokens[tokens[last - 1].partner - 1].is(Token::word);
  const std::size_t end = is_aside ? last - 1 : last;
  Range range = side_before(tokens, end);
  heading.has_formula = range.size() > 1 || tokens[range.begin - 1].is_sign();
  if (!tokens.has(range, Token::name) || tokens.has(range, Token::word)) return heading;
  if (tokens[range.begin - 1].is_sign()) range.begin = side_before(tokens, range.begin - 1).begin;
  heading.range = range;
  if (tokens[range.begin].is(Token::name) &&
      (range.size() == 1 || tokens[range.begin + 1].is_sign()))
    heading.key = key_at(tokens[range.begin].text);
  return heading;
}

// A cell that is all one calculation; its range is empty if it is not.
Heading working_in(Span cell, const Page& page) {
  Heading working{tokens_in(cell, page)};
  const Tokens& tokens = *working.tokens;
  const Range last = side_before(tokens, tokens.all().end);
  if (!last.empty() && (last.begin == 1 || tokens[last.begin - 1].is_sign()) &&
      is_calculated(tokens, last) && !tokens.has(last, Token::word, Token::noun))
    working.range = last;
  return working;
}

// Follows `heading = working = cell`, and says that the verdicts are about the cell.
void follow_cell(const Heading& heading, const Heading& working, Span cell, Lesson& lesson) {
  const SharedTokens value = tokens_in(cell, *lesson.page);
  const auto both = std::make_shared<std::pair<Tokens, std::array<SharedTokens, 3>>>(
      Tokens{}, std::array{heading.tokens, working.tokens, value});
  Tokens& tokens = both->first;
  tokens.list.push_back((*value)[0]);
  for (const Heading* part : {&heading, &working}) {
    if (!part->range.empty() && tokens.list.size() > 1)
      tokens.list.push_back(implied_token(Token::equals, "=", tokens.list.back()));
    for (std::size_t i = part->range.begin; i < part->range.end; ++i)
      tokens.list.push_back((*part->tokens)[i]);
  }
  const Range printed = value->all();
  const bool is_signed = (*value)[1].is(Token::approx);
  if (!is_signed) tokens.list.push_back(implied_token(Token::equals, "=", (*value)[1]));
  tokens.list.insert(tokens.list.end(), value->list.begin() + 1, value->list.end());
  link_brackets(tokens);
  const std::vector<Chain> chains = find_chains(tokens);
  if (printed.empty() || value->has(printed, Token::name, Token::word) || chains.size() != 1) {
    if (!heading.key.empty()) lesson.workings.assign(heading.key, nullptr);
    return;
  }
  const std::size_t first = lesson.diagnostics.size();
  lesson.unfinished.reset();
  guarded(cell, *lesson.page, [&] {
    follow({SharedTokens(both, &tokens), chains.data(), tokens.all(), false, nullptr, cell},
           lesson);
    return Diagnostic{};
  });
  for (Diagnostic& found : std::span(lesson.diagnostics).subspan(first)) found.span = cell;
  lesson.unfinished.reset();
}

// A cell that only looks like a calculation, such as the range `1-10`, fails in most rows. A name
// with a formula of its own needs no other row.
void drop_unshown_alarms(std::vector<Diagnostic>& found, std::size_t first) {
  const auto begin = found.begin() + static_cast<std::ptrdiff_t>(first);
  const auto is_right = [](const Diagnostic& one) { return one.verdict == Verdict::holds; };
  const auto is_unshown = [](const Diagnostic& one) {
    return is_alarm(one) && one.related.empty();
  };
  if (std::count_if(begin, found.end(), is_right) < std::count_if(begin, found.end(), is_alarm))
    found.erase(std::remove_if(begin, found.end(), is_unshown), found.end());
}

// Returns whether the row works its value out.
bool follow_row(std::span<const Span> before, Span value, Lesson& lesson) {
  const Heading working = working_in(before.back(), *lesson.page);
  // Of `| Learning rate | η | 0.1 |`, the cell nearest to the value names it.
  Heading name;
  for (std::size_t i = before.size(); name.key.empty() && i-- > 0;)
    name = heading_in(before[i], *lesson.page);
  if (name.key.empty()) name = {};
  const bool is_own_cell =
      !working.range.empty() &&
      (name.key.empty() || name.tokens->span_of(name.range).end <= before.back().begin);
  if (is_own_cell || !name.key.empty())
    follow_cell(name, is_own_cell ? working : Heading{}, value, lesson);
  return is_own_cell;
}

// `| Name | Value |`, and `| Name | Calculation | Value |`
bool follow_values(const LessonTable& table, Lesson& lesson) {
  static const syntax::WordSet titles("value values result 值 数值 값 valeur wert valor");
  const std::vector<Span>& titled = table.rows[0];
  const auto is_value = [&](Span title) {
    const std::string_view text = lesson.page->text(title);
    const std::size_t end = text.find_last_not_of("* ") + 1;
    const std::size_t begin = text.substr(0, end).find_last_of("* ") + 1;  // `Initial value`
    return titles.has(text.substr(begin, end - begin));
  };
  const auto column =
      static_cast<std::size_t>(std::ranges::find_if(titled, is_value) - titled.begin());
  if (column == 0 || column == titled.size()) return false;
  const std::size_t first = lesson.diagnostics.size();
  bool has_working = false;
  for (const std::vector<Span>& row : std::span(table.rows).subspan(1)) {
    if (column < row.size() && follow_row(std::span(row).first(column), row[column], lesson))
      has_working = true;
  }
  if (has_working && !lesson.is_vouched(table.span)) drop_unshown_alarms(lesson.diagnostics, first);
  return true;
}

class Cases {
 public:
  Cases(const LessonTable& table, Lesson& lesson) : table_(table), lesson_(lesson) {
    std::set<std::string> keys;
    for (const Span cell : table.rows[0]) {
      Heading heading = heading_in(cell, *lesson.page);
      // Under "w" and "the next w", the formulas are of the first.
      if (!heading.key.empty() && !keys.insert(heading.key).second) heading = {};
      columns_.push_back({std::move(heading)});
    }
  }

  void follow() {
    for (Column& column : columns_) {
      const Heading& heading = column.heading;
      column.is_derived = !heading.range.empty() &&
                          (heading.has_formula || lesson_.workings.formula_for(heading.key));
      if (const Meaning* meaning = lesson_.workings.find(heading.key))
        column.outside = meaning->fact;
    }
    const auto is_symbol = [](const Column& column) {
      return !column.heading.key.empty() && column.heading.key.size() < 3;
    };
    if (std::ranges::none_of(columns_, &Column::is_derived) &&
        std::ranges::none_of(columns_, is_symbol))
      return;
    for (const std::vector<Span>& row : std::span(table_.rows).subspan(1)) {
      if (is_summary(row)) continue;
      for (const bool is_derived : {false, true}) {
        for (std::size_t i = 0; i < std::min(row.size(), columns_.size()); ++i) {
          if (columns_[i].is_derived == is_derived && !columns_[i].heading.range.empty())
            read(columns_[i], row[i]);
        }
      }
    }
    for (Column& column : columns_) finish(column);
  }

 private:
  struct Column {
    Heading heading;
    bool is_derived = false;
    Fact* outside = nullptr;  // the value that its name had before the table
    std::vector<Fact*> facts{};
    std::vector<Diagnostic> found{};
  };

  bool is_summary(const std::vector<Span>& row) const {
    const std::string title = row.empty() ? "" : text::lower_case(lesson_.page->text(row[0]));
    return std::ranges::any_of(
        text::split("total|sum|mean|average|Σ|∑", '|'),
        [&](std::string_view word) { return text::has_phrase(title, word); });
  }

  // In a table of 0 and ±1, a sum may be an "or".
  bool is_truth_table() const {
    return std::ranges::all_of(
        std::span(table_.rows).subspan(1), [&](const std::vector<Span>& row) {
          return std::ranges::none_of(row, [&](Span cell) {
            return lesson_.page->text(cell).find_first_of(".23456789") != text::nowhere;
          });
        });
  }

  void read(Column& column, Span cell) {
    const std::string& key = column.heading.key;
    // Each row is a new case, though it may repeat a value of the row before.
    if (column.is_derived && !key.empty()) lesson_.workings.assign(key, nullptr);
    std::vector<Diagnostic> earlier = std::exchange(lesson_.diagnostics, std::move(column.found));
    follow_cell(column.heading, {}, cell, lesson_);
    column.found = std::exchange(lesson_.diagnostics, std::move(earlier));
    if (!key.empty()) column.facts.push_back(lesson_.workings[key].fact);
  }

  // The other rows show whether a heading was read as it was meant.
  void finish(Column& column) {
    const auto right = static_cast<std::size_t>(
        std::ranges::count(column.found, Verdict::holds, &Diagnostic::verdict));
    const bool is_shown = right >= 2 && 2 * right > column.found.size() &&
                          (right == column.found.size() || !is_truth_table());
    for (Diagnostic& found : column.found) {
      if (!is_shown && !lesson_.is_vouched(found.span)) continue;
      lesson_.diagnostics.push_back(std::move(found));
    }
    const std::string& key = column.heading.key;
    if (key.empty()) return;
    // After a table of several rows a name is what it was before, or else its whole column.
    const auto is_number = [](const Fact* fact) {
      return fact && std::holds_alternative<Real>(fact->worth.exact);
    };
    Fact* fact = column.outside;
    if (table_.rows.size() == 2 && column.facts.size() == 1) fact = column.facts[0];
    if (fact == nullptr && column.facts.size() > 1 &&
        std::ranges::all_of(column.facts, is_number)) {
      const auto all = [&](Value Worth::* view) {
        return make_list(
            map_entries(column.facts, [&](const Fact* each) { return each->worth.*view; }));
      };
      const bool is_mended =
          std::ranges::any_of(column.facts, [](const Fact* each) { return each->worth.is_mended; });
      fact = lesson_.workings.keep({.name = key,
                                    .worth = {all(&Worth::exact), all(&Worth::printed), is_mended},
                                    .span = table_.span});
    }
    lesson_.workings.assign(key, fact);
  }

  const LessonTable& table_;
  Lesson& lesson_;
  std::vector<Column> columns_;
};

}  // namespace

void follow_table(const LessonTable& table, Lesson& lesson) {
  const std::string_view text = lesson.page->text(table.span);
  if (table.rows.size() < 2 || text.find_first_of("0123456789") == text::nowhere) return;
  if (follow_values(table, lesson)) return;
  Cases(table, lesson).follow();
  if (lesson.is_of_networks && !lesson.is_vouched(table.span)) follow_columns(table, lesson);
}

}  // namespace hinge::prose::following
