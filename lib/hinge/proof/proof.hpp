/// @file
/// A proof as a value: a tree of steps, each a rule with the terms that it was applied to.
#pragma once

#include <cstddef>
#include <string>
#include <variant>
#include <vector>

#include "hinge/symbolic/formula.hpp"

namespace hinge::proof {

/// What a step does. Each comment lists its terms. sentences.cpp has its English.
enum class Rule {
  steps,    ///< None: it only holds its steps.
  omitted,  ///< How many more steps there were, which are not kept.

  // The shape of the claim
  every_point,  ///< The range, at every point of which the claim is true; the word for that.
  no_point,     ///< The range, in which there is no witness; the same word.
  each_part,    ///< How many parts were settled one by one.
  each_choice,  ///< How many choices from finite sets were.
  each_allowed_choice,  ///< The same, where those that fail the condition are left out.
  choice,               ///< The members taken.
  denied_truth,         ///< None. What follows `not` is true.
  denied_falsity,       ///< None. What follows `not` is false.
  defined,              ///< None. Its steps show that every side has a value.
  cases,                ///< How many. Between them they cover the range.
  possible_cases,       ///< The same, where signs that cannot occur together are left out.
  supposing,            ///< That the other parts of an `or` are false.
  fail_if,              ///< A limit, within which its steps refute the other conditions.
  in_case,              ///< What is so in this one.

  // What the evaluator worked out
  calculations,    ///< None. Its steps are of the kinds below.
  limit,           ///< A variable, where it tends, from which side, a function, and its limit.
  series,          ///< Where, the function's first terms, and the order of the rest.
  exact_series,    ///< Where, and all its terms.
  outweighs,       ///< None. Which kind of growth wins.
  integral,        ///< A function, its variable, the two ends, and the integral.
  antiderivative,  ///< Two ends, the function between them, an antiderivative, and its change.
  density,         ///< What is averaged, over which variable, and that variable's density.
  two_outcomes,    ///< The same, with the chance of 1, and the mean.
  extreme,         ///< A bound, and where it is reached.
  turning_point,   ///< A function, "least" or "greatest", a variable, its value there, "convex".

  // Points
  replayed,         ///< None. The evaluator confirmed the point.
  sides,            ///< A true comparison without variables.
  numbers,          ///< The same, where it is what a quantified claim has come to.
  plain,            ///< The same, told only where there is nothing else to tell.
  equal_values,     ///< Two irrational numbers that algebra shows to be equal.
  fails_there,      ///< The two sides' values at a counterexample.
  would_need,       ///< The comparison that fails at a counterexample, with its values.
  undefined_there,  ///< Why a side has no value there.
  own_range,        ///< A name with a range, and one before it without.
  empties_range,    ///< None. The witness leaves an inner range empty.
  located,          ///< Where an irrational point lies.
  sign_change,      ///< What changes sign.

  // Signs and algebra
  crossed_limits,  ///< A variable, and limits that no value of it meets.
  signs,           ///< What the rule of signs gives.
  common_form,     ///< The two sides, and what both are equal to.
  cancels,         ///< The two sides, whose common form is too long to write.
  one_sign,        ///< A value, what it multiplies out to, and how that compares with 0.

  // Pieces, regions and bounds
  pieces,           ///< A function, its variable, and how many straight pieces it has in range.
  straight,         ///< A function with no corners, a stretch, and its values at the ends.
  one_piece,        ///< A function, and the line that it is throughout the range.
  piece,            ///< A stretch, and what the function is there.
  regions,          ///< What cuts the box.
  corners,          ///< None. Nothing does.
  rounded_weights,  ///< A power of ten that bounds how far rounding them moves either side.
  region,           ///< Its corners, and the slack at each.
  nearest_corner,   ///< Which regions, the claim's slack, its least value, and where that is.
  linear_bounds,    ///< None.
  triangles,        ///< How many relus there are, and how many of them can switch in range.
  comparisons,      ///< How many comparisons of weighted sums the claim comes to.
  closed_pieces,    ///< How many were bounded.
  halvings,         ///< How many.
  relu_splits,      ///< How many.
  bounded,          ///< None that is printed. One enclosure covers the range.
  subdivision,      ///< How many parts the range was cut into.
  bounds_on,        ///< The value that its steps bound.
  bounded_part,     ///< A part, and the lower and upper bounds there.

