// The inline markup of Markdown, pandoc and HTML. Most of its signs are also arithmetic, as the
// stars of `2*3*4` are, so it is read here, where what stands around a sign is known.

#include <algorithm>
#include <charconv>

#include "hinge/syntax/notation/lexer.hpp"
#include "hinge/syntax/notation/vocabulary.hpp"
#include "hinge/text/characters.hpp"
#include "hinge/text/tex.hpp"

namespace hinge::syntax {
namespace {

constexpr std::size_t farthest_closer = 1000;  // bytes
constexpr std::size_t nowhere = std::string_view::npos;

std::size_t run_length(std::string_view text) {
  return std::min(text.size(), text.find_first_not_of(text[0]));
}

bool is_alphanumeric(char c) { return text::is_digit(c) || text::is_letter(c); }

// The character that `&name;` stands for; empty if it is none that arithmetic or its prose uses.
std::string entity_named(std::string_view name) {
  constexpr std::string_view known =
      "times=× minus=− plus=+ middot=· sdot=· divide=÷ frasl=/ asymp=≈ approx=≈ equals== ast=* "
      "lowast=* lt=< gt=> le=≤ ge=≥ ne=≠ plusmn=± radic=√ sup2=² sup3=³ frac12=½ frac14=¼ "
      "frac34=¾ deg=° pi=π hellip=… rarr=→ ndash=– mdash=— amp=& quot=\" ldquo=“ rdquo=” lsquo=‘ "
      "rsquo=’ euro=€ pound=£ nbsp=\u00A0 thinsp=\u2009 ensp=\u2002 emsp=\u2003";
  if (name.starts_with('#')) {
    const bool is_hex = name.starts_with("#x") || name.starts_with("#X");
    std::uint32_t code = 0;
    std::from_chars(name.data() + (is_hex ? 2 : 1), name.data() + name.size(), code,
                    is_hex ? 16 : 10);
    return code < ' ' ? "" : text::spelling_of(code);
  }
  static const auto entries = text::split(known);
  for (const std::string_view entry : entries) {
    if (entry.starts_with(name) && entry.find('=') == name.size())
      return std::string(entry.substr(name.size() + 1));
  }
  return "";
}

}  // namespace

void Lexer::read_dollar() {
  if (peek(1) == '$' && !code_) {
    maths_ = !maths_;
    return delimit(2);
  }
  if (!maths_ && (code_ || !dialect_.latex)) {
    // Pandoc's rule: a dollar that closes is not followed by a digit.
    const std::string_view ahead = rest().substr(1, farthest_closer);
    const std::size_t next = ahead.find('$');
    const bool is_price = text::is_digit(peek(1)) && text::is_digit(peek(next + 2));
    if (code_ || next == nowhere || is_price) return skip(1);
  }
  if (dialect_.mode != Dialect::maths || depth_ > 0) maths_ = !maths_;
  delimit(1);
}

void Lexer::read_backticks() {
  const std::size_t length = run_length(rest());
  if (dialect_.latex) return emit(Token::pause, length, length == 2 ? "\"" : "`");
  if (dialect_.mode != Dialect::fence) code_ = !code_;
  if (code_is_maths_) maths_ = code_is_maths_ = code_;
  delimit(length);
}

// MyST's {math}`…` and reStructuredText's :math:`…`.
bool Lexer::read_role() {
  if (!rest().starts_with("{math}`") && !rest().starts_with(":math:`")) return false;
  code_is_maths_ = true;
  skip(6);
  return true;
}

void Lexer::read_stars() {
  const std::size_t length = run_length(rest());
  const char before = behind();
  const char after = peek(length);
  const bool ends = text::is_digit(before) || before == ')' || before == ']';
  const bool starts = text::is_digit(after) || after == '(' || after == '[';
  const bool is_infix = ends && starts && (length == 1 || stars_open_ == 0);
  if (has_markup() && !is_infix) {
    if (stars_open_ >= length && !text::is_space(before)) {
      stars_open_ -= length;
      return delimit(length);
    }
    const bool multiplies = length == 1 && starts && last().is(Token::number, Token::close);
    const bool opens = !is_alphanumeric(before) && !ends && !text::is_space(after) && !multiplies;
    if (opens && rest().substr(length, farthest_closer).find('*') != nowhere) {
      stars_open_ += length;
      return delimit(length);
    }
  }
  if (rest().starts_with("*=")) return read_sign();
  if (length > 2 || after == '\0') return delimit(length);
  emit(length == 2 ? Token::caret : Token::times, length);
}

void Lexer::read_tilde() {
  // TeX makes a space of it, but with room on both sides it was meant to be seen.
  if (maths_ && behind() == ' ' && peek(1) == ' ') return skip(1, Token::wide);
  if (maths_ || (dialect_.latex && !code_)) return skip(1, Token::space);
  if (peek(1) != '~' || code_) return read_sign();
  next_.struck = !next_.struck;
  delimit(2);
}

void Lexer::read_underscore() {
  if (has_markup() && peek(1) != '{' &&
      !(is_alphanumeric(peek(1)) && last().ends_operand() && next_.touches()))
    return delimit(run_length(rest()));
  emit(Token::subscript, 1);
  if (maths_ || peek() == '{') read_argument();
}

void Lexer::read_caret() {
  emit(Token::caret, 1);
  // TeX raises one character, but an author who writes `2^10` means both.
  if (peek() == '{' || (maths_ && !text::is_digit(peek()) && peek() != '-' && peek() != '('))
    return read_argument();

  // Pandoc's `3^2^`.
  const std::size_t end = rest().substr(0, 20).find_first_of("^ \n");
  if (!has_markup() || end == nowhere || end == 0 || peek(end) != '^' ||
      is_alphanumeric(peek(end + 1)) || peek(end + 1) == '(' || peek(end + 1) == '-' ||
      peek(end + 1) == '{')
    return;
  emit(Token::open, 0, "{");
  read_inner(rest().substr(0, end), false);
  skip(end);
  emit(Token::close, 1);
}

// Of `[text](target)` only the text is seen, and of a footnote's `[^1]` nothing.
bool Lexer::read_link() {
  if (!has_markup() || source_.expanded) return false;
  if (peek() == ']') {
    if (source_.at != link_end_.begin || link_end_ == Span{}) return false;
    delimit(link_end_.end - link_end_.begin);
    return true;
  }
  const std::string_view ahead = rest().substr(0, farthest_closer);
  const std::size_t end = text::group_end(ahead, 0);
  if (end > 0 && peek(1) == '^') {
    delimit(end);
    return true;
  }
  if (end == 0 || (peek(end) != '(' && peek(end) != '{')) return false;
  const std::size_t close = ahead.find(peek(end) == '(' ? ')' : '}', end);
  const std::string_view target = ahead.substr(end, close - end);
  if (close == nowhere || std::none_of(target.begin(), target.end(), text::is_letter)) return false;
  link_end_ = {source_.at + end - 1, source_.at + close + 1};
  delimit(1);
  return true;
}

bool Lexer::read_tag() {
  const bool closes = peek(1) == '/';
  const std::string_view ahead = rest().substr(0, farthest_closer);
  const std::size_t end = ahead.find('>');
  if (!has_markup() || !text::is_letter(peek(closes ? 2 : 1)) || end == nowhere) return false;
  const std::string_view inside = ahead.substr(closes ? 2 : 1);
  const std::string_view name = inside.substr(0, inside.find_first_of(" />\n"));
  if (name == "sup" || name == "sub") {
    if (!closes) emit(name == "sup" ? Token::caret : Token::subscript, 0, "^");
    emit(closes ? Token::close : Token::open, end + 1, closes ? "}" : "{");
  } else if (name == "br") {
    emit(Token::line, end + 1);
  } else {
    if (name == "s" || name == "del" || name == "strike") next_.struck = !closes;
    if (name == "code") code_ = !closes && ahead.find("</code>") != nowhere;
    delimit(end + 1);
  }
  return true;
}

bool Lexer::read_entity() {
  const std::size_t end = rest().substr(0, 12).find_first_of("; \\", 1);
  if (end == nowhere || peek(end) != ';') return false;
  std::string character = entity_named(rest().substr(1, end - 1));
  if (const Sign* sign = sign_spelt(character == "*" ? "×" : character)) {
    emit(sign->kind, end + 1, sign->text);
  } else if (character.empty() || character == "&" || text::is_word(character[0])) {
    emit(character == "&" && maths_ ? Token::cell : Token::unknown, end + 1,
         character == "&" ? "&" : "");
  } else {
    if (!source_.expanded) call_ = {source_.at, source_.at + end + 1};
    skip(end + 1);
    read_inner(keep(std::move(character)), true);
  }
  return true;
}

// `\(` and `\[`, with one backslash or two, open maths. In Markdown they may also be escaped
// brackets, and are taken for those unless what they hold looks like TeX.
bool Lexer::read_escape() {
  const std::size_t length = peek(1) == '\\' && !dialect_.latex ? 3 : 2;
  const char c = peek(length - 1);
  if ((c == ')' || c == ']') && maths_ && environments_.empty()) {
    maths_ = false;
    delimit(length);
    return true;
  }
  if ((c == '(' || c == '[') && !maths_) {
    const std::string_view ahead = rest().substr(length, farthest_closer);
    const std::size_t end = ahead.find(c == '(' ? "\\)" : "\\]");
    const std::string_view inside = ahead.substr(0, end);
    bool is_tex = inside.find_first_of("=^") != nowhere;
    for (std::size_t i = 0; i + 1 < inside.size(); ++i)
      is_tex = is_tex || (inside[i] == '\\' && text::is_letter(inside[i + 1]));
    if (dialect_.latex || (end != nowhere && (is_tex || length == 3))) {
      maths_ = true;
      delimit(length);
      return true;
    }
  }
  // Markdown also escapes a caret, and a line end to make it a break.
  const bool is_markdown = !maths_ && !dialect_.latex;
  const std::string_view escaped = is_markdown ? "*+-=_()[]<>.~#$^\n\r" : "*+-=_()[]<>.~#$";
  if (escaped.find(peek(1)) == nowhere) return false;
  if (peek(1) == '*' || peek(1) == '$') {
    peek(1) == '*' ? emit(Token::times, 2, "*") : skip(2);
  } else {
    skip(1);
  }
  return true;
}

}  // namespace hinge::syntax
