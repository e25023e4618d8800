// The rules of analysis, witnesses that are solved for, and counts of regions.

#include <boost/test/unit_test.hpp>

#include "hinge/proof/analysis/curvature.hpp"
#include "hinge/proof/closed.hpp"
#include "hinge/proof/decide.hpp"
#include "hinge/proof/methods/methods.hpp"
#include "hinge/proof/simplex.hpp"
#include "hinge/proof/solver/trust.hpp"
#include "hinge/symbolic/enclose.hpp"
#include "proof/seeded.hpp"
#include "proof/steps.hpp"

using namespace hinge;
using proof::Outcome;
using proof::Rule;

namespace {

using Terms = std::vector<std::string>;

proof::Proof proof_of(const std::string& text) {
  const proof::WithoutSolver alone;
  const WorkLimit limit(9 * proof::first_round);
  const Decision decision = decide(claim_of(text));
  BOOST_TEST((decision.verdict == Verdict::holds), text);
  return decision.proof;
}

Terms first_step(const proof::Proof& whole, Rule rule) {
  const auto steps = whole.all(rule);
  return steps.empty() ? Terms(6, "no such step") : texts_of(*steps[0]);
}

// What one method makes of an `exists`, with no other to find a point first.
Outcome tried(Outcome (*method)(const proof::Search&), const std::string& text) {
  const proof::WithoutSolver alone;
  const WorkLimit limit(150'000);
  return proof::within_share(100, [&] { return method(search_of(text)); });
}

}  // namespace

BOOST_AUTO_TEST_SUITE(analysis)

BOOST_AUTO_TEST_CASE(a_value_that_falls_and_then_rises_is_least_at_the_turn) {
  const auto whole = proof_of("for all x: exp(x) >= 1 + x");
  BOOST_CHECK(first_step(whole, Rule::start) == (Terms{"x", "0", "0"}));
  BOOST_CHECK(first_step(whole, Rule::rises) == (Terms{"x > 0", "exp(x) - 1", "does not fall"}));
  BOOST_CHECK(first_step(whole, Rule::falls) == (Terms{"x < 0", "exp(x) - 1", "does not rise"}));
}

BOOST_AUTO_TEST_CASE(tanh_is_lipschitz_by_the_mean_value_theorem) {
  const auto whole = proof_of("for all x, y: abs(tanh(x) - tanh(y)) <= abs(x - y)");
  BOOST_CHECK(first_step(whole, Rule::mean_value) ==
              (Terms{"tanh(x) - tanh(y)", "slope*(x - y)", "slope", "0", "1", "tanh(t)"}));
}

BOOST_AUTO_TEST_CASE(the_divergence_is_not_negative_by_a_tangent_for_each_outcome) {
  const auto whole =
      proof_of("for all p in (0, 1), q in (0, 1): p*ln(p/q) + (1 - p)*ln((1 - p)/(1 - q)) >= 0");
  BOOST_TEST(whole.all(Rule::tangent).size() == 2);
  BOOST_TEST(first_step(whole, Rule::tangents)[1] == "0");
  BOOST_TEST(whole.uses(Rule::defined));
}

BOOST_AUTO_TEST_CASE(convexity_is_concavity_between_two_zeros) {
  const auto whole =
      proof_of("for all x, y, t in [0, 1]: exp(t*x + (1 - t)*y) <= t*exp(x) + (1 - t)*exp(y)");
  BOOST_TEST((whole.uses(Rule::tangents) || whole.uses(Rule::concave)));
  const auto ends = proof_of("for all x in [0, 1]: exp(x) <= 1 + (exp(1) - 1)*x");
  BOOST_CHECK(map_entries(ends.all(Rule::start), [](const auto* step) {
                return texts_of(*step);
              }) == (std::vector<Terms>{{"x", "0", "0"}, {"x", "1", "0"}}));
}

BOOST_AUTO_TEST_CASE(a_sum_of_squares_adds_up_to_the_value) {
  const auto whole = proof_of("for all a, b, c, d: (a*c + b*d)^2 <= (a^2 + b^2)*(c^2 + d^2)");
  const Terms sum = first_step(whole, Rule::sum_of_terms);
  // Lagrange's identity, at a point: 5 × 34 - 13² = (1 × 5 - 2 × 3)².
  BOOST_TEST(shown("((a, b, c, d) -> " + sum[1] + ")(1, 2, 3, 5)") == "1");
}

BOOST_AUTO_TEST_CASE(an_equation_follows_from_multiples_of_those_that_are_given) {
  const std::string eigenvectors =
      "exists A in matrix(2, 2), u in vector(2), v in vector(2), l, m where A*u = l*u and A*v = "
      "m*v";
  const auto outcome_with = [&](const char* more) {
    return tried(proof::by_analysis, eigenvectors + more + ": dot(u, v) != 0");
  };
  BOOST_TEST(outcome_with(" and A = A.T and l != m").proof.uses(Rule::multiples));
  BOOST_TEST(outcome_with(" and A = A.T and l >= m").kind != Outcome::none);
  BOOST_TEST(outcome_with(" and l != m").kind != Outcome::none);
}

BOOST_AUTO_TEST_CASE(a_witness_may_be_a_constant_or_a_formula) {
  BOOST_TEST(decide(claim_of("exists x: sin(x) = 1")).witness.at(0).second == "pi/2");
  BOOST_TEST(decide(claim_of("exists x: x^2 = 2")).witness.at(0).second == "sqrt(2)");
  BOOST_CHECK(first_step(proof_of("for all x: exists y: ln(y) = x"), Rule::instance) ==
              Terms{"y = exp(x)"});
  const Terms far =
      first_step(proof_of("not exists m: for all x: softplus(x) <= m"), Rule::far_out);
  BOOST_TEST((far[1] == "inf" && far[3] == "inf"));
}

BOOST_AUTO_TEST_CASE(the_bounds_of_layers_multiply) {
  const auto whole = proof_of("for all f in mlp(2, 4, 3, 1): count(regions(f)) <= 77");
  BOOST_CHECK(
      map_entries(whole.all(Rule::zaslavsky), [](const auto* step) { return texts_of(*step); }) ==
      (std::vector<Terms>{{"4", "2", "11", "1 + 4 + 6", "neurons cut"},
                          {"3", "2", "7", "1 + 3 + 3", "neurons cut"}}));
  BOOST_CHECK(first_step(whole, Rule::layers_multiply) == (Terms{"11 × 7", "77"}));
}

// Each search is made to have a point, by choosing its numbers to fit one. Often that is the only
// point, or the conditions fail just beside it.
BOOST_AUTO_TEST_CASE(no_rule_denies_a_planted_point) {
  Random random(17);
  const std::vector<std::string> patterns{
      "(@ + @)", "(@ - @)", "@*@",     "(@)^2",      "exp(@)",  "ln(@)",  "sqrt(@)",     "@/(@)",
      "relu(@)", "abs(@)",  "step(@)", "sigmoid(@)", "tanh(@)", "sin(@)", "softplus(@)", "(-@)"};
  const std::vector<std::string> places{"0", "0", "1",    "(-1)",    "(1/2)",
                                        "2", "9", "(-9)", "(1/1000)"};
  int planted = 0;
  for (int trial = 0; trial < 160; ++trial) {
    const std::string value =
        grown(random, patterns, {"x", "x", trial % 3 == 0 ? "y" : "x", "1"}, 2 + (trial % 2));
    const std::string x = pick(random, places);
    const std::string y = pick(random, places);
    const std::string there = fmt::format("((x, y) -> {})({}, {})", value, x, y);
    try {
      if (!sign_of(std::get<Real>(last_value(there)))) continue;
    } catch (const Error&) {
      continue;
    }
    const std::string range = pick<std::string>(
        random, {"true", "x >= " + x, "x <= " + x, fmt::format("{0} <= x <= {0} + 1", x),
                 fmt::format("x - y >= {} - {}", x, y)});
    const std::string claim =
        pick<std::string>(random, {"<= " + there, ">= " + there, "= " + there,
                                   "< " + there + " + 1e-12", "> " + there + " - 1e-12"});
    const std::string text = fmt::format("exists x, y where {}: {} {}", range, value, claim);
    BOOST_TEST(tried(proof::by_analysis, text).kind != Outcome::none, text);
    ++planted;
  }
  BOOST_TEST(planted > 100);
}

BOOST_AUTO_TEST_CASE(what_is_shown_to_be_convex_is_never_above_a_chord) {
  Random random(23);
  const std::vector<std::string> patterns{
      "(@ + @)",   "(@ - @)",   "@*@",         "(@)^2",        "exp(@)",
      "ln(@)",     "sqrt(@)",   "(-@)",        "abs(@)",       "1/(@)",
      "max(@, @)", "min(@, @)", "softplus(@)", "norm([@, @])", "logsumexp([@, @])"};
  int shown = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const std::string text =
        grown(random, patterns, {"x", "(1 - x)", "(2*x + 1)", "2"}, 2 + (trial % 2));
    proof::Search search;
    try {
      search = search_of(fmt::format("exists x: {} = 0", text));
    } catch (const Error&) {  // too large
      continue;
    }
    if (search.conditions.empty() || search.conditions[0].kind != Formula::comparison) continue;
    const Real& value = search.conditions[0].left;
    const Real& x = search.variables[0];
    const int side = pick<int>(random, {1, -1});
    proof::Proof steps;
    const proof::analysis::Goal anywhere{{}, 0, Relation::greater_equal, 0};
    if (!proof::analysis::show_curvature(anywhere, value, x, side, steps)) continue;
    ++shown;
    const auto at = [&](const Rational& point) {
      return enclose(value, {{x.id(), Enclosure(point)}});
    };
    for (int chord = 0; chord < 12; ++chord) {
      const Rational a = random.decimal(3, 2);
      const Rational b = random.decimal(3, 2);
      try {
        const Enclosure sag = at(a) + at(b) - Enclosure(2) * at((a + b) / 2);
        BOOST_TEST(sag.sign().value_or(0) != -side, text << " from " << a << " to " << b);
      } catch (const Undefined&) {
        continue;
      }
    }
  }
  BOOST_TEST(shown > 60);
}

