#include "hinge/base/team.hpp"

#include <boost/test/unit_test.hpp>
#include <thread>

#include "hinge/base/error.hpp"

using namespace hinge;

BOOST_AUTO_TEST_SUITE(team_of_threads)

BOOST_AUTO_TEST_CASE(each_job_of_a_round_is_done_once_before_the_next_round) {
  for (const std::size_t threads : {0, 1, 2, 5}) {
    Team team(threads);
    std::vector<int> done(7);
    std::vector<int> expected(7);
    for (std::size_t round = 0; round < 400 && done == expected; ++round) {
      team.share(round % 8, [&](std::size_t i) { ++done.at(i); });
      for (std::size_t i = 0; i < round % 8; ++i) ++expected[i];
    }
    BOOST_TEST(done == expected);
  }
}

BOOST_AUTO_TEST_CASE(a_helper_that_has_gone_to_sleep_wakes_for_the_next_round) {
  Team team(2);
  for (int round = 0; round < 3; ++round) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    std::promise<void> second_job;
    const auto begun = second_job.get_future();
    auto status = std::future_status::timeout;
    team.share(2, [&](std::size_t i) {
      if (i == 1) return second_job.set_value();
      status = begun.wait_for(std::chrono::seconds(30));
    });
    BOOST_CHECK(status == std::future_status::ready);
  }
}

BOOST_AUTO_TEST_CASE(a_failure_reaches_the_caller_and_spoils_only_its_round) {
  for (const std::size_t threads : {1, 3}) {
    Team team(threads);
    const auto fail_at_five = [](std::size_t i) {
      if (i == 5) throw Error("five");
    };
    BOOST_CHECK_THROW(team.share(50, fail_at_five), Error);
    std::atomic<std::size_t> total = 0;
    team.share(10, [&](std::size_t i) { total += i; });
    BOOST_TEST(total == 45U);
  }
}

BOOST_AUTO_TEST_SUITE_END()
