/// @file
/// Cues: words that show a text to be false on purpose, or supposed. A cue can turn an alarm into a
/// decline. It never stops a true claim from holding.
#pragma once

#include <string_view>

#include "hinge/prose/link.hpp"

namespace hinge::prose {

/// Why a sentence may not assert the claim at `range`, such as its being a question; else empty.
std::string_view cue_against(const Sentence& sentence, Range range, const Page& page);

/// Whether one of `phrases`, in lower case with `|` between them, is in the heading of the section
/// or in the text shortly before or around `claim`.
bool is_mentioned(std::string_view phrases, Span claim, const Page& page);

/// Whether the text around `claim` is English, or too short to tell.
bool can_read_cues(Span claim, const Page& page);

/// What a text says where it rounds a quotient to a whole number.
inline constexpr std::string_view whole_number_cues =
    "integer division|integer arithmetic|floor|floored|ceiling|ceil|round down|rounded down|"
    "round up|rounded up|truncates|stride|pooling|padding|batches|in c|java|python 2";

/// Whether the text around a sentence says that σ is the sigmoid.
bool names_the_sigmoid(const Sentence& sentence, const Page& page);

}  // namespace hinge::prose
