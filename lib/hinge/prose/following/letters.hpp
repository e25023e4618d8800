/// @file
/// What a page shows its letters to be. They may stand for vectors, matrices or the elements of a
/// group, for which much that is true of numbers is false.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "hinge/prose/following/lesson.hpp"

namespace hinge::prose::following {

/// A value for each letter of a step.
using Point = std::map<std::string, Real>;

/// Whether `key` is a small letter, with or without a number. A capital is too often a matrix.
bool is_small_letter(const std::string& key);

/// Whether the letters of `step` are bold, have arrows, or are the page's own notation.
bool has_special_letters(const Tokens& tokens, Range step, const Page& page);

/// Whether `formula`, in the `variables` of `step`, means the same in any algebra as for numbers,
/// given those of its letters that the page shows to be numbers.
bool is_safe_as_numbers(const Real& formula, const Point& variables, const Tokens& tokens,
                        Range step, const Lesson& lesson);

}  // namespace hinge::prose::following
