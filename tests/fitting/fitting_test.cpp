#include <boost/test/unit_test.hpp>
#include <cmath>

#include "hinge/base/threads.hpp"
#include "hinge/exact/random.hpp"
#include "hinge/fitting/best_relu.hpp"
#include "hinge/fitting/least_squares.hpp"
#include "hinge/fitting/training.hpp"
#include "support/errors.hpp"

using namespace hinge;

namespace {

// Few distinct inputs, so that they repeat.
Samples random_samples(Random& random) {
  Samples samples(static_cast<std::size_t>(random.integer(1, 8)));
  for (Sample& sample : samples) sample = {random.integer(-3, 3), random.decimal(2, 1)};
  return samples;
}

Rational plateau(const Rational& x) { return relu(1 - relu(x)); }

}  // namespace

BOOST_AUTO_TEST_SUITE(exact_fits)

BOOST_AUTO_TEST_CASE(the_best_line_through_three_points) {
  const LineFit line = best_line(Samples{{0, 0}, {1, 1}, {2, 1}});
  BOOST_TEST(line.slope == 0.5_q);
  BOOST_TEST(line.intercept == 1_q / 6);
  BOOST_TEST(line.error == 1_q / 18);
}

BOOST_AUTO_TEST_CASE(the_best_line_agrees_with_the_normal_equations) {
  Random random(1);
  for (int trial = 0; trial < 50; ++trial) {
    const Samples samples = random_samples(random);
    Matrix features;
    for (const Sample& sample : samples) features.append_row(Vector{1, sample.x});
    const LineFit line = best_line(samples);
    BOOST_TEST(least_squares(features, transpose(targets_of(samples)).column(0)) ==
               Vector({line.intercept, line.slope}));
    BOOST_TEST(mean_squared_error(line.network(), samples) == line.error);
  }
}

BOOST_AUTO_TEST_CASE(the_floor_is_the_scatter_among_equal_inputs) {
  const Samples samples{{2, 7}, {1, 0}, {1, 4}};
  BOOST_CHECK(mean_targets(samples) == Samples({{1, 2}, {2, 7}}));
  BOOST_TEST(error_floor(samples) == 8_q / 3);
}

BOOST_AUTO_TEST_CASE(the_best_relu_on_the_plateau) {
  const ReluFit fit = best_relu(sample_evenly(plateau, -2, 2, 161));
  BOOST_TEST(fit.error == 4312453_q / 356557040);
  BOOST_TEST(Vector({fit.scale, fit.weight, fit.bias, fit.shift}) ==
             Vector({-15148_q / 27683, 1, 12827_q / 37870, 1}));
}

BOOST_AUTO_TEST_CASE(no_kink_on_a_fine_grid_beats_the_best_relu) {
  Random random(2);
  for (int trial = 0; trial < 60; ++trial) {
    const Samples samples = random_samples(random);
    const ReluFit fit = best_relu(samples);
    BOOST_TEST(mean_squared_error(fit.network(), samples) == fit.error);
    for (const int weight : {1, -1}) {
      for (Rational bias = -4; bias <= 4; bias += 0.125_q) {
        Samples bent = samples;
        for (Sample& sample : bent) sample.x = relu(weight * sample.x + bias);
        BOOST_TEST(best_line(bent).error >= fit.error);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(no_points_are_refused) {
  BOOST_TEST(fails_saying([] { best_line(Samples{}); }, "at least one point"));
  BOOST_TEST(fails_saying([] { best_relu({}); }, "at least one point"));
  BOOST_TEST(fails_saying([] { error_floor({}); }, "at least one point"));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(training)

BOOST_AUTO_TEST_CASE(doubles_follow_the_exact_steps) {
  const Samples samples = sine_samples();
  Network exact = random_network({{1, 3, 2, 1}}, 1);
  Training training(exact, samples, 0.05_q);
  training.run(2);
  for (int step = 0; step < 2; ++step) {
    exact = descent_step(exact, inputs_of(samples), targets_of(samples), 0.05_q);
  }
  const Vector found = parameters_of(training.network());
  const Vector expected = parameters_of(exact);
  for (std::size_t i = 0; i < found.size(); ++i) BOOST_TEST(abs(found[i] - expected[i]) < 1e-14_q);
}

BOOST_AUTO_TEST_CASE(slices_and_wide_registers_change_no_bit) {
  const Samples samples = sine_samples();
  const Network start = random_network({{1, 5, 1}}, 2);
  Training training(start, samples, 0.0625_q);
  for (const std::size_t slice : {1, 0, 299}) training.run(slice);

  NetworkOf<double> plain = network_as<double>(start);
  const auto inputs = map_entries(inputs_of(samples), to_double);
  const auto targets = map_entries(targets_of(samples), to_double);
  for (int step = 0; step < 300; ++step) plain = descent_step(plain, inputs, targets, 0.0625);
  BOOST_TEST(training.steps() == 300U);
  BOOST_CHECK(training.network() == map_parameters(plain, exactly));
}

BOOST_AUTO_TEST_CASE(blocks_add_up_to_the_whole_batch_on_any_number_of_threads) {
  const Samples samples = sample_evenly(plateau, -2, 2, 501);
  const Network start = random_network({{1, 100, 1}}, 6);
  const auto trained_on = [&](unsigned threads) {
    const EffortScope effort({.threads = threads});
    Training training(start, samples, 0.001_q);
    training.run(4);
    return training;
  };
  const Training alone = trained_on(1);
  BOOST_CHECK(trained_on(3).network() == alone.network());

  NetworkOf<double> plain = network_as<double>(start);
  const auto inputs = map_entries(inputs_of(samples), to_double);
  const auto targets = map_entries(targets_of(samples), to_double);
  for (int step = 0; step < 4; ++step) plain = descent_step(plain, inputs, targets, 0.001);
  const Vector found = parameters_of(alone.network());
  const std::vector<double> expected = parameters_of(plain);
  for (std::size_t i = 0; i < found.size(); ++i)
    BOOST_TEST(std::abs(to_double(found[i]) - expected[i]) < 1e-13);
  const double loss = mean_squared_error(forward_batch(plain, inputs).layer_values.back(), targets);
  BOOST_TEST(std::abs(alone.rough_loss() - loss) < 1e-12);
}

BOOST_AUTO_TEST_CASE(rescaled_training_answers_in_the_samples_own_units) {
  const Samples samples{{1000, 300}, {1010, 500}, {1020, 400}};
  Training training(random_network({{1, 1}}, 3), samples, 0.1_q, Units::rescaled);
  training.run(1000);
  BOOST_TEST(abs(training.network().layers[0].weights(0, 0) - 5) < 1e-9_q);
  BOOST_TEST(abs(training.loss() - 5000) < 1e-9_q);
  BOOST_TEST(std::abs(training.rough_loss() - 5000) < 1e-6);
}

BOOST_AUTO_TEST_CASE(divergence_ends_the_run_and_is_named) {
  for (const Rational& rate : {10_q, 1e300_q, 1e400_q}) {
    Training training(random_network({{1, 1}}, 4), sine_samples(), rate);
    training.run(1000);
    BOOST_TEST(training.diverged());
    BOOST_TEST(training.steps() < 10U);
    BOOST_TEST(fails_saying([&] { training.loss(); }, "diverged at step"));
  }
}

BOOST_AUTO_TEST_CASE(a_rate_must_be_positive) {
  BOOST_TEST(fails_saying([] { Training(random_network({{1, 1}}, 5), {{0, 0}}, 0); }, "above 0"));
}

BOOST_AUTO_TEST_SUITE_END()
