/// @file
/// The methods of search. Each may answer `unknown`, and says `none` only with a proof. A point
/// that one of them offers is only a candidate until find_point() has checked it.
#pragma once

#include "hinge/proof/search.hpp"
#include "hinge/symbolic/algebra.hpp"

namespace hinge::proof {

/// Rules the conditions out by the rule of signs alone.
Outcome by_signs(const Search& search);

/// Rules them out by multiplying each comparison out, if need be for each sign of a few relus.
Outcome by_algebra(const Search& search);

/// The step that shows the difference of a comparison's sides to have these signs, as `algebra`
/// found.
Proof algebra_step(algebra::Algebra& algebra, const Formula& comparison, Signs signs);

/// Up to `count` points within the limits of the variables: simple ones first, then seeded ones.
std::vector<Vector> sample_points(const Search& search, std::size_t count);

/// Tries simple and seeded points. This never proves that there is none.
Outcome by_samples(const Search& search);

/// Tries many more points in doubles, at every scale. Nor does this.
Outcome by_estimates(const Search& search);

/// The same two among the points that meet the equations, once those are solved for a variable
/// each.
Outcome on_the_equations(const Search& search);

/// Whether `a` is written with smaller numbers than `b`; of 1 and −1, the first is.
bool is_simpler(const Rational& a, const Rational& b);

/// A point with smaller fractions that serves as well as `point` does.
Vector simplified(const Search& search, Vector point);

/// The same, with `1/10000` for `1/5984`: a reader finds few digits simpler than small ones.
Vector in_round_numbers(const Search& search, Vector point);

/// For one equation in continuous functions: finds a sign change, and narrows it down.
Outcome by_sign_change(const Search& search);

/// For conditions that are piecewise linear in one variable: visits every piece.
Outcome on_the_line(const Search& search);

/// For conditions that are piecewise linear on a box: visits every region that could matter.
Outcome on_the_box(const Search& search);

/// Whether a network has too many inputs or regions for on_the_box() to be quick.
enum class NetworkSize { small, large };

/// For conditions on a piecewise-linear network of that size, on a box: looks for a point by
/// gradient steps, and cuts the box until linear bounds rule out each piece.
Outcome by_linear_bounds(const Search& search, NetworkSize size);

/// Halves a box until enclosures rule out each part, looking at no more than `max_boxes`.
Outcome by_subdivision(const Search& search, std::size_t max_boxes);

/// The same for as long as it takes, leaving to Z3 whatever lies far from the origin.
Outcome by_subdivision_and_tails(const Search& search);

/// For conditions on a count of kinks: bounds the count, or builds a network that reaches it.
Outcome by_counting_kinks(const Search& search);

/// For "some weights match this function everywhere": compares kinks, or builds the weights.
Outcome by_matching_kinks(const Search& search);

/// For "some weights stay near this curve on a range": joins evenly spaced points of the curve.
/// This never proves that there is none.
Outcome by_joining_points(const Search& search);

/// Draws small hidden weights for an unknown network, and solves for its output layer, in which the
/// conditions are linear. This never proves that there is none.
Outcome by_output_layer(const Search& search);

/// For a `for all` among the conditions: meets it at a few points, and adds a point where the
/// answer fails, until an answer serves everywhere or none serves at those points.
Outcome by_few_points(const Search& search);

/// Trains an unknown network in doubles, and then makes the fit exact. This never proves that there
/// is none.
Outcome by_training(const Search& search);

/// For conditions on a count of regions: bounds the count, or builds a network that reaches it.
Outcome by_counting_regions(const Search& search);

/// For "some weights stay near this zigzag": counts the turns that they would have to make.
Outcome by_alternation(const Search& search);

/// Solves the conditions for a point, which may be irrational. This never proves that there is
/// none.
Outcome by_solving(const Search& search);

/// For a `for all` among the conditions: solves for a value, in the outer variables, that refutes
/// it.
Outcome by_instance(const Search& search);

/// For a `for all` among the conditions: takes its variable to infinity.
Outcome by_far_ends(const Search& search);

/// For a `for all` among the conditions: uses it only at the other names, and at unit vectors.
Outcome by_using_givens(const Search& search);

/// For an ε–δ claim: shows that the limit meets it with room to spare.
Outcome by_neighbourhood(const Search& search);

/// For conditions with `floor`, `ceil` or `round`: uses only how far each can move its input.
Outcome by_bounding_roundings(const Search& search);

/// Shows that one condition contradicts the others, by the rules of analysis/.
Outcome by_analysis(const Search& search);

/// Whether its rules of algebra soon show that a case cannot occur within a range. This is for
/// wording a proof, and so the work is not counted.
bool plainly_has_no_point(std::vector<Formula> range, const std::vector<Formula>& in_case);

/// Hands the conditions to Z3. An irrational point that it finds rests on its word.
Outcome by_solver(const Search& search);

}  // namespace hinge::proof
