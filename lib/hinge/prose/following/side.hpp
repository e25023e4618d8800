/// @file
/// One side of a chain, once its names are known.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "hinge/evaluate/context.hpp"
#include "hinge/prose/following/operations.hpp"
#include "hinge/prose/following/workings.hpp"
#include "hinge/syntax/notation/printed_value.hpp"
#include "hinge/syntax/notation/quantity.hpp"

namespace hinge::prose::following {

/// Which of the values of a Worth.
enum class View : std::uint8_t { exact, printed };

/// A formula, a calculation in numbers, or a printed value.
struct Side {
  SharedTokens tokens{};                ///< With each name a key, and the page's functions put in.
  Span span{};                          ///< Where it is written.
  syntax::Names keys{};                 ///< Its names and functions, for the parser.
  std::map<std::string, Fact*> uses{};  ///< The value of each name.
  std::vector<Span> definitions{};      ///< Of the page's functions that it calls.
  bool is_plain = true;                 ///< Whether the notation could read it with no help.
  bool is_told = false;                 ///< Whether words gave its tree, and no tokens.
  bool is_unsaid = false;  ///< Whether only digits suggest it, and the page may say otherwise.
  std::string guess{};     ///< Why it is taken to be meant, if the page does not say so.
  VectorProduct product = VectorProduct::dot;  ///< What its products of vectors are.
  syntax::Reading reading{};                   ///< The conventions that it follows.

  syntax::Parsed parsed{};  ///< Under that reading.
  Worth worth{};            ///< What it comes to.
  /// What each number stands for, by where it begins, if it was put into the side before.
  std::map<std::size_t, Worth> put_in{};

  /// Its tree under another reading. Rows and columns are vectors, and `max(0, x)` is `relu(x)`.
  syntax::Parsed parse(syntax::Reading other) const;

  /// Adds its names to `scope`.
  void define_names(Scope& scope, View view) const;

  /// Works out `worth`. Throws Error or Undecided if it has none.
  void work_out();

  /// Takes whichever product of vectors gives the shape of `other`. Returns whether any does.
  bool take_shape_of(const Value& other);

  /// The value that it prints, if it calculates nothing.
  std::optional<syntax::PrintedValue> printed_value() const;

  /// Whether it ends in what may be a unit that the notation does not know: `500 μF`, `0.3 M`.
  bool may_have_unit() const;

  /// Whether the value of one of its names is a guess.
  bool has_guessed_name() const;
  /// Its own guess, or one that a name rests on, to follow "it holds if"; empty if it has none.
  std::string assumption() const;
  /// The facts that it uses.
  std::vector<Fact*> sources() const;
};

}  // namespace hinge::prose::following
