/// @file
/// What a printed value may have come from, where words say so and no formula does. The words only
/// suggest an operation, so it counts only if the digits bear it out.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hinge/prose/following/lesson.hpp"

namespace hinge::prose::following {

/// The formula or the operation in words that best explains a printed value, whose name is `key`;
/// nothing if none does.
std::optional<Side> explanation_of(const Side& value, const std::string& key, Lesson& lesson);

/// The same for a column of a table, by the words of its heading and the columns to its left.
std::optional<Side> explanation_of_column(const Side& column, std::string_view words,
                                          const std::vector<Fact*>& others, const Lesson& lesson);

/// The same for one number: a statistic of a list, or a function of the number before.
std::optional<Side> explanation_of_number(const Side& number, const std::string& key,
                                          Lesson& lesson);  // statistics.cpp

/// The results of each of the last two runs of like calculations before `end`, as lists: `e^2 =
/// 7.39, e^1 = 2.72`. The latest is first.
std::vector<Fact*> runs_before(std::size_t end, Lesson& lesson);  // runs.cpp

/// Whether `words` have any of `phrases`, which have `|` between them.
bool is_said(std::string_view words, std::string_view phrases);

/// The text before `end`, in lower case, back to `begin` if that is within `reach`.
std::string words_between(std::size_t begin, std::size_t end, std::size_t reach, const Page& page);

/// `function(operand, further…)`, if it has a value. A second operand is named `other`.
std::optional<Side> applied(std::string_view function, Fact* operand,
                            std::vector<Expression> further = {}, Fact* other = nullptr);

}  // namespace hinge::prose::following
