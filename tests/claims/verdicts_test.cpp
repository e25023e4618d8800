// Tables of claims, each with the verdict that it must get. The verdicts are model-labelled.

#include <boost/test/unit_test.hpp>
#include <fstream>
#include <sstream>

#include "hinge/claims/session.hpp"
#include "hinge/proof/search.hpp"

using namespace hinge;

namespace {

// Two rounds of work are all that a row may take, however long that is here. One that need not be
// settled gets one round, as it may use up whatever it is given.
Steps work_for(const std::string& expected) {
  return expected.ends_with("undecided") ? proof::first_round : 9 * proof::first_round;
}

std::string verdict_on(const std::string& statements, Steps work) {
  Findings findings;
  const WorkLimit limit(work);
  Session({.timeout = std::chrono::minutes(10)}).run(statements, {0, statements.size()}, findings);
  if (!findings.errors.empty()) return "error";
  std::size_t bytes = 0;
  for (const std::string& line : findings.results.at(0).explanation) bytes += line.size();
  BOOST_TEST(bytes < 1500, statements << " is explained in " << bytes << " bytes");
  const Verdict verdict = findings.results.at(0).verdict.value();
  return verdict == Verdict::holds ? "holds" : verdict == Verdict::wrong ? "wrong" : "undecided";
}

// Returns the number of rows.
int check_table(const std::string& path, const std::string& passed_over = "") {
  std::ifstream table(path);
  std::string row;
  std::getline(table, row);
  int rows = 0;
  for (; std::getline(table, row); ++rows) {
    std::istringstream cells(row);
    std::string expected;
    std::string statements;
    std::getline(std::getline(cells, expected, '\t'), statements, '\t');
    if (expected == passed_over) continue;
    // `expected` may be `holds|undecided`.
    const std::string verdict = verdict_on(statements, work_for(expected));
    BOOST_TEST(expected.find(verdict) != std::string::npos, statements << " is " << verdict);
  }
  return rows;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(verdicts)

BOOST_AUTO_TEST_CASE(each_kind_of_claim_gets_its_verdict) {
  BOOST_TEST(check_table("tests/claims/claims.tsv") >= 43);
}

BOOST_AUTO_TEST_CASE(what_a_reviewer_of_lessons_would_type_gets_its_verdict) {
  BOOST_TEST(check_table("tests/claims/reviewing.tsv") >= 100);
}

BOOST_AUTO_TEST_CASE(a_name_ranges_over_its_domain_and_no_further) {
  BOOST_TEST(check_table("tests/claims/domains.tsv") >= 40);
}

BOOST_AUTO_TEST_CASE(tensors_masks_and_training_get_their_verdicts) {
  BOOST_TEST(check_table("tests/claims/tensors.tsv") >= 100);
}

BOOST_AUTO_TEST_CASE(a_claim_about_a_loaded_model_gets_its_verdict) {
  BOOST_TEST(check_table("tests/claims/models.tsv") >= 25);
}

BOOST_AUTO_TEST_CASE(each_method_of_analysis_proves_its_claims_and_none_of_their_near_misses) {
  BOOST_TEST(check_table("tests/claims/analysis.tsv") >= 120);
}

BOOST_AUTO_TEST_CASE(what_textbooks_claim_is_proved_and_its_near_misses_are_not) {
  BOOST_TEST(check_table("tests/claims/textbook.tsv") >= 60);
}

// Those that are not settled would each take all the work that there is.
BOOST_AUTO_TEST_CASE(the_exercises_of_textbooks_that_are_settled_stay_so) {
  BOOST_TEST(check_table("tests/claims/exercises.tsv", "holds|undecided") == 40);
  BOOST_TEST(check_table("tests/claims/problems.tsv", "holds|undecided") == 80);
  BOOST_TEST(check_table("tests/claims/optimisation.tsv", "holds|undecided") == 40);
}

BOOST_AUTO_TEST_CASE(no_trap_gets_a_false_verdict) {
  BOOST_TEST(check_table("tests/claims/traps.tsv") >= 50);
}

BOOST_AUTO_TEST_SUITE_END()
