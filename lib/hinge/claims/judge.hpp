/// @file
/// From one statement's expression to its Result: the verdict, and what a reader needs beside it.
#pragma once

#include "hinge/claims/session.hpp"

namespace hinge::inline claims {

/// Judges a claim, or shows a value. `earlier` is what the values of its names rest on. Throws
/// Error for bad input, and may throw Undecided.
Result judge_expression(const Expression& expression, const Scope& scope, Context context,
                        const Settings& settings, Calculations earlier = {});

/// The Result of a claim that could not be settled.
Result undecided(Span span, const Undecided& reason);

}  // namespace hinge::inline claims
