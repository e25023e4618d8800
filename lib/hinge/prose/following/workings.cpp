#include "hinge/prose/following/workings.hpp"

#include <algorithm>
#include <utility>

namespace hinge::prose::following {
namespace {

constexpr std::size_t most_slopes_kept = 4;

// A fact only ever gets staler, so each is visited twice at most.
void age_dependants(const Fact& changed, Fact::State state, const Fact* successor) {
  std::vector<Fact*> pending = changed.dependants;
  while (!pending.empty()) {
    Fact* fact = pending.back();
    pending.pop_back();
    if (fact == successor || fact->state >= state) continue;
    fact->state = state;
    pending.insert(pending.end(), fact->dependants.begin(), fact->dependants.end());
  }
}

}  // namespace

bool Worth::is_printed_in_full() const {
  return std::ranges::equal(
      entries_of(exact), entries_of(printed), [](const Real& one, const Real& other) {
        return one.rational() && other.rational() && *one.rational() == *other.rational();
      });
}

const Meaning* Workings::find(const std::string& key) const {
  const auto found = meanings_.find(key);
  return found == meanings_.end() ? nullptr : &found->second;
}

Fact* Workings::keep(Fact fact) {
  Fact& kept = facts_.emplace_back(std::move(fact));
  kept.seen = kept.span.end;
  const bool is_implied = kept.origin == Fact::implied && !kept.sources.empty();
  if (is_implied) kept.seen = SIZE_MAX;
  for (Fact* source : kept.sources) {
    source->dependants.push_back(&kept);
    kept.depth = std::max(kept.depth, source->depth + 1);
    if (!is_implied) continue;
    kept.seen = std::min(kept.seen, source->seen);
    kept.is_unsure = kept.is_unsure || source->is_unsure;
    if (!kept.is_guessed()) kept.assumption = source->assumption;
    kept.is_confirmed = kept.is_confirmed || source->is_confirmed;
  }
  return &kept;
}

void Workings::assign(const std::string& key, Fact* fact) {
  Meaning& meaning = meanings_[key];
  // What a gradient was used for stands, though the gradient is worked out again.
  const Fact* old = std::exchange(meaning.fact, fact);
  if (old != nullptr && old != fact)
    age_dependants(*old, old->state == Fact::outdated ? Fact::outdated : Fact::stale, fact);
  meaning.before = meaning.next = nullptr;
  meaning.same_as.clear();
  if (fact == nullptr || fact->origin == Fact::implied) return;
  meaning.printed = fact;
  if (key != fact->name || !parts_of_derivative(key)) return;
  latest_slopes_.push_back(fact);
  if (latest_slopes_.size() > most_slopes_kept) latest_slopes_.erase(latest_slopes_.begin());
}

void Workings::update(const std::string& key, Fact* fact, bool is_in_place) {
  Meaning& meaning = meanings_[key];
  // The new value is an input of what follows, whatever becomes of those that gave it.
  for (Fact* source : std::exchange(fact->sources, {})) {
    if (!source->dependants.empty() && source->dependants.back() == fact)
      source->dependants.pop_back();
  }
  if (meaning.fact != nullptr) age_dependants(*meaning.fact, Fact::outdated, fact);
  has_updates_ = true;
  if (is_in_place) {
    meaning.before = std::exchange(meaning.fact, fact);
    meaning.next = nullptr;
  } else {
    meaning.next = fact;
    waiting_.push_back(key);
  }
}

void Workings::take_updates() {
  for (const std::string& key : std::exchange(waiting_, {})) {
    Meaning& meaning = meanings_[key];
    if (meaning.next != nullptr)
      meaning.before = std::exchange(meaning.fact, std::exchange(meaning.next, nullptr));
  }
}

void Workings::define(Definition formula) {
  if (const auto& earlier = meanings_[key_at(formula.spelling)].formula)
    formula.rival = earlier->span.end;
  if (index_in(formula.spelling) != 0)
    general_.insert_or_assign(family_of(formula.spelling), formula);
  meanings_[key_at(formula.spelling)].formula = std::move(formula);
}

std::optional<Definition> Workings::formula_for(const std::string& key) const {
  const Meaning* meaning = find(key);
  const Definition* own = meaning != nullptr && meaning->formula ? &*meaning->formula : nullptr;
  const auto general = general_.empty() ? general_.end() : general_.find(family_of(key));
  if (general != general_.end() &&
      (own == nullptr || own->span.begin < general->second.span.begin)) {
    if (auto indices = indices_for(general->second.spelling, key)) {
      Definition instance = general->second;
      instance.indices = *std::move(indices);
      return instance;
    }
  }
  return own == nullptr ? std::nullopt : std::optional(*own);
}

std::optional<Definition> Workings::update_for(const std::string& key) const {
  if (const Meaning* own = find(key); own != nullptr && own->update) return own->update;
  // A rule for `w`, `W` or `w_i` is one for each weight.
  const std::string stem = family_of(key);
  if (stem == key || stem.empty()) return std::nullopt;
  std::string capital = stem;
  if (stem[0] >= 'a' && stem[0] <= 'z') capital[0] = static_cast<char>(stem[0] - 'a' + 'A');
  for (const std::string& general : {stem + "i", stem + "j", stem + "ij", stem, capital}) {
    const Meaning* meaning = find(general);
    if (meaning == nullptr || !meaning->update) continue;
    Definition rule = *meaning->update;
    rule.subject = key;
    rule.indices = indices_for(without_age(rule.spelling), key).value_or(Indices{});
    return rule;
  }
  return std::nullopt;
}

std::vector<Fact*> with_grounds(std::vector<Fact*> facts) {
  constexpr std::size_t most_facts = 64;  // so that a long lesson is still read in linear time
  for (std::size_t i = 0; i < facts.size() && facts.size() < most_facts; ++i) {
    if (facts[i]->origin != Fact::implied) continue;
    for (Fact* source : facts[i]->sources) {
      if (std::ranges::find(facts, source) == facts.end()) facts.push_back(source);
    }
  }
  return facts;
}

}  // namespace hinge::prose::following