// Each family is true just from one value of its constant on, which is known by hand.
BOOST_AUTO_TEST_CASE(a_family_is_proved_up_to_its_sharp_constant_and_no_further) {
  const std::vector<std::string> denials{
      "exists x: exp({0}*x) < 1 + {0}*x + {1}",
      "exists x where x > 0: ln({0}*x) + {1} > {0}*x - 1",
      "exists x, y: abs(sigmoid({0}*x) - sigmoid({0}*y)) > ({0}/4 - {1})*abs(x - y)",
      "exists x, y: x^2 + {0}^2*y^2 < (2*{0} + {1})*x*y",
      "exists x: (x - {0})^2*(x^2 + x + 1) < {1}",
      ("exists x, y, t in [0, 1 + {1}]: softplus({0}*(t*x + (1 - t)*y)) > "
       "t*softplus({0}*x) + (1 - t)*softplus({0}*y)"),
      "exists p in (0, 1), q in (0, 1): {0}*(p*ln(p/q) + (1 - p)*ln((1 - p)/(1 - q))) < {1}",
      "exists x, y: sqrt(x^2 + y^2) < (1 + {1})*abs(x)*{0}/{0}"};
  Random random(3);
  for (const std::string& denial : denials) {
    const auto scale = random.integer(2, 5);
    const std::string sharp = fmt::format(fmt::runtime(denial), scale, "0");
    const std::string beyond = fmt::format(fmt::runtime(denial), scale, "1e-30");
    BOOST_TEST(tried(proof::by_analysis, sharp).kind == Outcome::none, sharp);
    BOOST_TEST(tried(proof::by_analysis, beyond).kind != Outcome::none, beyond);
  }
}

