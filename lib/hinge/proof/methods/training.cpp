/// @file
/// Finding weights that fit exactly, by training in doubles first.
///
/// Training settles which neurons are on at each point. With those held, and the later weights
/// rounded, the equations are linear in the first layer and are solved in fractions. The point is
/// then checked like any other, so this never proves that there is none.

#include <algorithm>
#include <cmath>

#include "hinge/exact/decimal.hpp"
#include "hinge/exact/random.hpp"
#include "hinge/proof/methods/builders.hpp"
#include "hinge/proof/methods/methods.hpp"
#include "hinge/symbolic/approximation.hpp"

namespace hinge::proof {
namespace {

using Doubles = std::vector<double>;

constexpr std::size_t most_trained_weights = 80;
constexpr int training_starts = 400;
constexpr int training_turns = 30;

// The Levenberg-Marquardt step, -Jᵀ(JJᵀ + damping)⁻¹ errors. That matrix needs no pivoting.
Doubles damped_step(const std::vector<Doubles>& slopes, Doubles errors, double damping) {
  const std::size_t n = errors.size();
  spend(n * n * (n + slopes.size()) / 100);
  std::vector<Doubles> rows(n, Doubles(n));
  for (std::size_t i = 0; i < n; ++i) {
    for (const Doubles& column : slopes) {
      for (std::size_t k = 0; k < n; ++k) rows[i][k] += column[i] * column[k];
    }
    rows[i][i] += damping;
  }
  for (std::size_t pivot = 0; pivot < n; ++pivot) {
    for (std::size_t i = 0; i < n; ++i) {
      const double factor = i == pivot ? 0 : rows[i][pivot] / rows[pivot][pivot];
      for (std::size_t k = pivot; k < n; ++k) rows[i][k] -= factor * rows[pivot][k];
      errors[i] -= factor * errors[pivot];
    }
  }
  for (std::size_t i = 0; i < n; ++i) errors[i] /= rows[i][i];
  return map_entries(slopes, [&](const Doubles& column) { return -dot_of(column, errors); });
}

// Whether the weights were brought close to a fit.
bool train(const Approximation& gaps, Doubles& weights) {
  const auto errors_at = [&](const Doubles& point) {
    return map_entries(gaps.at(point), std::mem_fn(&Estimate::value));
  };
  Doubles errors = errors_at(weights);
  double damping = 0.01;
  for (int turn = 0; turn < training_turns && dot_of(errors, errors) > 1e-8; ++turn) {
    std::vector<Doubles> slopes;
    for (std::size_t j = 0; j < weights.size(); ++j) {
      constexpr double nudge = 1e-6;
      Doubles moved = weights;
      moved[j] += nudge;
      Doubles& column = slopes.emplace_back(errors_at(moved));
      std::ranges::transform(column, errors, column.begin(),
                             [](double a, double b) { return (a - b) / nudge; });
    }
    Doubles next = damped_step(slopes, errors, damping);
    std::ranges::transform(next, weights, next.begin(), std::plus());
    const Doubles after = errors_at(next);
    const bool is_better = dot_of(after, after) < dot_of(errors, errors);
    damping *= is_better ? 0.25 : 4;
    if (is_better) std::tie(weights, errors) = std::tie(next, after);
  }
  return dot_of(errors, errors) < 1e-3;
}

// What the neuron with this bias is given, at each point.
std::vector<Real> sums_with(const Real& bias, const std::vector<Real>& gaps) {
  std::vector<Real> sums;
  for (const Real& node : nodes_of(gaps)) {
    if (node.op() != Real::Op::relu) continue;
    const Real& sum = node.operands()[0];
    if (involves(sum, bias) && !has_op(nodes_of(sum), Real::Op::relu)) sums.push_back(sum);
  }
  return sums;
}

std::optional<Vector> made_exact(const std::vector<Real>& gaps, const Search& search,
                                 std::size_t first_layer, const Doubles& weights) {
  Vector point = map_entries(
      weights, [](double each) { return Rational(round_nearest(exactly(each) * 100), 100); });
  std::vector<Real> values(point.begin(), point.end());
  std::vector<Real> changes;
  for (std::size_t j = 0; j < first_layer; ++j)
    values[j] = values[j] + changes.emplace_back(Real::variable("change"));

  const auto linear = [&](const Real& gap) {
    const Real held = fold<Real>(gap, [&](const Real& part, std::vector<Real> operands) -> Real {
      if (part.op() != Real::Op::relu) return part.with_operands(std::move(operands));
      return Approximation(part.operands(), search.variables).at(weights)[0].value > 0 ? operands[0]
                                                                                       : 0;
    });
    return substitute(held, search.variables, values);
  };
  const auto found = zero_of(map_entries(gaps, linear), changes);
  if (!found) return std::nullopt;
  for (std::size_t j = 0; j < first_layer; ++j) point[j] += (*found)[j];
  return point;
}

// Solving has divided each hidden neuron's weights by its output weight. A relu lets that go back.
Vector with_unit_outputs(Vector point, const LayerOf<Real>& hidden) {
  const std::size_t each = parameters_of(NetworkOf<Real>{{hidden}}).size() / hidden.neurons();
  for (std::size_t i = 0; i < hidden.neurons(); ++i) {
    Rational& output = point[(each * hidden.neurons()) + i];
    for (std::size_t j = 0; j < each; ++j) point[(each * i) + j] *= abs(output);
    output = output.sign();
  }
  return point;
}

}  // namespace

Outcome by_training(const Search& search) {
  if (search.binders.size() != 1 || !search.binders[0].network ||
      search.variables.size() > most_trained_weights)
    return {};
  std::vector<Real> gaps;
  for (const Formula& condition : search.conditions) {
    if (condition.kind != Formula::comparison) return {};
    if (condition.relation == Relation::equal) gaps.push_back(condition.left - condition.right);
  }
  const auto& layers = search.binders[0].network->layers;
  if (gaps.empty() || layers.size() < 2 || has_count(nodes_of(gaps))) return {};

  const std::size_t first_layer = parameters_of(NetworkOf<Real>{{layers[0]}}).size();
  const std::size_t last_layer = parameters_of(NetworkOf<Real>{{layers.back()}}).size();
  const Approximation approximation(gaps, search.variables);
  const auto first_sums = map_entries(layers[0].biases, [&](const Real& bias) {
    return Approximation(sums_with(bias, gaps), search.variables);
  });
  Random random(1);
  for (int start = 0; start < training_starts; ++start) {
    Doubles weights =
        map_entries(search.variables, [&](const Real&) { return random.uniform(-1, 1); });
    // The output layer starts at 0, so that it is fitted before any kink moves.
    std::fill(weights.end() - static_cast<std::ptrdiff_t>(last_layer), weights.end(), 0);
    for (std::size_t j = 0; j < first_layer; ++j)
      weights[j] = std::copysign(3 + std::abs(weights[j]), weights[j]);
    // The first neurons start out switching one after another among the points.
    for (std::size_t i = 0; i < first_sums.size(); ++i) {
      const Doubles sums = map_entries(first_sums[i].at(weights), std::mem_fn(&Estimate::value));
      if (sums.empty()) continue;
      const auto [least, most] = std::ranges::minmax(sums);
      const double share = (static_cast<double>(i) + random.uniform(0.5, 1.5)) /
                           static_cast<double>(first_sums.size() + 1);
      weights[((i + 1) * (layers[0].inputs() + 1)) - 1] -=
          std::lerp(least, most, sums.front() < sums.back() ? share : 1 - share);
    }
    if (!train(approximation, weights)) continue;
    const auto point = made_exact(gaps, search, first_layer, weights);
    if (!point || !holds_at(search, *point)) continue;
    const Vector plain = layers.size() == 2 ? with_unit_outputs(*point, layers[0]) : *point;
    return {Outcome::found, {}, holds_at(search, plain) ? plain : *point};
  }
  return {};
}

}  // namespace hinge::proof
