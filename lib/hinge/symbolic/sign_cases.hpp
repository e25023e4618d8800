/// @file
/// A calculation that needs the signs of values with variables in them, done once for each case.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "hinge/symbolic/algebra.hpp"
#include "hinge/symbolic/extended.hpp"
#include "hinge/symbolic/formula.hpp"

namespace hinge::inline symbolic {

/// One way that the signs can fall. What it is asked about must be defined in this case.
class SignCase {
 public:
  /// Takes the comparisons to be true, and gives `answers` in turn to the first open questions.
  SignCase(std::span<const Formula> given, std::vector<int> answers);

  /// The sign of `value`. If that depends on the variables, this is the case where it is so. Throws
  /// Undecided for a number whose sign cannot be found.
  int sign(const Real& value);

  /// The signs that `value` can have, by what has been asked so far.
  Signs known_signs(const Real& value);

  /// For multiplying out, with all that is known in this case.
  algebra::Algebra algebra() const;

  /// `value` with like terms gathered.
  Real simplified(const Real& value) const;

  /// 1 in this case, and 0 in any other.
  const Real& indicator() const { return indicator_; }

  /// The answers so far, which tell this case from the others.
  std::vector<Formula> conditions() const;

  /// `value` in this case, and some defined number in any other.
  Real guarded(const Real& value) const;

  /// The answers that lead to each case that parts from this one.
  const std::vector<std::vector<int>>& branches() const { return branches_; }

 private:
  std::span<const Formula> given_;
  std::vector<std::pair<Real, Signs>> known_;
  std::vector<int> answers_;
  std::size_t asked_ = 0;
  Real indicator_ = 1;
  std::vector<std::vector<int>> branches_;
};

/// What a calculation comes to, over all its cases.
struct Piecewise {
  /// Each is right, or rightly undefined, wherever the givens are true and there is no blind spot.
  std::vector<Extended> values;
  std::vector<BlindSpot> blind_spots;  ///< The cases in which it failed, or gave another form.
};

/// Runs `calculation` for each case. A case where it throws Undefined is undefined; one where it
/// throws Undecided is a blind spot with this `reason`. If every case throws, so does this.
Piecewise in_each_case(std::span<const Formula> given, const char* reason,
                       const std::function<std::vector<Extended>(SignCase&)>& calculation);

/// What must be so for the parts of `value` that do not involve `variable` to be defined.
std::vector<Formula> demands_apart_from(const Real& value, const Real& variable);

/// Zero, but undefined where any of those parts is.
Real domain_apart_from(const Real& value, const Real& variable);

}  // namespace hinge::inline symbolic
