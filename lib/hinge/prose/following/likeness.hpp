/// @file
/// What the digits of a number say of where it came from.
#pragma once

#include "hinge/prose/following/alignment.hpp"

namespace hinge::prose::following {

/// So many digits seldom agree by chance.
inline constexpr std::size_t telling_digits = 3;

/// Whether a value has digits that nobody would choose for an input or an equation: 1.25, not 0.5.
bool looks_worked_out(const syntax::PrintedValue& value);

/// How many digits the different numbers of a side have in all, less the zeros at each end of each.
std::size_t digits_printed(const Side& side);

/// Whether so much of a printed value is right that it must have been worked out from `operands`,
/// though they were picked from among dozens. What it only copies from them shows nothing.
bool is_beyond_chance(const Alignment& alignment, const std::vector<Fact*>& operands);

/// Whether a number is right, or is so but for a slip of the pen.
bool is_slip_at_most(const Tie& tie);

/// Whether a number is right but for its sign, or but for one of its two or more digits.
bool is_mistyped_at_most(const Tie& tie);

/// Whether a number has the size of what it stands for, or else its sign and a tenth of its size
/// or more, up to ten times. A slip seldom goes further.
bool is_in_proportion(const Tie& tie);

/// The true digits of a decimal that has just one of them changed, and not its last; else nothing.
std::string digits_meant(const Tie& tie);

/// Whether that is so of a decimal with too many digits for chance to explain it.
bool is_unmistakable(const Tie& tie);

/// Whether a number of three or more digits is the value of its name but for its sign, or but for
/// one digit that is changed, added or dropped.
bool is_miscopied(const Tie& tie);

}  // namespace hinge::prose::following
