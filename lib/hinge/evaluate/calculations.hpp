/// @file
/// What built-ins such as `limit` found by methods of their own. A claim keeps only the answers.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "hinge/symbolic/extended.hpp"
#include "hinge/symbolic/formula.hpp"

namespace hinge::inline evaluation {

/// A call of symbolic's limit(), with its answer.
struct FoundLimit {
  Real function;               ///< What tends to it.
  Real variable;               ///< What moves.
  Extended point;              ///< Where to.
  int side;                    ///< From which side, or 0 for both.
  std::vector<Formula> given;  ///< What is known of the other variables.
  Extended answer;             ///< The limit.
};

/// The same for integral().
struct FoundIntegral {
  Real function;               ///< What is integrated.
  Real variable;               ///< Over what.
  Extended from;               ///< The first end.
  Extended to;                 ///< The other.
  std::vector<Formula> given;  ///< What is known of the other variables.
  Real answer;                 ///< The integral.
};

/// An expectation, as an integral that follows it or as a sum over the outcomes 1 and 0.
struct FoundMean {
  Real function;              ///< What is averaged.
  Real variable;              ///< Over what.
  Real weight;                ///< Its density, or the chance of 1.
  std::optional<Real> sum{};  ///< The answer, if there are two outcomes.
};

/// The least or greatest value of a smooth function.
struct FoundExtreme {
  Formula bound;                ///< That the function never passes the answer.
  std::vector<Real> variables;  ///< Its inputs.
  std::vector<Formula> range;   ///< Their ends.
  std::vector<Real> point;      ///< Where it is reached.
};

/// One answer, with enough of the question to show how it is found.
using Calculation = std::variant<FoundLimit, FoundIntegral, FoundMean, FoundExtreme>;

/// Those that a value rests on.
struct Calculations {
  static constexpr std::size_t most_kept = 16;  ///< Any more are only counted.

  std::set<std::string> builtins{};  ///< The names of all that were called.
  std::vector<Calculation> kept{};   ///< The first few that can be shown.
  std::size_t left_out = 0;          ///< How many more there were.

  /// Keeps one, or counts it.
  void add(const Calculation& calculation) {
    if (kept.size() < most_kept) return kept.push_back(calculation);
    ++left_out;
  }

  /// Adds all of some others.
  void add(const Calculations& others) {
    builtins.insert(others.builtins.begin(), others.builtins.end());
    for (const Calculation& each : others.kept) add(each);
    left_out += others.left_out;
  }
};

}  // namespace hinge::inline evaluation
