/// @file
/// Completing the square.
///
/// If a > 0, then a·t² + b·t + c = a·(t + b/2a)² + (c - b²/4a), whatever else t stands in. So it is
/// enough that the remainder is not negative. If a may be 0, it is enough that a, c and 4ac - b²
/// are not negative.

#include "hinge/proof/analysis/atoms.hpp"
#include "hinge/proof/analysis/rules.hpp"
#include "hinge/proof/analysis/survey.hpp"

namespace hinge::proof::analysis {
namespace {

using namespace algebra;

constexpr std::size_t most_terms_to_divide = 40;

struct Quadratic {
  Real t;
  Real a;
  Real b;
  Real c;

  Real root() const { return Algebra().simplified(t + b / (2 * a)); }
  Real remainder() const { return c - power(b, 2) / (4 * a); }
};

// The polynomial as a quadratic in a power of some atom, with the plainest `a` that there is.
std::optional<Quadratic> as_quadratic(const Polynomial& polynomial, Algebra& algebra) {
  std::optional<Quadratic> best;
  for (const std::size_t atom : atoms_of(polynomial)) {
    auto powers = by_powers_of(polynomial, atom);
    const Rational unit = powers.rbegin()->first / 2;
    const bool has_root = is_integer(unit) || !algebra.ring().atom(atom).signs.negative;
    if (unit <= 0 || !has_root || !powers.contains(unit) || !algebra.written(atom).has_variables())
      continue;
    const auto at = [&](const Rational& n) { return algebra.written(powers[n]); };
    Quadratic found{algebra.written(Monomial{{atom, unit}}), at(2 * unit), at(unit), at(0)};
    const auto cost = [](const Quadratic& each) {
      return std::pair(each.a.has_variables(), nodes_of(each.a).size());
    };
    if (powers.size() == 3 && (!best || cost(found) < cost(*best))) best.emplace(std::move(found));
  }
  return best;
}

Shown by_discriminant(const Goal& goal, const Quadratic& q) {
  Proof proof{Rule::discriminant, {goal.claim(), q.t}};
  const std::vector goals{goal.about(q.a), goal.about(q.c),
                          goal.about(4 * q.a * q.c - power(q.b, 2))};
  return !goal.is_strict() && show_all(goals, proof) ? Shown(std::move(proof)) : std::nullopt;
}

}  // namespace

Shown by_squares(const Goal& goal) {
  Algebra algebra = goal.algebra();
  auto rest = plain_polynomial(goal, algebra);
  auto q = rest ? as_quadratic(*rest, algebra) : std::nullopt;
  if (!q) return std::nullopt;

  std::vector<Real> squares;
  std::vector<Goal> goals;
  Real remainder;
  std::optional<Formula> nonzero;  // of what is squared
  const auto take_square = [&] {
    squares.push_back(q->a * power(q->root(), 2));
    if (!nonzero && !algebra.signs_of(q->root()).zero)
      nonzero = compare(q->root(), Relation::not_equal, 0);
    remainder = algebra.simplified(q->remainder());
  };
  if (q->a.rational()) {
    // Squares with plain weights are all taken in one step.
    for (; q && q->a.rational() && *q->a.rational() > 0;
         q = as_quadratic(algebra.expanded(remainder), algebra)) {
      take_square();
    }
  } else if (q->a.has_variables() && rest->size() > most_terms_to_divide) {
    return std::nullopt;
  } else if (looks_true(goal.about(q->a, true))) {
    goals.push_back(goal.shallow().about(q->a, true));
    take_square();
  } else {
    return by_discriminant(goal.shallow(), *q);
  }
  if (squares.empty()) return std::nullopt;

  const Real whole = Real::make(Real::Op::sum, squares);
  goals.push_back(goal.shallow().about(remainder, goal.is_strict() && !nonzero));
  Proof proof{Rule::squares, {goal.value, whole + remainder}};
  if (nonzero && goal.is_strict()) proof.add({Rule::in_range, {*nonzero, *nonzero}});
  return show_all(goals, proof) ? Shown(std::move(proof)) : std::nullopt;
}

}  // namespace hinge::proof::analysis
