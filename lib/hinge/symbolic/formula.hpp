/// @file
/// A claim after evaluation: comparisons of Reals, joined by logic and quantifiers.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "hinge/network/network.hpp"
#include "hinge/symbolic/real.hpp"
#include "hinge/text/span.hpp"

namespace hinge::inline symbolic {

struct Quantifier;

/// A claim that has not been judged yet. Even `1 = 2` is kept as a comparison.
struct Formula {
  /// What the node says.
  enum Kind {
    comparison,  ///< `left relation right`. Never `rounds_to`, which becomes two inequalities.
    all_of,      ///< Every one of `parts`; true if there are none.
    any_of,      ///< At least one of `parts`; false if there are none.
    negation,    ///< Not `parts[0]`.
    for_all,     ///< See `quantifier`.
    exists,      ///< See `quantifier`.
  };

  Kind kind = all_of;                              ///< What the node says.
  Span span{};                                     ///< Where it was written.
  Real left{};                                     ///< One side of a comparison.
  Relation relation = Relation::equal;             ///< Its sign.
  Real right{};                                    ///< Its other side.
  std::vector<Formula> parts{};                    ///< What `and`, `or` and `not` join.
  std::shared_ptr<const Quantifier> quantifier{};  ///< What `for all` or `exists` binds.
  bool is_rounded = false;                         ///< Whether it was written with `~`.
  /// Whether `parts` are one quantifier, once for each choice of members of its finite sets.
  bool is_over_members = false;
  std::uint32_t depth = 1;  ///< How deep the evaluator has nested it.
  std::size_t size = 1;     ///< How many claims the evaluator has joined in it.
  /// The sides to show, if `left` and `right` only compare as they do: `x < inf` is held as `0 <
  /// 1`. What is no Real is a variable with its text as a name.
  std::shared_ptr<const std::pair<Real, Real>> stands_for{};

  /// The two sides of a comparison, as a reader is to be shown them.
  std::pair<Real, Real> shown_sides() const {
    return stands_for ? *stands_for : std::pair(left, right);
  }
};

/// `left relation right`.
inline Formula compare(Real left, Relation relation, Real right) {
  return {.kind = Formula::comparison,
          .left = std::move(left),
          .relation = relation,
          .right = std::move(right)};
}

/// Every one of `parts`; true if there are none.
inline Formula all_of(std::vector<Formula> parts) {
  return {.kind = Formula::all_of, .parts = std::move(parts)};
}

/// At least one of `parts`; false if there are none.
inline Formula any_of(std::vector<Formula> parts) {
  return {.kind = Formula::any_of, .parts = std::move(parts)};
}

/// Whether the formula is true, given what is known of each comparison and quantifier. Asks about
/// no more than it needs.
Truth truth_of(const Formula& formula, const std::function<Truth(const Formula&)>& leaf);

/// Points at which a formula may not mean what was written: those where `value relation 0`.
struct BlindSpot {
  Real value;          ///< Of the variables.
  Relation relation;   ///< How it compares with 0 there.
  const char* reason;  ///< What to say if such a point cannot be ruled out.
  bool hides_value =
      false;  ///< Whether what was written may have a value there and the formula none.
};

/// One name after `for all` or `exists`: a number, a list, a network with unknown weights, or one
/// member of a finite set.
struct Binder {
  std::string name;  ///< As the author wrote it.
  /// A list's entries row by row, or a network's parameters_of(). A member has none.
  std::vector<Real> variables;
  std::vector<Formula> limits{};     ///< What its domain demands of them, such as `x >= 0`.
  std::string domain{};              ///< That in short: `[0, 1]`, `vector(3)`, or a shape `1-12-1`.
  std::vector<std::size_t> shape{};  ///< A list's length, or its rows and columns.
  std::optional<NetworkOf<Real>> network{};  ///< From `in mlp(…)`: its weights are the variables.
  std::string member{};                      ///< From `in {…}`: the one that it stands for.
};

/// The variables of `for all` or `exists`, and what is claimed of them.
///
/// A point is in range if every binder's limits and `condition` are defined and true there.
/// A point in range where any side in `body` is undefined refutes `for all`, and is no
/// witness for `exists`.
struct Quantifier {
  /// Runs the evaluator afresh on the source, given a value for each variable of each binder in
  /// order. With fractions that is the plain exact forward pass, so it checks a witness by a route
  /// that shares nothing with the search that found it. Throws Undefined where a side is.
  using Replay = std::function<Formula(const std::vector<Real>& values)>;

  std::vector<Binder> binders;  ///< In the order written.
  Formula condition;            ///< From `where`; an empty `all_of` if there is none.
  Formula body;                 ///< What is claimed.
  Replay condition_at;          ///< `condition` at a point, together with the binders' limits.
  Replay body_at;               ///< `body` at a point.

  /// The blind spots of the ends and of `condition`. No proof stands unless they are ruled out.
  std::vector<BlindSpot> blind_in_range{};
  std::vector<BlindSpot> blind_in_body{};  ///< The same for `body`.

  /// Why no point is in range, if that is because the range is plainly undefined.
  std::optional<SourceError> undefined_range{};
};

}  // namespace hinge::inline symbolic
