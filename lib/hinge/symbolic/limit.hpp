/// @file
/// What a function tends to.
#pragma once

#include <span>

#include "hinge/symbolic/series.hpp"

namespace hinge::inline symbolic {

/// The limit of `value` as `variable` tends to `point`, wherever the `given` comparisons are true.
/// `side` is 1 for from above, −1 for from below, and 0 for every side on which it is defined.
/// Throws Undefined if there is none, and Undecided if it is not found.
Piecewise limit(const Real& value, const Real& variable, const Extended& point, int side,
                std::span<const Formula> given);

/// How a function behaves on one side of a point.
struct Approach {
  int side;        ///< As limit() has it.
  Series series;   ///< In the variable's size, or in 1 over its distance from a finite point.
  Extended limit;  ///< What that tends to.
};

/// The working behind limit() in one case: the one or two sides on which `value` is defined. Throws
/// as that does.
std::vector<Approach> approaches(const Real& value, const Real& variable, const Extended& point,
                                 int side, SignCase& signs);

}  // namespace hinge::inline symbolic
