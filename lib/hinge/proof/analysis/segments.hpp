/// @file
/// Moving one variable of a goal along the line, with the others held.
#pragma once

#include <vector>

#include "hinge/proof/analysis/goal.hpp"

namespace hinge::proof::analysis {

/// A value that a variable does not pass. It has the other variables in it, but not that one.
struct End {
  Real value;    ///< The end.
  bool is_open;  ///< Whether the variable does not reach it either.
};

/// What a goal's givens say of one variable.
class Segments {
 public:
  /// Sorts the givens.
  Segments(const Goal& goal, Real variable);

  /// The ends above the variable (`side` 1) or below it (−1).
  const std::vector<End>& ends(int side) const { return side > 0 ? upper_ : lower_; }

  /// A goal whose givens hold at each point strictly between `start` and the variable's own value,
  /// if that is on this `side` of it. The variable stands for the point. With no start, the points
  /// go on for ever the other way.
  Goal beyond(const std::optional<Real>& start, int side) const;

  /// The same for each point strictly between two values.
  Goal between(const Real& from, const Real& to) const;

 private:
  Goal others_;  // with the givens that do not have the variable
  Real variable_;
  std::vector<End> lower_;
  std::vector<End> upper_;
};

/// Whether a node is continuous on its domain, and has derivatives of every order inside it.
bool is_smooth_operation(const Real& node);

/// Adds the steps that show `value` to have derivatives of every order in `variable` wherever the
/// givens are true, and adds what they show to the givens. The parts without `variable` are taken
/// to be defined. False if it cannot.
bool show_smooth(Goal& goal, const Real& value, const Real& variable, Proof& proof);

/// Adds to a step that gives the goal's value at a point why it is defined there, and meets the
/// goal. False if that cannot be shown.
bool show_at_start(const Goal& goal, Proof& step);

/// The derivative of a smooth value, with like terms gathered if that is quick.
Real slope_of(const Real& value, const Real& variable);

}  // namespace hinge::proof::analysis
