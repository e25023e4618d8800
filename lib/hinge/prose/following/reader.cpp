#include "hinge/prose/following/reader.hpp"

#include <algorithm>

#include "hinge/base/budget.hpp"
#include "hinge/prose/following/resolver.hpp"

namespace hinge::prose::following {
namespace {

constexpr std::size_t max_unprinted_steps = 64;  // from a printed value back to known ones

}  // namespace

Reader::Reader(Workings& workings, const MarkedValue& marked, Moment moment, bool guesses)
    : workings_(workings), marked_(marked), moment_(moment), guesses_(guesses) {}

Reader Reader::supposing(const std::string& key, Value value) const {
  Reader other = with_unknowns(unknown_, true);
  other.supposed_.insert_or_assign(key, std::move(value));
  return other;
}

Reader Reader::with_unknowns(MarkedValue unknown, bool unfolds) const {
  Reader other(workings_, marked_, moment_);
  other.supposed_ = supposed_;
  other.unknown_ = std::move(unknown);
  other.is_supposing_ = true;
  other.unfolds_ = unfolds;
  other.depth_ = depth_;
  other.slopes_ = slopes_;
  return other;
}

Fact* Reader::fact_of(const std::string& key) {
  spend();
  if (const auto known = found_.find(key); known != found_.end()) return known->second;
  if (depth_ >= max_unprinted_steps) {
    fault_ = "it passes the limit of 64 formulas in a row with no printed value";
    return nullptr;
  }
  Fact*& fact = found_[key];
  ++depth_;
  fact = find(key);
  --depth_;
  if (fact != nullptr && fact->name.empty()) fact->name = key;
  return fact;
}

Fact* Reader::find(const std::string& key) {
  if (const auto value = supposed_.find(key); value != supposed_.end())
    return imply({value->second, value->second}, {}, {});
  const Meaning* meaning = workings_.find(key);
  if (meaning != nullptr && !meaning->same_as.empty()) return fact_of(meaning->same_as);
  Fact* fact = meaning == nullptr ? nullptr : recorded(*meaning);
  const bool may_be_redone = fact == nullptr ||
                             (is_supposing_ && (unknown_ || fact->origin != Fact::given)) ||
                             (fact->state == Fact::outdated && moment_ == Moment::afresh);
  if (!may_be_redone) return fact;
  // A derivative is checked against the formula that it is of, and not against its own.
  const bool is_derived = unfolds_ && !(unknown_ && parts_of_derivative(key));
  if (Fact* derived = is_derived ? derive(key) : nullptr) return derived;
  if (unknown_ && !parts_of_derivative(key)) {
    const std::optional<Value> value = unknown_(key);
    return value ? imply({*value, *value}, {}, {}) : nullptr;
  }
  return fact != nullptr && !unknown_ ? fact : stand_in_for(key);
}

Fact* Reader::recorded(const Meaning& meaning) const {
  if (moment_ == Moment::afresh && meaning.next != nullptr) return meaning.next;
  if (moment_ == Moment::earlier && meaning.before != nullptr) return meaning.before;
  return meaning.fact != nullptr && meaning.fact->state != Fact::stale ? meaning.fact : nullptr;
}

Fact* Reader::derive(const std::string& key) {
  const std::optional<Definition> formula = workings_.formula_for(key);
  if (!formula ||
      std::ranges::any_of(formula->indices, [](const auto& at) { return at.second < 0; }))
    return nullptr;
  std::optional<Side> side = read(*formula);
  if (!side) return nullptr;
  Fact* fact = imply(std::move(side->worth), side->sources(), formula->span);
  fact->is_unsure = fact->is_unsure || !side->parsed.guess.empty();
  if (moment_ == Moment::standing && !is_supposing_ && !fact->is_guessed())
    workings_[key].fact = fact;
  return fact;
}

Fact* Reader::imply(Worth worth, std::vector<Fact*> sources, Span span) {
  return workings_.keep({.worth = std::move(worth),
                         .origin = Fact::implied,
                         .span = span,
                         .sources = std::move(sources)});
}

std::optional<Side> Reader::read(const Definition& formula, Range form) {
  if (depth_ == 0) {
    missing_.clear();
    fault_.clear();
  }
  std::optional<Side> side = Resolver(formula, *this).run(form);
  if (!side) return std::nullopt;
  try {
    side->parsed = side->parse({});
    if (side->parsed.unit) throw Error("units are not followed");
    try {
      side->work_out();
    } catch (const Error&) {
      if (side->product == VectorProduct::dot && side->uses.empty()) throw;
      side->product =
          side->product == VectorProduct::dot ? VectorProduct::outer : VectorProduct::dot;
      side->work_out();
    }
    return side;
  } catch (const Error& error) {
    fault_ = error.what();
  } catch (const Stopped&) {
    throw;
  } catch (const Undecided& reason) {
    fault_ = reason.what();
  }
  return std::nullopt;
}

std::optional<Side> Reader::read(const Definition& formula) {
  for (const Range form : formula.forms) {
    if (auto side = read(formula, form)) return side;
  }
  return std::nullopt;
}

void Reader::miss(const std::string& key) {
  if (missing_.empty()) missing_ = key;
}

std::string Reader::obstacle() const {
  if (!fault_.empty()) return fault_;
  return missing_.empty() ? "it cannot be read whole" : missing_ + " has no value";
}

}  // namespace hinge::prose::following
