/// @file
/// A layer's sums while their terms are being added, which is where a walk spends most of its time.
#pragma once

#include <array>
#include <cmath>
#include <cstring>
#include <span>
#include <vector>

#include "hinge/regions/engine/filter.hpp"

namespace hinge::inline regions::engine {

/// Two doubles that are added or multiplied at once.
using TwoDoubles [[gnu::vector_size(2 * sizeof(double))]] = double;

/// A FilteredForm for each neuron. They are kept side by side in pairs, so that one instruction
/// serves two neurons on any processor.
template <std::size_t D>
class PartialSums {
 public:
  PartialSums() = default;  ///< Of no neurons.

  /// With no terms but the biases.
  PartialSums(std::span<const double> biases, double roundoff) : pairs_((biases.size() + 1) / 2) {
    for (std::size_t i = 0; i < biases.size(); ++i) {
      const auto bias = FilteredForm<D>::of(biases[i], roundoff);
      pairs_[i / 2].constant[i % 2] = bias.constant;
      pairs_[i / 2].error[i % 2] = bias.error;
    }
  }

  /// One input to the layer.
  struct Term {
    const double* weights = nullptr;  ///< One for each neuron, with their number made even.
    FilteredForm<D> value;            ///< Bounded.
  };

  /// FilteredForm::add() for each neuron and each term. Several terms at once save storing the sums
  /// between them.
  template <std::size_t count>
  void add(const std::array<Term, count> terms) {
    std::size_t first = 0;
    for (Pair& stored : pairs_) {
      Pair pair = stored;
      for (const auto& [weights, value] : terms) {
        TwoDoubles weight;
        std::memcpy(&weight, weights + first, sizeof weight);
        for (std::size_t j = 0; j < D; ++j) pair.slopes[j] += weight * value.slopes[j];
        pair.constant += weight * value.constant;
        pair.error += TwoDoubles{std::abs(weight[0]), std::abs(weight[1])} * value.error;
      }
      stored = pair;
      first += 2;
    }
  }

  /// The finished sum of neuron `i`, bounded.
  FilteredForm<D> bounded(std::size_t i, double roundoff) const {
    const Pair& pair = pairs_[i / 2];
    FilteredForm<D> sum{.constant = pair.constant[i % 2], .error = pair.error[i % 2]};
    for (std::size_t j = 0; j < D; ++j) sum.slopes[j] = pair.slopes[j][i % 2];
    return sum.with_error_bound(roundoff);
  }

 private:
  struct Pair {
    std::array<TwoDoubles, D> slopes;
    TwoDoubles constant;
    TwoDoubles error;
  };

  std::vector<Pair> pairs_;
};

}  // namespace hinge::inline regions::engine
