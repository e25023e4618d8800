/// @file
/// How many regions a network with unknown weights can have.
///
/// By Zaslavsky's theorem, n hyperplanes cut a space of d dimensions into at most
/// C(n, 0) + … + C(n, d) regions. Within each region of the layers before it, a layer's neurons are
/// hyperplanes in the image of that region, which has no more dimensions than the narrowest of
/// those layers. So the layers' bounds multiply. Hyperplanes in general position reach the bound of
/// one.

#include <fmt/format.h>

#include <algorithm>

#include "hinge/evaluate/region_count.hpp"
#include "hinge/exact/random.hpp"
#include "hinge/proof/kinks.hpp"
#include "hinge/proof/methods/builders.hpp"
#include "hinge/proof/methods/methods.hpp"

namespace hinge::proof {
namespace {

constexpr int arrangement_draws = 300;

// `1 + 4 + 6`, or the ends of a long list.
std::string joined_text(std::vector<std::string> terms, const char* sign) {
  constexpr std::size_t most_written = 8;
  if (terms.size() > most_written) terms = {terms[0], terms[1], terms[2], "…", terms.back()};
  return fmt::format("{}", fmt::join(terms, sign));
}

Integer most_regions(const NetworkOf<Real>& network, Proof& proof) {
  Integer most = 1;
  std::vector<std::string> factors;
  std::size_t dimensions = network.inputs();
  for (const auto& layer : network.layers) {
    if (layer.activation.kind != Activation::identity) {
      std::vector<std::string> terms;
      Integer regions = 0;
      Integer choices = 1;
      for (std::size_t k = 0; k <= std::min(dimensions, layer.neurons()); ++k) {
        regions += choices;
        terms.push_back(choices.str());
        choices = choices * (layer.neurons() - k) / (k + 1);
      }
      proof.add(
          {Rule::zaslavsky,
           {counted(layer.neurons()), counted(dimensions), Real(Rational(regions)),
            joined_text(terms, " + "), layer.neurons() == 1 ? "neuron cuts" : "neurons cut"}});
      factors.push_back(regions.str());
      most *= regions;
    }
    dimensions = std::min(dimensions, layer.neurons());
  }
  if (factors.size() > 1) {
    proof.steps.push_back(
        {Rule::layers_multiply, {joined_text(factors, " × "), Real(Rational(most))}});
  }
  proof.steps.push_back({Rule::most_regions, {Real(Rational(most))}});
  return most;
}

// The points u at which t^d + u[d-1]·t^(d-1) + … + u[0] is 0 make a hyperplane for each t. Any d of
// them meet, at the polynomial with those roots, and no more can. Small roots keep that in the box.
Layer in_general_position(std::size_t neurons, std::size_t d, const Box& box) {
  Layer layer{Matrix(neurons, d), Vector(neurons), Activation::relu};
  const Rational shrink = box.empty() ? 1 : (d * neurons) + 1;
  for (std::size_t i = 0; i < neurons; ++i) {
    const auto term = [&](std::size_t k) {
      return power(Rational(i + 1), Integer(k)) * power(shrink, Integer(d - k));
    };
    layer.biases[i] = term(d);
    for (std::size_t j = 0; j < d; ++j) {
      const Side side = box.empty() ? Side{-1, 1} : box[j];
      layer.weights(i, j) = side.radius() == 0 ? 0 : term(j) / side.radius();
      layer.biases[i] -= layer.weights(i, j) * side.middle();
    }
  }
  return layer;
}

Outcome by_building(const Search& search, const Real& node, const Rational& wanted) {
  const auto& [network, box] = *as_region_count(node);
  std::vector<Network> tries;
  for (std::size_t neurons = network.layers[0].neurons(); neurons > 0; --neurons) {
    tries.push_back({{in_general_position(neurons, network.inputs(), box)}});
  }
  if (network.inputs() == 1 && network.layers.size() > 2) {
    std::ranges::copy(zigzags(hidden_widths(network), round_up(wanted) - 1),
                      std::back_inserter(tries));
  }
  for (const Network& each : tries) {
    const Vector point = point_with(search, network, each);
    if (holds_at(search, point)) return {.kind = Outcome::found, .point = point, .is_tidy = true};
  }
  Random random(1);
  for (int draw = 0; draw < arrangement_draws; ++draw) {
    const int reach = 1 + (draw % 4);
    const Vector point = map_entries(
        search.variables, [&](const Real&) { return Rational(random.integer(-reach, reach)); });
    if (holds_at(search, point)) return {.kind = Outcome::found, .point = point, .is_tidy = true};
  }
  return {};
}

}  // namespace

Outcome by_counting_regions(const Search& search) {
  std::vector<Real> counts = nodes_in(all_of(search.conditions));
  std::erase_if(counts, [](const Real& node) { return as_region_count(node) == nullptr; });
  if (counts.empty()) return {};

  // What is left when each count is any number within its bound.
  Search relaxed;
  Proof proof;
  for (const Real& count : counts) {
    const Real k = Real::variable("k");
    relaxed.bind({"k", {k}});
    relaxed.require(compare(k, Relation::greater_equal, 1));
    relaxed.require(compare(k, Relation::less_equal,
                            Rational(most_regions(as_region_count(count)->network, proof))));
  }
  for (const Formula& condition : search.conditions) {
    const Formula restated = with_values(condition, counts, relaxed.variables);
    if (!has_quantifier(restated) && variables_in(restated, search).empty())
      relaxed.require(restated);
  }
  const Outcome count = find_point(relaxed);
  if (count.kind == Outcome::none) return {Outcome::none, std::move(proof)};
  Outcome built =
      count.kind == Outcome::found ? by_building(search, counts[0], count.point[0]) : Outcome{};
  built.obstacles = {"Zaslavsky's bound does not settle it, and no network that was tried does"};
  return built;
}

}  // namespace hinge::proof
