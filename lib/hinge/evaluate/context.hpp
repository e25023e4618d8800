/// @file
/// What an evaluation may use besides its names, and what it reports besides its value.
#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "hinge/evaluate/value.hpp"
#include "hinge/syntax/expression.hpp"

namespace hinge::inline evaluation {

class Passes;         // passes.hpp
struct Calculations;  // calculations.hpp

/// The caller's hooks. Each may be left out.
struct Context {
  /// Receives the working, a line at a time, such as a forward pass neuron by neuron.
  std::vector<std::string>* working = nullptr;
  /// Finds the file that `load` names, or throws Error. Without it, `load` is refused.
  std::function<std::filesystem::path(const std::string&)> locate{};
  /// Sees each node's value, and may change it. Hints use that to make a slip on purpose.
  std::function<void(const Expression&, Value&)> observe{};
  /// Receives the blind spots that depend on variables, for whoever binds those to rule out.
  std::vector<BlindSpot>* blind_spots = nullptr;
  /// Within a function that is being differentiated, receives the Slope::domain of each derivative
  /// that it takes, if that need only hold at the point and so is not to be differentiated.
  std::vector<Real>* slope_domains = nullptr;
  /// Within a function that is being trained, a built-in with a corner writes its value in a form
  /// whose training_slope() there is PyTorch's.
  bool training = false;
  /// Comparisons that are true at every point where the value will be used.
  std::span<const Formula> given{};
  /// Within the body of a quantifier, the forward passes that have been made.
  Passes* passes = nullptr;
  /// Whether a claim without free variables can be proved, with no solver's word taken.
  bool (*proves)(const Formula&) = nullptr;
  /// Whether `observe` has any use for a node. Without this, it is shown them all.
  std::function<bool(const Expression&)> watches{};
  /// Receives what built-ins such as `limit` find, within quantifiers too.
  Calculations* calculations = nullptr;

  /// Whether `observe` must be shown this node's value.
  bool observes(const Expression& node) const { return observe && (!watches || watches(node)); }

  /// Passes a blind spot on or, if it has no variables, throws Undecided unless it is ruled out.
  void avoid(BlindSpot spot) const;

  /// Whether another line of working is wanted. Long calculations show only their beginning.
  bool wants_working() const { return working != nullptr && working->size() <= shown_lines; }

  /// Adds a line of working.
  void note(std::string line) const {
    if (wants_working()) working->push_back(working->size() < shown_lines ? std::move(line) : "…");
  }

  /// The same hooks, for a part whose steps would mean nothing to the reader.
  Context without_working() const {
    Context quiet = *this;
    quiet.working = nullptr;
    return quiet;
  }

  static constexpr std::size_t shown_lines = 60;  ///< The most lines of working.
};

}  // namespace hinge::inline evaluation
