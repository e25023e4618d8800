// The variable is written as x, -x, or the point ± 1/x, and the function is expanded as x grows.
#include "hinge/symbolic/limit.hpp"

#include <algorithm>

#include "hinge/symbolic/graph.hpp"

namespace hinge::inline symbolic {
namespace {

Approach approach(const Real& value, const Real& variable, const Extended& point, int side,
                  SignCase& signs) {
  const Series::Term growing{{{0, 1}}, point.infinite};
  const Series::Term constant{{}, point.finite};
  const Series::Term vanishing{{{0, -1}}, side};
  const Series path = point.infinite != 0 ? Series{{growing}} : Series{{constant, vanishing}};
  constexpr std::size_t highest_order = 8;
  for (std::size_t order = 2;; order *= 2) {
    SeriesArithmetic arithmetic(signs, order);
    try {
      const Series series = arithmetic.series_of(value, variable, path);
      return {side, series, arithmetic.limit_of(series)};
    } catch (const TooFewTerms&) {
      if (order == highest_order) throw;
    }
  }
}

}  // namespace

std::vector<Approach> approaches(const Real& value, const Real& variable, const Extended& point,
                                 int side, SignCase& signs) {
  std::vector<Approach> found;
  for (const int each : side == 0 && point.infinite == 0 ? std::vector{1, -1} : std::vector{side}) {
    try {
      found.push_back(approach(value, variable, point, each, signs));
    } catch (const Undefined&) {
      continue;
    }
  }
  if (found.empty()) throw Undefined("there is no limit, as the function has no value near there");
  const Extended& one = found.front().limit;
  const Extended& other = found.back().limit;
  if (found.size() == 2 &&
      (one.infinite != other.infinite || signs.sign(one.finite - other.finite) != 0)) {
    throw Undefined(
        "the limits from the two sides differ; choose one, as in limit(f, 0, from: above)");
  }
  return found;
}

Piecewise limit(const Real& value, const Real& variable, const Extended& point, int side,
                std::span<const Formula> given) {
  const Real whole = provided(value, point.finite);
  std::vector<Formula> known = demands_apart_from(whole, variable);
  known.insert(known.begin(), given.begin(), given.end());
  Piecewise found = in_each_case(
      known, "for some values of the variables the limit is infinite, or was not found",
      [&](SignCase& signs) {
        return std::vector{approaches(value, variable, point, side, signs)[0].limit};
      });
  found.values[0].finite = found.values[0].finite + domain_apart_from(whole, variable);
  return found;
}

}  // namespace hinge::inline symbolic
