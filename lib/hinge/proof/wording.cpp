#include "hinge/proof/wording.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "hinge/evaluate/format.hpp"
#include "hinge/evaluate/value.hpp"
#include "hinge/exact/decimal.hpp"
#include "hinge/exact/matrix_text.hpp"
#include "hinge/proof/decide.hpp"
#include "hinge/symbolic/formula_text.hpp"
#include "hinge/symbolic/real_text.hpp"
#include "hinge/syntax/expression_text.hpp"

namespace hinge::proof {
namespace {

constexpr long shown_digits = 10;
constexpr std::size_t longest_end = 24;        // bytes
constexpr std::size_t longest_fraction = 200;  // bits
constexpr std::size_t most_listed = 16;

bool is_exact(const Outcome& outcome, std::size_t i) {
  return outcome.upper.empty() || outcome.upper[i] == outcome.point[i];
}

std::string side_text(const Real& side) {
  if (side.has_variables()) return formula_text(side);
  const Value value = with_fractions(side);
  const Rational* fraction = std::get<Real>(value).rational();
  if (fraction != nullptr && bit_length(*fraction) > longest_fraction) {
    return enclosed_text(*fraction, shown_digits);
  }
  const bool is_long = fraction != nullptr && bit_length(*fraction) > 40 && !is_integer(*fraction);
  return format(value, is_long ? Style::beside : Style::exact);
}

std::string binder_text(const Binder& binder) {
  if (binder.network) {
    return fmt::format("network {} of shape {} (any values of its {} parameters)", binder.name,
                       binder.domain, binder.variables.size());
  }
  if (!binder.member.empty()) return binder.name + " = " + binder.member;
  return binder.domain.empty() ? binder.name : binder.name + " in " + binder.domain;
}

// The entries, in brackets nested as the shape says.
std::string nested_text(std::span<const std::string> entries, std::span<const std::size_t> shape) {
  if (shape.empty()) return entries[0];
  const std::size_t each = entries.size() / shape[0];
  const auto part = [&](std::size_t i) {
    return nested_text(entries.subspan(i * each, each), shape.subspan(1));
  };
  return list_text(shape[0], part, SIZE_MAX);
}

}  // namespace

std::string listed(const std::vector<std::string>& items) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i == most_listed) return fmt::format("{} and {} more", text, items.size() - i);
    text += (i == 0 ? "" : i + 1 == items.size() ? " and " : ", ") + items[i];
  }
  return text;
}

std::string range_text(const Search& range) {
  const auto& binders = range.binders;
  Search domain;
  for (const Binder& binder : binders) domain.require(all_of(binder.limits));
  const bool is_number = !binders.empty() && binders[0].variables.size() == 1 &&
                         binders[0].shape.empty() && !binders[0].network;
  return (is_number ? "real " : "") + listed(map_entries(binders, binder_text)) +
         (range.conditions.size() > domain.conditions.size() ? " meeting the condition" : "");
}

std::vector<std::pair<std::string, std::string>> named_values(const Search& range,
                                                              const Outcome& outcome) {
  std::unordered_map<const void*, std::size_t> places;
  for (const Real& variable : range.variables) places.emplace(variable.id(), places.size());
  const auto text_of = [&](const Real& variable) {
    const std::size_t i = places.at(variable.id());
    if (!outcome.constants.empty()) return formula_text(outcome.constants[i]);
    const Rational& value = outcome.point[i];
    if (!is_exact(outcome, i)) return bounds_text(value, outcome.upper[i], shown_digits);
    return denominator(value) < 100 ? fraction_text(value) : plain_text(value);
  };
  return map_entries(range.binders, [&](const Binder& binder) {
    if (!binder.member.empty()) return std::pair(binder.name, binder.member);
    return std::pair(binder.name,
                     binder.network
                         ? network_text(map_parameters(*binder.network, text_of))
                         : nested_text(map_entries(binder.variables, text_of), binder.shape));
  });
}

std::string point_text(const Search& range, const Outcome& outcome) {
  std::string text;
  for (const auto& [name, value] : named_values(range, outcome)) {
    text += fmt::format("{}{} = {}", text.empty() ? "" : ", ", name, value);
  }
  return range.binders.size() > 1 ? "(" + text + ")" : text;
}

std::string value_text(const Term& term) {
  const auto* comparison = std::get_if<Formula>(&term);
  if (!comparison) return side_text(std::get<Real>(term));
  const auto [left, right] = comparison->shown_sides();
  return fmt::format("{} {} {}", side_text(left), syntax::sign_of(comparison->relation),
                     side_text(right));
}

Term term_for(const Extended& value) {
  return value.infinite == 0 ? Term(value.finite) : Term(value.infinite > 0 ? "inf" : "-inf");
}

std::string stretch_text(const std::string& name, const Stretch& stretch) {
  const auto& [from, to] = stretch;
  const auto end_text = [](const Rational& end) { return formula_text(Real(end), longest_end); };
  if (from && to) return fmt::format("{} in [{}, {}]", name, end_text(*from), end_text(*to));
  if (from || to) return name + (from ? " >= " + end_text(*from) : " <= " + end_text(*to));
  return "any " + name;
}

std::string outwards_text(const Rational& value, int side, long digits) {
  const Rational unit = power_of_ten(leading_place(value) + 1 - digits);
  const Integer units = side < 0 ? round_down(value / unit) : round_up(value / unit);
  return units == 0 ? "0" : significant_text(units * unit, digits);
}

Proof range_reminders(const Search& range, const Vector& point) {
  Proof reminders;
  std::size_t place = 0;
  for (auto binder = range.binders.begin(); binder != range.binders.end(); ++binder) {
    const std::size_t own = std::exchange(place, place + binder->variables.size());
    if (!binder->domain.empty() || binder->variables.empty()) continue;
    const auto next = std::find_if(binder, range.binders.end(),
                                   [](const Binder& each) { return !each.limits.empty(); });
    if (next == range.binders.end() || next->variables.size() != 1) continue;
    Search its_range;
    its_range.bind(*next);
    its_range.require(all_of(next->limits));
    if (limits_of(its_range)[0].stretch.contains(point[own])) continue;
    reminders.add({Rule::own_range, {next->name, binder->name}});
  }
  return reminders;
}

std::string enclosure_text(const Search& range, const Outcome& outcome) {
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < range.variables.size(); ++i) {
    if (is_exact(outcome, i)) continue;
    parts.push_back(fmt::format("{} is between {} and {}", range.variables[i].name(),
                                outwards_text(outcome.point[i], -1, shown_digits),
                                outwards_text(outcome.upper[i], 1, shown_digits)));
  }
  return listed(parts);
}

}  // namespace hinge::proof
