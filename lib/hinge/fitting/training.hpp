/// @file
/// Gradient descent in doubles. What it finds is handed back as exact fractions, to be judged.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "hinge/fitting/samples.hpp"
#include "hinge/network/gradient.hpp"

namespace hinge::inline base {
class Team;
}  // namespace hinge::inline base

namespace hinge::inline fitting {

/// The shape of a network that is still to be given its numbers.
struct Blueprint {
  std::vector<std::size_t> widths;  ///< From the inputs to the outputs, such as `{1, 5, 1}`.
  Activation::Kind hidden = Activation::relu;  ///< The activation of every layer but the last.
  bool output_bias = true;                     ///< Whether the last layer has biases.
};

/// A network whose weights and biases are three-place decimals, evenly spread from −1 to 1.
Network random_network(const Blueprint& blueprint, std::uint64_t seed);

/// The units in which a network sees its samples while it trains.
enum class Units {
  as_given,  ///< The samples' own.
  rescaled,  ///< Inputs moved onto [−1, 1], and targets divided by the largest size among them.
};

/// Full-batch gradient descent on the mean squared error. However the steps are split into calls
/// of run(), and however many threads an EffortScope allows, the result is the same to the last
/// bit, and for ReLU networks on every machine.
class Training {
 public:
  /// Begins at `start`, which has one input and one output and works in `units`.
  /// Throws Error if there are no samples, or if the rate is not positive.
  Training(const Network& start, Samples samples, const Rational& rate,
           Units units = Units::as_given);

  /// Takes this many more steps, or fewer if it diverges.
  void run(std::size_t steps);

  /// How many steps have been taken.
  std::size_t steps() const { return steps_; }

  /// Whether the loss has passed a trillion times (1 + the first loss), which ends the run.
  bool diverged() const { return !(loss_ <= runaway_loss_); }

  /// The weights reached, exactly, in the samples' own units. Throws Error if diverged().
  Network network() const;

  /// The exact mean squared error of network(). Throws Error if diverged().
  Rational loss() const;

  /// The loss as the doubles have it, at no cost: for drawing a curve, never for a verdict.
  /// Throws Error if diverged().
  double rough_loss() const;

 private:
  /// Some of the samples: as many as a core can keep all the sums and gradients of in its cache.
  struct Block {
    MatrixOf<double> inputs;
    MatrixOf<double> targets;
    double share = 1;              ///< Of all the samples.
    double loss = 0;               ///< Its mean, for the network as it is now.
    NetworkOf<double> gradient{};  ///< Of that loss.
  };

  void check_not_diverged() const;
  void measure(Block& block) const;
  void measure_with_avx2(Block& block) const;
  void measure_all(Team& team);

  Samples samples_;
  Rational input_centre_ = 0;
  Rational input_unit_ = 1;
  Rational target_unit_ = 1;

  double rate_;
  NetworkOf<double> network_;
  std::vector<Block> blocks_;
  double loss_ = 0;
  double runaway_loss_ = 0;
  std::size_t steps_ = 0;
};

}  // namespace hinge::inline fitting
