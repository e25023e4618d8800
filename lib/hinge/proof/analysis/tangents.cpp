/// @file
/// Tangent lines: exp is convex and ln concave.
///
/// For any u and w, exp u >= exp(w)·(1 + u - w). For positive ones, ln u <= ln w + u/w - 1, and
/// with their places changed, ln u >= ln w + 1 - w/u. If the value is linear in such a part, and
/// the sign of its coefficient is known, the right bound in its place can only lower the value. All
/// that is guessed is w, where the line touches. This is how Gibbs' and Jensen's inequalities are
/// proved.

#include <algorithm>

#include "hinge/proof/analysis/rules.hpp"
#include "hinge/proof/analysis/survey.hpp"
#include "hinge/symbolic/isolate.hpp"

namespace hinge::proof::analysis {
namespace {

constexpr std::size_t most_curves = 24;

// A logarithm or an exponential, in which the value is linear.
struct Curve {
  Real node;
  Real coefficient;
  int side;  // the sign that the coefficient seems to have

  const Real& input() const { return node.operands()[0]; }
  bool is_ln() const { return node.op() == Real::Op::ln; }
};

using Touch = std::function<std::optional<Real>(const Curve&)>;  // w, unless it stays as it is

// Those of this kind that are inside no other. No coefficient has any of them in it.
std::vector<Curve> curves_in(const Goal& goal, Real::Op kind) {
  std::vector<Real> nodes = nodes_of(goal.value);
  std::erase_if(nodes,
                [&](const Real& node) { return node.op() != kind || !node.has_variables(); });
  if (nodes.size() > most_curves) return {};
  const auto names = map_entries(nodes, [](const Real&) { return Real::variable("y"); });
  const Real plain = substitute(goal.value, nodes, names);
  std::vector<Curve> curves;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const auto line = algebra::Algebra().coefficients(plain, names[i]);
    if (line && line->size() < 2) continue;
    if (!line || line->size() > 2) return {};
    const Real& coefficient = line->back();
    if (std::ranges::any_of(names, [&](const Real& name) { return involves(coefficient, name); }))
      return {};
    const Signs seen = survey(goal.about(coefficient)).signs;
    if (seen.negative != seen.positive)
      curves.push_back({nodes[i], coefficient, seen.negative ? -1 : 1});
  }
  return curves;
}

Real tangent_bound(const Curve& curve, const Real& w) {
  const Real& u = curve.input();
  if (!curve.is_ln()) return exp(w) * (1 + u - w);
  return curve.side < 0 ? ln(w) + u / w - 1 : ln(w) + 1 - w / u;
}

// Each w is a positive number, or the input of a part of the same kind, and so is in its domain.
Shown with_tangents(const Goal& goal, const std::vector<Curve>& curves, const Touch& touch) {
  Proof proof{Rule::tangents};
  Real lower = goal.value;
  std::vector<Goal> signs;
  for (const Curve& curve : curves) {
    const auto w = curve.is_ln() || curve.side > 0 ? touch(curve) : std::nullopt;
    if (!w) continue;
    const Real bound = tangent_bound(curve, *w);
    lower = lower + curve.coefficient * (bound - curve.node);
    signs.push_back(goal.shallow().about(curve.side * curve.coefficient, false));
    const Relation relation = curve.side < 0 ? Relation::less_equal : Relation::greater_equal;
    proof.add({Rule::tangent, {compare(curve.node, relation, bound), curve.coefficient}});
  }
  if (signs.empty()) return std::nullopt;
  const Goal rest = goal.deeper().about(goal.algebra().simplified(lower));
  proof.terms = {goal.value, rest.value};
  Proof sides{Rule::coefficients};
  if (!looks_true(rest) || !show_all(signs, sides) || !show_all({rest}, proof)) return std::nullopt;
  std::erase_if(sides.steps, [](const Proof& step) { return step.rule == Rule::plain; });
  if (!sides.steps.empty()) proof.add(std::move(sides));
  return proof;
}

// As in p·ln p - p·ln q, or in the mean of some exponentials less the exponential of their mean.
std::optional<Real> at_opposite(const Curve& curve, const std::vector<Curve>& curves) {
  if (curve.is_ln() && curve.side > 0) return std::nullopt;
  std::vector<const Curve*> opposite;
  for (const Curve& other : curves) {
    if (other.side == curve.side) continue;
    if (algebra::Algebra().signs_of(other.coefficient + curve.coefficient).single() == 0)
      return other.input();
    opposite.push_back(&other);
  }
  return opposite.size() == 1 ? std::optional(opposite[0]->input()) : std::nullopt;
}

// As in the log-sum inequality, where some logarithms are added and one is taken away.
std::optional<Real> at_the_one_taken(const Curve& curve, const std::vector<Curve>& curves) {
  if (curve.side < 0 || std::ranges::count(curves, -1, &Curve::side) != 1) return std::nullopt;
  return std::ranges::find(curves, -1, &Curve::side)->input();
}

// At a simple point where the value is 0, as the entropy's bound is at the even distribution.
std::optional<Real> at_zero(const Curve& curve, const Survey& seen) {
  std::vector<Real> point;
  for (const double x : seen.zeros.at(0)) {
    const std::vector<Real> near = constants_near(x, 1e-9);
    point.push_back(near.empty() ? exactly(x) : near[0]);
  }
  const Real w = algebra::Algebra().simplified(substitute(curve.input(), seen.variables, point));
  return w.rational() && (!curve.is_ln() || *w.rational() > 0) ? std::optional(w) : std::nullopt;
}

}  // namespace

Shown by_tangents(const Goal& goal) {
  // In one variable the slope gives a plainer proof.
  if (free_variables(goal.value).size() < 2) return std::nullopt;
  const Survey seen = survey(goal);
  for (const Real::Op kind : {Real::Op::ln, Real::Op::exp}) {
    const std::vector<Curve> curves = curves_in(goal, kind);
    std::vector<Touch> touches{[&](const Curve& curve) { return at_opposite(curve, curves); },
                               [](const Curve& curve) { return Real(curve.is_ln() ? 1 : 0); }};
    if (kind == Real::Op::ln)
      touches.emplace_back([&](const Curve& curve) { return at_the_one_taken(curve, curves); });
    if (!seen.zeros.empty())
      touches.emplace_back([&](const Curve& curve) { return at_zero(curve, seen); });
    for (const Touch& touch : touches) {
      if (Shown shown = with_tangents(goal, curves, touch)) return shown;
    }
  }
  return std::nullopt;
}

}  // namespace hinge::proof::analysis
