// The ways to set out a matrix that the notation does not read: rows with no bracket around them
// all, remarks beside them, a note of the shape, and the axis that a function takes.

#include <algorithm>
#include <optional>

#include "hinge/prose/following/respell.hpp"
#include "hinge/text/spans.hpp"

namespace hinge::prose::following {
namespace {

// The first token of the line after that of token `i`, or the line end before it.
std::size_t end_of_line(const Tokens& tokens, std::size_t i, std::string_view text) {
  for (++i; !tokens[i].is(Token::line, Token::edge); ++i) {
    const Span gap{tokens[i - 1].span.end, std::max(tokens[i - 1].span.end, tokens[i].span.begin)};
    if (text::slice(text, gap).find('\n') != text::nowhere) break;
  }
  return i;
}

bool starts_remark(const Tokens& tokens, std::size_t i, std::string_view text) {
  return !tokens[i].maths && !tokens[i].touches() &&
         (text::is_one_of(text::slice(text, tokens[i].span), {"#", "←", "<-"}) ||
          (tokens[i].opens("(") && tokens[i + 1].is(Token::word)) ||
          text.substr(tokens[i].span.begin).starts_with("//"));
}

// `(2×3)` or `{2 \times 3}`
bool is_shape(const Tokens& tokens, std::size_t open) {
  return tokens[open].is(Token::open) && tokens[open].partner == open + 4 &&
         tokens[open + 1].is_whole() && tokens[open + 2].is_cross() && tokens[open + 3].is_whole();
}

// Where the `, axis=0` or `, keepdims=True` at `i` ends; else `i`. An axis goes into the name of
// its function, unless it is the one that softmax takes anyway.
std::size_t end_of_option(Tokens& tokens, std::size_t i) {
  if (!tokens[i].is(Token::comma) || !tokens[i + 2].is_sign()) return i;
  if (tokens[i + 1].text.starts_with("keepdim")) return i + 4;
  const std::size_t axis = tokens[i + 3].is(Token::minus) ? i + 4 : i + 3;
  const Token& close = tokens[tokens[axis + 1].is(Token::comma) ? axis + 5 : axis + 1];
  if (!text::is_one_of(tokens[i + 1].text, {"axis", "dim"}) || !close.is(Token::close)) return i;
  Token& function = tokens.list[close.partner - 1];
  if (tokens[axis].text == "1" && function.text.ends_with("oftmax")) return axis + 1;
  const bool is_sum = function.text.ends_with("sum");
  if (tokens[axis].text != "0" || !(is_sum || function.text.ends_with("mean"))) return i;
  function.text = is_sum ? "sum of rows" : "mean of rows";
  return axis + 1;
}

// Where what starts at `i` ends, if it adds nothing to the value of a list; else `i`.
std::size_t end_of_aside(const Tokens& tokens, std::size_t i, bool is_in_list,
                         std::string_view text) {
  const Token& token = tokens[i];
  const Token& before = tokens[i - 1];
  // A word before each row of `[[1, 2], [3, 4]]`.
  if (token.is(Token::word, Token::name, Token::noun) && tokens[i + 1].opens("[") &&
      !tokens[i + 1].touches() && (is_in_list || tokens[i + 2].opens("[")) &&
      (i == 1 || end_of_line(tokens, i - 1, text) == i || before.is(Token::line)))
    return i + 1;
  if (token.is(Token::word, Token::number, Token::stop)) return i;
  if (is_in_list && before.is(Token::comma, Token::close) && starts_remark(tokens, i, text))
    return end_of_line(tokens, i, text);
  if (before.is(Token::close) && tokens[before.partner].opens("[") &&
      tokens[before.partner - 1].is_boundary() && token.is(Token::pause, Token::order) &&
      !tokens.has({before.partner, i}, Token::name) && starts_remark(tokens, i, text)) {
    // Under it may stand the next row.
    const std::size_t end = end_of_line(tokens, i, text);
    if (tokens[end].is(Token::line, Token::edge) && !tokens[end + 1].opens("[")) return end;
  }
  if (before.is(Token::name) && !token.touches() && is_shape(tokens, i) &&
      (tokens[i + 5].is_sign() || tokens[i + 5].text == ":") && !tokens[i - 2].is_operator() &&
      !tokens[i - 2].is_sign())
    return i + 5;
  if (before.is(Token::close) && token.is(Token::subscript) && is_shape(tokens, i + 1))
    return i + 6;
  if (before.is(Token::close) && token.is(Token::order) && tokens[i + 2].is(Token::caret) &&
      text::is_one_of(text::slice(text, token.span), {"∈", "\\in"}))
    return tokens[i + 3].is(Token::open) ? tokens[i + 3].partner + 1 : i + 4;
  const bool is_constructor = token.is(Token::name) && tokens[i + 1].opens("(") &&
                              text::is_one_of(token.text, {"np.array", "torch.tensor"});
  // Markdown halves the `\\` that ends a row, in what is pasted from it.
  const bool is_halved = token.is(Token::unknown, Token::macro) && tokens[i + 1].is(Token::row) &&
                         text::slice(text, token.span) == "\\";
  return is_constructor || is_halved ? i + 1 : i;
}

void drop_options(Tokens& tokens) {
  for (std::size_t i = 1; i < tokens.all().end; ++i) {
    for (std::size_t at = i, end = std::min(end_of_option(tokens, i), tokens.all().end); at < end;
         ++at)
      tokens.list[at].kind = Token::bar;
  }
  if (std::erase_if(tokens.list, [](const Token& token) { return token.is(Token::bar); }) > 0)
    link_brackets(tokens);
}

void drop_asides(Tokens& tokens, std::string_view text) {
  std::vector<Token> kept{tokens[0]};
  kept.reserve(tokens.list.size());
  std::size_t list_end = 0;
  for (std::size_t i = 1; i < tokens.list.size();) {
    const std::size_t end = std::min(end_of_aside(tokens, i, i < list_end, text), tokens.all().end);
    if (end > i) {
      i = end;
      continue;
    }
    if (tokens[i].opens("[")) list_end = std::max<std::size_t>(list_end, tokens[i].partner);
    if (i == list_end && kept.back().is(Token::line)) kept.pop_back();
    if (i == list_end && kept.back().is(Token::comma)) kept.pop_back();
    kept.push_back(tokens[i++]);
  }
  if (kept.size() == tokens.list.size()) return;
  tokens.list = std::move(kept);
  link_brackets(tokens);
}

// A line that is one row: `cat [1, 0]`, `X = [1 0]  ← cat`, `1 0 -1`.
struct Row {
  Range formula;  // what stands before it, up to a sign
  Range entries;
  std::size_t width = 0;
  std::size_t end = 0;  // of the line
};

std::optional<Row> row_at(const Tokens& tokens, std::size_t first, std::string_view text) {
  std::size_t at = first;
  if (tokens[first].maths) return std::nullopt;
  for (Range side = side_from(tokens, at); tokens[side.end].is(Token::equals);
       side = side_from(tokens, at))
    at = side.end + 1;
  const Range formula{first, at};
  if (formula.empty() && tokens[at].is(Token::word, Token::name) && !tokens[at + 1].touches()) ++at;
  const bool is_bracketed = tokens[at].opens("[") || tokens[at].opens("unknown");
  // The lexer has stacked the rows under a sign, unless a remark made it unsure.
  if (!formula.empty() && tokens[at].opens("[")) return std::nullopt;
  if (is_bracketed && text::slice(text, tokens[at].span) == "|") return std::nullopt;
  Range entries{is_bracketed ? at + 1 : at, is_bracketed ? at + 1 : at};
  while (tokens[entries.end].is(Token::number) ||
         (is_bracketed && tokens[entries.end].text == ",") ||
         (tokens[entries.end].is(Token::minus) && tokens[entries.end + 1].touches()))
    ++entries.end;
  if (is_bracketed && entries.end != tokens[at].partner) return std::nullopt;
  std::size_t end = entries.end + (is_bracketed ? 1 : 0);
  if (starts_remark(tokens, end, text)) end = end_of_line(tokens, end, text);
  const std::size_t width =
      tokens.count(entries, [](const Token& t) { return t.is(Token::number); });
  if (width < 2 || !tokens[end].is(Token::line, Token::edge)) return std::nullopt;
  return Row{formula, entries, width, end};
}

void add_matrix(const Tokens& tokens, const std::vector<Row>& rows, std::vector<Token>& out) {
  const auto copy = [&](Range range) {
    for (std::size_t i = range.begin; i < range.end; ++i) out.push_back(tokens[i]);
  };
  const auto mark = [&](Token::Kind kind, std::string_view sign, std::size_t place) {
    out.push_back({.kind = kind, .text = sign, .span = tokens[place].span});
  };
  copy(rows[0].formula);
  mark(Token::open, "[", rows[0].entries.begin);
  out.back().gap = Token::space;
  for (const Row& row : rows) {
    copy(row.entries);
    mark(Token::row, ";", row.entries.end - 1);
  }
  out.pop_back();
  mark(Token::close, "]", rows.back().entries.end - 1);
}

void stack_rows(Tokens& tokens, std::string_view text) {
  std::vector<Token> out{tokens[0]};
  out.reserve(tokens.list.size());
  for (std::size_t i = 1; i < tokens.list.size();) {
    std::vector<Row> rows;
    for (std::size_t at = i; tokens[at - 1].is(Token::line) || at == 1; at = rows.back().end + 1) {
      const std::optional<Row> row = row_at(tokens, at, text);
      if (!row || (!rows.empty() && !row->formula.empty())) break;
      rows.push_back(*row);
    }
    const auto is_ragged = [&](const Row& row) { return row.width != rows[0].width; };
    // Where the sign is on a middle line, the rows above it are not known to be its own.
    const bool is_whole = rows.size() > 1 && std::ranges::none_of(rows, is_ragged) &&
                          (rows[0].formula.empty() || i < 2 || !tokens[i - 2].is(Token::close) ||
                           tokens[side_before(tokens, i - 1).begin - 1].is_sign());
    if (is_whole) {
      add_matrix(tokens, rows, out);
      i = rows.back().end;
    }
    std::size_t end = rows.empty() ? i : rows.back().end;
    if (tokens[end].is(Token::open)) end = tokens[end].partner;
    while (i <= end) out.push_back(tokens[i++]);
  }
  tokens.list = std::move(out);
  link_brackets(tokens);
}

}  // namespace

void read_layouts(Tokens& tokens, std::string_view text) {
  if (tokens.has(tokens.all(), Token::function)) drop_options(tokens);
  if (tokens.has(tokens.all(), Token::open)) drop_asides(tokens, text);
  if (!tokens[1].maths && tokens.has(tokens.all(), Token::line)) stack_rows(tokens, text);
  // Rows that are drawn between bars are a matrix where they are given a name.
  for (std::size_t i = 2; i < tokens.all().end; ++i) {
    if (!tokens[i].opens("[")) continue;  // Only a bracket has a partner.
    Token& close = tokens.list[tokens[i].partner];
    if (close.text == "|" && !tokens[tokens[i].partner + 1].is_sign()) close.text = "]";
  }
}

}  // namespace hinge::prose::following
