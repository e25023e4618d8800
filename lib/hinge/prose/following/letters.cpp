#include "hinge/prose/following/letters.hpp"

#include <algorithm>
#include <set>

#include "hinge/base/budget.hpp"
#include "hinge/text/spans.hpp"

namespace hinge::prose::following {
namespace {

using Letters = std::set<const void*>;  // each by the id of its variable

// The operand that starts at `at`, after any scripts.
Range operand_at(const Tokens& tokens, std::size_t at) {
  const auto end_of = [&](std::size_t i) {
    return tokens[i].is(Token::open) ? tokens[i].partner + 1 : i + 1;
  };
  while (tokens[at].is(Token::caret, Token::subscript)) at = end_of(at + 1);
  return {at, end_of(at)};
}

// A dot between letters may be that of vectors, and bars a length or a determinant.
bool has_signs_of_vectors(const Tokens& tokens, Range step) {
  for (std::size_t i = step.begin; i < step.end; ++i) {
    const bool is_dot = tokens[i].is(Token::times) && !tokens[i - 1].is(Token::number) &&
                        !tokens[i + 1].is(Token::number) && !tokens[i].is_cross();
    if (is_dot || tokens[i].opens("|") || tokens[i].opens("‖")) return true;
  }
  return false;
}

// Only a number is divided by, or has a root, a logarithm or a sine. A matrix has an exponential.
bool is_used_as_number(const std::string& letter, const Tokens& tokens, Range step) {
  const auto has_letter = [&](const Token& token) {
    return token.is(Token::name, Token::noun) && key_at(token.text).find(letter) != text::nowhere;
  };
  for (std::size_t i = step.begin; i < step.end; ++i) {
    const Token& token = tokens[i];
    if (!token.is(Token::divide, Token::fraction, Token::root, Token::function) ||
        syntax::key_of(token) == "exp")
      continue;
    const std::size_t first = token.is(Token::fraction) ? operand_at(tokens, i + 1).end : i + 1;
    const Range operand = operand_at(tokens, first);
    if (tokens.count(operand, has_letter) > 0 && !has_signs_of_vectors(tokens, operand))
      return true;
  }
  return false;
}

// `a, b ∈ ℝ`, anywhere in the passage.
bool is_declared_real(const std::string& letter, const Tokens& tokens, const Page& page) {
  for (std::size_t i = 2; i < tokens.all().end; ++i) {
    if (!tokens[i].is(Token::order) || !text::is_one_of(page.text(tokens[i].span), {"∈", "\\in"}))
      continue;
    const std::string_view set = page.text({tokens[i].span.end, tokens[i + 1].span.end});
    const bool is_reals = set.find("ℝ") != text::nowhere ||
                          (set.find("\\mathbb") != text::nowhere && tokens[i + 1].text == "R");
    if (!is_reals || !tokens[i + 2].is_boundary()) continue;
    for (std::size_t at = i - 1; tokens[at].is(Token::name); at -= 2) {
      if (key_at(tokens[at].text) == letter) return true;
      if (!tokens[at - 1].is(Token::comma)) break;
    }
  }
  return false;
}

bool has_had_number(const std::string& letter, const Lesson& lesson) {
  const Meaning* meaning = lesson.workings.find(letter);
  const Fact* fact = meaning == nullptr ? nullptr : meaning->printed;
  return fact != nullptr && std::holds_alternative<Real>(fact->worth.exact) &&
         fact->span.begin > lesson.page->heading.begin;
}

// Those of `unknown` that `formula` has; nothing if two of them meet in a product or a function.
// Sums and multiples obey the same laws in any algebra, and so do the powers of one letter.
std::optional<Letters> letters_apart_in(const Real& formula, const Letters& unknown) {
  spend();
  if (!formula.has_variables()) return Letters{};
  if (unknown.contains(formula.id())) return Letters{formula.id()};
  Letters all;
  std::size_t operands_with_letters = 0;
  for (const Real& operand : formula.operands()) {
    std::optional<Letters> own = letters_apart_in(operand, unknown);
    if (!own) return std::nullopt;
    if (!own->empty()) ++operands_with_letters;
    all.merge(*own);
  }
  const bool is_linear = formula.op() == Real::Op::sum ||
                         (formula.op() == Real::Op::product && operands_with_letters < 2);
  return is_linear || all.size() < 2 ? std::optional(all) : std::nullopt;
}

}  // namespace

bool is_small_letter(const std::string& key) {
  const text::Character first = text::first_character(key);
  const bool is_small = (first.code >= 'a' && first.code <= 'z' && first.code != 'e') ||
                        (first.code >= U'α' && first.code <= U'ω' && first.code != U'π') ||
                        first.code == U'ŷ';
  return is_small && key.find_first_not_of("0123456789", first.bytes.size()) == text::nowhere;
}

bool has_special_letters(const Tokens& tokens, Range step, const Page& page) {
  // A font's command stands just before the first name.
  const std::size_t begin =
      std::min(tokens[step.begin - 1].span.end, tokens[step.begin].span.begin);
  const std::string_view written = page.text({begin, tokens.span_of(step).end});
  const auto is_written = [&](std::string_view mark) {
    return written.find(mark) != text::nowhere;
  };
  const auto is_own_notation = [](const Token& token) {
    return token.is(Token::name) && token.expanded && !token.text.starts_with("∂");
  };
  // The last two begin the bold letters of Unicode, and are its arrow.
  return tokens.count(step, is_own_notation) > 0 ||
         std::ranges::any_of(text::split("\\mathbf \\bf \\bm \\bold \\pmb \\textbf \\vec "
                                         "\\overrightarrow \xF0\x9D\x90 \u20D7"),
                             is_written);
}

bool is_safe_as_numbers(const Real& formula, const Point& variables, const Tokens& tokens,
                        Range step, const Lesson& lesson) {
  Letters unknown;
  for (const auto& variable : variables) {
    const std::string& letter = variable.first;
    if (!has_had_number(letter, lesson) && !is_declared_real(letter, tokens, *lesson.page) &&
        !is_used_as_number(letter, tokens, step))
      unknown.insert(variable.second.id());
  }
  // With no number in it, a step states a law of its operations: `(a + b) + c = a + (b + c)`.
  const bool is_law = !tokens.has(step, Token::number) && unknown.size() > 1;
  return unknown.empty() ||
         (!has_signs_of_vectors(tokens, step) && !is_law && letters_apart_in(formula, unknown));
}

}  // namespace hinge::prose::following
