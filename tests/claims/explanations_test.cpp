// What is printed of a proof. Each expected line was worked out by hand.

#include <boost/test/unit_test.hpp>

#include "hinge/claims/session.hpp"

using namespace hinge;

namespace {

Result result_for(const std::string& statements) {
  Findings findings;
  Session({.timeout = std::chrono::minutes(5), .whole_proofs = true})
      .run(statements, {0, statements.size()}, findings);
  BOOST_REQUIRE_MESSAGE(findings.errors.empty(), statements);
  return findings.results.back();
}

// Whether the whole proof has each of `wanted` in turn, and nowhere has `unwanted`.
void check_told(const std::string& statements, const std::vector<std::string>& wanted,
                const std::string& unwanted = "\t") {
  std::string text;
  for (const std::string& line : result_for(statements).explanation) text += line + "\n";
  std::size_t place = 0;
  for (const std::string& each : wanted) {
    place = text.find(each, place);
    BOOST_REQUIRE_MESSAGE(place != std::string::npos, statements << "\n"
                                                                 << text << "lacks " << each);
  }
  BOOST_TEST(text.find(unwanted) == std::string::npos, statements << "\n" << text);
}

std::string witness_for(const std::string& claim) { return result_for(claim).witness.at(0).second; }

}  // namespace

BOOST_AUTO_TEST_SUITE(explanations)

BOOST_AUTO_TEST_CASE(an_infinity_or_a_length_is_not_shown_as_the_number_that_stands_for_it) {
  check_told("limit(softplus, inf) = inf", {"inf = inf"}, "1 = 1");
  check_told("[1, -inf] < [inf, 2]", {"1 < inf", "-inf < 2"}, "0");
  check_told("for all x: x < inf", {"x < inf"});
  check_told("for all a: limit(x -> x + a, inf) = 5", {"left side is inf and the right side is 5"});
  check_told("for all x: [x, 1] = [x, -inf]", {"would need 1 = -inf"});
  check_told("for all x: [x, x] = [x, x, x]", {"left side is a vector of length 2"});
  check_told("for all e: exists m: for all x where x > m: softplus(x) > e", {"tends to inf"},
             "1 > 0");
}

BOOST_AUTO_TEST_CASE(a_true_claim_that_something_exists_is_not_told_as_a_refutation) {
  check_told("for all x: exists y: y > x", {"so far enough out y > x"}, "would");
  check_told("for all a, b: exists x in [-1, 1]: a*x + b != abs(x)",
             {"always serves", "x = 0 serves if b != 0"}, "would");
  check_told("exists a, b: for all x: a*x + b = abs(x)", {"at x = 0 it would need b = 0"});
}

BOOST_AUTO_TEST_CASE(cases_that_cannot_occur_are_left_out_and_no_others) {
  check_told("for all x, y: abs(x + y) <= abs(x) + abs(y)",
             {"x + y < 0 and x < 0 and y < 0", "x + y < 0 and x >= 0 and y < 0",
              "x + y >= 0 and x >= 0 and y < 0", "x + y < 0 and x < 0 and y >= 0",
              "x + y >= 0 and x < 0 and y >= 0", "x + y >= 0 and x >= 0 and y >= 0"},
             "x + y >= 0 and x < 0 and y < 0");
  check_told("for all a in {0, 1}, b in {0, 1} where a < b: a + b = 1", {"for a = 0 and b = 1:"},
             "a = 1");
  check_told("for all b in (0, 1): limit(t -> b^t, inf) = 0", {"tends to 0"}, "where ln(b) > 0");
}

BOOST_AUTO_TEST_CASE(a_witness_is_as_a_reader_would_write_it) {
  check_told("for all p in (0, 1): exists z: sigmoid(z) = p", {"take z = ln(p/(1 - p))"}, "parts");
  check_told("for all y in (-1, 1): exists x: tanh(x) = y", {"take x = ln((y + 1)/(1 - y))/2"},
             "abs");
  BOOST_TEST(witness_for("exists x: 2^x = 10") == "ln(10)/ln(2)");
  // It fails only for x between 0 and about 0.0002.
  BOOST_TEST(witness_for("for all x: exp(x) >= 1 + 1.0001*x") == "0.0001");
  // It fails from about 1256 on.
  BOOST_TEST(witness_for("for all x: atan(x) < 1.57") == "10000");
}

BOOST_AUTO_TEST_CASE(relus_are_spoken_of_only_where_there_are_some) {
  check_told("for all x in [0, 1], y in [0, 1]: x + y <= 2", {"corners of the box"}, "relu");
  check_told("for all x in [0, 1], y in [0, 1] where x + y <= 1: 2*x + y <= 2",
             {"the comparisons cut the box"}, "relus");
  check_told("for all x in [-1, 1], y in [0, 1]: relu(x) + y <= 2", {"the relus cut the box"});
}

