#include "hinge/proof/decide.hpp"

#include <boost/test/unit_test.hpp>

#include "hinge/evaluate/format.hpp"
#include "hinge/proof/methods/methods.hpp"
#include "proof/seeded.hpp"
#include "proof/steps.hpp"

using namespace hinge;
using namespace std::chrono_literals;

namespace {

using Witness = std::vector<std::pair<std::string, std::string>>;

Decision decided(const std::string& text) {
  const TimeLimit limit(30s);
  return decide(claim_of(text));
}

using proof::Rule;
using Texts = std::vector<std::string>;

// The terms of the first step with this rule, as the language writes them.
Texts terms_of(const std::string& text, Rule rule) {
  const Decision decision = decided(text);
  const auto steps = decision.proof.all(rule);
  return steps.empty() ? Texts{"no such step"} : texts_of(*steps[0]);
}

bool uses(const std::string& text, Rule rule) { return decided(text).proof.uses(rule); }

}  // namespace

BOOST_AUTO_TEST_SUITE(decisions)

BOOST_AUTO_TEST_CASE(a_point_is_as_simple_as_can_be) {
  BOOST_CHECK(decided("for all x: relu(x - 2.5) = 0").witness == (Witness{{"x", "3"}}));
  BOOST_CHECK(decided("exists x: 0.32 < x^2 < 0.4 and x > 0").witness == (Witness{{"x", "3/5"}}));
  BOOST_CHECK(
      decided("for all x in [-1, 1], y in [-1, 1]: abs(x) + y/9 < 1").witness.at(1).second == "0");
  BOOST_CHECK(decided("exists w, b: for all x: relu(w*relu(x) + b) = relu(1 - relu(x))").witness ==
              (Witness{{"w", "-1"}, {"b", "1"}}));
}

BOOST_AUTO_TEST_CASE(a_network_that_is_a_witness_can_be_pasted_back) {
  const Decision decision = decided("for all f in mlp(1, 2, 2, 1): kinks(f) <= 5");
  BOOST_TEST(shown("kinks(" + decision.witness.at(0).second + ")") == "6");
}

BOOST_AUTO_TEST_CASE(an_irrational_point_is_enclosed_and_says_what_it_rests_on) {
  // The real root of x^5 = x + 1 is 1.1673039782…: digits before an ellipsis are cut, not rounded.
  const std::string root = "exists x: x^5 = x + 1";
  BOOST_CHECK(decided(root).witness == (Witness{{"x", "1.167303978…"}}));
  BOOST_TEST(terms_of(root, Rule::located)[0].ends_with("1.167303979"));
  BOOST_TEST((decided(root).on_solver && uses(root, Rule::solver_point)));
  BOOST_CHECK(decided("exists x: (1e20*x)^5 = 1e20*x - 1").witness ==
              (Witness{{"x", "-1.167303978…e-20"}}));
  BOOST_TEST(decided("for all f in linear(1, 1) where f(0) = 0: f(1)^5 != f(1) + 1")
                 .witness.at(0)
                 .second == "network(dense([[1.167303978…]], [0]))");
  // cos x = x at 0.7390851332…
  BOOST_CHECK(decided("exists x: cos(x) = x").witness == (Witness{{"x", "0.7390851332…"}}));
  BOOST_TEST(uses("exists x: cos(x) = x", Rule::sign_change));
}

BOOST_AUTO_TEST_CASE(a_proof_says_what_was_quantified) {
  const auto range_of = [](const char* text) { return terms_of(text, Rule::every_point)[0]; };
  BOOST_TEST(range_of("for all x in [0, 1], y: x*y^2 >= 0").ends_with("x in [0, 1] and y"));
  BOOST_TEST(range_of("for all w where w != 0: w/w = 1") != range_of("for all w: w = w"));
  BOOST_TEST(range_of("for all f in mlp(1, 12, 1): kinks(f) <= 12").find("37") !=
             std::string::npos);
  BOOST_TEST(range_of("for all f in mlp(1, repeat(1, 100), 1): kinks(f) <= 2").size() < 100);
}

