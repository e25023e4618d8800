/// @file
/// Tidying a formula for a reader, without multiplying it out.
#pragma once

#include "hinge/symbolic/real.hpp"

namespace hinge::proof {

/// The same value wherever it is defined, with the like terms of each sum collected, a number's
/// square root taken into the root beside it, and `-(1 - x)/x` as `(x - 1)/x`. All else is left as
/// it was written, as is all of a large formula.
Real collected(const Real& value);

}  // namespace hinge::proof
