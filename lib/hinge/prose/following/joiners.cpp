// What joins a name or a formula to its value, besides `=` and `≈`.

#include <algorithm>

#include "hinge/prose/following/respell.hpp"
#include "hinge/prose/following/spelling.hpp"
#include "hinge/syntax/notation/vocabulary.hpp"
#include "hinge/text/spans.hpp"

namespace hinge::prose::following {
namespace {

using text::is_one_of;

class Joiners {
 public:
  Joiners(Tokens& tokens, std::string_view text)
      : tokens_(tokens), list_(tokens.list), text_(text) {}

  void read() {
    for (std::size_t i = 1; i + 1 < list_.size(); ++i) {
      if (list_[i].opens("[")) part_rows(i);
      if (list_[i].is(Token::pause)) read_minus(i);
      if (list_[i].text == "#") read_comment(i);
      if (list_[i].is(Token::unknown)) read_product(i);
      // The `@` of `AP@0.5` and `pass@1` is no product.
      if (list_[i].text == "@" && list_[i + 1].is(Token::number)) list_[i].kind = Token::unknown;
      if (list_[i].is_sign()) read_subject(i);
      // A matrix may be drawn under its name.
      if (list_[i].is(Token::line) && list_[i - 1].is_sign() && list_[i + 1].is(Token::open))
        drop(i);
      if (list_[i].text == ":" && list_[i + 1].is(Token::line)) read_title(i);
      if (list_[i].is(Token::pause, Token::order)) read_arrow(i);
      if (list_[i].is(Token::pause, Token::word)) read_telling(i);
      if (list_[i].is(Token::order)) spell_order(i);
    }
    if (!has_dropped_) return;
    std::erase_if(list_, [](const Token& token) { return token.is(Token::bar); });
    link_brackets(tokens_);
  }

 private:
  void drop(std::size_t i) {
    list_[i].kind = Token::bar;
    has_dropped_ = true;
  }

  void make_sign(std::size_t i, std::string_view sign) {
    list_[i].kind = Token::equals;
    list_[i].text = sign;
  }

  // One pair of brackets may hold all the lines of a matrix.
  void part_rows(std::size_t open) {
    const std::size_t close = list_[open].partner;
    for (std::size_t i = open + 1; i < close; ++i) {
      if (list_[i].is(Token::open)) i = list_[i].partner;
      if (!list_[i].is(Token::line)) continue;
      if (i == open + 1 || i + 1 == close) {
        drop(i);
      } else {
        list_[i].kind = Token::row;
      }
    }
  }

  // In `1 − a` and `w − learning rate × g`, the lexer took the minus for a dash before prose.
  void read_minus(std::size_t i) {
    if (!is_one_of(text::slice(text_, list_[i].span), {"-", "−"}) || !list_[i - 1].ends_operand())
      return;
    Token& next = list_[i + 1];
    const Token& after = tokens_[i + 2];
    const bool is_letter =
        next.text == "a" && (after.is(Token::close) || after.is_sign() || after.is_operator());
    if (!is_letter && !(next.is(Token::name) && after.is(Token::times))) return;
    list_[i].kind = Token::minus;
    list_[i].text = "-";
    next.kind = Token::name;
  }

  // `c = a * b  # 6.0`
  void read_comment(std::size_t i) {
    if (!list_[i - 1].ends_operand() || list_[i].touches()) return;
    const Range formula = side_before(tokens_, i);
    const std::size_t value = list_[i + 1].is_sign() ? i + 2 : i + 1;
    if (!tokens_[formula.begin - 1].is(Token::equals) || !tokens_.has(formula, Token::name) ||
        list_[i + 1].touches() || !is_value(value) ||
        !tokens_[side_from(tokens_, value).end].is(Token::line, Token::edge))
      return;
    value == i + 1 ? make_sign(i, loose_sign) : drop(i);
  }

  // `X:`, with its matrix from the next line on.
  void read_title(std::size_t colon) {
    if (name_before(tokens_, colon) != colon - 1 || !tokens_[colon + 2].opens("[") ||
        !is_value(colon + 2))
      return;
    list_[colon - 1].kind = Token::name;
    make_sign(colon, loose_sign);
  }

