#include "hinge/prose/following/resolver.hpp"

#include <algorithm>
#include <utility>

#include "hinge/base/budget.hpp"
#include "hinge/text/characters.hpp"

namespace hinge::prose::following {
namespace {

constexpr std::size_t longest_product = 16;  // bytes of names with no sign between them

}  // namespace

bool is_euler(const Tokens& tokens, std::size_t at) {
  return tokens[at].text == "e" && tokens[at + 1].is(Token::caret) &&
         tokens[tokens[at + 2].opens("{") ? at + 3 : at + 2].text != "2";
}

std::optional<Side> Resolver::run(Range form) && {
  const Tokens& tokens = *formula_.tokens;
  out_.push_back(tokens[0]);
  if (form.empty() || !add({tokens, formula_.indices}, form)) return std::nullopt;
  out_.push_back(tokens[0]);
  // Between numbers, the signs for products of lists can only multiply.
  const auto starts_list = [](const Token& token) {
    return token.opens("[") || token.opens("matrix");
  };
  if (!side_.uses.empty() && std::ranges::none_of(out_, starts_list)) {
    for (Token& token : out_) {
      if (token.text == "⊙" || token.text == "@") token.text = "·";
    }
  }
  // Its tokens view texts that those of the formula keep.
  const auto kept = std::make_shared<std::pair<Tokens, std::vector<SharedTokens>>>(
      Tokens{std::move(out_), std::move(spelt_)}, std::move(viewed_));
  kept->second.push_back(formula_.tokens);
  link_brackets(kept->first);
  side_.tokens = SharedTokens(kept, &kept->first);
  side_.span = tokens.span_of(form);
  return std::move(side_);
}

bool Resolver::add(const Frame& frame, Range range) {
  for (std::size_t at = range.begin; at < range.end;) {
    spend();
    const Token& token = frame.tokens[at];
    if (token.is(Token::unknown, Token::macro) || out_.size() > syntax::max_formula_tokens)
      return false;
    const bool is_sum = token.text == "∑" || ((token.text == "Σ" || token.text.starts_with("Σ{")) &&
                                              !reader_.fact_of("Σ"));
    const std::size_t next = is_sum                      ? add_sum(frame, {at, range.end})
                             : token.is(Token::name)     ? add_name(frame, {at, range.end})
                             : token.is(Token::function) ? add_function(frame, at)
                                                         : add_other(frame, at);
    if (next == 0) return false;
    at = next;
  }
  return true;
}

void Resolver::add_implied(Token::Kind kind, std::string text, const Token& place) {
  out_.push_back(implied_token(kind, spelt_.emplace_front(std::move(text)), place));
}

std::size_t Resolver::add_other(const Frame& frame, std::size_t at) {
  const Token& token = frame.tokens[at];
  // The m of `2m` is no unit if it has a value.
  if (token.is(Token::noun, Token::unit, Token::suffix) && text::is_letter(token.text[0])) {
    const std::string key = key_at(Name::from(token.text).spelling());
    const bool is_known = frame.arguments.contains(key) || reader_.workings().find(key) != nullptr;
    if (is_known && add_key(frame, key, token)) return at + 1;
    // The `xy` of `3xy` counts nothing.
    if (token.is(Token::noun) && (token.touches() || key.size() < 3) && key != "x")
      return add_key(frame, key, token) || add_product(frame, key, token) ? at + 1 : 0;
  }
  out_.push_back(token);
  if (token.is(Token::times) && token.text == "⊗") side_.product = VectorProduct::outer;
  if (token.is(Token::times) && token.text == "*") {
    out_.back().text = "·";
    if (side_.product == VectorProduct::dot) side_.product = VectorProduct::entrywise;
  }
  return at + 1;
}

std::string Resolver::key_of(const Frame& frame, const Token& name) const {
  std::string key = key_at(name.text, frame.indices);
  if (!formula_.suffix.empty() && key.ends_with(formula_.replaced)) {
    std::string other = key.substr(0, key.size() - formula_.replaced.size()) + formula_.suffix;
    if (reader_.workings().find(other) != nullptr) return other;
  }
  if (formula_.subject.empty()) return key;
  const std::string general(without_age(key_at(formula_.spelling)));
  const auto derivative = parts_of_derivative(key);
  if (derivative && derivative->second == general)
    return derivative_name(derivative->first, formula_.subject);
  return without_age(key) == general ? formula_.subject : key;
}

std::size_t Resolver::add_name(const Frame& frame, Range range) {
  const Tokens& tokens = frame.tokens;
  const std::size_t at = range.begin;
  const std::string key = key_of(frame, tokens[at]);
  if (key.empty()) return 0;
  if (is_euler(tokens, at) || is_transposition(frame, at)) {
    out_.push_back(tokens[at]);
    return at + 1;
  }
  const Token& next = tokens[at + 1];
  if (at + 1 < range.end && next.opens("(") && (next.touches() || next.maths)) {
    if (const auto end = add_call(frame, at, key)) return *end;
  }
  if (add_unindexed(frame, tokens[at], key) || add_key(frame, key, tokens[at]) ||
      add_product(frame, key, tokens[at]) || add_count(frame, key, tokens[at]))
    return at + 1;
  if (key == "e" || key == "π" || key == "pi") {
    out_.push_back(tokens[at]);
    return at + 1;
  }
  reader_.miss(key);
  return 0;
}

bool Resolver::is_transposition(const Frame& frame, std::size_t at) {
  const std::string_view letter = frame.tokens[at].text;
  const std::size_t caret = out_.size() - (out_.back().opens("{") ? 2 : 1);
  if ((letter != "T" && letter != "t") || !out_[caret].is(Token::caret) ||
      !out_[caret - 1].is(Token::close))
    return false;
  const bool is_named_list = out_[caret - 1].text == "matrix";
  if (!is_named_list && (frame.indices.contains(letter[0]) || reader_.fact_of(std::string(letter))))
    return false;
  // `u v^T`
  if (is_named_list && caret > 4 && out_[caret - 4].is(Token::close, Token::times))
    side_.product = VectorProduct::outer;
  return true;
}

bool Resolver::add_key(const Frame& frame, const std::string& key, const Token& place) {
  if (const auto given = frame.arguments.find(key); given != frame.arguments.end()) {
    add_implied(Token::open, "{", place);
    out_.insert(out_.end(), given->second.begin(), given->second.end());
    add_implied(Token::close, "}", place);
    return true;
  }
  if (key.size() == 1 && frame.indices.contains(key[0])) {
    add_implied(Token::open, "{", place);
    add_implied(Token::number, std::to_string(frame.indices.at(key[0])), place);
    add_implied(Token::close, "}", place);
    return true;
  }
  Fact* fact = reader_.fact_of(key);
  if (fact == nullptr && reader_.is_identity(key)) {
    fact = reader_.identity(size_needed(frame, place));
    if (fact != nullptr) fact->name = key;
  }
  if (fact != nullptr) add_fact(fact, key, place);
  return fact != nullptr;
}

// That of an identity matrix, from the list before it or else the next one.
std::size_t Resolver::size_needed(const Frame& frame, const Token& place) {
  if (latest_width_ > 0) return latest_width_;
  const Tokens& tokens = frame.tokens;
  for (auto i = static_cast<std::size_t>(&place - tokens.list.data()) + 1; !tokens[i].is_boundary();
       ++i) {
    const Fact* next =
        tokens[i].is(Token::name) ? reader_.fact_of(key_of(frame, tokens[i])) : nullptr;
    if (next != nullptr && width_of(next->worth.exact) > 1) return width_of(next->worth.exact);
  }
  return 0;
}

void Resolver::add_fact(Fact* fact, const std::string& key, const Token& place) {
  // The parser treats the signs around a list as such, and a list of one entry is that entry.
  const bool is_list = !std::holds_alternative<Real>(fact->worth.exact);
  if (is_list) latest_width_ = width_of(fact->worth.exact);
  const std::size_t first = out_.size();
  if (is_list) add_implied(Token::open, "matrix", place);
  add_implied(Token::name, key, place);
  const std::string parsed_as = syntax::key_of(out_.back());
  if (is_list) add_implied(Token::close, "matrix", place);
  out_[first].gap = place.gap;
  side_.keys.insert(parsed_as);
  // The parser may spell two names alike.
  const Fact* namesake = side_.uses.emplace(parsed_as, fact).first->second;
  if (namesake->name != fact->name) out_.back().kind = Token::unknown;
}

// In the instance of a general formula, `g_t` may have been given as it stands, or as `g`.
bool Resolver::add_unindexed(const Frame& frame, const Token& name, const std::string& indexed) {
  const std::string_view spelling = name.text;
  if (formula_.indices.empty() || frame.indices != formula_.indices || index_in(spelling) == 0 ||
      spelling.find_first_of("+-") != std::string_view::npos)
    return false;
  // A value of its own stands, unless it was given earlier, for another example.
  const Meaning* own = reader_.workings().find(indexed);
  const Fact* rival = own == nullptr ? nullptr : own->fact;
  if (rival != nullptr ? rival->origin != Fact::given
                       : reader_.workings().formula_for(indexed) && reader_.fact_of(indexed))
    return false;
  for (const std::string& key : {key_at(spelling), family_of(spelling)}) {
    const Meaning* meaning = reader_.workings().find(key);
    if (meaning != nullptr && meaning->fact != nullptr && meaning->fact->origin == Fact::given &&
        (rival == nullptr ||
         rival->span.end < std::min(formula_.span.begin, meaning->fact->span.begin)) &&
        std::holds_alternative<Real>(meaning->fact->worth.exact))
      return add_key(frame, key, name);
  }
  return false;
}

bool Resolver::has_value(const Frame& frame, const std::string& key) {
  return frame.arguments.contains(key) || (key.size() == 1 && frame.indices.contains(key[0])) ||
         reader_.fact_of(key) != nullptr || reader_.is_identity(key);
}

// `wx`, `XW_Q`, `w1x1`: names with no sign between them, the longest first.
bool Resolver::add_product(const Frame& frame, const std::string& key, const Token& place) {
  const bool is_word = !place.maths && key.size() > 3 && std::ranges::all_of(key, text::is_letter);
  // `s_x` is spelt `sx` too.
  const std::size_t first = text::first_character(key).bytes.size();
  const bool is_lowered =
      key.size() == first + 1 && !place.expanded && place.span.end - place.span.begin > key.size();
  if (is_word || is_lowered || key.size() > longest_product || key.starts_with("∂")) return false;
  std::vector<std::string> factors;
  for (std::size_t begin = 0; begin < key.size(); begin += factors.back().size()) {
    std::size_t end = begin == 0 ? key.size() - 1 : key.size();
    const auto can_end = [&] {
      return end == key.size() || text::is_letter(key[end]) ||
             (!text::is_ascii(key[end]) && !text::continues_character(key[end]));
    };
    while (end > begin && !(can_end() && has_value(frame, key.substr(begin, end - begin)))) --end;
    if (end == begin) {
      if (begin > 0 && place.maths) reader_.miss(key.substr(begin));
      if (begin == 0 && first < key.size() && text::is_letter(key[first]) &&
          reader_.workings().find(key.substr(first)) != nullptr)
        reader_.miss(key.substr(0, first));
      return false;
    }
    factors.push_back(key.substr(begin, end - begin));
  }
  return std::ranges::all_of(factors,
                             [&](const std::string& one) { return add_key(frame, one, place); });
}

}  // namespace hinge::prose::following