BOOST_AUTO_TEST_CASE(no_inner_for_all_that_is_true_is_refuted) {
  for (const char* text :
       {"exists x: for all y: y^2 != x", "exists x: for all y: x*y != 1",
        "exists p in (0, 1]: for all z: sigmoid(z) != p",
        "exists m where m >= 0: for all x: exp(x) > m",
        "exists m where m > 0: for all x where x >= 0: exp(x) >= m",
        "exists a: for all x: a*x >= 0", "exists x: for all y where y > 0 and y < x: y = 7"}) {
    BOOST_TEST(tried(proof::by_instance, text).kind != Outcome::none, text);
    BOOST_TEST(tried(proof::by_far_ends, text).kind != Outcome::none, text);
  }
}

BOOST_AUTO_TEST_CASE(a_zigzag_is_ruled_out_only_for_too_few_kinks) {
  // Two folds make four pieces, which three kinks can follow and two cannot.
  const auto near_zigzag = [](int width, const char* closeness) {
    return tried(
               proof::by_alternation,
               fmt::format("let m(x) = relu(2*relu(x) - 4*relu(x - 1/2))\n"
                           "exists f in mlp(1, {}, 1): for all x in [0, 1]: abs(f(x) - m(m(x))) {}",
                           width, closeness))
        .kind;
  };
  BOOST_TEST(near_zigzag(2, "< 1/2") == Outcome::none);
  BOOST_TEST(near_zigzag(2, "<= 1/2") != Outcome::none);
  BOOST_TEST(near_zigzag(3, "< 1/2") != Outcome::none);
}

