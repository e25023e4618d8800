/// @file
/// Trying points: the simple ones first.

#include <algorithm>
#include <map>
#include <set>

#include "hinge/exact/decimal.hpp"
#include "hinge/exact/random.hpp"
#include "hinge/proof/methods/methods.hpp"
#include "hinge/regions/witness.hpp"
#include "hinge/symbolic/enclose.hpp"
#include "hinge/symbolic/graph.hpp"

namespace hinge::proof {
namespace {

constexpr std::size_t sample_count = 330;
constexpr std::size_t nested_sample_count = 9;  // each of these needs a proof of its own
constexpr std::size_t max_simplified_variables = 40;
constexpr std::size_t max_usual_values = 26;
constexpr int bisections = 70;

// The values within the limits that a person would try first.
Vector usual_values(const Limits& limits) {
  const auto& [from, to] = limits.stretch;
  Vector values{0, 1, -1, 2, -2, 0.5_q, -0.5_q, 3, -3, 5, -5, 10, -10, 0.1_q, -0.1_q, 100, -100};
  values.insert(values.end(), {0.001_q, -0.001_q, 1'000'000, -1'000'000});
  if (from) values.insert(values.end(), {*from, *from + 1});
  if (to) values.insert(values.end(), {*to, *to - 1});
  values.push_back(from && to ? (*from + *to) / 2 : limits.simplest());
  std::set<Rational> seen;
  std::erase_if(values, [&](const Rational& value) {
    return !limits.stretch.contains(value) || !seen.insert(value).second;
  });
  return values;
}

Rational random_value(const Limits& limits, Random& random) {
  const auto& [from, to] = limits.stretch;
  const Rational share = abs(random.decimal(1, 2));
  if (from && to) return *from + share * (*to - *from);
  if (from || to) return from ? *from + 8 * share : *to - 8 * share;
  return random.decimal(4, 1);
}

// Every choice among each variable's first few usual values, the earliest values first.
std::vector<Vector> grid_points(const std::vector<Vector>& usual, std::size_t most) {
  std::vector<Vector> points{map_entries(usual, [](const Vector& values) { return values[0]; })};
  for (std::size_t next = 1; next < max_usual_values; ++next) {
    for (std::size_t i = 0; i < usual.size(); ++i) {
      if (next >= usual[i].size()) continue;
      // The grid grows by one slice: a copy of the points that have this variable's first value.
      for (std::size_t k = 0, size = points.size(); k < size; ++k) {
        if (points.size() == most) return points;
        if (points[k][i] != usual[i][0]) continue;
        points.push_back(points[k]);
        points.back()[i] = usual[i][next];
      }
    }
  }
  return points;
}

// Fractions simpler than `value`, the simplest first.
Vector simpler_than(const Rational& value) {
  Vector values{0, 1, -1, 2, -2, 0.5_q, -0.5_q, 1.5_q, -1.5_q};
  Rational slack = abs(value) / 2;
  for (int tries = 0; tries < 12; ++tries, slack /= 8) {
    values.push_back(simplest_in({value - slack, value + slack}));
  }
  std::erase_if(values, [&](const Rational& other) { return !is_simpler(other, value); });
  std::sort(values.begin(), values.end(), is_simpler);
  values.erase(std::unique(values.begin(), values.end()), values.end());
  return values;
}

// The digits above and below the line, but for trailing zeros and a lone 1.
std::size_t digits_in(const Rational& value) {
  std::size_t count = 0;
  for (const Integer& part : {Integer(abs(numerator(value))), denominator(value)}) {
    std::string digits = part.str();
    digits.erase(digits.find_last_not_of('0') + 1);
    count += digits == "1" ? 0 : digits.size();
  }
  return count;
}

// Powers of ten, from 1 to just beyond `value`, and then its roundings either way.
Vector rounder_than(const Rational& value) {
  if (abs(numerator(value)) < 100 && denominator(value) < 100) return {};
  const long place = leading_place(value);
  Vector values;
  for (long k = std::clamp(0L, place - 6, place + 6); k != place; k += k < place ? 1 : -1)
    values.push_back(value.sign() * power_of_ten(k));
  values.insert(values.end(),
                {value.sign() * power_of_ten(place), value.sign() * power_of_ten(place + 1)});
  for (long digits = 1; digits <= 3; ++digits) {
    const Rational unit = power_of_ten(place + 1 - digits);
    values.insert(values.end(), {round_down(value / unit) * unit, round_up(value / unit) * unit});
  }
  std::erase_if(values,
                [&](const Rational& other) { return digits_in(other) >= digits_in(value); });
  return values;
}

// Goes twice through the entries, and gives each the first of its `rivals` that serves.
Vector with_better_entries(const Search& search, Vector point, Vector (*rivals)(const Rational&)) {
  if (point.size() > max_simplified_variables) return point;
  within_share(10, [&] {
    for (std::size_t turn = 0; turn < 2 * point.size(); ++turn) {
      Vector trial = point;
      Rational& entry = trial[turn % point.size()];
      for (const Rational& value : rivals(entry)) {
        entry = value;
        if (!holds_at(search, trial)) continue;
        point = trial;
        break;
      }
    }
    return Outcome{};
  });
  return point;
}

// Whether `value` is defined and continuous wherever the search's other conditions hold.
bool is_continuous(const Real& value, const Search& others) {
  const auto nodes = nodes_of(value);
  if (has_op(nodes, Real::Op::step) || has_count(nodes)) return false;
  for (const Formula& demand : domain_of(compare(value, Relation::equal, 0))) {
    Search undefined = others;
    undefined.require(negated(demand));
    if (find_point(undefined).kind != Outcome::none) return false;
  }
  return true;
}

Vector midpoint(Vector a, const Vector& b) {
  for (std::size_t i = 0; i < a.size(); ++i) a[i] = (a[i] + b[i]) / 2;
  return a;
}

}  // namespace

std::vector<Vector> sample_points(const Search& search, std::size_t count) {
  const auto limits = limits_of(search);
  const auto usual = map_entries(limits, usual_values);
  std::vector<Vector> points = grid_points(usual, limits.size() <= 6 ? count * 2 / 3 : 1);
  Random random(1);
  for (std::size_t trial = 0; trial < count / 3; ++trial) {
    spend();
    Vector& point = points.emplace_back();
    for (std::size_t i = 0; i < limits.size(); ++i) {
      const auto pick = static_cast<std::size_t>(random.integer(0, 2));
      point.push_back(trial % 2 == 0 ? usual[i][pick % usual[i].size()]
                                     : random_value(limits[i], random));
    }
  }
  return points;
}

bool is_simpler(const Rational& a, const Rational& b) {
  const auto size = [](const Rational& value) {
    return std::pair(abs(numerator(value)) + denominator(value) * denominator(value), value < 0);
  };
  return size(a) < size(b);
}

Outcome by_samples(const Search& search) {
  const bool is_nested = has_quantifier(all_of(search.conditions));
  for (const Vector& point :
       sample_points(search, is_nested ? nested_sample_count : sample_count)) {
    // Far out two sides can agree to thousands of digits, and one such point must not take it all.
    const auto check = [&] {
      return Outcome{holds_at(search, point) ? Outcome::found : Outcome::unknown};
    };
    if (within_share(50, check).kind == Outcome::found) return {Outcome::found, {}, point};
    spend();
  }
  return {};
}

Vector simplified(const Search& search, Vector point) {
  return with_better_entries(search, std::move(point), simpler_than);
}

Vector in_round_numbers(const Search& search, Vector point) {
  return with_better_entries(search, std::move(point), rounder_than);
}

Outcome by_sign_change(const Search& search) {
  // The other conditions must mark out a box, so that it holds the line between any two points.
  Search box = search;
  std::erase_if(box.conditions, [](const Formula& condition) { return !is_limit(condition); });
  std::vector<Formula> rest = search.conditions;
  std::erase_if(rest, is_limit);
  if (rest.size() != 1 || rest[0].kind != Formula::comparison) return {};
  const Real gap = rest[0].left - rest[0].right;
  if (rest[0].relation != Relation::equal || !is_continuous(gap, box)) return {};

  const WorkingPrecision precision(256);
  const auto sign_at = [&](const Vector& point) {
    return enclose(substitute(gap, search.variables, std::vector<Real>(point.begin(), point.end())))
        .sign()
        .value_or(0);
  };
  std::map<int, Vector> ends;
  for (const Vector& point : sample_points(search, sample_count)) {
    if (holds_at(box, point)) ends.try_emplace(sign_at(point), point);
  }
  if (!ends.contains(-1) || !ends.contains(1)) return {};
  for (int turn = 0; turn < bisections; ++turn) {
    const Vector middle = midpoint(ends[-1], ends[1]);
    ends[sign_at(middle)] = middle;
  }
  Outcome outcome{Outcome::found, {Rule::sign_change, {gap}}};
  for (std::size_t i = 0; i < search.variables.size(); ++i) {
    outcome.point.push_back(std::min(ends[-1][i], ends[1][i]));
    outcome.upper.push_back(std::max(ends[-1][i], ends[1][i]));
  }
  return outcome;
}

}  // namespace hinge::proof
