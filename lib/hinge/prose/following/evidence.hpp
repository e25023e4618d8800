/// @file
/// A step that fails may be a slip, or may show that its names were misread. It is wrong only where
/// the page shows that they were not.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "hinge/prose/following/lesson.hpp"

namespace hinge::prose::following {

/// Whether its value has several entries.
bool holds_list(const Fact* fact);

/// The values that a step which holds shows to have been read rightly.
std::vector<Fact*> borne_out_by(const Step& step);

/// What a page shows of whether a step that fails was read as it was meant.
class Evidence {
 public:
  /// All three must outlive it.
  Evidence(const Step& step, const Assertion& assertion, const Lesson& lesson);

  /// Why it is no alarm at all; empty if it is one. Ask this first.
  std::string_view objection();

  /// The innocent reading that leaves it doubtful, to follow "it may hold if"; empty if it is
  /// wrong.
  std::string_view doubt() const;

  /// Whether a number that fits so ill may be no more than a rough figure.
  bool is_rough(Fit fit) const {
    return fit == Fit::near || (fit != Fit::off && looks_worked_out_);
  }

  /// Whether the author may have rounded a part that is not printed here.
  bool has_hidden_steps() const;

  /// The number that is put in, if it is the only one that does not fit.
  const Tie* slip() const;

 private:
  std::string_view objection_to_cell() const;
  std::string_view objection_to_names() const;
  std::string_view doubt_of_result() const;
  bool is_due() const;              // intent.cpp
  bool is_no_equation() const;      // intent.cpp
  bool may_hide_condition() const;  // intent.cpp
  bool is_logged() const;           // intent.cpp
  bool is_same_example(const Tie& slip) const;

  bool is_far_off() const;
  bool is_close() const;
  bool looks_like_slip() const;
  bool is_shown_by_digits() const;
  bool is_printed_above() const;
  bool is_one_sentence() const;
  bool is_repeat() const;
  bool is_stated_nearby() const;
  bool is_mostly_right() const;
  bool is_shown() const;
  bool rests_on_result() const;
  bool rests_on_guess() const;
  bool has_unknown() const;
  bool is_of_section() const;

  const Step& step_;
  const Assertion& assertion_;
  const Lesson& lesson_;
  const Page& page_;
  std::vector<Fact*> facts_;
  std::vector<Fact*> grounds_;  // those, and what the unprinted ones follow from
  std::optional<syntax::PrintedValue> result_;
  bool looks_worked_out_;
  std::optional<Alignment> alignment_;
  bool rests_on_digits_ = false;  // which have overruled an objection
  std::size_t here_;
  std::size_t sight_;  // how far back its inputs are in sight. Lessons on networks run longer.
  std::size_t distance_ = 0;  // back to where the page last showed each of its names, in bytes
};

}  // namespace hinge::prose::following
