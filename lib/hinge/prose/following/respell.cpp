#include "hinge/prose/following/respell.hpp"

#include <algorithm>

#include "hinge/prose/following/spelling.hpp"
#include "hinge/syntax/notation/vocabulary.hpp"
#include "hinge/text/spans.hpp"

namespace hinge::prose::following {
namespace {

constexpr std::size_t longest_script = 9;  // tokens
constexpr std::size_t most_words = 4;      // of one name

// A name, and the token after it.
struct Found {
  std::string spelling;
  std::size_t end;
};

bool is_plain_word(const Token& token) {
  static const syntax::WordSet verbs("let set given suppose assume take use using compute say try");
  return token.is(Token::word, Token::name) && !token.maths && token.text.size() > 2 &&
         std::ranges::all_of(token.text, text::is_letter) && !syntax::is_grammar_word(token.text) &&
         !verbs.has(token.text) && syntax::greek_letter(token.text).empty();
}

class NameFinder {
 public:
  explicit NameFinder(const Tokens& tokens) : tokens_(tokens) {}

  std::optional<Found> at(std::size_t i) const {
    const Token& token = tokens_[i];
    if (token.is(Token::word) && is_argument(i)) return plain(i);
    // Words make a name only where the lexer has taken the last of them for one.
    if (token.is(Token::word) &&
        (!tokens_.has({i + 1, i + most_words}, Token::name) || !is_plain_word(tokens_[i + 1])))
      return std::nullopt;
    if (auto found = derivative(i)) return found;
    if (token.text == "∇" || token.text == "\\nabla") return gradient(i + 1);
    if (auto found = phrase(i)) return found;
    if (!token.is(Token::name)) return std::nullopt;
    if ((token.text == "\\Delta" || token.text == "Δ") && tokens_[i + 1].is(Token::name)) {
      const Found changed = plain(i + 1);
      return Found{"Δ" + changed.spelling, changed.end};
    }
    return plain(i);
  }

 private:
  // The A of `max(A)` is no article, and the word of `softmax(scores)` no prose.
  bool is_argument(std::size_t i) const {
    const Token& before = tokens_[i - 1];
    const Token& after = tokens_[i + 1];
    if (!before.is(Token::open, Token::comma) || !after.is(Token::close, Token::comma))
      return false;
    if (text::first_character(tokens_[i].text).bytes == tokens_[i].text) return true;
    if (!before.is(Token::open) && !after.is(Token::close)) return false;
    const std::size_t open = before.is(Token::open) ? i - 1 : after.partner;
    return tokens_[open].touches() &&
           tokens_[open - 1].is(Token::function, Token::name, Token::root);
  }

  std::string text_of(Range range) const {
    std::string text;
    for (std::size_t i = range.begin; i < range.end; ++i) text += tokens_[i].text;
    return text;
  }

  // The argument of the `_` or `^` at `i`, with its brackets.
  Range script_after(std::size_t i) const {
    const Token& next = tokens_[i + 1];
    return {i + 1, next.is(Token::open) ? next.partner + 1 : i + 2};
  }

  // `(2)`, `[l]`, `<t>`, `new`, and the Q of `W^Q`
  static bool is_label(std::string_view raised, const Name& name, const Token& caret) {
    if (raised.starts_with('{')) raised = raised.substr(1, raised.size() - 2);
    if (raised.empty() || name.stem == "e") return false;
    // The value of a policy.
    if ((raised.starts_with("\\pi") || raised.starts_with("π")) &&
        text::is_one_of(name.stem, {"V", "Q", "A", "v", "q"}))
      return true;
    if (text::is_one_of(raised, {"new", "old", "+", "(new)", "(old)"})) return true;
    // A word, as in `y^{pred}`.
    if (raised.size() > 2 && std::ranges::all_of(raised, text::is_letter) && raised[1] >= 'a')
      return true;
    // The number of a head of attention.
    if (name.stem == "W" && text::is_one_of(name.subscript, {"Q", "K", "V"}) &&
        text::is_digit(raised[0]))
      return true;
    if (raised.size() == 1) return name.stem == "W" && raised != "T" && text::is_letter(raised[0]);
    const bool is_bracketed = raised[0] == '[' || raised[0] == '<' || raised.starts_with("⟨") ||
                              (raised[0] == '(' && raised.ends_with(')'));
    // In plain text `x^(n-1)` is a power.
    return is_bracketed && raised.find_first_of("./*") == text::nowhere &&
           !raised.starts_with("(-") && (caret.maths || raised.size() == 3 || raised[0] != '(');
  }

