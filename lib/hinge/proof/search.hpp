/// @file
/// The one question that every quantified claim comes down to: is there a point at which these
/// conditions are all defined and true? For `for all` such a point is a counterexample.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "hinge/base/budget.hpp"
#include "hinge/proof/logic.hpp"
#include "hinge/proof/proof.hpp"
#include "hinge/regions/piecewise_linear.hpp"
#include "hinge/symbolic/graph.hpp"

namespace hinge::proof {

/// What is looked for.
struct Search {
  std::vector<Binder> binders;      ///< The names. Their ends are among the conditions.
  std::vector<Real> variables;      ///< Those of each binder in turn.
  std::vector<Formula> conditions;  ///< In the form that normal() gives.

  void bind(const Binder& binder);         ///< Adds a name.
  void require(const Formula& condition);  ///< Adds a condition, split at each `and`.
};

/// The search without its condition number `condition`.
Search without(Search search, std::size_t condition);

/// What a search comes to.
struct Outcome {
  /// Whether there is such a point. `none` is a proof.
  enum Kind { unknown, none, found };

  Kind kind = unknown;  ///< The answer.
  Proof proof{};        ///< Why there is none, or what an inexact point rests on.
  Vector point{};       ///< A value for each variable.
  /// Empty if `point` is exact. Otherwise the true point lies between `point` and this.
  Vector upper{};
  bool is_tidy = false;  ///< Whether the point was made to a pattern that simplifying would spoil.
  std::vector<Real> constants{};  ///< An irrational point's exact values, such as `pi/2`, if known.
  std::vector<std::string> obstacles{};  ///< What stood in the way, if it is unknown.
};

/// `none` if there is a proof, and otherwise unknown.
Outcome none_by(std::optional<Proof> proof);

/// The work that a claim is first given. decide() starts again with more while that may help.
inline constexpr Steps first_round = 1'000'000;

/// Tries each method in turn, each with a share of the work. An exact point has passed holds_at().
Outcome find_point(const Search& search);

/// Whether more work might change what `attempt`, which this runs, comes to.
bool runs_short(const std::function<void()>& attempt);

/// Whether every condition is known to be defined and true at the point.
bool holds_at(const Search& search, const Vector& point);

/// Runs `attempt` with `percent` of the work that is left. If that runs out the outcome is unknown,
/// as it is, with the reason as an obstacle, if it passes a limit or throws Undecided. OutOfTime
/// goes through.
Outcome within_share(int percent, const std::function<Outcome()>& attempt);

/// What the conditions that compare a variable with a number say of it.
struct Limits {
  Stretch stretch;    ///< It lies in here, which is empty if the ends cross.
  bool open = false;  ///< Whether an end may be left out.
  Signs signs;        ///< The signs that it can have.

  /// The simplest fraction within the limits.
  Rational simplest() const;
};

/// Whether the condition says only on which side of a number a variable lies.
bool is_limit(const Formula& condition);

/// `2*x + 1 > 0` as `x > -1/2`, which is a limit. Any other comparison stays as it is.
Formula as_limit(const Formula& comparison);

/// The limits of each variable.
std::vector<Limits> limits_of(const Search& search);

/// The signs that those limits leave each variable.
KnownSigns known_signs(const Search& search);

/// The simplest fraction within each of the limits.
Vector simplest_point(const std::vector<Limits>& limits);

/// The conditions, but for those that say only that a variable is at least or at most a fraction.
Formula beyond_limits(const Search& search);

/// The places among the search's variables of those that `formula` has outside its quantifiers.
std::vector<std::size_t> variables_in(const Formula& formula, const Search& search);

}  // namespace hinge::proof
