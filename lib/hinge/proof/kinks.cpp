#include "hinge/proof/kinks.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "hinge/symbolic/differentiate.hpp"
#include "hinge/symbolic/graph.hpp"

namespace hinge::proof {
namespace {

using Op = Real::Op;

constexpr int max_spelt_kinks = 40;

// A value that depends on x is a weighted sum of sources, plus a constant. Source 0 is x itself,
// and every other is a relu.
using Sources = std::set<std::size_t>;

class KinkCounter {
 public:
  explicit KinkCounter(const Real& variable) : variable_(variable) {}

  // Throws Undecided for anything but a piecewise-linear function of the variable.
  Sources sources_of(const Real& part, const std::vector<Sources>& in) {
    if (part.id() == variable_.id()) return {0};
    Sources all;
    for (const Sources& each : in) all.insert(each.begin(), each.end());
    if (all.empty() || part.op() == Op::sum) return all;
    if (part.op() == Op::product && (in[0].empty() || in[1].empty())) return all;
    if (part.op() != Op::relu) throw Undecided("not piecewise linear");

    // relu(z) and relu(-z), as in abs and leaky_relu, bend at the same points.
    Real sum = part.operands()[0];
    if (sum.op() == Op::product && sum.operands()[0].rational()) sum = Real(sum.operands()[1]);
    const Neuron& only = neurons_[*all.begin()];
    const bool chained = all.size() == 1 && only.chain_depth >= 0;
    neurons_.push_back({all, sum.id(), chained ? only.chain_depth + 1 : -1});
    return {neurons_.size() - 1};
  }

  // A bound on the points at which any of the sources has a kink.
  Integer most(const Sources& sources) {
    spend();
    if (sources.empty() || sources == Sources{0}) return 0;
    if (const auto known = known_.find(sources); known != known_.end()) return known->second;
    const int depth = neurons_[*sources.begin()].chain_depth;
    if (sources.size() == 1 && depth > 2) {
      used_chain_ = true;
      return 2;
    }
    // Layer by layer: the kinks of what feeds these relus, and those that they add.
    Sources feeding;
    for (const std::size_t source : sources) {
      feeding.insert(neurons_[source].inputs.begin(), neurons_[source].inputs.end());
    }
    Integer layered = most(feeding);
    std::set<const void*> sums;
    for (const std::size_t source : sources) {
      const bool is_new = source != 0 && !feeding.contains(source);
      if (is_new && sums.insert(neurons_[source].sum).second)
        layered += crossings(neurons_[source].inputs);
    }
    layers_[sources] = {feeding, sums.size(), layered};
    // Or one by one, which is less for a sum of long chains.
    if (sources.size() > 1) {
      Integer separate = 0;
      for (const std::size_t source : sources) separate += most({source});
      layered = std::min(layered, separate);
    }
    return known_[sources] = layered;
  }

  // How the bound grew from one layer to the next, if that is how it was found.
  std::vector<Proof> layer_steps(Sources sources) const {
    std::vector<Proof> steps;
    while (used_depth_ && layers_.contains(sources)) {
      const auto& [feeding, relus, total] = layers_.at(sources);
      if (total != known_.at(sources)) return {};
      const Integer before = known_.contains(feeding) ? known_.at(feeding) : 0;
      if (before == 0 && feeding != Sources{0}) return {};  // a chain has a bound of its own
      steps.insert(steps.begin(),
                   {Rule::layer_adds,
                    {counted(relus), Real(Rational(total - before)), Real(Rational(total))}});
      sources = feeding;
    }
    return steps;
  }

  Proof rules_used() const {
    if (neurons_.size() == 1) return {.steps = {{Rule::straight_line}}};
    Proof proof{.steps = {{Rule::kinks_add_up},
                          {used_depth_ ? Rule::crossing_pieces : Rule::crossing_once}}};
    if (used_pair_) proof.add({Rule::crossing_twice});
    if (used_chain_) proof.add({Rule::chain});
    return proof;
  }

 private:
  struct Neuron {
    Sources inputs;
    const void* sum;
    int chain_depth;  // relus on the way from x, if each has just one source; otherwise -1
  };

