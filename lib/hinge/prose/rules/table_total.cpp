// table-total: in a table whose last row is headed "Total", each column of numbers adds up.

#include <algorithm>
#include <optional>

#include "hinge/prose/likeness.hpp"
#include "hinge/prose/link.hpp"
#include "hinge/prose/rules/rules.hpp"
#include "hinge/prose/sides.hpp"
#include "hinge/syntax/notation/vocabulary.hpp"

namespace hinge::prose {
namespace {

using syntax::WordSet;

constexpr std::size_t longest_summand = 1000;  // bytes

Tokens cell_of(const Page& page, const std::vector<Span>& row, std::size_t column) {
  const Span span = column < row.size() ? row[column] : Span{};
  return page.tokens_of({span.begin, std::min(span.end, span.begin + longest_summand)},
                        Passage::cell);
}

bool says(const Tokens& cell, const WordSet& words) {
  return cell.count(cell.all(), [&](const Token& token) { return words.has(token.text); }) > 0;
}

// The word alone, or `Total parameters`. `Total time` may be one measure among others.
bool is_total_label(const Tokens& label) {
  static const WordSet totals("total totals sum");
  const Range all = label.all();
  return totals.has(label[1].text) &&
         (all.size() == 1 ||
          (all.size() == 2 && (label[2].is(Token::pause) || label[2].text.starts_with("param"))));
}

// A row that stands for several, or for a part or a sum of others.
bool is_irregular(const Tokens& label) {
  static const WordSet words(
      "total subtotal sum per each repeated which shared tied these including incl discount less "
      "minus x");
  return says(label, words) || label.has(label.all(), Token::times, Token::ellipsis) ||
         label.count(label.all(),
                     [](const Token& t) { return t.is(Token::name) && t.text[0] == 'x'; }) > 0;
}

// A cell's number, or the result of its calculation.
struct Entry {
  Tokens tokens;
  Range range;
  syntax::Literal number;
};

// The numbers of a column, the total last; none if it holds anything else but dashes and blanks.
std::vector<Entry> column_of(const LessonTable& table, std::size_t column, const Page& page) {
  std::vector<Entry> entries;
  for (std::size_t row = 1; row < table.rows.size(); ++row) {
    Tokens cell = cell_of(page, table.rows[row], column);
    const bool is_blank = !cell.has(cell.all(), Token::number, Token::word, Token::name,
                                    Token::ellipsis, Token::macro);
    if (is_blank && row + 1 < table.rows.size()) continue;
    const Range range = side_before(cell, cell.all().end);
    const auto number = printed_number(cell, range);
    if (!number || number->form == syntax::Literal::fraction ||
        !cell[range.begin - 1].is(Token::edge, Token::equals, Token::approx, Token::hedge))
      return {};
    entries.push_back({std::move(cell), range, *number});
  }
  return entries;
}

syntax::Parsed sum_of(std::span<const Entry> entries, syntax::Reading reading) {
  syntax::Parsed sum{{{.kind = Expression::sum}}};
  for (const Entry& entry : entries) {
    syntax::Parsed term = syntax::parse_formula(entry.tokens, entry.range, {}, reading);
    if (!sum.unit) sum.unit = term.unit;
    if (term.unit && term.unit->dimension != sum.unit->dimension)
      throw Error("its rows are in different units");
    if (term.unit && term.unit->size != sum.unit->size)
      term.amount = {
          .kind = Expression::product,
          .operands = {term.amount, {.literal = Decimal{term.unit->size / sum.unit->size}}}};
    sum.open |= term.open;
    sum.amount.operands.push_back(std::move(term.amount));
  }
  return sum;
}

// An average lies among its rows, and a product far above them. Only a heading can rule those out.
bool may_be_no_sum(const std::vector<Entry>& entries, const Tokens& heading) {
  static const WordSet counts("parameters params weights biases count points marks");
  static const WordSet rates("avg average mean per rate max min");
  if (says(heading, rates)) return true;
  const Rational total = abs(entries.back().number.value);
  Rational sum = 0;
  Rational greatest = 0;
  for (const Entry& entry : std::span(entries).first(entries.size() - 1)) {
    sum += abs(entry.number.value);
    greatest = std::max(greatest, abs(entry.number.value));
  }
  const bool is_multiple = sum != 0 && is_integer(total / sum) && total != 10 * sum;
  return is_multiple || ((total <= greatest || total > 2 * sum) && !says(heading, counts));
}

report::Diagnostic judge_column(const LessonTable& table, std::size_t column,
                                const std::vector<Entry>& entries, Page& page) {
  const Entry& total = entries.back();
  const Span span = total.tokens.span_of(total.range);
  const auto is_hedged = [](const Entry& entry) {
    return entry.tokens[entry.range.begin - 1].is(Token::hedge, Token::approx);
  };
  const Bindings none;
  const Equation equation{[&](syntax::Reading reading) {
                            return sum_of(std::span(entries).first(entries.size() - 1), reading);
                          },
                          [&](syntax::Reading reading) {
                            return syntax::parse_formula(total.tokens, total.range, {}, reading);
                          },
                          none,
                          std::ranges::any_of(entries, is_hedged),
                          false,
                          unit_of(total.tokens, total.range)};
  return guarded(span, page, [&] {
    // Any decimal in a table may be rounded.
    std::set<Rational> rounded;
    for (const Entry& entry : entries) rounded.insert(abs(entry.number.value));
    const Comparison comparison = compare(equation, rounded);
    if (!holds(comparison.fit)) {
      const bool is_regular =
          std::none_of(table.rows.begin() + 1, table.rows.end() - 1,
                       [&](const auto& row) { return is_irregular(cell_of(page, row, 0)); });
      // Shares that are rounded need not make 100%.
      const bool is_shares = total.number.scale < 0 &&
                             is_within(total.number.value, 1.03_q, entries_of(comparison.bare)[0]);
      if (!is_regular || is_shares || equation.approximate || comparison.fit == Fit::other_unit ||
          may_be_no_sum(entries, cell_of(page, table.rows[0], column)))
        return declined(span, "the column may not be one that adds up");
    }
    report::Diagnostic found = verdict_on(comparison, equation, span, page);
    const auto is_left_out = [&](const Entry& entry) {
      return holds(
          fit_of(total.number, false, entries_of(comparison.bare)[0] - entry.number.value));
    };
    if (found.verdict == Verdict::wrong && entries.size() > 4 &&
        std::ranges::any_of(entries, is_left_out))
      soften(found, "one row is the sum of others");
    if (!is_slip(total.number, entries_of(comparison.truth())[0]))
      soften(found, "the column is not one that adds up");
    if (is_alarm(found)) found.explanation = {"a total is the sum of the rows above it"};
    return found;
  });
}

}  // namespace

void check_table_total(const LessonTable& table, Page& page) {
  if (table.rows.size() < 4 || !is_total_label(cell_of(page, table.rows.back(), 0))) return;
  for (std::size_t column = 1; column < table.rows.back().size(); ++column) {
    const std::vector<Entry> entries = column_of(table, column, page);
    if (entries.size() >= 3)
      page.report(report::Code::table_total, judge_column(table, column, entries, page));
  }
}

}  // namespace hinge::prose
