/// @file
/// A claim, or what the solver was asked about it, as SMT-LIB that any solver can run.
#pragma once

#include <optional>
#include <string>

#include "hinge/evaluate/calculations.hpp"
#include "hinge/proof/decide.hpp"

namespace hinge::proof {

/// What can be handed to another solver.
struct Confirmation {
  /// Scripts, each with the answer to expect as its `:status`, and ending in `(check-sat)` and
  /// `(reset)`. If there is none, a comment.
  std::string text;
  std::string shortfall{};  ///< Why they do not confirm the claim itself, if they do not.
};

/// The scripts for one claim.
class Smt2Export {
 public:
  /// Writes the claim itself, if a solver can be told all of it and would take nothing on trust.
  Smt2Export(const Formula& claim, const Calculations& calculations);

  /// That script, or else each question that Z3 was asked.
  Confirmation of(const Decision& decision) const;

 private:
  bool is_denied_;  // whether a solution refutes the claim
  std::optional<std::string> problem_;
  std::string why_not_;
};

}  // namespace hinge::proof