  // A name with its scripts and primes.
  Found plain(std::size_t i, std::size_t skipped = 0) const {
    std::string written(tokens_[i].text.substr(skipped));
    if (written.ends_with(".T")) written.resize(written.size() - 2);
    // TeX lowers one letter, but the `\_` of `scaled\_scores` joins whole words.
    while (written.find("\\_") != text::nowhere && tokens_[i + 1].is(Token::name) &&
           tokens_[i + 1].touches())
      written += tokens_[++i].text;
    Name name = Name::from(written);
    for (++i;;) {
      const Token& token = tokens_[i];
      const Range script = token.is(Token::open) ? Range{i, token.partner + 1} : script_after(i);
      if (token.is(Token::prime) && name.age.empty()) {
        name.age = "'";
        ++i;
        continue;
      }
      if (!token.is(Token::subscript, Token::caret, Token::open) ||
          script.size() > longest_script || tokens_[script.end - 1].is_boundary())
        break;
      std::string inside = text_of(script);
      if (tokens_[script.begin + 1].is(Token::order))
        inside = "[" + text_of({i + 3, script.end - 2}) + "]";
      if (token.is(Token::subscript)) {
        name.add_subscript(inside);
      } else if (token.is(Token::caret)
                     ? is_label(inside, name, token)
                     : token.is(Token::open) && (inside == "(new)" || inside == "(old)")) {
        name.add_label(inside);
      } else if (token.is(Token::caret) && name.stem == "σ" && (inside == "2" || inside == "{2}")) {
        name.stem = "σ^2";
      } else if (token.opens("[") && token.touches() &&
                 (!token.maths || (script.size() == 3 && tokens_[i + 1].is_whole())) &&
                 !tokens_.has(script, Token::plus, Token::minus, Token::times)) {
        std::erase_if(inside, [](char c) { return c == '{' || c == '}' || c == '\\'; });
        name.subscript += inside;  // `O[0,1]`
      } else {
        break;
      }
      i = script.end;
    }
    return {name.spelling(), i};
  }

  // `∂w`, `d w`, `dw`
  std::optional<Found> differential(std::size_t i) const {
    const Token& token = tokens_[i];
    if (text::is_one_of(token.text, {"∂", "\\partial", "d", "\\delta"})) {
      if (!tokens_[i + 1].is(Token::name, Token::word)) return std::nullopt;
      return plain(i + 1);
    }
    const bool is_glued = token.is(Token::name) && token.text.starts_with('d') &&
                          !text::is_digit(token.text[1]) && token.text[1] != '_';
    return is_glued ? std::optional(plain(i, 1)) : std::nullopt;
  }

  std::optional<Found> derivative(std::size_t i) const {
    const bool is_stacked = tokens_[i].is(Token::fraction);
    const auto above = differential(is_stacked ? i + 2 : i);
    if (!above || !tokens_[above->end].is(is_stacked ? Token::close : Token::divide))
      return std::nullopt;
    // `distance / duration`
    if (is_plain_word(tokens_[i]) && text::is_letter(tokens_[i].text[1]) &&
        tokens_[i].text[1] > 'Z' && !tokens_[above->end].touches())
      return std::nullopt;
    const auto below = differential(above->end + (is_stacked ? 2 : 1));
    if (!below || (is_stacked && !tokens_[below->end].is(Token::close))) return std::nullopt;
    return Found{derivative_name(above->spelling, below->spelling),
                 below->end + (is_stacked ? 1 : 0)};
  }

