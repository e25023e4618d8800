// What each word is: a name, a function, a unit, a noun on a number, a sign spelt out, or prose.

#include <algorithm>
#include <array>

#include "hinge/syntax/notation/lexer.hpp"
#include "hinge/syntax/notation/units.hpp"
#include "hinge/syntax/notation/vocabulary.hpp"
#include "hinge/text/characters.hpp"

namespace hinge::syntax {
namespace {

// Words for a sign, which count only between two operands.
struct Phrase {
  std::string_view first;
  std::string_view second;
  Token::Kind kind;
  std::string_view sign;
};

constexpr auto phrases = std::to_array<Phrase>({
    {"x", "", Token::times, "x"},
    {"X", "", Token::times, "x"},
    {"times", "", Token::times, "*"},
    {"multiplied", "by", Token::times, "*"},
    {"divided", "by", Token::divide, "/"},
    {"out", "of", Token::divide, "/"},
    {"plus", "", Token::plus, "+"},
    {"minus", "", Token::minus, "-"},
    {"choose", "", Token::choose, "choose"},
    {"equals", "", Token::equals, "="},
});

bool is_mathematical(std::string_view word) {
  // Functions that are not read must not pass for prose, or `arctan 1 + 2` would start at the 1.
  static const WordSet symbols(
      "pi alpha beta gamma delta epsilon eta theta lambda mu sigma inf infinity mod modulo xor div "
      "lg sinh cosh cot arcsin arccos arctan gcd lcm");
  if (symbols.has(word)) return true;
  if (word.size() > 1 && std::ranges::all_of(word, text::is_letter)) return false;
  const auto is_of_name = [](char c) {
    return text::is_digit(c) || c == '_' || c == '\\' || c == '<';
  };
  if (std::ranges::any_of(word, is_of_name)) return true;
  const text::Character first = text::first_character(word);
  const bool is_greek = first.code >= U'Α' && first.code <= U'ω';
  if (first.bytes.size() == word.size())
    return is_greek || first.code >= U'𝐀' ||
           (first.code < 0x80 && word != "a" && word != "A" && word != "I");
  return !text::is_ascii(word.back()) && first.kind != text::Character::ideograph &&
         text::plain_form(word) != word;
}

// A leaky ReLU is no ReLU, and lessons differ on its slope.
bool names_variant(const Token& word) {
  static const WordSet variants("leaky parametric clipped hard scaled shifted masked gumbel");
  return word.is(Token::word, Token::name) && variants.has(word.text);
}

class Words {
 public:
  explicit Words(Tokens& tokens) : tokens_(tokens), list_(tokens.list) {}

  // Tokens only ever merge, so the list is rewritten in place: `kept_` of them are done.
  void classify() {
    for (at_ = 1; at_ < list_.size(); ++at_) {
      Token token = list_[at_];
      if (token.is(Token::word, Token::name)) token.kind = kind_of(token);
      if (token.is(Token::approx) && token.text == "~" && !before().ends_operand())
        token.kind = Token::hedge;
      if (token.is(Token::bang, Token::prime) && before().is_boundary())
        token.kind = token.is(Token::bang) ? Token::stop : Token::pause;
      if (token.is(Token::bang, Token::prime) &&
          (token.delimited || before().is(Token::noun, Token::unit)))
        token.kind = Token::pause;
      // `= 8× faster`
      if (token.is_cross() && token.touches() && before(2).is_sign() && is_prose(after()) &&
          !after().touches())
        token.kind = Token::noun;
      if (token.is(Token::unknown) && means_and(token)) token.kind = Token::pause;
      if (token.is(Token::minus) && is_dash(token)) token.kind = Token::pause;
      if (token.is(Token::minus) && hyphenates(token)) continue;
      list_[kept_++] = token;
    }
    list_.resize(kept_);
  }

 private:
  const Token& before(std::size_t back = 1) const { return list_[kept_ - std::min(kept_, back)]; }
  const Token& after(std::size_t ahead = 1) const { return tokens_[at_ + ahead]; }

  bool is_prose(const Token& token) const {
    return token.is(Token::word) && !is_mathematical(token.text);
  }

  // `= 12 - the rest`, or a dash between two formulas.
  bool is_dash(const Token& minus) const {
    if (minus.maths || minus.touches() || after().touches()) return false;
    return (before().maths && after().maths) ||
           (is_prose(after()) && (is_grammar_word(after().text) || is_prose(after(2))));
  }

  // An ampersand outside the maths or the markup beside it is no operator on bits.
  bool means_and(const Token& sign) const {
    return sign.text == "&" && !sign.touches() && !after().touches() &&
           (sign.delimited || after().delimited) && !after().is_sign();
  }

  // `64-dimensional`
  bool hyphenates(const Token& minus) const {
    return minus.touches() && before().is(Token::number) && after().touches() &&
           is_prose(after()) && after().text.size() > 2 && !after(2).is(Token::open) &&
           !function_named(after().text);
  }

