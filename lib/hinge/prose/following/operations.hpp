/// @file
/// What the signs and functions of a lesson mean once names may stand for lists.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "hinge/evaluate/scope.hpp"

namespace hinge::prose::following {

/// What the product of two vectors is. Lessons write all three alike, and shapes must settle it.
enum class VectorProduct : std::uint8_t { dot, outer, entrywise };

/// The notation's scope, with that product and with the functions of function_called().
const Scope& scope_with(VectorProduct product);

/// The name there of a function that the notation lacks, such as `sgn`; empty for any other key.
std::string_view function_called(const std::string& key);

/// The name there of the slope of a built-in function, if it has a form of its own; else empty.
std::string_view slope_called(std::string_view function);

/// `value`, with a row or a column as a vector, and a list of one entry as a number.
Value flattened(Value value);

/// The columns of a matrix, or the entries of anything else.
std::size_t width_of(const Value& value);

/// Row `i` of a matrix, or entry `i` of a vector, counting from 0.
Value row_of(const Value& list, std::size_t i);

/// Whether they are lists of one shape, or both numbers.
bool have_same_shape(const Value& one, const Value& other);

}  // namespace hinge::prose::following
