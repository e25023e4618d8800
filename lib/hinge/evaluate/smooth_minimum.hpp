/// @file
/// The least value of a function that is not made of straight pieces.
#pragma once

#include <optional>
#include <vector>

#include "hinge/evaluate/context.hpp"

namespace hinge::inline evaluation {

/// An input of a function, with the closed range that it runs over.
struct RangedInput {
  Real variable;                                ///< The input.
  std::optional<std::pair<Real, Real>> ends{};  ///< None for the whole line.
};

/// That each entry of `point` lies within the range of its input.
Formula in_range(const std::vector<RangedInput>& inputs, const VectorOf<Real>& point);

/// A least value.
struct Least {
  Real value;         ///< The value.
  VectorOf<Real> at;  ///< A point where it is taken.
};

/// The least that `value` comes to, which Context::proves has shown to be so. Nothing if no such
/// point is found, or the proof is not.
std::optional<Least> smooth_minimum(const Real& value, const std::vector<RangedInput>& inputs,
                                    const Context& context);

}  // namespace hinge::inline evaluation