  Token::Kind kind_of(Token& word) {
    // Most words stand between two others.
    if (word.is(Token::word) && before().is_boundary() && !before().is_sign() && is_prose(word) &&
        (is_prose(after()) || after().is(Token::stop, Token::comma)))
      return Token::word;
    const bool follows_operand = before().ends_operand();
    const bool may_be_function =
        word.maths || !(is_prose(after()) || after().is(Token::stop, Token::comma));
    if (follows_operand && read_phrase(word)) return word.kind;
    if (may_be_function && is_function(word))
      return names_variant(before()) ? Token::unknown : Token::function;
    if (follows_operand && word.gap != Token::wide) {
      if (const auto kind = measure(word)) return *kind;
    }
    if (before().is(Token::divide) && before(2).is(Token::unit, Token::noun, Token::suffix) &&
        !word.maths) {
      if (is_unit(word.text)) return Token::unit;
      if (!is_mathematical(word.text)) return Token::noun;
    }
    // `= 500/day`
    if (before().is(Token::divide) && before(2).is(Token::number) && before(3).is_sign() &&
        word.touches() && word.text.size() > 2 && is_unit(word.text))
      return Token::unit;
    if (before().is(Token::divide) && before().text == "per")
      return is_unit(word.text) ? Token::unit : Token::noun;
    if (word.is(Token::name)) return Token::name;
    if (after().is(Token::number, Token::minus, Token::open, Token::fraction) &&
        is_hedge(word.text))
      return Token::hedge;
    if (word.text == "C" && after().opens("(") && after().touches()) return Token::function;
    return is_operand(word) || is_mathematical(word.text) ? Token::name : Token::word;
  }

  bool read_phrase(Token& word) {
    if (word.text == "per" && after().text == "cent") {
      word = {.kind = Token::suffix,
              .gap = word.gap,
              .text = "%",
              .span = {word.span.begin, list_[++at_].span.end}};
      return true;
    }
    if (word.text == "\\mu" && before().is(Token::number) &&
        is_unit("μ" + std::string(after().text))) {
      word.kind = Token::unit;
      word.text = after().text == "s" ? "μs" : "μm";
      word.span.end = list_[++at_].span.end;
      return true;
    }
    if (word.text == "in" && before().text == "1" && after().is(Token::number)) {
      word.kind = Token::divide;
      return true;
    }
    if (word.text == "per" && after().is(Token::word, Token::number) && !before().is(Token::name)) {
      word.kind = Token::divide;
      return true;
    }
    if (word.text == "of" && before().text == "%" && after().is(Token::number)) {
      word.kind = Token::times;
      return true;
    }
    for (const auto& [first, second, kind, sign] : phrases) {
      if (word.text != first || (!second.empty() && after().text != second)) continue;
      const std::size_t length = second.empty() ? 1 : 2;
      const bool is_wrapped =
          after(length).is(Token::line) && before().is(Token::number, Token::close);
      const Token& next = after(is_wrapped ? length + 1 : length);
      const bool starts =
          next.is(Token::number, Token::open, Token::root) ||
          (next.is(Token::minus) && !next.touches() && after(length + 1).touches()) ||
          (kind == Token::equals && next.is(Token::word));
      if (first == "out" && after(length + 1).is_operator()) return false;
      // In TeX, `2x(3)` has a variable.
      if (!starts || (word.maths && !next.is(Token::number))) return false;
      word.kind = kind;
      word.text = sign;
      at_ += length - 1;
      return true;
    }
    return false;
  }

  bool is_function(const Token& word) const {
    static const WordSet english(
        "sum mean average avg logistic floor dot factorial min max binomial sigma σ");
    if (!after().starts_operand() && !after().is(Token::caret, Token::prime, Token::word))
      return false;
    const std::string key = key_of(word);
    if (!function_named(key)) return false;
    const bool is_called =
        (after().is(Token::open) && (after().touches() || word.maths)) || after().is(Token::prime);
    return is_called || (!english.has(key) && (word.maths || key.size() <= 5));
  }

  // What a word that follows an operand is, if it says what that operand measures.
  std::optional<Token::Kind> measure(const Token& word) const {
    const Token& operand = before();
    if (operand.is(Token::name, Token::ellipsis, Token::prime) ||
        (after().opens("(") && after().touches()))
      return std::nullopt;
    const bool on_number = operand.is(Token::number, Token::close);
    if (on_number && scale_named(word.text) && !(word.maths && operand.is(Token::close)))
      return Token::suffix;
    if ((on_number || operand.is(Token::suffix)) && is_unit(word.text) &&
        (!word.maths || word.text.size() > 1))
      return Token::unit;
    // `5x faster`
    if (word.text == "x" && on_number && word.touches() && !word.maths &&
        (before(2).is_boundary() && !after().is_sign()) &&
        (after().is_boundary() || after().is(Token::close)))
      return Token::noun;
    if (word.maths || is_mathematical(word.text) || is_grammar_word(word.text)) return std::nullopt;
    if (!operand.is(Token::noun, Token::unit)) return Token::noun;
    // A second or third word is part of the noun only where the calculation goes on after it.
    const auto goes_on = [](const Token& next) {
      return next.is_sign() || next.is(Token::times, Token::plus, Token::divide);
    };
    const bool is_last =
        goes_on(after()) || (operand.is(Token::unit) && is_prose(after()) && goes_on(after(2)));
    return is_last ? std::optional(Token::noun) : std::nullopt;
  }

  // Whether a word stands where only an operand can.
  bool is_operand(const Token& word) const {
    const Token& next = after();
    const bool is_called = next.is(Token::open, Token::prime) && next.touches() &&
                           !next.delimited && text::is_ascii(word.text.back());
    const bool is_signed =
        next.is(Token::minus, Token::plus) && !next.touches() && after(2).touches();
    const bool is_unspaced = !text::is_ascii(word.text.back()) && next.is(Token::minus);
    const bool leads = (next.is_operator() && !is_signed && !is_unspaced && !next.delimited) ||
                       next.is_sign() || next.is(Token::subscript);
    if (!is_called && !leads && !before().is_operator() && !before().is_sign()) return false;
    return word.text.size() == 1 || !is_grammar_word(word.text);
  }

  const Tokens& tokens_;
  std::vector<Token>& list_;
  std::size_t at_ = 1;
  std::size_t kept_ = 1;
};

}  // namespace

void classify_words(Tokens& tokens) { Words(tokens).classify(); }

}  // namespace hinge::syntax
