/// @file
/// Putting both sides through a function that only rises.
///
/// exp(u) - 1 has the sign of u, which rids a value of its logarithms. For positive A and B, A - B
/// has the sign of ln A - ln B, which rids it of its exponentials. And if A >= 0 and A² >= B², then
/// A >= B, which rids it of a square root; and so with any higher power. Two such sides are equal
/// if their powers are and neither is negative.

#include <algorithm>

#include "hinge/proof/analysis/atoms.hpp"
#include "hinge/proof/analysis/rules.hpp"

namespace hinge::proof::analysis {
namespace {

using namespace algebra;

constexpr int highest_multiple = 12;
constexpr int highest_root = 6;

bool has_varying(const Polynomial& polynomial, Atom::Kind kind, Algebra& algebra) {
  return std::ranges::any_of(atoms_of(polynomial), [&](std::size_t atom) {
    return algebra.ring().atom(atom).kind == kind && algebra.written(atom).has_variables();
  });
}

Shown with_same_sign(const Goal& goal, const Real& other, Proof proof) {
  proof.terms.insert(proof.terms.begin(), {goal.value, other});
  return show_all({goal.deeper().about(other)}, proof) ? Shown(std::move(proof)) : std::nullopt;
}

// The product of the divisors that have a root in them and are positive.
Real root_divisors(const Real& value) {
  Real product = 1;
  for (const Real& node : nodes_of(value)) {
    if (node.op() != Real::Op::power || *node.operands()[1].rational() != -1) continue;
    const Real& divisor = node.operands()[0];
    if (!divisor.signs().negative && divisor.has_variables() &&
        has_op(nodes_of(divisor), Real::Op::sqrt))
      product = product * divisor;
  }
  return product;
}

Shown without_divisor(const Goal& goal, const Real& divisor) {
  const Real rest = goal.algebra().simplified(goal.value * divisor);
  if (!root_divisors(rest).rational()) return std::nullopt;
  Proof proof{Rule::factors, {goal.value, rest / divisor}};
  return show_all({goal.about(rest)}, proof) ? Shown(std::move(proof)) : std::nullopt;
}

Shown by_exponentials(const Goal& goal, const Polynomial& sum, Algebra& algebra) {
  Integer multiple = 1;  // that makes the power of each logarithm's argument whole
  for (const auto& [monomial, coefficient] : sum) {
    if (monomial.size() > 1 || (monomial.size() == 1 && monomial.begin()->second != 1))
      return std::nullopt;
    if (has_varying({{monomial, 1}}, Atom::exp, algebra)) return std::nullopt;
    if (has_varying({{monomial, 1}}, Atom::ln, algebra))
      multiple = lcm(multiple, denominator(coefficient));
  }
  const bool is_of_use =
      has_varying(sum, Atom::ln, algebra) || has_op(nodes_in(all_of(goal.given)), Real::Op::exp);
  if (!is_of_use || multiple > highest_multiple) return std::nullopt;
  return with_same_sign(
      goal, algebra.simplified(exp(Rational(multiple) * goal.value) - 1),
      {Rule::sign_of_exp, {multiple == 1 ? "its exp" : "exp of " + multiple.str() + " times it,"}});
}

Shown by_logarithms(const Goal& goal, const Polynomial& sum, Algebra& algebra) {
  Polynomial above;
  Polynomial below;
  for (const auto& [monomial, coefficient] : sum) {
    const int sign = algebra.ring().signs({{monomial, coefficient}}).single().value_or(0);
    if (sign == 0) return std::nullopt;
    (sign > 0 ? above : below).emplace(monomial, sign * coefficient);
  }
  if (above.size() != 1 || below.size() != 1 || !has_varying(sum, Atom::exp, algebra))
    return std::nullopt;
  return with_same_sign(goal,
                        algebra.simplified(ln(algebra.written(above)) - ln(algebra.written(below))),
                        {Rule::sign_of_ln});
}

}  // namespace

Shown by_rising(const Goal& goal) {
  Algebra algebra = goal.algebra();
  const Polynomial sum = algebra.expanded(goal.value);
  Shown shown = by_exponentials(goal, sum, algebra);
  return shown ? shown : by_logarithms(goal, sum, algebra);
}

Shown by_squaring(const Goal& goal) {
  Algebra algebra = goal.algebra();
  const Polynomial sum = algebra.expanded(goal.value);
  Integer degree = 1;  // of the power that has no roots
  const auto is_root = [&](const auto& factor) {
    return !is_integer(factor.second) && algebra.ring().atom(factor.first).kind != Atom::exp &&
           algebra.written(factor.first).has_variables();
  };
  Polynomial added;  // roots
  Polynomial taken;
  for (const auto& term : sum) {
    const auto root = std::ranges::find_if(term.first, is_root);
    if (root == term.first.end()) continue;
    degree = lcm(degree, denominator(root->second));
    (algebra.ring().signs({term}).positive ? added : taken).insert(term);
  }
  if (degree == 1 || degree > highest_root) return std::nullopt;
  if (const Real divisor = root_divisors(goal.value); !divisor.rational())
    return without_divisor(goal, divisor);
  const Polynomial greater = taken.empty() ? added : plus(sum, scaled(taken, -1));
  const Real a = algebra.written(greater);
  const Real b = algebra.written(plus(greater, scaled(sum, -1)));
  const Real gap = algebra.simplified(power(a, Rational(degree)) - power(b, Rational(degree)));
  const std::string powers = degree == 2   ? "squares"
                             : degree == 3 ? "cubes"
                                           : degree.str() + "th powers";
  Proof proof{Rule::squared, {compare(a, goal.relation, b), gap, powers}};
  const Goal next = goal.deeper();
  std::vector goals{next.about(a, false), next.about(gap)};
  if (goal.relation == Relation::equal) goals.insert(goals.begin(), next.about(b, false));
  return show_all(goals, proof) ? Shown(std::move(proof)) : std::nullopt;
}

}  // namespace hinge::proof::analysis
