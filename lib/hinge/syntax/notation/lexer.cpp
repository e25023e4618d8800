#include "hinge/syntax/notation/lexer.hpp"

#include <algorithm>
#include <utility>

#include "hinge/base/budget.hpp"
#include "hinge/base/limits.hpp"
#include "hinge/syntax/notation/macros.hpp"
#include "hinge/syntax/notation/vocabulary.hpp"
#include "hinge/text/characters.hpp"

namespace hinge::syntax {
namespace {

bool marks_repeating_digits(std::string_view text) {
  return text.starts_with("\\overline") || text.starts_with("\\bar") || text.starts_with("\\dot{");
}

}  // namespace

using text::is_digit;
using text::is_letter;

Lexer::Lexer(std::string_view text, Span part, const Dialect& dialect)
    : dialect_(dialect),
      source_{text.substr(0, part.end), part.begin},
      maths_(dialect.mode == Dialect::maths),
      code_(dialect.mode == Dialect::fence),
      expansion_left_(max_macro_growth * (part.end - part.begin)) {
  tokens_.list.reserve(8 + ((part.end - part.begin) / 3));
}

Tokens Lexer::run(std::string_view text, std::span<const Span> further_lines) && {
  emit(Token::edge, 0);
  next_.gap = Token::space;
  read_all();
  for (const Span line : further_lines) {
    if (!maths_) emit(Token::line, 0, "\n");
    source_ = {text.substr(0, line.end), line.begin};
    next_.gap = Token::space;
    read_all();
  }
  next_.gap = Token::space;
  emit(Token::edge, 0);
  return std::move(tokens_);
}

char Lexer::peek(std::size_t ahead) const {
  return source_.at + ahead < source_.text.size() ? source_.text[source_.at + ahead] : '\0';
}

void Lexer::emit(Token::Kind kind, std::size_t length, std::string_view spelling) {
  // In `$0.1$(0.04)` the maths has ended, so the bracket is a remark and no factor.
  if (kind == Token::open && !maths_ && last().maths && last().is(Token::number))
    skip(0, Token::space);
  Token& token = tokens_.list.emplace_back(std::exchange(next_, {.struck = next_.struck}));
  token.kind = kind;
  token.maths = maths_;
  token.expanded = source_.expanded;
  token.text = spelling.empty() ? rest().substr(0, length) : spelling;
  token.span = source_.expanded ? call_ : Span{source_.at, source_.at + length};
  source_.at += length;
  if (token.opens("(") || token.opens("[")) ++lists_open_;
  if (kind == Token::close && (token.text == ")" || token.text == "]") && lists_open_ > 0)
    --lists_open_;
}

void Lexer::skip(std::size_t length, Token::Gap gap) {
  source_.at = std::min(source_.text.size(), source_.at + length);
  next_.gap = std::max(next_.gap, gap);
}

void Lexer::delimit(std::size_t length) {
  skip(length);
  next_.delimited = true;
}

std::string_view Lexer::keep(std::string text) {
  return tokens_.spelt.emplace_front(std::move(text));
}

void Lexer::read_all() {
  while (source_.at < source_.text.size()) read_next();
}

// Reads `text`, which is either part of the source or `expanded` from the macro at `call_`.
void Lexer::read_inner(std::string_view text, bool expanded) {
  if (depth_ >= max_nesting) return emit(Token::unknown, 0);
  const Source outer = source_;
  const auto begin = expanded ? 0 : static_cast<std::size_t>(text.data() - outer.text.data());
  source_ = {expanded ? text : outer.text.substr(0, begin + text.size()), begin,
             expanded || outer.expanded};
  ++depth_;
  read_all();
  --depth_;
  source_ = outer;
}

void Lexer::read_next() {
  const char c = peek();
  if (is_digit(c)) return read_number();
  if (is_letter(c)) return read_word();
  switch (c) {
    case ' ': return skip(1, behind() == ' ' && code_ && !maths_ ? Token::wide : Token::space);
    case '\t': return skip(1, maths_ ? Token::space : Token::wide);
    case '\r': return skip(1, Token::space);
    case '\n':
      if (!maths_ && (!dialect_.latex || code_))
        emit(Token::line, 1);
      else
        skip(1);
      return skip(0, Token::space);
    case '.':
      if (is_digit(peek(1)) && !text::is_word(behind()) && behind() != '.' && behind() != ')')
        return read_number();
      if (peek(1) == '.' || (peek(1) == '*' && code_)) return read_sign();
      if (behind() == ' ' && last().is(Token::close) && !maths_ && rest().starts_with(". ["))
        return emit(Token::times, 1, "·");
      // The digits of `0.\overline{3}` go on.
      return emit(is_letter(peek(1)) || is_digit(peek(1)) ||
                          (maths_ && is_digit(behind()) && is_digit(peek(2))) ||
                          (is_digit(behind()) && marks_repeating_digits(rest().substr(1)))
                      ? Token::unknown
                      : Token::stop,
                  1);
    case '\\': return read_command();
    case '{':
    case '}': return read_brace();
    case '$': return read_dollar();
    case '`': return read_backticks();
    case '*': return read_stars();
    case '~': return read_tilde();
    case '_': return read_underscore();
    case '^': return read_caret();
    case '&':
      if (read_entity()) return;
      return maths_ ? emit(Token::cell, 1) : emit(Token::unknown, 1);
    case '[':
    case ']': return read_link() ? void() : read_sign();
    case '<': return read_tag() ? void() : read_sign();
    case ':': return read_role() ? void() : read_sign();
    default: return text::is_ascii(c) ? read_sign() : read_character();
  }
}

void Lexer::read_sign() {
  // In maths, and between digits, `6!=720` has a factorial.
  if (peek() == '!' && (maths_ || (is_digit(behind()) && is_digit(peek(2)))))
    return emit(Token::bang, 1);
  // Maths has a command for an arrow, so `y<-2` compares.
  if (maths_ && rest().starts_with("<-") && is_digit(peek(2))) return emit(Token::order, 1);
  // A colon between numbers makes a ratio, a time or a quotient.
  if (peek() == ':' && last().is(Token::number, Token::close) &&
      (next_.touches() && !maths_ ? is_digit(peek(1))
                                  : !next_.delimited && last().span.end + 1 >= source_.at))
    return emit(Token::unknown, 1);
  // A rule, or a dash as TeX types it.
  if (rest().starts_with("--") && !maths_ && !is_digit(peek(2)))
    return emit(Token::pause, std::min(rest().size(), rest().find_first_not_of("->")));
  // Markup may hide the rest of a number: `15,<b>625</b>`.
  if (peek() == ',' && is_digit(behind()) && lists_open_ == 0 &&
      std::string_view("_*<").find(peek(1)) != std::string_view::npos && !text::is_space(peek(2)) &&
      rest().substr(0, 30).find_first_of("0123456789") != std::string_view::npos)
    return emit(Token::unknown, 1);
  if (rest().starts_with("// ") && is_letter(peek(3))) return emit(Token::pause, 2);
  const bool is_simple = text::is_word(peek(1)) || peek(1) == ' ';
  for (std::size_t length = is_simple ? 1 : std::min<std::size_t>(3, rest().size()); length > 0;
       --length) {
    if (const Sign* sign = sign_spelt(rest().substr(0, length)))
      return emit(sign->kind, length, sign->text);
  }
  emit(Token::unknown, 1);
}

Tokens tokenise(std::string_view text, Span part, const Dialect& dialect,
                std::span<const Span> further_lines) {
  Tokens tokens = Lexer(text, part, dialect).run(text, further_lines);
  classify_words(tokens);
  lay_out(tokens, text, dialect);
  return tokens;
}

}  // namespace hinge::syntax
