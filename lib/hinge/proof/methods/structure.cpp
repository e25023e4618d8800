/// @file
/// Claims over all weights that the shape of a network settles.

#include <algorithm>
#include <map>

#include "hinge/exact/random.hpp"
#include "hinge/proof/block.hpp"
#include "hinge/proof/forms.hpp"
#include "hinge/proof/kinks.hpp"
#include "hinge/proof/methods/builders.hpp"
#include "hinge/proof/methods/methods.hpp"
#include "hinge/proof/solver/trust.hpp"
#include "hinge/proof/wording.hpp"
#include "hinge/symbolic/differentiate.hpp"
#include "hinge/symbolic/graph.hpp"
#include "hinge/symbolic/lower.hpp"

namespace hinge::proof {
namespace {

constexpr int max_listed_counts = 32;
constexpr int nudges = 2000;

// The search that is left when each count is just a whole number within its bound.
std::optional<Search> counts_alone(const Search& search, Proof& proof) {
  const std::vector<Real> counts = counts_in(all_of(search.conditions));
  Search relaxed;
  Forms forms;
  const Real input = Real::variable("x");
  std::map<std::size_t, Real> by_form;
  std::vector<Real> stand_ins;
  for (const Real& count : counts) {
    const Real function = substitute(count.operands()[0], count.operands().last(1), {&input, 1});
    const auto [entry, is_new] =
        by_form.try_emplace(forms.number_of(function), Real::variable("k"));
    const Real& k = stand_ins.emplace_back(entry->second);
    if (!is_new) continue;
    const auto bound = bound_kinks(count.operands()[0], count.operands()[1]);
    if (!bound) return std::nullopt;
    proof.add(bound->proof);

    relaxed.bind({"k", {k}});
    relaxed.require(compare(k, Relation::greater_equal, 0));
    relaxed.require(compare(k, Relation::less_equal, Rational(bound->most)));
    if (bound->most > max_listed_counts) continue;
    std::vector<Formula> choices;
    for (int n = 0; n <= bound->most; ++n) choices.push_back(compare(k, Relation::equal, n));
    relaxed.require(any_of(std::move(choices)));
  }
  for (const Formula& condition : search.conditions) {
    const Formula restated = with_values(condition, counts, stand_ins);
    if (!has_quantifier(restated) && variables_in(restated, search).empty())
      relaxed.require(restated);
  }
  return relaxed;
}

// A count between those of two zigzags usually comes of moving a weight or two.
Outcome by_nudging(const Search& search, const std::vector<Vector>& starts) {
  Random random(1);
  const auto last = static_cast<std::int64_t>(search.variables.size()) - 1;
  for (std::size_t trial = 0; trial < nudges; ++trial) {
    Vector point = starts[trial % starts.size()];
    for (auto moves = random.integer(1, 3); moves > 0; --moves) {
      const Rational move(random.integer(-6, 6), 2);
      point[static_cast<std::size_t>(random.integer(0, last))] += move;
    }
    if (holds_at(search, point)) return {Outcome::found, {}, point};
  }
  return {};
}

// Whether a range that is one stretch of the line goes on to both sides of `x`.
bool is_inside(const Search& range, const Rational& x) {
  return holds_at(range, {x - 1e-9_q}) && holds_at(range, {x + 1e-9_q});
}

Outcome match_pieces(const Search& search, const Search& range, const KinkBound& bound,
                     const PiecewiseLinear& target) {
  const auto* network = unknown_network(search);
  if (network && network->layers.size() == 2) {
    const Vector point = point_with(search, *network, one_layer_for(target));
    if (holds_at(search, point)) return {.kind = Outcome::found, .point = point, .is_tidy = true};
  }

  const auto needed = std::count_if(target.kinks().begin(), target.kinks().end(),
                                    [&](const Rational& x) { return is_inside(range, x); });
  if (bound.most >= needed) return {};
  Outcome outcome{Outcome::none, bound.proof};
  outcome.proof.add({Rule::kinks_needed, {Real(Rational(needed))}});
  // A handful of points is a proof that can be checked by hand, so give that too if it is quick.
  if (search.variables.size() <= 4) {
    const Reliance aside;  // the count of kinks is proof enough
    const Outcome points = within_share(80, [&] { return by_few_points(search); });
    if (points.kind == Outcome::none && points.proof.rule == Rule::few_points) {
      Proof demands = points.proof;
      demands.steps.pop_back();
      outcome.proof.add(std::move(demands));
    }
  }
  return outcome;
}

// A smooth function is straight nowhere near a point at which its second derivative is not 0.
Outcome match_curve(const Search& range, const Real& target) {
  const std::vector<Real> nodes = nodes_of(target);
  if (has_op(nodes, Real::Op::relu) || has_op(nodes, Real::Op::step) || has_count(nodes)) return {};
  const Real& x = range.variables[0];
  const Real second_derivative =
      provided(derivative(derivative(target, x).formula, x).formula, target);
  Search curved = range;
  curved.require(compare(second_derivative, Relation::not_equal, 0));
  const auto [from, to] = limits_of(range)[0].stretch;
  if (from) curved.require(compare(x, Relation::greater, *from));
  if (to) curved.require(compare(x, Relation::less, *to));
  const Outcome at = by_samples(curved);
  if (at.kind != Outcome::found || !is_inside(range, at.point[0])) return {};
  return {Outcome::none, {Rule::curved, {point_text(range, at)}}};
}

}  // namespace

Outcome by_counting_kinks(const Search& search) {
  if (counts_in(all_of(search.conditions)).empty()) return {};
  Proof proof;
  const auto relaxed = counts_alone(search, proof);
  if (!relaxed) return {};
  const Outcome count = find_point(*relaxed);
  if (count.kind == Outcome::none) {
    if (count.proof.uses(Rule::solver)) proof.add(count.proof);
    return {Outcome::none, std::move(proof)};
  }

  const auto* network = unknown_network(search);
  if (count.kind == Outcome::unknown || !network) return {};
  std::vector<Vector> starts;
  for (const Network& zigzag : zigzags(hidden_widths(*network), round_up(count.point[0]))) {
    starts.push_back(point_with(search, *network, zigzag));
    if (holds_at(search, starts.back())) {
      return {.kind = Outcome::found, .point = starts.back(), .is_tidy = zigzag.layers.size() == 2};
    }
  }
  return by_nudging(search, starts);
}

Outcome by_matching_kinks(const Search& search) {
  for (const Formula& condition : search.conditions) {
    if (condition.kind != Formula::for_all) continue;
    const Block block(condition);
    const auto& [binders, variables, ends] = block.range;
    if (variables.size() != 1 || !std::all_of(ends.begin(), ends.end(), is_limit)) continue;
    if (block.body.kind != Formula::comparison || block.body.relation != Relation::equal) continue;

    Real model = block.body.left;
    Real target = block.body.right;
    const auto is_known = [&](const Real& side) {
      return variables_in(compare(side, Relation::equal, 0), search).empty();
    };
    if (!is_known(target)) std::swap(model, target);
    if (!is_known(target)) continue;
    const auto bound = bound_kinks(model, variables[0]);
    if (!bound) continue;

    const auto pieces = as_piecewise_linear(target, variables[0]);
    Outcome outcome = pieces ? match_pieces(search, block.range, *bound, *pieces)
                             : match_curve(block.range, target);
    if (outcome.kind != Outcome::unknown) return outcome;
  }
  return {};
}

}  // namespace hinge::proof