BOOST_AUTO_TEST_CASE(each_line_on_being_defined_says_what_is_needed) {
  check_told("for all p in (0, 1), q in (0, 1): ln(p)/(1 - q) < 0",
             {"defined", "p > 0, by the conditions", "1 - q != 0, as q < 1"}, "relu");
  check_told("for all x: 1/(x^2 - x + 1) > 0", {"defined", "it needs x^2 - x + 1 != 0"});
}

BOOST_AUTO_TEST_CASE(the_conditions_are_given_as_the_reason_only_for_themselves) {
  const std::string wrong_reason = "by the conditions";
  check_told("for all x: exp(x) >= 1 + x", {"exp(x) - 1 >= 0, as x > 0 and exp rises"},
             wrong_reason);
  check_told("for all x where x >= 0: sin(x) <= x", {"as cos(x) <= 1"}, wrong_reason);
  check_told("for all x, y where x < y: 1/(y - x) > 0", {"y - x != 0, as x < y"}, wrong_reason);
  check_told("for all a, b, c, d where 2*a*b = 2*c*d: a*b = c*d", {"by the equations"},
             "by algebra");
}

BOOST_AUTO_TEST_CASE(what_is_true_only_if_the_claim_fails_says_what_it_supposes) {
  check_told("for all w, v, b where w*v != 0 and w != v: -b/w != -b/v or b = 0",
             {"suppose that -b/w = -b/v", "b = 0", "fail if w = 0", "w*v = 0"});
  check_told("for all x where relu(x) < 2: x < 3", {"the other conditions fail if x >= 3"});
}

BOOST_AUTO_TEST_CASE(a_step_shows_what_it_rests_on) {
  check_told("for all x: derivative(t -> sin(t)^2 + cos(t)^2, x) = 0", {"sin(x)", "is 0"});
  check_told("for all x, y where sin(x) + y^2 != 0: 1/(sin(x) + y^2)^2 > 0",
             {"made of squares", "sin(x) + y^2 != 0"});
}

BOOST_AUTO_TEST_CASE(a_rounding_goes_by_its_own_name) {
  check_told("for all x: x - 1 < floor(x)", {"x - 1 < floor(x) and floor(x) <= x"}, "relu");
  check_told("for all x: round(x) <= x + 1/2", {"x - 1/2 <= round(x) and round(x) <= x + 1/2"});
}

BOOST_AUTO_TEST_CASE(a_limit_gives_its_side_and_the_first_terms) {
  check_told("limit(sigmoid, inf) = 1", {"1 - exp(-x), give or take a multiple of exp(-2*x)"});
  check_told("limit(sigmoid, -inf) = 0",
             {"exp(x) - exp(2*x), give or take a multiple of exp(3*x)"});
  check_told("limit(x -> 1/x, 2) = 1/2",
             {"near there it is 1/2 - (x - 2)/4, give or take a multiple of (x - 2)^2"});
  check_told("limit(abs, 0) = 0", {"just above it is x\n", "just below it is -x\n"});
  check_told("limit(step, 0, from: below) = 0", {"as x tends to 0 from below, step(x) tends to 0"});
  check_told("limit(x -> x*ln(x), 0) = 0", {"a power any logarithm"});
  check_told("let c = limit(x -> sin(x)/x, 0); c = 1", {"sin(x)/x tends to 1"});
}

BOOST_AUTO_TEST_CASE(an_integral_gives_an_antiderivative_for_each_piece) {
  check_told("integral(abs, 2, -1) = -5/2",
             {"from 2 to 0 it is x, the slope of x^2/2, which changes by -2",
              "from 0 to -1 it is -x, the slope of -x^2/2, which changes by -1/2"});
  check_told("for all c where c > 0: expectation(relu, uniform(-c, c)) = c/4",
             {"density of x, which is 1/(2*c)", "from -c to 0 it is 0",
              "the slope of x^2/(4*c), which changes by c/4"});
  check_told("for all p in [0, 1]: expectation(m -> 3*m + 1, bernoulli(p)) = 3*p + 1",
             {"as m is 1 with chance p and otherwise 0"});
}

BOOST_AUTO_TEST_CASE(an_extreme_gives_its_point_and_why_no_value_passes_it) {
  check_told("maximum(x -> x*(1 - x)) = 1/4", {"equal at x = 1/2", "(1 - 2*x)^2/4"});
}

BOOST_AUTO_TEST_CASE(a_bound_on_kinks_is_counted_up_layer_by_layer) {
  // Three kinks make four pieces, in each of which four neurons can switch.
  check_told("for all f in mlp(1, 3, 4, 1): kinks(f) <= 19",
             {"width 3 adds at most 3, which makes 3", "width 4 adds at most 16, which makes 19"});
}

BOOST_AUTO_TEST_SUITE_END()
