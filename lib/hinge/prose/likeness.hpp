/// @file
/// Whether a printed number is the true value but for a slip of the pen.
#pragma once

#include "hinge/prose/fit.hpp"

namespace hinge::prose {

/// Whether the two differ by a power of ten, and little else.
bool is_shifted(const Real& stated, const Real& truth);

/// Whether they differ by a sign, a factor of two or a power of ten.
bool is_rescaled(const Real& stated, const Real& truth);

/// Whether they are within a quarter, or one is the other rescaled.
bool is_like(const Real& stated, const Real& truth);

/// Whether `printed` is like `truth`, or has one of its digits changed, or their order.
bool is_slip(const syntax::Literal& printed, const Real& truth);

}  // namespace hinge::prose
