#include "hinge/fitting/training.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "hinge/base/budget.hpp"
#include "hinge/base/team.hpp"
#include "hinge/base/threads.hpp"
#include "hinge/exact/random.hpp"

namespace hinge::inline fitting {
namespace {

// It depends on the network alone, so that every machine adds in the same order. Each block keeps a
// gradient, so it has at least as many sums as the network has parameters.
std::size_t samples_in_a_block(const NetworkOf<double>& network) {
  constexpr std::size_t sums_in_a_block = 16'384;  // With values and gradients, that is 512 kB.
  constexpr std::size_t multiplied_at_once = 32;
  std::size_t neurons = 0;
  for (const auto& layer : network.layers) neurons += layer.neurons();
  const std::size_t fit = std::max(sums_in_a_block, parameters_of(network).size()) / neurons;
  return ((fit / multiplied_at_once) + 1) * multiplied_at_once;
}

}  // namespace

Network random_network(const Blueprint& blueprint, std::uint64_t seed) {
  Random random(seed);
  Network network;
  for (std::size_t k = 1; k < blueprint.widths.size(); ++k) {
    const bool last = k + 1 == blueprint.widths.size();
    Layer layer{Matrix(blueprint.widths[k], blueprint.widths[k - 1])};
    if (!last) layer.activation = blueprint.hidden;
    if (!last || blueprint.output_bias) layer.biases.resize(layer.neurons());
    for (Rational& weight : layer.weights.entries()) weight = random.decimal(1, 3);
    for (Rational& bias : layer.biases) bias = random.decimal(1, 3);
    network.layers.push_back(std::move(layer));
  }
  check_shapes(network);
  return network;
}

Training::Training(const Network& start, Samples samples, const Rational& rate, Units units)
    : samples_(std::move(samples)), rate_(to_double(rate)), network_(network_as<double>(start)) {
  check_not_empty(samples_);
  forward(network_, {0.0});  // which throws unless its layers fit each other, and one input
  if (rate <= 0) throw Error("the learning rate must be above 0, not " + plain_text(rate));

  if (units == Units::rescaled) {
    Rational low = samples_[0].x;
    Rational high = low;
    Rational largest;
    for (const auto& [x, y] : samples_) {
      low = std::min(low, x);
      high = std::max(high, x);
      largest = std::max(largest, abs(y));
    }
    if (!start.layers.at(0).biases.empty()) input_centre_ = (low + high) / 2;
    if (low < high) input_unit_ = std::max(high - input_centre_, input_centre_ - low);
    if (largest > 0 && start.layers.back().activation.kind == Activation::identity) {
      target_unit_ = largest;
    }
  }

  const auto input = [&](const Rational& x) {
    return to_double((x - input_centre_) / input_unit_);
  };
  const auto target = [&](const Rational& y) { return to_double(y / target_unit_); };
  const std::size_t most = samples_in_a_block(network_);
  for (std::size_t first = 0; first < samples_.size(); first += most) {
    const auto own = std::span(samples_).subspan(first, std::min(most, samples_.size() - first));
    const Samples some(own.begin(), own.end());
    blocks_.push_back({map_entries(inputs_of(some), input), map_entries(targets_of(some), target),
                       static_cast<double>(some.size()) / static_cast<double>(samples_.size())});
  }
  Team alone(1);
  measure_all(alone);
  runaway_loss_ = std::min(1e12 * (1 + loss_), 1e300);
}

// `flatten` inlines both passes, so that they are compiled for the instructions of the caller.
[[gnu::flatten]] void Training::measure(Block& block) const {
  // One block after another goes through the same memory, which so stays in the cache.
  thread_local TraceOf<double> trace;
  thread_local BackwardPassOf<double> pass;
  pass.layer_values.resize(network_.layers.size());
  trace.inputs = block.inputs;
  //! [measure]
  run_forward(network_, trace);
  const MatrixOf<double>& outputs = trace.layer_values.back();
  block.loss = mean_squared_error(outputs, block.targets);
  loss_gradient(outputs, block.targets, pass.layer_values.back());
  run_backward(network_, trace, pass);
  //! [measure]
  std::swap(block.gradient, pass.gradient);
}

#ifdef __x86_64__
// Wider registers do the same operations in the same order, four at a time.
[[gnu::flatten, gnu::target("avx2")]] void Training::measure_with_avx2(Block& block) const {
  measure(block);
}
#endif

void Training::measure_all(Team& team) {
  team.share(blocks_.size(), [this](std::size_t i) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) return measure_with_avx2(blocks_[i]);
#endif
    measure(blocks_[i]);
  });
  loss_ = 0;
  for (const Block& block : blocks_) loss_ += block.share * block.loss;
}

void Training::run(std::size_t steps) {
  Team team(std::min<std::size_t>(current_effort().threads, blocks_.size()));
  for (; steps > 0 && !diverged(); --steps, ++steps_) {
    spend(blocks_.size());
    //! [step]
    for (const Block& block : blocks_) {
      descend(network_, block.gradient, block.share * rate_);
    }
    measure_all(team);
    //! [step]
  }
}

void Training::check_not_diverged() const {
  if (diverged()) {
    throw Error("training diverged at step " + std::to_string(steps_) + "; try a smaller rate");
  }
}

Network Training::network() const {
  check_not_diverged();
  Network network = map_parameters(network_, exactly);

  // Fold the change of units into the first and last layers.
  Layer& first = network.layers.front();
  for (Rational& weight : first.weights.entries()) weight /= input_unit_;
  for (std::size_t i = 0; i < first.biases.size(); ++i) {
    first.biases[i] -= first.weights(i, 0) * input_centre_;
  }
  Layer& last = network.layers.back();
  for (Rational& weight : last.weights.entries()) weight *= target_unit_;
  for (Rational& bias : last.biases) bias *= target_unit_;
  return network;
}

Rational Training::loss() const { return mean_squared_error(network(), samples_); }

double Training::rough_loss() const {
  check_not_diverged();
  return loss_ * to_double(target_unit_ * target_unit_);
}

}  // namespace hinge::inline fitting
