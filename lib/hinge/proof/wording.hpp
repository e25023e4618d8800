/// @file
/// Saying what was quantified, and at which point.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "hinge/proof/search.hpp"
#include "hinge/symbolic/extended.hpp"

namespace hinge::proof {

/// `a, b and c`.
std::string listed(const std::vector<std::string>& items);

/// What the variables range over: `real x in [-1, 1] and y`, or `the 37 weights and biases of f`.
std::string range_text(const Search& range);

/// Each name with its value at the point that was found, in the language's own syntax.
std::vector<std::pair<std::string, std::string>> named_values(const Search& range,
                                                              const Outcome& outcome);

/// `x = 1`, or `(x = 1, y = 2)`.
std::string point_text(const Search& range, const Outcome& outcome);

/// A Real or a comparison without variables, by its values: `12/5`, `0.6899… < 1`.
std::string value_text(const Term& term);

/// The number, or the word `inf` or `-inf`.
Term term_for(const Extended& value);

/// `x in [0, 1]`, `x <= 2`, or `any x`.
std::string stretch_text(const std::string& name, const Stretch& stretch);

/// To so many digits, rounded down if `side` is −1 and up if it is 1.
std::string outwards_text(const Rational& value, int side, long digits);

/// A step for each variable that is outside a later range, as `x` can be in `x, y in [0, 1]`.
Proof range_reminders(const Search& range, const Vector& point);

/// Where an inexact point lies: `x is between 1.414213562 and 1.414213563`.
std::string enclosure_text(const Search& range, const Outcome& outcome);

}  // namespace hinge::proof