  // Inequalities, by the rules of analysis/
  given,           ///< A comparison, and the condition that plainly implies it.
  exp_rises,       ///< The same, by taking exp of both sides.
  by_squaring,     ///< The same, by squaring both sides.
  in_range,        ///< A comparison, and a bound that one of its parts always keeps to.
  rounding,        ///< The bounds on a floor, ceil or round.
  put_in,          ///< What the conditions make a variable.
  contradicted,    ///< Some conditions, and another that they make false.
  vanishes,        ///< A value that multiplies out to 0.
  vanishes_there,  ///< The same, once the given equations are used.
  impossible,      ///< None. Its step contradicts the case.
  no_value,        ///< None. In this case a side is undefined.
  both_ways,       ///< A value that is neither above 0 nor below.
  multiples,  ///< A value, a multiple of its numerator, and that as a sum of multiples of zeros.
  corner,     ///< A relu or step, what it comes to, and why.
  defined_there,   ///< None. Its steps show that the value at a point is defined.
  smooth,          ///< None. Its steps show that the value has a slope on the way.
  coefficients,    ///< None. Its steps show that each tangent is on the right side.
  side_condition,  ///< What must be so for a value to be defined or smooth.
  factors,         ///< A value, and its factors.
  each_factor,     ///< A comparison that follows from the signs of two factors.
  each_term,       ///< A comparison that is true of each term.
  sturm,  ///< A comparison, the quantity that it is a polynomial in, a value of that, and its
          ///< range.
  sum_of_terms,   ///< A value, and terms that add up to it, none negative.
  positive_sum,   ///< The same, with one that is positive.
  squares,        ///< A value, and the same with the square completed.
  discriminant,   ///< A comparison, and the quantity that it is quadratic in.
  sign_of_exp,    ///< A value, the exponential of a multiple of it less 1, and words for that.
  sign_of_ln,     ///< A difference, and that of the logarithms of its two terms.
  squared,        ///< A comparison, the difference of some powers of its sides, and their name.
  mean_value,     ///< f(u) - f(v), what it equals, the slope in that, the slope's bounds, and f(t).
  tangents,       ///< A value, and one that it is at least.
  tangent,        ///< The bound on one part, and the coefficient of that part.
  monotone,       ///< A comparison, and the variable that is moved.
  start,          ///< A variable, a value of it, and what the goal's value is there.
  tends,          ///< A variable, where it tends, and the limit.
  rises,          ///< Where, the slope, and the words for how strictly.
  falls,          ///< The same.
  concave,        ///< A comparison, and the variable in which it is concave.
  bends_down,     ///< That variable, and the sign of the second derivative.
  curved_parts,   ///< That variable, where that is shown part by part.
  straight_in,    ///< That variable, where no part is curved.
  composed,       ///< A value, "convex" or "concave", and the function that it applies last.
  convex_form,    ///< A value, and the name of the convex function that it is.
  greatest_of,    ///< Two values, "greater" or "lesser", and "convex" or "concave".
  curve_of_line,  ///< A value, "convex" or "concave", a variable, its value, the second derivative.
  tangent_plane,  ///< A comparison, a point, and the value and the slope there.

  // Inner quantifiers
  instance,     ///< The values that the inner variables are given.
  used_at,      ///< What is given for all values, at some of them.
  near_enough,  ///< A variable, where it tends, and the variable that can bring it near to there.
  tends_to,     ///< A value, its limit, and from which side.
  far_out,      ///< A variable, an infinity, a value, its limit there, and what follows.

  // Unknown weights
  straight_line,    ///< None. No relu is on the way.
  kinks_add_up,     ///< None.
  crossing_once,    ///< None. A sum that never turns back crosses 0 once.
  crossing_pieces,  ///< None. A sum crosses 0 once in each straight piece.
  crossing_twice,   ///< None. So does a sum of two neurons, twice in all.
  chain,            ///< None. A chain of width 1 has two kinks.
  layer_adds,       ///< How many relus, how many kinks they can add, and the total so far.
  most_kinks,       ///< The bound.
  kinks_needed,     ///< How many kinks the other side has.
  zigzag,           ///< A variable, some values of it, and the kinks that they call for.
  zaslavsky,  ///< How many neurons, in how many dimensions, the most regions, those as a sum, and
              ///< the verb.
  layers_multiply,   ///< The layers' bounds as a product, and its value.
  most_regions,      ///< The bound.
  curved,            ///< A point at which the other side is curved.
  few_points,        ///< The points.
  demand,            ///< One of them, and what the claim asks there.
  one_point_serves,  ///< The points, of which one is always a witness.
  serves_if,         ///< One of them, and when it is.

  // The solver
  solver,             ///< The script, which is not printed.
  solver_with_facts,  ///< The same, where smooth functions are unknowns tied by facts.
  solver_point,       ///< The same, where it found an irrational point.
  fact,               ///< One of those facts.
  solvers_word,       ///< None. The verdict rests on the solver.
};

/// What a rule is applied to. A count is a Real, and a string is a name or a place.
using Term = std::variant<Real, Formula, std::string>;

/// One step, and the steps that it rests on.
struct Proof {
  Rule rule = Rule::steps;     ///< What it does.
  std::vector<Term> terms{};   ///< To what.
  std::vector<Proof> steps{};  ///< Why it may.

  /// Adds a step. Past a few dozen they are only counted, unless they rest on the solver.
  void add(Proof step);

  /// Every step with this rule, itself included, from the top down.
  std::vector<const Proof*> all(Rule wanted) const;

  /// Whether any step has this rule.
  bool uses(Rule wanted) const { return !all(wanted).empty(); }
};

/// A count, as a term.
inline Term counted(std::size_t count) { return Real(Rational(count)); }

/// The proof in a few lines, each indented under the step that it serves.
std::vector<std::string> in_brief(const Proof& proof);

/// All of it, with long formulas and long lists of like steps summarised.
std::vector<std::string> in_full(const Proof& proof);

}  // namespace hinge::proof
