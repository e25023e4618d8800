// The value of a name that has none of its own, and no formula, where a reader would still know it.

#include <algorithm>

#include "hinge/evaluate/arithmetic.hpp"
#include "hinge/prose/following/reader.hpp"
#include "hinge/text/spans.hpp"

namespace hinge::prose::following {
namespace {

constexpr std::size_t most_entries = 64;  // of a vector made of names

template <class Function>
Worth each_view(const Worth& worth, Function function) {
  return {function(worth.exact), function(worth.printed), worth.is_mended};
}

}  // namespace

Fact* Reader::stand_in_for(const std::string& key) {
  if (parts_of_derivative(key)) return slope(key);
  if (const std::optional<Value> value = marked_ ? marked_(key) : std::nullopt) {
    Fact* fact = imply({flattened(*value), flattened(*value)}, {}, {});
    fact->is_unsure = true;
    return fact;
  }
  for (const auto way : {&Reader::synonym, &Reader::spread, &Reader::entry, &Reader::element,
                         &Reader::gathered, &Reader::customary}) {
    if (Fact* fact = (this->*way)(key)) return fact;
  }
  return nullptr;
}

// `w_old` is w, and η the learning rate.
Fact* Reader::synonym(const std::string& key) {
  if (key.ends_with(":old")) return fact_of(std::string(without_age(key)));
  if (text::is_one_of(key, {"η", "α", "lr"})) return fact_of("learningrate");
  return key == "learningrate" ? fact_of("lr") : nullptr;
}

// σ and σ², each from the other.
Fact* Reader::spread(const std::string& key) {
  if (!key.starts_with("σ")) return nullptr;
  const bool is_squared = key.starts_with("σ^2");
  const std::string scripts = key.substr(std::string_view(is_squared ? "σ^2" : "σ").size());
  Fact* other = fact_of((is_squared ? "σ" : "σ^2") + scripts);
  if (other == nullptr) return nullptr;
  const Real exponent = is_squared ? 2_q : 0.5_q;
  try {
    return imply(
        each_view(other->worth, [&](const Value& value) { return raised({value, exponent}); }),
        {other}, other->span);
  } catch (const Error&) {
    return nullptr;
  }
}

// `x_2` and `X_12` are entries of x and X, unless the page counts from 0.
Fact* Reader::entry(const std::string& key) {
  const std::size_t digits = key.find_last_not_of("0123456789") + 1;
  const std::string stem = key.substr(0, digits);
  if (digits == 0 || digits == key.size() || key.size() > digits + 2 || !workings_.find(stem) ||
      workings_.find(stem + "0") || workings_.find(stem + "00"))
    return nullptr;
  Fact* list = fact_of(stem);
  if (list == nullptr) return nullptr;
  std::size_t place = std::stoul(key.substr(digits));
  if (const auto* matrix = std::get_if<MatrixOf<Real>>(&list->worth.exact)) {
    const std::size_t row = place / 10;
    const std::size_t column = place % 10;
    if (row == 0 || column == 0 || column > matrix->columns()) return nullptr;
    place = ((row - 1) * matrix->columns()) + column;
  }
  if (place == 0 || place > entries_of(list->worth.exact).size() ||
      std::holds_alternative<Real>(list->worth.exact))
    return nullptr;
  Fact* fact = imply(
      each_view(list->worth, [&](const Value& all) { return Value(entries_of(all)[place - 1]); }),
      {list}, list->span);
  fact->is_unsure = true;
  return fact;
}

// `x[0]`, `X[0]` and `X[0,1]` count as a program does. Only a 0 shows that they do.
Fact* Reader::element(const std::string& key) {
  const bool has_own_row =
      key.find("][") != text::nowhere && workings_.find(key.substr(0, key.rfind('[')));
  const std::size_t open = has_own_row ? key.rfind('[') : key.find('[');
  if (open == text::nowhere || !key.ends_with(']') || key.size() > open + 12) return nullptr;
  std::vector<std::size_t> places;
  for (std::size_t at = open + 1; at < key.size(); at += key[at + 1] == ',' ? 2 : 3) {
    if (!text::is_digit(key[at]) || text::is_digit(key[at + 1])) return nullptr;
    places.push_back(static_cast<std::size_t>(key[at] - '0'));
  }
  Fact* list = fact_of(key.substr(0, open));
  if (list == nullptr || std::holds_alternative<Real>(list->worth.exact)) return nullptr;
  const auto* matrix = std::get_if<MatrixOf<Real>>(&list->worth.exact);
  const std::size_t width = matrix ? matrix->columns() : 1;
  if (places.size() > (matrix ? 2 : 1) ||
      places[0] * width >= entries_of(list->worth.exact).size() ||
      (places.size() == 2 && places[1] >= width))
    return nullptr;
  const auto part = [&](const Value& all) {
    const Value row = row_of(all, places[0]);
    return places.size() == 2 ? row_of(row, places[1]) : row;
  };
  Fact* fact = imply(each_view(list->worth, part), {list}, list->span);
  const bool counts_from_0 = std::ranges::count(places, 0U) > 0 ||
                             workings_.find(key.substr(0, key.find('[')) + "[0]") != nullptr;
  if (counts_from_0) workings_[key.substr(0, open) + "[0]"];
  fact->is_unsure = fact->is_unsure || !counts_from_0;
  return fact;
}

// w is the vector of `w_1`, `w_2` and so on.
Fact* Reader::gathered(const std::string& key) {
  if (text::is_digit(key.back()) || workings_.find(key + "0")) return nullptr;
  std::vector<Fact*> parts;
  VectorOf<Real> exact;
  VectorOf<Real> printed;
  while (parts.size() < most_entries) {
    const std::string next = key + std::to_string(parts.size() + 1);
    Fact* part = workings_.find(next) ? fact_of(next) : nullptr;
    if (part == nullptr) break;
    if (!std::holds_alternative<Real>(part->worth.exact)) return nullptr;
    parts.push_back(part);
    exact.push_back(std::get<Real>(part->worth.exact));
    printed.push_back(std::get<Real>(part->worth.printed));
  }
  if (parts.size() < 2) return nullptr;
  const bool is_mended =
      std::ranges::any_of(parts, [](Fact* part) { return part->worth.is_mended; });
  return imply({std::move(exact), std::move(printed), is_mended}, parts, parts[0]->span);
}

Fact* Reader::length_of(const std::string& key) {
  Fact* list = fact_of(key);
  const auto* entries = list == nullptr ? nullptr : std::get_if<VectorOf<Real>>(&list->worth.exact);
  if (entries == nullptr) return nullptr;
  const Value length = Real(Rational(entries->size()));
  return imply({length, length}, {list}, list->span);
}

}  // namespace hinge::prose::following
