/// @file
/// "Wrong" needs evidence that a link was read as it was meant. One that is false as hinge reads it
/// may be in a notation of the page's own, in ways that no list can foresee. But a misreading
/// seldom lands near the printed result, and elementary arithmetic leaves little to misread.
#pragma once

#include "hinge/prose/failure.hpp"

namespace hinge::prose {

/// Whether words take part in a link whose result is nothing like its true value. Two things then
/// point to a misreading, and none to a slip.
bool is_likely_misread(const Failure& failure);

/// The innocent reading of a link that is further off than any rounding, to follow "it may hold
/// if". Empty if there is evidence of a slip.
std::string_view doubt_of(const Failure& failure);

/// What the links around it need to know of it.
Miss miss_of(const Failure& failure);

/// Holds each alarm against the links that fail around it, once all of the page has been read.
void weigh_alarms(Page& page);

}  // namespace hinge::prose