  // `P(X < 1)` and `P(X > 1)` are two names. In a key `<` would open a tag, so it has a look-alike.
  void spell_order(std::size_t i) {
    const std::string_view written = text::slice(text_, list_[i].span);
    list_[i].text = is_one_of(written, {"<", "\\lt", "&lt;"})                   ? "˂"
                    : is_one_of(written, {">", "\\gt", "&gt;"})                 ? "˃"
                    : is_one_of(written, {"<=", "\\le", "\\leq", "\\leqslant"}) ? "≤"
                    : is_one_of(written, {">=", "\\ge", "\\geq", "\\geqslant"}) ? "≥"
                                                                                : written;
  }

  // Signs that multiply only where names may stand for lists.
  void read_product(std::size_t i) {
    const std::string_view written = text::slice(text_, list_[i].span);
    const bool is_outer = is_one_of(written, {"⊗", "\\otimes"});
    if ((!is_outer && written != "\\circ") || !list_[i - 1].ends_operand() ||
        !list_[i + 1].starts_operand())
      return;
    list_[i].kind = Token::times;
    list_[i].text = is_outer ? "⊗" : "⊙";
  }

  // What stands before a sign: `Rate (η) =`, `dL/dW (from t=3) =`, `a = 1 \hspace{1cm} b =`.
  void read_subject(std::size_t sign) {
    Token& last = list_[sign - 1];
    if (last.is(Token::name) && last.maths && list_[sign - 2].span.end < last.span.begin &&
        text::slice(text_, {list_[sign - 2].span.end, last.span.begin}).find("\\hspace") !=
            text::nowhere)
      last.gap = Token::wide;
    if (!last.is(Token::close) || last.maths) return;
    const std::size_t open = last.partner;
    const Token& before = list_[open - 1];
    if (!list_[open].opens("(") || list_[open].touches()) return;
    // One letter before the bracket is a factor or a function.
    const bool is_title =
        before.is(Token::word) ||
        (before.is(Token::name) && before.text.size() > 3 && tokens_[open - 2].is_boundary());
    if (is_title && list_[open + 1].text.size() < 4 && unbracket(sign - 1)) return;
    if (!before.is(Token::name, Token::close) || !tokens_.has({open, sign}, Token::word)) return;
    for (std::size_t i = open; i < sign; ++i) drop(i);
  }

  bool starts_value(std::size_t i) const {
    if (tokens_[i].is(Token::hedge)) ++i;
    while (tokens_[i].opens("[") || tokens_[i].opens("matrix")) ++i;
    return tokens_[tokens_[i].is(Token::minus) ? i + 1 : i].is(Token::number);
  }

  // Whether a value, and no more, stands at `i`.
  bool is_value(std::size_t i) const {
    if (!starts_value(i)) return false;
    const Range side = side_from(tokens_, i);
    return !tokens_.has(side, Token::name, Token::noun, Token::unit, Token::times) &&
           !tokens_[side.end].is(Token::equals, Token::order);
  }

  void read_arrow(std::size_t i) {
    const std::string_view written = text::slice(text_, list_[i].span);
    const bool follows_name =
        list_[i - 1].is(Token::name) && tokens_[i - 2].is_boundary() && !tokens_[i - 2].is_sign();
    if (is_one_of(written, {"<-", "←", ":=", "\\leftarrow", "\\gets", "\\coloneqq"})) {
      if (follows_name) make_sign(i, "←");
      return;
    }
    if (!is_one_of(written, {"→", "->", "=>", "⇒", "\\rightarrow", "\\Rightarrow"})) return;
    const bool is_remark = list_[i - 1].text == "#";  // `#=>`
    const std::size_t last = i - (is_remark ? 2 : 1);
    if (!tokens_[last].ends_operand() || (read_reduction(i))) return;
    if (!is_value(i + 1)) return;
    if (is_remark) drop(i - 1);
    make_sign(i, loose_sign);
  }