BOOST_AUTO_TEST_CASE(no_network_has_more_regions_than_its_bound) {
  Random random(5);
  for (int trial = 0; trial < 20; ++trial) {
    const auto shape = fmt::format("mlp({}, {}, {}, 1)", random.integer(1, 2), random.integer(1, 3),
                                   random.integer(1, 3));
    const proof::Search search = search_of("exists f in " + shape + ": count(regions(f)) > 1000");
    const Terms bound = first_step(proof::by_counting_regions(search).proof, Rule::most_regions);
    const proof::Search beyond =
        search_of("exists f in " + shape + ": count(regions(f)) > " + bound[0]);
    const Vector weights =
        map_entries(beyond.variables, [&](const Real&) { return random.decimal(3, 1); });
    BOOST_CHECK(proof::closed_truth(
                    proof::at_point(beyond.conditions[0], beyond.variables, weights)) == false);
  }
}

BOOST_AUTO_TEST_CASE(the_simplex_method_finds_a_planted_solution_and_none_past_a_barrier) {
  Random random(9);
  for (int trial = 0; trial < 40; ++trial) {
    Matrix matrix =
        map_entries(Matrix(4, 7), [&](const Rational&) { return Rational(random.integer(-2, 2)); });
    const Vector planted =
        map_entries(Vector(7), [&](const Rational&) { return Rational(random.integer(0, 1)); });
    const auto found = proof::solve_without_negatives(matrix, matrix * planted);
    BOOST_TEST((found && matrix * *found == matrix * planted && std::ranges::min(*found) >= 0));
    // The first two rows now add up to 1 in each column, and so cannot come to less than 0.
    for (std::size_t j = 0; j < matrix.columns(); ++j) matrix(1, j) = 1 - matrix(0, j);
    BOOST_TEST(!proof::solve_without_negatives(matrix, {1, -2, 0, 0}));
  }
}

BOOST_AUTO_TEST_SUITE_END()
