#include "hinge/syntax/notation/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "hinge/text/characters.hpp"

namespace hinge::syntax {
namespace {

template <class Meaning>
using Glossary = std::unordered_map<std::string_view, Meaning>;

// The first spelling of each row is the standard one.
constexpr auto signs = std::to_array<std::pair<Token::Kind, std::string_view>>({
    {Token::equals, R"(= ＝ \equals)"},
    {Token::approx, R"(≈ ≃ ≅ ≒ ~= =~ \approx \simeq \approxeq \thickapprox \doteq \fallingdotseq)"},
    {Token::approx, R"(~ ∼ \sim \thicksim \textasciitilde)"},
    {Token::order,
     R"(< > <= >= == === != := += -= *= /= ≤ ≥ ≠ ≡ ≪ ≫ ∈ ∝ \le \leq \ge \geq \ne \neq)"
     R"( \lt \gt \ll \gg \leqslant \geqslant \equiv \cong \in \notin \propto \not)"
     R"( \coloneqq \triangleq \subset \subseteq)"},
    {Token::pause, R"(→ -> --> ⟶ \to \rightarrow \longrightarrow)"},
    {Token::pause, R"(⇒ => ==> <- <=> <-> ← ↔ ⟹ ⇔ ⟺ ∴ ∵ \Rightarrow \Longrightarrow \implies \iff)"
                   R"( \Leftrightarrow \Longleftrightarrow \leftrightarrow \longleftrightarrow)"
                   R"( \leftarrow \gets \mapsto \therefore \because \checkmark \qed \colon)"},
    {Token::pause, R"(" “ ” „ « » 「 」)"},
    {Token::pause, R"(: ： — 、 ；)"},
    {Token::pause, "#"},
    {Token::word, R"(∀ \forall)"},
    {Token::stop, "? ？"},
    {Token::stop, "。 ！"},
    {Token::comma, ", ，"},
    {Token::row, ";"},
    {Token::plus, "+ ＋"},
    {Token::minus, "- − – － ‐ ‑"},
    {Token::times, R"(× ✕ ⨯ ✖ \times \texttimes)"},
    {Token::times, R"(· ⋅ ∙ • \cdot \cdotp \bullet \dotprod \dotproduct \vdot)"},
    {Token::times, R"(* ∗ ＊ \ast)"},
    {Token::times, R"(⊙ ∘ .* \odot)"},
    {Token::times, "@"},
    {Token::divide, R"(/ ÷ ∕ ⁄ ／ \div)"},
    {Token::root, "√"},
    {Token::series, R"(∑ \sum)"},
    {Token::series, R"(∏ \prod)"},
    {Token::open, "( （"},
    {Token::open, R"([ ⎡ ⎢ ⎣ \lbrack)"},
    {Token::open, R"(\{ \lbrace)"},
    {Token::open, R"(⌊ \lfloor)"},
    {Token::open, R"(⌈ \lceil)"},
    {Token::open, R"(⟨ \langle)"},
    {Token::close, ") ）"},
    {Token::close, R"(] ⎤ ⎥ ⎦ \rbrack)"},
    {Token::close, R"(⌋ \rfloor)"},
    {Token::close, R"(\} ⌉ ⟩ \rbrace \rceil \rangle)"},
    {Token::bar, R"(| │ \vert \lvert \rvert)"},
    {Token::bar, R"(‖ || ∥ \| \Vert \lVert \rVert)"},
    {Token::suffix, R"(% ％ \%)"},
    {Token::bang, "!"},
    {Token::prime, R"(' ′ \prime)"},
    {Token::degree, R"(° \degree \textdegree)"},
    {Token::ellipsis, R"(… ... ⋯ \dots \ldots \cdots \dotsb \dotsc)"},
    {Token::name, R"(T ⊤ \top \intercal)"},
    {Token::unknown, R"(∘ \circ)"},
    {Token::unknown,
     R"(// ¢ ‰ ± \pm \mp \mod \bmod \pmod \oplus \otimes \mid \infty \star \wedge \vee)"},
});

constexpr std::string_view greek =
    "alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ kappa κ lambda λ "
    "mu μ nu ν xi ξ pi π rho ρ sigma σ tau τ phi φ varphi φ chi χ psi ψ omega ω Gamma Γ Delta Δ "
    "Theta Θ Lambda Λ Pi Π Sigma Σ Phi Φ Psi Ψ Omega Ω ell ℓ";

constexpr std::array<std::string_view, 20> below_twenty{
    "zero",     "one",     "two",     "three",     "four",     "five",    "six",
    "seven",    "eight",   "nine",    "ten",       "eleven",   "twelve",  "thirteen",
    "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"};
constexpr std::array<std::string_view, 8> tens{"twenty", "thirty",  "forty",  "fifty",
                                               "sixty",  "seventy", "eighty", "ninety"};

// A word's length and its two ends, in either case, as a number below 512.
std::size_t outline_of(std::string_view word) {
  const auto code = [](char c) { return static_cast<unsigned char>(c) | 0x20U; };
  return ((((word.size() * 37) + code(word.front())) * 29) + code(word.back())) % 512;
}

template <class Meaning>
std::optional<Meaning> look_up(const Glossary<Meaning>& glossary, std::string_view word) {
  const auto found = glossary.find(word);
  return found == glossary.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace

WordSet::WordSet(std::string_view words) {
  for (const std::string_view word : text::split(words)) {
    words_.insert(word);
    outlines_.set(outline_of(word));
  }
}

bool WordSet::has(std::string_view word) const {
  return !word.empty() && outlines_[outline_of(word)] && words_.contains(text::lower_case(word));
}

const Sign* sign_spelt(std::string_view spelling) {
  static const auto glossary = [] {
    Glossary<Sign> all;
    for (const auto& [kind, row] : signs) {
      const auto spellings = text::split(row);
      for (const std::string_view one : spellings) all.emplace(one, Sign{kind, spellings[0]});
    }
    return all;
  }();
  const auto find = [](std::string_view key) {
    const auto found = glossary.find(key);
    return found == glossary.end() ? nullptr : &found->second;
  };
  // Most signs are one byte, and need no hashing.
  static const auto bytes = [&] {
    std::array<const Sign*, 256> all{};
    for (std::size_t code = 0; code < all.size(); ++code)
      all[code] = find(std::string(1, static_cast<char>(code)));
    return all;
  }();
  return spelling.size() == 1 ? bytes[static_cast<unsigned char>(spelling[0])] : find(spelling);
}

std::string_view greek_letter(std::string_view command) {
  static const auto letters = [] {
    Glossary<std::string_view> all;
    const auto words = text::split(greek);
    for (std::size_t i = 0; i < words.size(); i += 2) all.emplace(words[i], words[i + 1]);
    return all;
  }();
  return look_up(letters, command).value_or("");
}

std::optional<int> scale_named(std::string_view word) {
  static const Glossary<int> letters{{"%", -2}, {"k", 3}, {"K", 3}, {"M", 6},
                                     {"B", 9},  {"G", 9}, {"T", 12}};
  static const Glossary<int> words{
      {"percent", -2},     {"hundred", 2},  {"thousand", 3}, {"million", 6},   {"millions", 6},
      {"billion", 9},      {"billions", 9}, {"bn", 9},       {"trillion", 12}, {"quadrillion", 15},
      {"quintillion", 18}, {"万", 4},       {"亿", 8}};
  return word.size() == 1 ? look_up(letters, word) : look_up(words, text::lower_case(word));
}

std::optional<std::string> function_named(std::string_view key) {
  static const WordSet functions(
      "relu sigmoid tanh gelu silu softmax abs min max sum mean exp ln log sqrt sin cos tan det "
      "floor ceil factorial dot binomial erf");
  static const Glossary<std::string_view> others{{"logistic", "sigmoid"}, {"σ", "σ"},
                                                 {"sigma", "σ"},          {"avg", "mean"},
                                                 {"average", "mean"},     {"binom", "binomial"},
                                                 {"comb", "binomial"},    {"loge", "ln"}};
  std::string name = text::lower_case(key);
  for (const std::string_view library : {"np.", "numpy.", "math.", "torch."}) {
    if (name.starts_with(library)) name.erase(0, library.size());
  }
  if (const auto other = look_up(others, name)) return std::string(*other);
  const bool has_base = name.starts_with("log") && name.size() < 8 &&
                        std::all_of(name.begin() + 3, name.end(), text::is_digit);
  return has_base || functions.has(name) ? std::optional(name) : std::nullopt;
}

std::string name_of_number(int number) {
  const auto index = static_cast<std::size_t>(number);
  if (index < below_twenty.size()) return std::string(below_twenty[index]);
  const std::string name(tens.at((index / 10) - 2));
  return index % 10 == 0 ? name : name + "-" + std::string(below_twenty[index % 10]);
}

std::optional<int> number_named(std::string_view word) {
  static const auto numbers = [] {
    std::unordered_map<std::string, int> named;
    for (int number = 0; number < 100; ++number) named.emplace(name_of_number(number), number);
    return named;
  }();
  const auto found = numbers.find(text::lower_case(word));
  return found == numbers.end() ? std::nullopt : std::optional(found->second);
}

bool is_hedge(std::string_view word) {
  static const WordSet words("about approximately approx roughly around nearly almost circa");
  return words.has(word);
}

bool is_grammar_word(std::string_view word) {
  static const WordSet words(
      "a an the and or but nor so if then than as at by for from in into of on onto to up out over "
      "with without is are was were be been has have had do does not no it its we you he they this "
      "that these those which where when while since because thus hence therefore gives give get "
      "gets giving yields makes means becomes vs versus each after before via my our also only "
      "instead whereas now here ∀");
  return words.has(word);
}

}  // namespace hinge::syntax