  // `[2 8] → max = 8` becomes `max [2 8] → 8`.
  bool read_reduction(std::size_t arrow) {
    static const syntax::WordSet reductions("max min sum mean avg average");
    const Token& close = list_[arrow - 1];
    if (!close.is(Token::close) || !reductions.has(list_[arrow + 1].text) ||
        !tokens_[arrow + 2].is_sign() || !tokens_[close.partner - 1].is_boundary() ||
        tokens_[close.partner - 1].is_sign())
      return false;
    const std::size_t open = close.partner;
    const Token function = implied_token(Token::function, list_[arrow + 1].text, list_[open]);
    std::shift_right(list_.begin() + static_cast<std::ptrdiff_t>(open),
                     list_.begin() + static_cast<std::ptrdiff_t>(arrow + 1), 1);
    list_[open] = function;
    list_[open + 1].gap = Token::none;
    list_[open + 1].delimited = false;
    drop(arrow + 1);
    if (is_value(arrow + 3)) make_sign(arrow + 2, loose_sign);
    return true;
  }

  // `the rate η is 0.1`, `Input ($x$): 4`, `Guess: 4 × 2 = 8`, `a learning rate of 0.1`
  void read_telling(std::size_t i) {
    static const syntax::WordSet statistics("mean variance std sum");
    const Token& joiner = list_[i];
    const bool is_colon = joiner.text == ":";
    if ((!is_colon && !is_one_of(joiner.text, {"is", "be", "of", "to", "gives"})) ||
        !starts_value(i + 1))
      return;
    const bool is_alone = is_value(i + 1);
    if (is_alone && (name_the_rate(i - 1) || unbracket(i - 1))) return make_sign(i, loose_sign);
    if (joiner.text == "of" || (joiner.text == "to" && !is_set(i - 2))) return;
    Token& last = list_[i - 1];
    const bool starts_line = tokens_[i - 2].is(Token::edge, Token::line);
    const bool is_list = tokens_[i + 1].is(Token::open);
    if (is_colon && starts_line && last.is(Token::word) &&
        (!is_alone || is_list || statistics.has(last.text))) {
      last.kind = Token::name;
      last.text = tokens_.spelt.emplace_front(Name::from(last.text).spelling());
    }
    const bool is_named = last.is(Token::name) && (!is_colon || tokens_[i - 2].is_boundary());
    const bool is_formula = last.is(Token::close) && last.maths && !is_colon;
    if ((is_named && (is_alone || is_colon)) || (is_formula && is_alone)) make_sign(i, loose_sign);
  }

  bool is_set(std::size_t i) const { return is_one_of(tokens_[i].text, {"set", "Set", "setting"}); }

  bool name_the_rate(std::size_t last) {
    const std::string first = text::lower_case(tokens_[last - 1].text);
    const std::string second = text::lower_case(list_[last].text);
    if ((first != "learning" || second != "rate") && (first != "step" || second != "size"))
      return false;
    list_[last].kind = Token::name;
    list_[last].text = "learningrate";
    list_[last].span.begin = list_[last - 1].span.begin;
    return true;
  }

  // The name in brackets after the words for it.
  bool unbracket(std::size_t close) {
    if (close < 4 || !list_[close].is(Token::close) || !list_[close - 2].opens("(") ||
        !list_[close - 1].is(Token::name) || list_[close - 2].maths || list_[close - 2].touches())
      return false;
    list_[close - 2].kind = Token::pause;
    drop(close);
    return true;
  }

  Tokens& tokens_;
  std::vector<Token>& list_;
  std::string_view text_;
  bool has_dropped_ = false;
};

}  // namespace

void read_joiners(Tokens& tokens, std::string_view text) {
  spell_out_updates(tokens, text);
  Joiners(tokens, text).read();
}

std::size_t name_before(const Tokens& tokens, std::size_t end) {
  static const syntax::WordSet users(
      "by with of to from on in and for at than times plus add apply");
  if (end < 2) return 0;
  const bool is_bracketed = end > 3 && tokens[end - 1].is(Token::close) &&
                            tokens[end - 3].opens("(") && !tokens[end - 3].touches();
  const std::size_t at = end - (is_bracketed ? 2 : 1);
  const Token& before = tokens[at - (is_bracketed ? 2 : 1)];
  const bool is_name = tokens[at].is(Token::name) || tokens[at].text == "A";
  return is_name && before.is_boundary() && !before.is_sign() && !before.is(Token::comma) &&
                 !users.has(before.text)
             ? at
             : 0;
}

}  // namespace hinge::prose::following