BOOST_AUTO_TEST_CASE(a_proof_gives_the_common_form_the_pieces_and_the_points) {
  BOOST_CHECK(terms_of("for all x: (x + 1)^2 - (x - 1)^2 = 2*(x + x)", Rule::common_form) ==
              (Texts{"(x + 1)^2 - (x - 1)^2", "2*(x + x)", "4*x"}));

  // The plateau is 1, 1 - x and 0, so 1 less it is 0, x and 1.
  const Decision plateau = decided("for all x: relu(1 - relu(x)) <= 1");
  const auto pieces = plateau.proof.all(Rule::piece);
  BOOST_CHECK(map_entries(pieces, [](const proof::Proof* piece) { return texts_of(*piece); }) ==
              (std::vector<Texts>{{"x <= 0", "0"}, {"x in [0, 1]", "x"}, {"x >= 1", "1"}}));

  const Decision line = decided("exists a, b: for all x: a*x + b = abs(x)");
  const auto demands = line.proof.all(Rule::demand);
  BOOST_CHECK(map_entries(demands, [](const proof::Proof* at) { return texts_of(*at)[1]; }) ==
              (Texts{"b - a = 1", "b = 0", "a + b = 1"}));

  // The two neurons cut the square in four, and the output is greatest at (1, 1), where it is 2.
  const Texts corner =
      terms_of("for all x in [-1, 1], y in [-1, 1]: relu(x) + relu(y) <= 3", Rule::nearest_corner);
  BOOST_CHECK(corner == (Texts{"the 4 regions", "3 - (relu(x) + relu(y))", "1", "[1, 1]"}));
}

BOOST_AUTO_TEST_CASE(a_counterexample_says_which_comparison_fails) {
  BOOST_CHECK(terms_of("for all x: relu(x) + 1 = 2*x", Rule::fails_there) == (Texts{"1", "0"}));
  BOOST_CHECK(terms_of("for all x: 0 <= relu(x) < 1", Rule::would_need) == Texts{"1 < 1"});
  BOOST_TEST(uses("for all w: w/w = 1", Rule::undefined_there));
  BOOST_TEST(uses("for all x: (x^2 - 2)/(x^2 - 2) = 1", Rule::undefined_there));
  BOOST_CHECK(terms_of("for all x, y in [0, 1]: x <= 1", Rule::own_range) == (Texts{"y", "x"}));
  BOOST_TEST(!uses("for all x, y in [0, 1]: x < 1", Rule::own_range));
}

BOOST_AUTO_TEST_CASE(what_is_said_of_a_denied_claim_is_marked_as_such) {
  BOOST_CHECK(decided("not for all x: x > 0").proof.rule == Rule::denied_falsity);
  BOOST_CHECK(decided("not for all x: x = x").proof.rule == Rule::denied_truth);
  BOOST_CHECK(decided("not exists x: x^2 < 0").proof.rule == Rule::no_point);
}

BOOST_AUTO_TEST_CASE(a_long_proof_is_told_in_a_few_short_lines) {
  const Decision decision = decided(
      "for all A in matrix(12, 12), B in matrix(12, 12): transpose(A*B) = "
      "transpose(B)*transpose(A)");
  BOOST_CHECK(texts_of(*decision.proof.all(Rule::each_part).at(0)) == Texts{"144"});
  BOOST_TEST(decision.explanation.size() <= 10);
  for (const std::string& line : decision.explanation) BOOST_TEST(line.size() < 200);
  BOOST_TEST(proof::in_full(decision.proof).size() > 10);
  BOOST_TEST(proof::in_full(decision.proof).size() < 40);
}

