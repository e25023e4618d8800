/// @file
/// Universal approximation by hand: one hidden layer of n neurons joins n + 1 points of a curve.

#include <algorithm>
#include <utility>

#include "hinge/exact/decimal.hpp"
#include "hinge/proof/block.hpp"
#include "hinge/proof/methods/builders.hpp"
#include "hinge/proof/methods/methods.hpp"
#include "hinge/regions/witness.hpp"
#include "hinge/symbolic/enclose.hpp"
#include "hinge/symbolic/graph.hpp"

namespace hinge::proof {
namespace {

// What stands inside the `abs` of a claim like `abs(f(x) - g(x)) < e`, with every unknown at 0.
// That is the curve g, or its negation.
std::optional<Real> curve_in(const Formula& claim, const Search& search) {
  if (claim.kind != Formula::comparison || claim.relation == Relation::equal) return std::nullopt;
  const std::vector<Real> nodes = nodes_in(claim);
  const auto outermost = std::find_if(nodes.rbegin(), nodes.rend(),
                                      [](const Real& node) { return node.op() == Real::Op::relu; });
  if (outermost == nodes.rend()) return std::nullopt;
  return substitute(outermost->operands()[0], search.variables,
                    std::vector<Real>(search.variables.size()));
}

// Straight pieces of equal width that follow the curve. Rounding moves no corner by more than
// about a hundredth of their error.
PiecewiseLinear polyline(const Real& curve, const Real& variable, const Rational& from,
                         const Rational& to, std::size_t pieces) {
  const Rational width = (to - from) / pieces;
  Vector heights;  // at each corner, and halfway between
  for (std::size_t i = 0; i <= 2 * pieces; ++i) {
    const Real x = from + width * i / 2;
    const Real y = substitute(curve, {&variable, 1}, {&x, 1});
    heights.push_back(y.rational() ? *y.rational() : enclose(y).lower());
  }
  // A chord lies to one side of its arc, so each corner moves half way towards the arcs beside it.
  Vector sags;
  Rational slack;
  for (std::size_t i = 0; i < pieces; ++i) {
    sags.push_back(heights[(2 * i) + 1] - (heights[2 * i] + heights[(2 * i) + 2]) / 2);
    slack = std::max(slack, abs(sags.back()) / 100);
  }
  const Rational unit = power_of_ten(slack == 0 ? -9 : leading_place(slack));
  const auto corner = [&](std::size_t i) {
    const Rational shift = (sags[i == 0 ? 0 : i - 1] + sags[std::min(i, pieces - 1)]) / 4;
    return round_nearest((heights[2 * i] + shift) / unit) * unit;
  };

  PiecewiseLinear joined = corner(0);
  const Rational slope_unit = power_of_ten(leading_place(unit / width));
  Rational slope;
  for (std::size_t i = 0; i < pieces; ++i) {
    const Rational wanted = (corner(i + 1) - joined(from + width * i)) / width;
    const Rational before =
        std::exchange(slope, slack == 0 ? wanted : round_nearest(wanted / slope_unit) * slope_unit);
    joined = joined + (slope - before) * relu(PiecewiseLinear(Line{1, -from - width * i}));
  }
  return joined;
}

}  // namespace

Outcome by_joining_points(const Search& search) {
  const auto* network = unknown_network(search);
  if (!network || network->layers.size() != 2) return {};
  for (const Formula& condition : search.conditions) {
    if (condition.kind != Formula::for_all) continue;
    const Block block(condition);
    const auto curve = curve_in(block.body, search);
    const auto [from, to] = limits_of(block.range)[0].stretch;
    if (!curve || block.range.variables.size() != 1 || !from || !to || *from >= *to) continue;

    // An irrational end is moved out to a short fraction.
    const Rational margin = (*to - *from) / 100;
    const bool is_exact = !limits_of(block.range)[0].open;
    const Rational low = is_exact ? *from : simplest_in({*from - margin, from});
    const Rational high = is_exact ? *to : simplest_in({to, *to + margin});
    // Few pieces make a short witness, so the number is doubled until it serves.
    const std::size_t most = network->layers[0].neurons();
    for (std::size_t pieces = 1; pieces < 2 * most; pieces *= 2) {
      const auto line =
          polyline(*curve, block.range.variables[0], low, high, std::min(pieces, most));
      for (const PiecewiseLinear& candidate : {-line, line}) {
        const Vector point = point_with(search, *network, one_layer_for(candidate));
        if (holds_at(search, point))
          return {.kind = Outcome::found, .point = point, .is_tidy = true};
      }
    }
  }
  return {};
}

}  // namespace hinge::proof
