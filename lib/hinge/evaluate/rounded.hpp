/// @file
/// `floor`, `ceil` and `round`, of a number that may be unknown.
#pragma once

#include <optional>
#include <span>

#include "hinge/symbolic/formula.hpp"

namespace hinge::inline evaluation {

/// A way to round to a whole number.
struct Rounding {
  /// Which way. At a tie the nearest is the even one, as in PyTorch.
  enum Kind { down, up, nearest };

  Kind kind;  ///< Which way.

  /// The whole number, once the one operand is known.
  std::optional<Real> operator()(std::span<const Real> operands) const;

  /// How far `whole` can be from `x`, if it is what `x` rounds to.
  Formula bounds(const Real& x, const Real& whole) const;
};

/// What `x` rounds to. Of an unknown, that is a number with no formula.
Real rounded(const Real& x, Rounding rounding);

/// How the node rounds its operand; null if it does not.
const Rounding* as_rounding(const Real& node);

}  // namespace hinge::inline evaluation
