/// @file
/// Polynomials in one variable with fractions as coefficients, and where their real roots lie.
#pragma once

#include <cstddef>
#include <vector>

#include "hinge/regions/piecewise_linear.hpp"

namespace hinge::inline symbolic {

/// A polynomial in one variable.
class Univariate {
 public:
  /// From its coefficients, the constant first.
  explicit Univariate(Vector coefficients);

  const Vector& coefficients() const { return coefficients_; }   ///< None for 0; the last is not 0.
  bool is_constant() const { return coefficients_.size() < 2; }  ///< Whether its degree is below 1.
  Rational operator()(const Rational& x) const;                  ///< Its value.
  int sign_at(const Rational& x) const;  ///< The sign of that, which is quicker.
  Univariate slope() const;              ///< Its derivative.

  /// The quotient and the remainder.
  std::pair<Univariate, Univariate> divided_by(const Univariate& divisor) const;

  /// Polynomials without repeated roots, such that it is a multiple of `first * second^2 * …`.
  std::vector<Univariate> by_multiplicity() const;

  /// How many different real roots lie strictly inside the stretch, by Sturm's theorem. It must
  /// have no repeated root.
  std::size_t roots_inside(const Stretch& stretch) const;

  /// For each real root, from left to right, a stretch that holds it and no other. Either that is a
  /// point, or the signs at its ends are opposite. It must have no repeated root.
  std::vector<Stretch> separated_roots() const;

  /// One of those stretches, cut down around its root until it is no longer than `width`.
  Stretch narrowed(const Stretch& stretch, const Rational& width) const;

 private:
  Rational root_bound() const;

  Vector coefficients_;
};

}  // namespace hinge::inline symbolic
