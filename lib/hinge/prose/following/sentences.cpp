#include "hinge/prose/following/sentences.hpp"

#include <algorithm>
#include <span>

#include "hinge/syntax/notation/vocabulary.hpp"
#include "hinge/text/characters.hpp"

namespace hinge::prose::following {
namespace {

// The `y = 1` of `P(y = 1)` is an event, and the `k=2` of `f(k=2)` an argument.
bool is_in_call(const Tokens& tokens, std::size_t first) {
  constexpr std::size_t farthest = 30;
  for (std::size_t i = first - 1; i + farthest > first && !tokens[i].is(Token::edge); --i) {
    if (tokens[i].is(Token::close))
      i = tokens[i].partner;
    else if (tokens[i].is(Token::open))
      return !tokens[i - 1].is_boundary() && (tokens[i].touches() || tokens[i].maths);
  }
  return false;
}

// The key of a name that the chain only gives a value; else nothing.
std::string key_given_by(const Tokens& tokens, const Chain& chain) {
  const bool is_plain = chain.sides[0].size() == 1 &&
                        tokens[chain.sides[0].begin].is(Token::name) &&
                        !tokens.has(chain.sides[1], Token::name);
  return is_plain ? key_at(tokens[chain.sides[0].begin].text) : "";
}

// "With x = 3 and w = 2" gives both. "For the second sample, z = 1" gives nothing.
std::vector<Assertion> assertions_of(const SharedTokens& shared, Range sentence,
                                     std::span<const Chain> chains) {
  static const syntax::WordSet givers(
      "if with for when at let given where since suppose set take taking using assume assuming try "
      "choose pick say until whenever unless because");
  const Tokens& tokens = *shared;
  std::vector<Assertion> assertions;
  std::size_t at = sentence.begin;
  bool is_given = false;
  for (const Chain& chain : chains) {
    bool is_listed = is_given;
    for (; at < chain.sides[0].begin; ++at) {
      const Token& token = tokens[at];
      if (token.is(Token::word) && givers.has(token.text)) {
        is_given = true;
        is_listed = false;
      } else if (is_listed ? !token.is(Token::comma, Token::line) && token.text != "and" &&
                                 token.text != "or"
                           : token.is(Token::comma)) {
        is_given = is_listed = false;
      }
    }
    at = std::max(at, chain.sides.back().end);
    if (!is_in_call(tokens, chain.sides[0].begin))
      assertions.push_back({shared, &chain, sentence, is_given});
  }
  return assertions;
}

// `y = 2x  (x = 3)`, with `= 6` on the next line: what is given in brackets there comes first.
void bring_asides_forward(std::vector<Assertion>& assertions) {
  for (std::size_t i = 1; i < assertions.size(); ++i) {
    const Range outer = assertions[i - 1].range();
    const Range inner = assertions[i].range();
    if (inner.begin < outer.begin || inner.end > outer.end) continue;
    if (key_given_by(*assertions[i].tokens, *assertions[i].chain).empty()) continue;
    assertions[i].is_given = true;
    std::swap(assertions[i - 1], assertions[i]);
  }
}

void follow_sentence(std::vector<Assertion> assertions,
                     const std::function<void(const Assertion&)>& follow) {
  if (assertions.size() < 2) return std::ranges::for_each(assertions, follow), void();
  const Tokens& tokens = *assertions[0].tokens;
  std::multiset<std::string> to_come;
  for (const Assertion& each : assertions) to_come.insert(key_given_by(tokens, *each.chain));

  // Inputs that end the sentence are those of all of it.
  std::size_t first = assertions.size();
  const auto is_only_input = [&](const Assertion& each) {
    const std::string key = key_given_by(tokens, *each.chain);
    return each.is_given && !key.empty() && to_come.count(key) == 1;
  };
  if (assertions.back().range().end + 2 >= assertions.back().sentence.end) {
    while (first > 0 && is_only_input(assertions[first - 1])) --first;
  }
  // In "With x = 3, y = 7" they do not, since nothing but a comma comes before them.
  if (first > 0 && assertions[first - 1].is_given) first = 0;

  std::rotate(assertions.begin(), assertions.begin() + static_cast<std::ptrdiff_t>(first),
              assertions.end());
  bring_asides_forward(assertions);

  std::set<std::string> given_later(to_come.begin(), to_come.end());
  for (Assertion& next : assertions) {
    const std::string key = key_given_by(tokens, *next.chain);
    to_come.erase(to_come.find(key));
    if (!to_come.contains(key)) given_later.erase(key);
    next.given_later = &given_later;
    follow(next);
  }
}

}  // namespace

bool Assertion::is_set_as_equation() const {
  static const syntax::WordSet setters("solve solving equation line plane curve constraint");
  const std::size_t before = range().begin - 1;
  return setters.has((*tokens)[(*tokens)[before].text == ":" ? before - 1 : before].text);
}

bool Assertion::is_inferred() const {
  static const syntax::WordSet inferences("→ ⇒ so then thus hence therefore gives giving get");
  return inferences.has((*tokens)[range().begin - 1].text);
}

bool Assertion::is_quantified(bool has_subject) const {
  static const syntax::WordSet quantifiers("all any every each");
  constexpr std::size_t most_words = 2;  // between one and its name
  const Tokens& all = *tokens;
  for (std::size_t i = sentence.begin; i < sentence.end; ++i) {
    const bool is_sign = all[i].text == "∀" || all[i].text == "\\forall";
    if (!has_subject && all[i].text == "always") return true;
    if (!is_sign && !(all[i].is(Token::word) && quantifiers.has(all[i].text))) continue;
    if (!has_subject && text::lower_case(all[i - 1].text) == "for" && all[i].text != "each")
      return true;
    std::size_t at = i + 1;
    while (at <= i + most_words && all[at].is(Token::word)) ++at;
    const auto is_bound = [&](const Token& token) { return token.text == all[at].text; };
    if (all[at].is(Token::name) && all[at + 1].is_boundary() && !all[at + 1].is_sign() &&
        all.count(range(), is_bound) > 0)
      return true;
  }
  return false;
}

void for_each_assertion(const SharedTokens& tokens, bool is_fence,
                        const std::function<void(const Assertion&)>& follow) {
  const std::vector<Chain> chains = find_chains(*tokens);
  const auto ends_sentence = [&](std::size_t i) {
    return (*tokens)[i].is(Token::stop, Token::edge) || (is_fence && (*tokens)[i].is(Token::line));
  };
  for (auto first = chains.begin(), next = first; first != chains.end(); first = next) {
    Range sentence{first->sides[0].begin, first->signs[0]};
    while (!ends_sentence(sentence.begin - 1)) --sentence.begin;
    for (; !ends_sentence(sentence.end); ++sentence.end) {
      for (; next != chains.end() && next->signs[0] <= sentence.end; ++next)
        sentence.end = std::max(sentence.end, next->sides.back().end - 1);
    }
    ++sentence.end;
    follow_sentence(
        assertions_of(tokens, sentence,
                      std::span(chains).subspan(static_cast<std::size_t>(first - chains.begin()),
                                                static_cast<std::size_t>(next - first))),
        follow);
  }
}

}  // namespace hinge::prose::following
