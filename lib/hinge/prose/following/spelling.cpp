#include "hinge/prose/following/spelling.hpp"

#include <algorithm>
#include <array>

#include "hinge/syntax/notation/vocabulary.hpp"
#include "hinge/text/spans.hpp"
#include "hinge/text/tex.hpp"

namespace hinge::prose::following {
namespace {

using text::is_digit;
using text::nowhere;

constexpr std::string_view index_letters = "ijklmnt";
constexpr std::size_t longest_index = 6;  // digits

// The combining character of an accent, as TeX or a program names it.
std::string_view accent_named(std::string_view word) {
  if (word == "hat" || word == "widehat") return "\u0302";
  if (word == "tilde" || word == "widetilde") return "\u0303";
  if (word == "bar" || word == "overline") return "\u0304";
  return word == "dot" ? "\u0307" : word == "ddot" ? "\u0308" : "";
}

// Without commands, braces and tags, and with `_` before the subscript. An accent goes to `accent`.
std::string plain_letters(std::string_view written, std::string& accent) {
  std::string plain;
  for (std::size_t at = 0; at < written.size();) {
    const text::Character next = text::first_character(written.substr(at));
    if (written[at] == '\\') {
      const std::string_view command = text::command_at(written, at);
      static const syntax::WordSet spelt("_ max min sup inf infty ast star perp parallel ell log");
      plain += spelt.has(command) ? command : syntax::greek_letter(command);
      accent += accent_named(command);
      at += 1 + command.size();
    } else if (written.substr(at).starts_with("<sub>") ||
               written.substr(at).starts_with("</sub>")) {
      plain += '_';
      at = written.find('>', at) + 1;
    } else {
      if (next.kind == text::Character::subscript || next.code == '~') plain += '_';
      if (next.code == U'\u0305') {
        accent += accent_named("bar");
      } else if (next.code == U'−') {
        plain += '-';
      } else if (std::u32string_view(U"{}~ \u20D7").find(next.code) == nowhere) {
        plain += next.code < 0x80 ? std::string(next.bytes) : text::plain_form(next.bytes);
      }
      at += next.bytes.size();
    }
  }
  // A lowered minus has the sign of mathematics for its plain form.
  for (std::size_t at = 0; (at = plain.find("−")) != nowhere;) plain.replace(at, 3, "-");
  return plain;
}

// `t`, `t-1`
bool is_index(std::string_view part) {
  if (part.empty() || index_letters.find(part[0]) == nowhere) return false;
  return part.size() == 1 ||
         (part.size() == 3 && (part[1] == '-' || part[1] == '+') && is_digit(part[2]));
}

// The `t-1` of a `{t-1}` that starts at `at`, or else nothing. Other text may have braces too.
std::string_view index_at(std::string_view spelling, std::size_t at) {
  if (spelling[at] != '{') return {};
  const std::string_view inside = spelling.substr(at + 1, 4);
  const std::size_t close = inside.find('}');
  return close != nowhere && is_index(inside.substr(0, close)) ? inside.substr(0, close) : "";
}

long step_of(std::string_view index) {
  return index.size() == 1 ? 0 : std::stol(std::string(index.substr(1)));
}

void add_script(std::string_view written, std::string& script, Name& name) {
  std::string accent;
  std::string plain = plain_letters(written, accent);
  std::erase_if(plain, [](char c) { return std::string_view("()[]<>").find(c) != nowhere; });
  // The characters of `ₜ₋₁` are lowered one by one.
  for (std::size_t at = 0; (at = plain.find("_-_")) != nowhere;) plain.replace(at, 3, "-");
  std::ranges::replace(plain, '_', ',');
  for (const std::string_view part : text::split(plain, ',')) {
    const std::string word = text::lower_case(part);
    if (text::is_one_of(word, {"new", "next", "updated", "+"})) {
      name.age = ":new";
    } else if (text::is_one_of(word, {"old", "prev", "previous"})) {
      name.age = ":old";
    } else if (!accent_named(word).empty()) {
      name.stem += accent_named(word);
    } else if (is_index(part)) {
      script.append("{").append(part).append("}");
    } else if (part.size() == 2 && part[0] != part[1] && part.find_first_not_of("ijk") == nowhere) {
      script += {'{', part[0], '}', '{', part[1], '}'};
    } else {
      script += part.size() > 3 ? word : part;
    }
  }
}

}  // namespace

Name Name::from(std::string_view written) {
  if (written.size() == 1) return {.stem = std::string(written)};
  // Most other names are a letter and a digit.
  if (written.size() == 3 && text::is_letter(written[0]) && written[1] == '_' &&
      is_digit(written[2]))
    return {.stem = {written[0]}, .subscript = {written[2]}};
  std::string accent;
  const std::string plain = plain_letters(written, accent);
  const std::size_t end = std::min(plain.size(), plain.find_first_of("_0123456789", 1));
  Name name{.stem = plain.substr(0, end)};
  if (name.stem.size() == 4 && name.stem.ends_with("hat")) {
    name.stem.resize(1);
    accent = accent_named("hat");
  }
  if (const auto letter = syntax::greek_letter(name.stem); !letter.empty()) name.stem = letter;
  if (name.stem == "eps") name.stem = "ε";
  // Letters side by side may be a product, whose case counts. That of a word does not.
  if (name.stem.size() > 3) name.stem = text::lower_case(name.stem);
  name.stem += accent;
  if (end < plain.size()) name.add_subscript(std::string_view(plain).substr(end));
  return name;
}

void Name::add_subscript(std::string_view written) { add_script(written, subscript, *this); }
void Name::add_label(std::string_view written) { add_script(written, label, *this); }

std::string Name::spelling() const {
  const bool is_plain = std::ranges::all_of(stem, text::is_ascii);
  return (is_plain ? stem : text::plain_form(stem)) + subscript +
         (subscript.empty() || label.empty() ? "" : "^") + label + age;
}

std::string derivative_name(std::string_view of, std::string_view by) {
  return std::string("∂").append(of).append("/∂").append(by);
}

std::optional<std::pair<std::string, std::string>> parts_of_derivative(std::string_view key) {
  constexpr std::string_view sign = "∂";
  const std::size_t slash = key.find("/∂");
  if (!key.starts_with(sign) || slash == nowhere) return std::nullopt;
  return std::pair(std::string(key.substr(sign.size(), slash - sign.size())),
                   std::string(key.substr(slash + 1 + sign.size())));
}

std::string_view without_age(std::string_view key) {
  for (const std::string_view age : {":new", ":old", "'"}) {
    if (key.ends_with(age) && !key.starts_with("∂")) return key.substr(0, key.size() - age.size());
  }
  return key;
}

std::string key_at(std::string_view spelling, const Indices& indices) {
  if (spelling.find('{') == nowhere) return std::string(spelling);
  std::string key;
  for (std::size_t at = 0; at < spelling.size(); ++at) {
    const std::string_view index = index_at(spelling, at);
    if (const auto known = index.empty() ? indices.end() : indices.find(index[0]);
        known != indices.end()) {
      key += std::to_string(known->second + step_of(index));
      at += 1 + index.size();
    } else if (spelling[at] != '{' && spelling[at] != '}') {
      key += spelling[at];
    }
  }
  return key;
}

char index_in(std::string_view spelling) {
  const std::size_t brace = spelling.find('{');
  return brace == nowhere || index_at(spelling, brace).empty() ? '\0' : spelling[brace + 1];
}

std::string family_of(std::string_view spelling) {
  std::string family;
  for (std::size_t at = 0; at < spelling.size(); ++at) {
    if (const std::string_view index = index_at(spelling, at); !index.empty()) {
      at += 1 + index.size();
    } else if (!is_digit(spelling[at])) {
      family += spelling[at];
    }
  }
  return family;
}

std::optional<Indices> indices_for(std::string_view spelling, std::string_view key) {
  Indices indices;
  std::size_t read = 0;
  for (std::size_t at = 0; at < spelling.size(); ++at, ++read) {
    const std::string_view index = index_at(spelling, at);
    if (index.empty()) continue;
    const std::size_t close = at + 1 + index.size();
    std::size_t length = 0;
    while (read + length < key.size() && is_digit(key[read + length])) ++length;
    if (length == 0 || length > longest_index) return std::nullopt;
    if (spelling.substr(close + 1).starts_with('{')) length = 1;  // `w{i}{j}`
    indices.emplace(index[0], std::stol(std::string(key.substr(read, length))) - step_of(index));
    at = close;
    read += length - 1;
  }
  return key_at(spelling, indices) == key ? std::optional(indices) : std::nullopt;
}

}  // namespace hinge::prose::following
