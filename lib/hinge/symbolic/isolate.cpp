#include "hinge/symbolic/isolate.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

#include "hinge/regions/witness.hpp"
#include "hinge/symbolic/algebra.hpp"
#include "hinge/symbolic/approximation.hpp"

namespace hinge::inline symbolic {
namespace {

using algebra::Algebra;
using algebra::Atom;
using Reals = std::vector<Real>;

constexpr int deepest_undoing = 6;
constexpr int parts_of_pi = 12;

// The numbers whose power is `value`.
Reals roots_of(const Real& value, const Rational& exponent) {
  if (value.rational() && *value.rational() < 0 && numerator(exponent) % 2 != 0) {
    return {-power(-value, Real(1 / exponent))};
  }
  const Real root = power(value, Real(1 / exponent));
  return numerator(exponent) % 2 == 0 ? Reals{root, -root} : Reals{root};
}

// The values of an atom that make a polynomial 0, if it is linear or quadratic in a power of it.
Reals values_of_atom(Algebra& algebra, const algebra::Polynomial& polynomial, std::size_t atom) {
  const auto powers = algebra::by_powers_of(polynomial, atom);
  const Rational top = powers.rbegin()->first;
  const auto at = [&](const Rational& n) {
    return powers.contains(n) ? algebra.written(powers.at(n)) : 0;
  };
  if (powers.size() == 2) return roots_of(-at(0) / at(top), top);
  if (powers.size() != 3 || !powers.contains(top / 2)) return {};
  const Real spread = sqrt(Algebra().simplified(power(at(top / 2), 2) - 4 * at(top) * at(0)));
  return {power((spread - at(top / 2)) / (2 * at(top)), Real(2 / top)),
          power((-spread - at(top / 2)) / (2 * at(top)), Real(2 / top))};
}

// What the argument of an atom may be, for it to have this value.
Reals arguments_for(Atom::Kind kind, const Real& value) {
  switch (kind) {
    case Atom::ln: return {exp(value)};
    case Atom::size: return {value, -value};
    default: break;
  }
  if ((kind != Atom::sin && kind != Atom::cos) || value.has_variables()) return {};
  const double angle =
      kind == Atom::sin ? std::asin(estimated(value)) : std::acos(estimated(value));
  Reals angles = constants_near(angle, 1e-7);
  for (const Real& each : Reals(angles))
    angles.push_back((kind == Atom::sin ? Real::pi() : 0) - each);
  return angles;
}

// With like terms gathered, unless that brings an absolute value or spreads a logarithm out.
Real plainer(const Real& value) {
  const Real plain = Algebra().simplified(value);
  const Reals before = nodes_of(value);
  const Reals after = nodes_of(plain);
  const bool gains_corner = has_op(after, Real::Op::relu) && !has_op(before, Real::Op::relu);
  return gains_corner || (after.size() > before.size() && has_op(before, Real::Op::ln)) ? value
                                                                                        : plain;
}

void solve(const Real& value, const Real& variable, int depth, Reals& found) try {
  if (depth > deepest_undoing) return;
  Algebra algebra;
  const auto [coefficient, common, rest] = algebra.ring().factored(algebra.expanded(value));
  // A logarithm is left whole: multiplied out, ln(p/(1 - p)) would gain two absolute values.
  const auto undo_exp = [&](const Real& exponent, const Real& target) {
    if (target.rational() && *target.rational() <= 0) return;
    const Real inner = ln(Algebra().shortest_form({target}).value_or(target));
    const auto line = Algebra().coefficients(exponent, variable);
    if (!line || line->size() != 2) return solve(exponent - inner, variable, depth + 1, found);
    found.push_back(plainer((inner - line->front()) / line->back()));
  };
  const auto undo = [&](std::size_t number, const Real& target) {
    const Atom atom = algebra.ring().atom(number);
    if (atom.kind == Atom::unknown) return found.push_back(plainer(target));
    if (atom.kind == Atom::exp) return undo_exp(algebra.written(atom.argument), target);
    for (const Real& inner : arguments_for(atom.kind, target)) {
      solve(algebra.written(atom.argument) - inner, variable, depth + 1, found);
    }
  };
  for (const auto& [number, exponent] : common) {
    if (exponent > 0 && algebra.involves(number, variable)) undo(number, 0);
  }

  std::set<std::size_t> atoms = algebra::atoms_of(rest);
  std::erase_if(atoms, [&](std::size_t number) { return !algebra.involves(number, variable); });
  const auto all_are = [&](Atom::Kind kind) {
    return std::ranges::all_of(
        atoms, [&](auto number) { return algebra.ring().atom(number).kind == kind; });
  };
  const auto powers = algebra::by_powers_of(rest, atoms.empty() ? 0 : *atoms.begin());
  if (atoms.size() == 1 && all_are(Atom::exp) && powers.size() == 2) {
    const auto& [times, scale] = *powers.rbegin();
    undo_exp(times * algebra.written(algebra.ring().atom(*atoms.begin()).argument),
             -algebra.written(powers.begin()->second) / algebra.written(scale));
  } else if (atoms.size() == 1) {
    for (const Real& each : values_of_atom(algebra, rest, *atoms.begin()))
      undo(*atoms.begin(), each);
  } else if (!atoms.empty() && all_are(Atom::ln)) {
    solve(exp(algebra.written(rest)) - 1, variable, depth + 1, found);
  }
} catch (const Stopped&) {
  throw;
} catch (const Undecided&) {  // too long to multiply out
  return;
} catch (const Error&) {  // it would take the root or the logarithm of a negative number
  return;
}

}  // namespace

Reals solutions_for(const Real& value, const Real& variable) {
  Reals found;
  solve(value, variable, 0, found);
  return found;
}

Reals constants_near(double x, double tolerance) {
  if (!std::isfinite(x)) return {};
  Reals found;
  const Rational fraction = simplest_in({exactly(x - tolerance), exactly(x + tolerance)});
  // Any number is this near to some fraction with a denominator of about 1/√tolerance.
  if (to_double(Rational(denominator(fraction))) * std::sqrt(tolerance) < 0.1)
    found.emplace_back(fraction);
  const double parts = std::round(x / std::numbers::pi * parts_of_pi);
  if (parts != 0 && std::abs(x - (parts * std::numbers::pi / parts_of_pi)) < tolerance) {
    found.push_back(exactly(parts) / parts_of_pi * Real::pi());
  }
  return found;
}

}  // namespace hinge::inline symbolic