BOOST_AUTO_TEST_CASE(the_long_parts_of_a_formula_are_named_and_the_names_give_it_back) {
  const std::string names = "for all x in vector(4), y in vector(4), z in vector(4): ";
  const std::string value = "dot(x, y)*dot(y, z)*dot(z, x)*norm(x - y)^2*norm(y - z)^2";
  const Formula claim = claim_of(names + value + " = 0");
  const Texts lines = proof::in_full(
      {Rule::vanishes, {claim.quantifier->body.left * claim.quantifier->body.left + 1}});
  BOOST_REQUIRE(lines.size() > 1);
  // Each name stands for a formula in those before it.
  std::string text = lines[0].substr(12, lines[0].size() - 17);  // by algebra, … is 0
  for (std::size_t k = lines.size() - 1; k > 0; --k) {
    const std::string opening = fmt::format("T{} stands for ", k);
    BOOST_REQUIRE(lines[k].starts_with(opening));
    text = fmt::format("(T{} -> {})({})", k, text, lines[k].substr(opening.size()));
  }
  const std::string there = "let x = [1, 2, 3, 5]; let y = [2, -1, 4, 7]; let z = [3, 1, -2, 6]; ";
  BOOST_TEST((decide(claim_of(fmt::format("{}{} = ({})^2 + 1", there, text, value))).verdict ==
              Verdict::holds),
             text);
}

BOOST_AUTO_TEST_CASE(sides_that_only_agree_are_undecided) {
  const Decision decision = decided("cos(pi/5) = (1 + sqrt(5))/4");
  BOOST_CHECK(decision.verdict == Verdict::undecided);
  BOOST_TEST((decision.proof.steps.empty() && decision.explanation.size() == 1));
}

BOOST_AUTO_TEST_CASE(a_value_is_shown_as_a_fraction_only_if_it_is_proved_to_be_one) {
  const auto text = [](const char* value) { return format(with_fractions(last_value(value))); };
  BOOST_TEST(text("[sqrt(2)*sqrt(2), ln(8)/ln(4), sin(1)^2 + cos(1)^2 - 1]") == "[2, 3/2, 0]");
  BOOST_TEST(text("1 + exp(-1000)") == "1.00000000000…");
  BOOST_TEST(text("sigmoid(1000)") == "0.999999999999…");
  BOOST_TEST(text("sigmoid(20000)") == "about 1.00000000000");
  BOOST_CHECK_THROW(text("1/(ln(8)/ln(2) - 3)"), Undefined);
}

BOOST_AUTO_TEST_CASE(z3_is_told_nothing_false_of_a_logarithm_that_is_undefined) {
  const TimeLimit limit(30s);
  const auto search = search_of("exists x: exp(x) > 2 or exists y: ln(y - y) > 0");
  BOOST_TEST(proof::by_solver(search).kind != proof::Outcome::none);
}

BOOST_AUTO_TEST_CASE(a_point_that_the_evaluator_does_not_confirm_is_not_shown) {
  Formula claim = claim_of("for all x: x < 1");
  Quantifier tampered = *claim.quantifier;
  tampered.body_at = [](const std::vector<Real>&) { return claim_of("0 < 1"); };
  claim.quantifier = std::make_shared<const Quantifier>(tampered);
  const Decision decision = decide(claim);
  BOOST_CHECK(decision.verdict == Verdict::undecided);
  BOOST_TEST(decision.witness.empty());
}

BOOST_AUTO_TEST_CASE(a_sign_is_given_only_for_a_value_that_is_defined) {
  const Real zero = sqrt(Real(2)) * sqrt(Real(2)) - 2;
  BOOST_CHECK(sign_of(zero) == 0);
  BOOST_CHECK(sign_of(sqrt(zero) - 1) == -1);
  BOOST_CHECK_THROW(sign_of(zero / zero), Undefined);
  BOOST_CHECK(!sign_of(provided(1, 1 / (4 * cos(Real::pi() / 5) - sqrt(Real(5)) - 1))));
}

BOOST_AUTO_TEST_CASE(a_claim_that_runs_out_of_time_is_undecided) {
  const Formula hard = claim_of(
      "for all f in mlp(1, 3, 1), g in mlp(1, 3, 1): kinks(x -> f(x) + g(x)) <= kinks(f) + "
      "kinks(g)");
  const TimeLimit limit(300ms);
  BOOST_CHECK(decide(hard).verdict == Verdict::undecided);
}

BOOST_AUTO_TEST_SUITE_END()
