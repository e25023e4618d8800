// The shape of a passage: which brackets pair, and which line ends fall inside a formula.

#include <algorithm>
#include <utility>

#include "hinge/syntax/notation/lexer.hpp"
#include "hinge/syntax/notation/units.hpp"
#include "hinge/syntax/notation/vocabulary.hpp"

namespace hinge::syntax {
namespace {

// A bar closes one that is open, if it follows an operand. With spaces around it, outside maths and
// drawings, it rules a table.
void settle_bar(Tokens& tokens, std::size_t i, const Token& innermost, bool may_draw) {
  Token& bar = tokens.list[i];
  const bool after_operand = tokens[i - 1].ends_operand();
  const bool is_spaced = !bar.maths && !bar.touches() && !tokens[i + 1].touches();
  if (is_spaced && !may_draw) {
    bar.kind = Token::pause;
  } else if (after_operand && innermost.opens(bar.text)) {
    bar.kind = Token::close;
  } else {
    bar.kind = Token::open;
  }
}

// A bracket with no partner is unknown, but for that of a list's `a)`.
void pair_brackets(Tokens& tokens, bool may_draw) {
  std::vector<std::uint32_t> open{0};
  const auto abandon_bars = [&] {
    for (; tokens[open.back()].opens("|") || tokens[open.back()].opens("‖"); open.pop_back())
      tokens.list[open.back()].kind = may_draw ? Token::pause : Token::unknown;
  };
  for (std::uint32_t i = 1; i < tokens.list.size(); ++i) {
    Token& token = tokens.list[i];
    if (token.is(Token::bar)) settle_bar(tokens, i, tokens[open.back()], may_draw);
    if (token.is(Token::open)) open.push_back(i);
    if (token.is(Token::line) && !token.maths) abandon_bars();
    if (!token.is(Token::close)) continue;
    if (token.text == ")" || token.text == "]" || token.text == "\\}") abandon_bars();
    if (open.size() == 1) {
      token.kind = tokens[i - 2].is(Token::edge, Token::line) ? Token::pause : Token::unknown;
      continue;
    }
    token.partner = open.back();
    tokens.list[open.back()].partner = i;
    open.pop_back();
  }
  for (std::size_t k = 1; k < open.size(); ++k) tokens.list[open[k]].kind = Token::unknown;
}

bool line_has_sign(const Tokens& tokens, std::size_t i, int direction) {
  for (i += direction; !tokens[i].is(Token::line, Token::edge); i += direction) {
    if (tokens[i].is_sign()) return true;
    if (tokens[i].is(direction > 0 ? Token::open : Token::close)) i = tokens[i].partner;
  }
  return false;
}

// What the line end at `i` is: a `line` between formulas, nothing (an `edge`) within one, or
// `unknown` where the layout could mean either.
Token::Kind line_end_at(const Tokens& tokens, std::size_t i) {
  const Token& before = tokens[i - 1];
  std::size_t first = i + 1;
  while (tokens[first].is(Token::cell)) ++first;
  const Token& after = tokens[first];

  if (before.is_operator()) return Token::edge;
  if (before.is_sign())
    return !after.is_sign() && (after.maths || !line_has_sign(tokens, i, 1)) ? Token::edge
                                                                             : Token::line;
  if (before.is(Token::number) && after.is(Token::word) &&
      (is_unit(after.text) || scale_named(after.text)))
    return Token::unknown;
  if (!after.is_operator() || !before.ends_operand()) return Token::line;

  // `- 3` goes on with a sum, or starts an item or a new formula.
  const bool goes_on = after.maths || !tokens[first + 1].touches();
  if (after.is(Token::minus) && tokens[first + 2].is_sign() && line_has_sign(tokens, i, -1))
    return Token::line;
  if (first > i + 1 && !tokens[i - 2].is_sign() && !tokens[i - 2].is(Token::cell))
    return Token::edge;
  if (!line_has_sign(tokens, i, 1)) return goes_on ? Token::edge : Token::line;
  if (!line_has_sign(tokens, i, -1))
    return goes_on && after.text != "-" && after.text != "*" ? Token::edge : Token::unknown;
  const bool has_result = tokens[i - 2].is_sign() || tokens[i - 3].is_sign();
  return has_result ? Token::line : Token::unknown;
}

// How many square brackets open in a row at `i`, counting up to three.
std::size_t depth_opened(const Tokens& tokens, std::size_t i) {
  std::size_t depth = 0;
  while (depth < 3 && tokens[i + depth].opens("[")) ++depth;
  return depth;
}

// In a matrix, `&` and line ends part its entries. Elsewhere they only arrange a formula.
bool join_lines(Tokens& tokens) {
  std::vector<std::size_t> open{0};
  std::vector<std::size_t> dropped;
  for (std::size_t i = 1; i + 1 < tokens.list.size(); ++i) {
    Token& token = tokens.list[i];
    const Token& around = tokens[open.back()];
    const bool in_matrix = around.opens("matrix") || around.opens("unknown");
    // Two nested lists that are drawn side by side have their rows mixed: `[[1, 2],  - [[5, 6],`.
    if (depth_opened(tokens, open.back()) == 2 && depth_opened(tokens, i) == 2)
      tokens.list[open.back()].text = "unknown";
    if (token.is(Token::open)) open.push_back(i);
    if (token.is(Token::close)) open.pop_back();
    if (token.is(Token::row) && !around.opens("[") && !in_matrix) token.kind = Token::pause;
    if (token.is(Token::line) && in_matrix) token.kind = Token::row;
    if (token.is(Token::cell) && !in_matrix) {
      tokens.list[i + 1].gap = tokens[i - 1].ends_operand() && tokens[i + 1].starts_operand()
                                   ? Token::wide
                                   : Token::space;
      if (tokens[i + 1].is(Token::cell) && tokens[i - 1].ends_operand())
        token.kind = Token::pause;
      else if (tokens[i - 1].is(Token::number) && tokens[i + 1].opens("(") &&
               !tokens[i - 2].is_sign())
        token.kind = Token::unknown;  // it may part two formulas, or line up a product
      else
        dropped.push_back(i);
    } else if (token.is(Token::line)) {
      const bool in_list = (around.opens("[") && tokens[i + 1].opens("[")) ||
                           (around.is(Token::open) && tokens[i - 1].is(Token::comma));
      const Token::Kind kind = in_list ? Token::edge : line_end_at(tokens, i);
      if (kind == Token::edge)
        dropped.push_back(i);
      else
        token.kind = kind;
    }
  }
  for (const std::size_t i : dropped) tokens.list[i].kind = Token::bar;
  std::erase_if(tokens.list, [](const Token& token) { return token.is(Token::bar); });
  return !dropped.empty();
}

}  // namespace

void lay_out(Tokens& tokens, std::string_view text, const Dialect& dialect) {
  const bool is_fence = dialect.mode == Dialect::fence;
  pair_brackets(tokens, is_fence);
  if (is_fence) {
    stack_drawings(tokens, text);
    pair_brackets(tokens, false);
  }
  if (join_lines(tokens)) pair_brackets(tokens, false);
}

}  // namespace hinge::syntax