  // After `∇`.
  std::optional<Found> gradient(std::size_t i) const {
    std::optional<Found> by;
    if (tokens_[i].is(Token::subscript)) {
      const Range script = script_after(i);
      const std::size_t first = script.begin + (script.size() > 1 ? 1 : 0);
      if (!tokens_[first].is(Token::name)) return std::nullopt;
      by = plain(first);
      i = script.end;
    }
    if (!tokens_[i].is(Token::name)) return std::nullopt;
    const Found of = plain(i);
    return Found{by ? derivative_name(of.spelling, by->spelling) : "∇" + of.spelling, of.end};
  }

  // Words that stand together where an operand must: `step size = 0.1`, `2 × step size`.
  std::optional<Found> phrase(std::size_t i) const {
    std::size_t end = i;
    while (end <= i + most_words && is_plain_word(tokens_[end]) &&
           (end == i || (tokens_[end].gap == Token::space && !tokens_[end].delimited)))
      ++end;
    if (end < i + 2 || end > i + most_words || is_plain_word(tokens_[i - 1])) return std::nullopt;
    const bool ends_formula = tokens_[end].is(Token::line, Token::edge, Token::close);
    const bool is_operand =
        tokens_[end - 1].is(Token::name) ||
        (tokens_[i].is(Token::name) && tokens_[i - 1].is_operator() && ends_formula);
    if (!is_operand) return std::nullopt;
    const std::string_view first = tokens_[i].text;
    const bool is_aged = text::is_one_of(text::lower_case(first), {"new", "old", "updated"});
    Name name = Name::from(text_of({is_aged ? i + 1 : i, end}));
    if (is_aged) name.add_label(first);
    return Found{name.spelling(), end};
  }

  const Tokens& tokens_;
};

}  // namespace

Token implied_token(Token::Kind kind, std::string_view text, const Token& place) {
  return {.kind = kind, .maths = true, .expanded = true, .text = text, .span = place.span};
}

void link_brackets(Tokens& tokens) {
  std::vector<std::uint32_t> open;
  for (std::uint32_t i = 0; i < tokens.list.size(); ++i) {
    Token& token = tokens.list[i];
    if (token.is(Token::open)) open.push_back(i);
    if (token.is(Token::close) && open.empty()) token.kind = Token::unknown;
    if (!token.is(Token::close)) continue;
    token.partner = open.back();
    tokens.list[open.back()].partner = i;
    open.pop_back();
  }
  for (const std::uint32_t i : open) tokens.list[i].kind = Token::unknown;
}

Tokens with_whole_names(const Tokens& tokens) {
  const NameFinder finder(tokens);
  Tokens whole;
  std::string letters;  // that are names
  whole.list.reserve(tokens.list.size());
  for (std::size_t i = 0; i < tokens.list.size();) {
    const Token& first = tokens[i];
    Token& token = whole.list.emplace_back(first);
    const bool may_start =
        first.is(Token::name, Token::word, Token::fraction, Token::macro, Token::unknown);
    auto found = may_start ? finder.at(i) : std::nullopt;
    if (!found) {
      // What a macro spelt goes with the tokens that it was spelt for.
      if (first.expanded || first.is(Token::function))
        token.text = whole.spelt.emplace_front(first.text);
      ++i;
      continue;
    }
    token.kind = Token::name;
    token.text = whole.spelt.emplace_front(std::move(found->spelling));
    token.span = tokens.span_of({i, found->end});
    if (token.text.size() == 1 && letters.find(token.text) == text::nowhere) letters += token.text;
    if (first.text.ends_with(".T")) {
      whole.list.push_back(implied_token(Token::caret, "^", first));
      whole.list.push_back(implied_token(Token::name, "T", first));
    }
    i = found->end;
  }
  // The k of `12k` is no thousand where it is also a name.
  for (Token& token : whole.list) {
    if (token.is(Token::suffix) && token.maths && token.text.size() == 1 &&
        letters.find(token.text) != text::nowhere)
      token.kind = Token::name;
  }
  link_brackets(whole);
  return whole;
}

SharedTokens respelt(const Tokens& tokens, std::string_view text) {
  const auto result = std::make_shared<Tokens>(with_whole_names(tokens));
  read_layouts(*result, text);
  read_joiners(*result, text);
  read_cases(*result, text);
  return result;
}

}  // namespace hinge::prose::following