  struct Layer {
    Sources feeding;
    std::size_t relus = 0;
    Integer most;  // with the kinks of what feeds it
  };

  // How often a weighted sum of these sources can cross a level between its kinks.
  Integer crossings(const Sources& inputs) {
    const auto depth = [&](std::size_t source) { return neurons_[source].chain_depth; };
    if (inputs.size() == 1 && depth(*inputs.begin()) >= 0) return 1;  // it never turns back
    used_depth_ = true;
    // Of its three slopes one is 0, or the middle one is the sum of the others: they cannot zigzag.
    if (inputs.size() == 2 && depth(*inputs.begin()) == 1 && depth(*inputs.rbegin()) == 1) {
      used_pair_ = true;
      return 2;
    }
    return most(inputs) + 1;
  }

  const Real& variable_;
  std::vector<Neuron> neurons_{{{}, nullptr, 0}};
  std::map<Sources, Integer> known_;
  std::map<Sources, Layer> layers_;
  bool used_chain_ = false;
  bool used_depth_ = false;
  bool used_pair_ = false;
};

}  // namespace

std::optional<KinkBound> bound_kinks(const Real& function, const Real& variable) {
  KinkCounter counter(variable);
  try {
    const auto sources = fold<Sources>(
        function, [&](const Real& part, const auto& in) { return counter.sources_of(part, in); });
    const Integer most = counter.most(sources);
    KinkBound bound{most, counter.rules_used()};
    bound.proof.add({Rule::most_kinks, {Real(Rational(most))}, counter.layer_steps(sources)});
    return bound;
  } catch (const Stopped&) {
    throw;
  } catch (const Undecided&) {
    return std::nullopt;
  }
}

Formula has_kinks(const Real& function, const Real& variable, int count) {
  if (count == 0) return all_of({});
  std::vector<Binder> points;
  std::vector<Formula> claims;
  for (int k = 0; k < count; ++k) {
    const Real t = Real::variable("t");
    if (k > 0) claims.push_back(compare(points.back().variables[0], Relation::less, t));
    points.push_back({"t", {t}});
    const auto at_t = [&](int direction) {
      return substitute(one_sided_slope(function, variable, direction), {&variable, 1}, {&t, 1});
    };
    claims.push_back(compare(at_t(-1), Relation::not_equal, at_t(1)));
  }
  return quantified(Formula::exists, std::move(points), all_of({}), all_of(std::move(claims)));
}

std::vector<Real> counts_in(const Formula& formula) {
  std::vector<Real> nodes = nodes_in(formula);
  std::erase_if(nodes, [](const Real& node) { return node.op() != Op::kinks; });
  return nodes;
}

Formula spell_out_kinks(const Formula& comparison) {
  const Real count = counts_in(comparison).back();
  const Real& function = count.operands()[0];
  const Real& variable = count.operands()[1];
  const auto bound = bound_kinks(function, variable);
  if (!bound) throw Undecided("kinks are counted only for a piecewise-linear function");
  if (bound->most > max_spelt_kinks) throw Undecided("there are too many possible kinks for Z3");
  const int most = bound->most.convert_to<int>();

  const auto given = [&](int k) {
    return with_values(comparison, {&count, 1}, std::vector<Real>{k});
  };
  const auto truth_at = [&](int k) {
    return truth_by_signs(given(k), [](const Real& gap) { return gap.signs(); });
  };
  std::vector<Formula> cases;
  for (int first = 0, last = 0; first <= most; first = ++last) {
    const Truth truth = truth_at(first);
    if (truth == false) continue;
    // A run of counts for which it is plainly true is one case.
    while (truth && last < most && truth_at(last + 1) == true) ++last;
    std::vector<Formula> parts{has_kinks(function, variable, first)};
    if (!truth) parts.push_back(given(first));
    if (last < most) parts.push_back(negated(has_kinks(function, variable, last + 1)));
    cases.push_back(all_of(std::move(parts)));
  }
  return any_of(std::move(cases));
}

}  // namespace hinge::proof
