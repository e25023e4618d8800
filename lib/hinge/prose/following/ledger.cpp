#include "hinge/prose/following/ledger.hpp"

#include <algorithm>

#include "hinge/claims/precision.hpp"
#include "hinge/evaluate/arithmetic.hpp"

namespace hinge::prose::following {
namespace {

// An exact value that rests on more steps or digits than these is carried on to so many digits.
constexpr std::size_t max_unrounded_steps = 40;
constexpr std::size_t max_unrounded_bits = 4000;
constexpr long carried_digits = 60;

void keep_short(Fact& fact) {
  const auto is_long = [](const Real& x) {
    return x.rational() && bit_length(*x.rational()) > max_unrounded_bits;
  };
  if (fact.worth.is_printed_in_full()) fact.depth = 0;
  if (fact.depth < max_unrounded_steps &&
      std::ranges::none_of(entries_of(fact.worth.exact), is_long))
    return;
  fact.depth = 0;
  fact.worth.exact = each_entry(fact.worth.exact, [](const Real& entry) {
    const Rational near = approximation(entry, carried_digits + 1);
    const Rational unit = power_of_ten(near == 0 ? 0 : leading_place(near) - carried_digits);
    return Real(Rational(round_down((near / unit) + 0.5_q)) * unit);
  });
}

}  // namespace

Ledger::Ledger(const Outline& outline, Lesson& lesson)
    : outline_(outline),
      lesson_(lesson),
      workings_(lesson.workings),
      key_(outline.subjects.empty() ? "" : key_at(outline.subjects[0])) {}

void Ledger::define(Definition formula, std::size_t first, bool has_held) {
  if (key_.empty()) return;
  for (const Form& form : outline_.forms) {
    if (form.has_names && form.range.begin >= first) formula.forms.push_back(form.range);
  }
  formula.spelling = outline_.subjects[0];
  formula.has_held =
      std::make_shared<std::optional<bool>>(has_held ? std::optional(true) : std::nullopt);
  if (outline_.is_update) workings_[std::string(without_age(key_))].update = formula;
  if (outline_.is_update && without_age(key_) == key_) return;
  for (const std::string& subject : outline_.subjects) {
    formula.spelling = subject;
    workings_.define(formula);
  }
  formula.parameters = outline_.parameters;
  if (formula.parameters.empty()) return;
  // `y(t) = β` and `g(i) = i` are more often conditions, and `P(n, n) = n!` is only one case.
  const bool is_condition =
      formula.forms.empty() || formula.forms[0].size() == 1 ||
      std::ranges::adjacent_find(formula.parameters) != formula.parameters.end();
  workings_[key_].function = is_condition ? std::nullopt : std::optional(std::move(formula));
}

Fact* Ledger::record(Fact fact, const Side& last, bool is_update, bool is_assigned) {
  const std::string name(without_age(key_));
  const bool is_only_rule = fact.origin == Fact::implied;
  if (is_only_rule && (is_update ? !is_assigned && name == key_ : repeats_what_is_known(fact)))
    return nullptr;
  Fact* kept = workings_.keep(std::move(fact));
  keep_short(*kept);
  if (is_update || key_.ends_with(":new"))
    workings_.update(name, kept, name == key_ && !is_only_rule);
  for (const std::string& subject : outline_.subjects) {
    if (!is_update || key_at(subject) != name) workings_.assign(key_at(subject), kept);
  }
  remember(*kept, last);
  return kept;
}

void Ledger::unpack(const Worth& worth, Span span) {
  if (outline_.entries.size() != entries_of(worth.printed).size()) return;
  for (std::size_t i = 0; i < outline_.entries.size(); ++i) {
    const auto [exact, printed, is_mended] = entry_of(worth, i);
    const std::string key = key_at(outline_.entries[i]);
    workings_.assign(
        key, workings_.keep({.name = key, .worth = {exact, printed, is_mended}, .span = span}));
  }
}

void Ledger::forget() {
  for (const std::string& subject : outline_.subjects) {
    Meaning& meaning = workings_[key_at(subject)];
    if (meaning.fact != nullptr && meaning.fact->origin == Fact::given &&
        outline_.forms[0].has_names) {
      meaning.fact->is_unsure = true;
    } else {
      workings_.assign(key_at(subject), nullptr);
      if (!outline_.forms[0].has_names) meaning.formula.reset();
    }
  }
}

// A formula that is stated again leaves its printed result standing.
bool Ledger::repeats_what_is_known(const Fact& fact) const {
  const Meaning* meaning = workings_.find(key_);
  const Fact* known = meaning == nullptr ? nullptr : meaning->fact;
  return known != nullptr && known->origin == Fact::result && known->state != Fact::stale &&
         known->sources == fact.sources;
}

void Ledger::remember(Fact& fact, const Side& last) {
  lesson_.note(fact);
  // `ŷ = 0.4943` after `ŷ_1 = … = 0.4943` is the same name, with its index left out.
  std::string& latest = lesson_.latest_results[family_of(key_)];
  const Meaning* other =
      fact.origin == Fact::given && family_of(key_) == key_ ? workings_.find(latest) : nullptr;
  const auto number = other && other->fact ? syntax::literal_of(last.parsed.amount) : std::nullopt;
  if (number && latest != key_ && syntax::precision_of(*number, false).digits > 2 &&
      Worth{other->fact->worth.printed, fact.worth.printed}.is_printed_in_full())
    workings_[key_].same_as = latest;
  if (fact.origin == Fact::result) latest = key_;
}

Fact* carry_on(Fact& result, Fact further) {
  result.worth = std::move(further.worth);
  result.rounding = std::move(further.rounding);
  result.is_confirmed = further.is_confirmed;
  result.span.end = result.seen = further.span.end;
  return &result;
}

}  // namespace hinge::prose::following
