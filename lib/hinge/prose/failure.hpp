/// @file
/// What can speak against an alarm on a link that does not hold. Besides being false under every
/// reading, which compare() sees to, it must meet the conditions, and be in no other arithmetic.
#pragma once

#include <optional>
#include <string_view>

#include "hinge/evaluate/evaluator.hpp"
#include "hinge/prose/link.hpp"

namespace hinge::prose {

/// A link that does not hold, with what most tests of it need.
struct Failure {
  const Link& link;                                   ///< Its sides.
  const Comparison& comparison;                       ///< How they differ.
  const Page& page;                                   ///< What is around it.
  const Tokens& tokens = link.tokens();               ///< Those of its passage.
  Range computed = link.computed();                   ///< The calculation.
  Range stated = link.stated();                       ///< What it is said to be.
  const Token& first = tokens[link.left.begin];       ///< Its own first token.
  const Token& before = tokens[link.left.begin - 1];  ///< The one before that.
  const Token& after = tokens[link.right.end];        ///< The one after its last.
  /// The stated side, if that is one printed number.
  std::optional<syntax::Literal> result = syntax::literal_of(comparison.stated.amount);
  bool is_scalar = entries_of(comparison.bare).size() == 1;  ///< Whether it has one entry.
  Real truth = entries_of(comparison.truth())[0];  ///< The true value, or its first entry.

  /// What the stated side comes to.
  Value stated_value() const { return evaluate(comparison.stated.amount, link.bindings.scope); }

  /// Whether the result is within `factor` of the true value.
  bool is_near(const Rational& factor) const {
    return result && is_within(result->value, factor, truth);
  }
};

/// The first condition that it fails to meet: whole, calculated, an equation, or commensurable.
/// Empty if it meets them all.
std::string_view objection_to(const Failure& failure);

/// Whether its result could be the true value modulo something.
bool may_be_modular(const Failure& f);

/// Whether its result is a whole number next to a true value that need not be one.
bool may_drop_fraction(const Failure& f);

/// Another arithmetic that it may be in, such as binary, modular or that of floats, to follow "it
/// may hold if". Empty if there is none.
std::string_view other_arithmetic(const Failure& failure);

}  // namespace hinge::prose
