// The value that custom gives a name which the page never gave one. It is only a guess, so what
// rests on it counts only where the printed numbers bear it out.

#include <array>

#include "hinge/evaluate/arithmetic.hpp"
#include "hinge/prose/following/reader.hpp"
#include "hinge/text/spans.hpp"

namespace hinge::prose::following {
namespace {

constexpr std::size_t largest_identity = 16;

struct Custom {
  std::string_view symbol;
  std::string_view words;
};

constexpr auto customs = std::to_array<Custom>({
    {"b", "bias"},
    {"w", "weight weights"},
    {"x", "input inputs"},
    {"y", "target label ytrue"},
    {"t", "target"},
    {"ŷ", "prediction ypred"},
    {"z", "logits"},
    {"T", "temperature"},
    {"μ", "mean"},
    {"σ", "std"},
    {"σ^2", "variance var"},
});

}  // namespace

Fact* Reader::guess(std::string assumption, Worth worth, std::vector<Fact*> sources) {
  const Span span = sources.empty() ? Span{} : sources[0]->span;
  Fact* fact = imply(std::move(worth), std::move(sources), span);
  fact->assumption = std::move(assumption);
  return fact;
}

Reader Reader::borrowing(const std::string& key, Fact* fact) const {
  Reader other(workings_, marked_, moment_, guesses_);
  other.borrowed_ = borrowed_;
  other.borrowed_.emplace(key, fact);
  return other;
}

Fact* Reader::customary(const std::string& key) {
  if (!guesses_) return nullptr;
  if (const auto loan = borrowed_.find(key); loan != borrowed_.end())
    return guess(key + " stands for " + loan->second->name, loan->second->worth, {loan->second});
  for (const Custom& custom : customs) {
    if (key != custom.symbol) continue;
    for (const std::string_view word : text::split(custom.words)) {
      Fact* named = workings_.find(std::string(word)) ? fact_of(std::string(word)) : nullptr;
      if (named != nullptr)
        return guess(key + " is what was given as " + std::string(word), named->worth, {named});
    }
  }
  if (key == "dk") return key_width();
  // A moment, a running sum or a hidden state starts from nothing.
  if (!text::is_one_of(key, {"m0", "v0", "s0", "h0", "c0", "G0"})) return nullptr;
  const std::optional<Definition> rule = workings_.formula_for(key);
  return rule && !rule->indices.empty() ? guess(key + " is 0", {Real(0), Real(0)}, {}) : nullptr;
}

// d_k, of attention.
Fact* Reader::key_width() {
  for (const std::string name : {"K", "Q", "k", "q", "k1", "q1"}) {
    Fact* list = workings_.find(name) ? fact_of(name) : nullptr;
    if (list == nullptr || width_of(list->worth.exact) < 2) continue;
    const Value width = Real(Rational(width_of(list->worth.exact)));
    return guess("dk is the width of " + name, {width, width}, {list});
  }
  return nullptr;
}

bool Reader::is_identity(const std::string& key) const {
  const auto is_its_letter = [](std::string_view name) {
    return text::is_one_of(name, {"I", "In", "Id", "I2", "I3", "I4"});
  };
  const Meaning* meaning = workings_.find(key);
  if (!guesses_ || meaning == nullptr || !meaning->formula) return guesses_ && is_its_letter(key);
  const Definition& formula = *meaning->formula;
  return !formula.forms.empty() && formula.forms[0].size() == 1 &&
         is_its_letter(key_at((*formula.tokens)[formula.forms[0].begin].text));
}

Fact* Reader::identity(std::size_t size) {
  if (size < 2 || size > largest_identity) return nullptr;
  VectorOf<Real> entries(size * size, Real(0));
  for (std::size_t i = 0; i < size; ++i) entries[i * (size + 1)] = Real(1);
  const Value matrix = MatrixOf<Real>(size, size, std::move(entries));
  return guess("I is the identity matrix", {matrix, matrix}, {});
}

}  // namespace hinge::prose::following
