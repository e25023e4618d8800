/// @file
/// A polynomial in one quantity, such as x or exp(x), by counting its roots.
///
/// It changes sign only at a root of odd multiplicity, and Sturm's theorem counts those that lie
/// inside the quantity's range. If there is none, one positive value speaks for the whole range. To
/// be above 0 it must have no root inside at all, and none at an end that the quantity may reach.

#include "hinge/proof/analysis/atoms.hpp"
#include "hinge/proof/analysis/rules.hpp"
#include "hinge/regions/witness.hpp"
#include "hinge/symbolic/formula_text.hpp"
#include "hinge/symbolic/powers.hpp"
#include "hinge/symbolic/univariate.hpp"

namespace hinge::proof::analysis {
namespace {

constexpr int highest_sturm_degree = 60;

// The range of the atom's root of this degree. An end that is no fraction is given up.
AtomRange rooted(AtomRange range, const Integer& degree) {
  if (degree == 1) return range;
  const auto root_of = [&](const std::optional<Rational>& end) {
    return end ? exact_root(*end, degree) : end;
  };
  const auto from = root_of(range.stretch.from);
  return {{from.value_or(0), root_of(range.stretch.to)},
          from && range.is_open_below,
          range.is_open_above};
}

}  // namespace

Shown by_roots(const Goal& goal) {
  algebra::Algebra algebra = goal.algebra();
  const auto sum = plain_polynomial(goal, algebra);
  if (!sum || algebra::atoms_of(*sum).size() != 1) return std::nullopt;
  const std::size_t atom = *algebra::atoms_of(*sum).begin();
  const auto powers = algebra::by_powers_of(*sum, atom);
  Integer degree = 1;  // of the root that has only whole powers
  for (const auto& [n, coefficient] : powers) degree = lcm(degree, denominator(n));
  if (powers.begin()->first < 0 || powers.rbegin()->first * degree > highest_sturm_degree)
    return std::nullopt;
  Vector coefficients;
  for (const auto& [n, coefficient] : powers) {
    coefficients.resize(numerator(n * degree).convert_to<std::size_t>());
    coefficients.push_back(coefficient.begin()->second);
  }
  const Univariate polynomial(std::move(coefficients));

  const AtomRange range = rooted(range_of_atom(goal, algebra, atom), degree);
  const auto& [from, to] = range.stretch;
  if (from && to && *from >= *to) return std::nullopt;
  const auto factors = polynomial.by_multiplicity();
  for (std::size_t i = 0; i < factors.size(); i += goal.is_strict() ? 1 : 2) {
    if (factors[i].roots_inside(range.stretch) > 0) return std::nullopt;
  }
  if (goal.is_strict() && ((from && !range.is_open_below && polynomial(*from) == 0) ||
                           (to && !range.is_open_above && polynomial(*to) == 0))) {
    return std::nullopt;
  }
  Rational sample = simplest_inside(range.stretch);
  while (polynomial(sample) == 0) sample = simplest_inside({sample, to});
  if (polynomial(sample) < 0) return std::nullopt;

  const Real quantity = algebra.written(algebra::Monomial{{atom, Rational(1, degree)}});
  std::vector<Formula> ends;
  if (from)
    ends.push_back(compare(
        quantity, range.is_open_below ? Relation::greater : Relation::greater_equal, *from));
  if (to)
    ends.push_back(
        compare(quantity, range.is_open_above ? Relation::less : Relation::less_equal, *to));
  return Proof{Rule::sturm,
               {compare(algebra.written(*sum), goal.relation, 0), quantity, Real(sample),
                ends.empty() ? "anywhere" : "while " + formula_text(all_of(ends))}};
}

}  // namespace hinge::proof::analysis
