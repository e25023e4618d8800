#include "hinge/proof/collected.hpp"

#include <boost/test/unit_test.hpp>

#include "hinge/symbolic/enclose.hpp"
#include "hinge/symbolic/formula_text.hpp"
#include "proof/seeded.hpp"

using namespace hinge;

namespace {

std::string tidy_text(const std::string& text) {
  return formula_text(
      proof::collected(claim_of("for all x, y: " + text + " = 0").quantifier->body.left));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(like_terms)

BOOST_AUTO_TEST_CASE(they_are_collected_and_the_rest_stays_as_it_was_written) {
  BOOST_TEST(tidy_text("exp(x + (y - x)) + 2*exp(y)") == "3*exp(y)");
  BOOST_TEST(tidy_text("x - (y + 1)*(y - 2)") == "x - (y + 1)*(y - 2)");
  BOOST_TEST(tidy_text("abs(x - y) + x + x") == "abs(x - y) + 2*x");
  BOOST_TEST(tidy_text("tanh(x) + 1 + 1") == "tanh(x) + 2");
  BOOST_TEST(tidy_text("sqrt(2)*sqrt(x/2 + y/2)") == "sqrt(x + y)");
  BOOST_TEST(tidy_text("-(1 - x)/x") == "(x - 1)/x");
}

BOOST_AUTO_TEST_CASE(two_variables_of_one_name_are_not_alike) {
  BOOST_TEST(formula_text(proof::collected(Real::variable("x") - Real::variable("x"))) == "x - x");
}

BOOST_AUTO_TEST_CASE(collecting_them_changes_no_value) {
  Random random(29);
  const std::vector<std::string> patterns{"(@ + @)",   "(@ - @)",        "(@ - @)", "@*@",
                                          "@/(@)",     "(-@)",           "abs(@)",  "tanh(@)",
                                          "max(@, @)", "sqrt(2)*sqrt(@)"};
  int compared = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const std::string text = grown(random, patterns, {"x", "x", "y", "2"}, 3);
    try {
      const proof::Search search = search_of("exists x, y: " + text + " = 0");
      if (search.conditions.empty()) continue;
      const Real& value = search.conditions[0].left;
      const Ranges point{{search.variables[0].id(), Enclosure(random.decimal(3, 2))},
                         {search.variables[1].id(), Enclosure(random.decimal(3, 2))}};
      BOOST_TEST(enclose(value - proof::collected(value), point).contains(0), text);
      ++compared;
    } catch (const Undefined&) {
      continue;
    }
  }
  BOOST_TEST(compared > 150);
}

BOOST_AUTO_TEST_SUITE_END()
