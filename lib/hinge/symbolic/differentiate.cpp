#include "hinge/symbolic/differentiate.hpp"

#include <algorithm>
#include <optional>
#include <unordered_map>

#include "hinge/symbolic/enclose.hpp"
#include "hinge/symbolic/graph.hpp"
#include "hinge/symbolic/operations.hpp"

namespace hinge::inline symbolic {
namespace {

using Op = Real::Op;
using Change = std::optional<Real>;  // nothing for a part that does not depend on the variable

// Zero times something, as provided() makes, says where a value is defined and nothing else.
Real without_guards(const Real& value) {
  return rewritten(value, [](const Real& part) {
    const Rational* scale = part.op() == Op::product ? part.operands()[0].rational() : nullptr;
    return scale != nullptr && *scale == 0 ? std::optional<Real>(0) : std::nullopt;
  });
}

// The slope of a node along its operand `k`. At a corner it is the one that training takes.
Real local_slope(const Real& node, std::size_t k) {
  const auto operands = node.operands();
  switch (node.op()) {
    case Op::sum: return 1;
    case Op::product: return operands[1 - k];
    case Op::power: return operands[1] * power(operands[0], operands[1] - 1);
    default: break;
  }
  if (node.operation() != nullptr) return node.operation()->slope(operands[0], node);
  throw Undecided("a count of kinks, or the like, has no derivative to work out");
}

// Carries the slope of a value back through its graph. Each node gets a share from each use of it.
class ReverseSweep {
 public:
  ReverseSweep(const Real& value, std::span<const Real> variables)
      : value_(value), variables_(variables) {
    for (const Real& variable : variables) shares_[variable.id()];
    const auto moves = [this](const Real& part) { return depends(part); };
    for (const Real& node : nodes_of(value)) {
      if (std::ranges::none_of(node.operands(), moves)) continue;
      shares_[node.id()];
      moving_.push_back(node);
    }
  }

  // The nodes that depend on the variables, each after its operands.
  const std::vector<Real>& moving() const { return moving_; }

  bool has_corners() const { return has_op(moving_, Op::relu) || has_op(moving_, Op::step); }

  std::vector<Real> slopes() && {
    if (depends(value_)) shares_[value_.id()].emplace_back(1);
    for (auto node = moving_.rbegin(); node != moving_.rend(); ++node) {
      const Real slope = Real::make(Op::sum, std::move(shares_[node->id()]));
      for (std::size_t k = 0; k < node->operands().size(); ++k) {
        spend();
        const Real& operand = node->operands()[k];
        if (depends(operand)) shares_[operand.id()].push_back(local_slope(*node, k) * slope);
      }
    }
    std::vector<Real> all;
    for (const Real& variable : variables_)
      all.push_back(Real::make(Op::sum, shares_[variable.id()]));
    return all;
  }

 private:
  bool depends(const Real& part) const { return shares_.contains(part.id()); }

  const Real& value_;
  std::span<const Real> variables_;
  std::vector<Real> moving_;
  std::unordered_map<const void*, std::vector<Real>> shares_;
};

// Follows a small move of the variable through a graph, taking each `step` to stay as it is.
struct ForwardSweep {
  const Real& variable;
  int direction;
  bool met_a_corner = false;

  Real through(const Real& value) {
    const auto rule = [this](const Real& part, const std::vector<Change>& in) -> Change {
      if (part.id() == variable.id()) return direction;

      if (std::none_of(in.begin(), in.end(), [](const Change& each) { return each.has_value(); })) {
        return std::nullopt;
      }
      return chain_rule(part, map_entries(in, [](const Change& each) { return each.value_or(0); }));
    };
    return fold<Change>(value, rule).value_or(0);
  }

  Real chain_rule(const Real& part, const std::vector<Real>& slopes) {
    if (part.op() == Op::sum) return Real::make(Op::sum, slopes);
    const Real& u = part.operands()[0];
    const Real& du = slopes[0];
    Real change = local_slope(part, 0) * du;
    if (part.op() == Op::product) return change + (local_slope(part, 1) * slopes[1]);
    if (part.op() != Op::relu) return change;
    // From the corner itself, relu follows its input up but not down.
    met_a_corner = true;
    return change + is_zero(u) * relu(du);
  }
};

bool is_sloping_line(const Real& value, const Real& variable) {
  const Real slope = one_sided_slope(value, variable, 1);
  return slope.rational() && *slope.rational() != 0 && !has_op(nodes_of(value), Op::step);
}

// What `value` tends to from one side: each `step` gets the value that it has just there.
Real limit_from(int side, const Real& value, const Real& variable) {
  return rewritten(value, [&](const Real& part) -> std::optional<Real> {
    if (part.op() != Op::step) return std::nullopt;
    const Real& input = part.operands()[0];
    if (!involves(input, variable)) return std::nullopt;
    if (!is_sloping_line(input, variable)) {
      throw Undecided(
          "the derivative of a step is worked out only where its input is a sloping line");
    }
    const bool rises = one_sided_slope(input, variable, 1).signs().single() == side;
    return rises ? 1 - step(-input) : part;
  });
}

// What stands under each root that may be given 0. The root of a sloping line does end there.
std::vector<Real> roots_in(const Real& value, const Real& variable) {
  std::vector<Real> found;
  for (const Real& node : nodes_of(value)) {
    if (node.op() != Op::sqrt) continue;
    const Real& under = node.operands()[0];
    if (under.signs().zero && involves(under, variable) && !is_sloping_line(under, variable)) {
      found.push_back(under);
    }
  }
  return found;
}

// The whole gradient of a value in one sweep. Its blind spots are those of roots_in().
Gradient swept(ReverseSweep sweep, const Real& value, std::span<const Real> variables) {
  Gradient gradient{{}, provided(0, value), {}};
  for (const Real& node : sweep.moving()) {
    if (node.op() != Op::sqrt || !node.operands()[0].signs().zero) continue;
    ReverseSweep under(node.operands()[0], variables);
    const auto is_steady = [](const Real& slope) {
      return slope.rational() && *slope.rational() != 0;
    };
    if (under.has_corners() || std::ranges::none_of(std::move(under).slopes(), is_steady)) {
      gradient.blind_spots.push_back(node.operands()[0]);
    }
  }
  gradient.formulas = std::move(sweep).slopes();
  return gradient;
}

// A step can keep an operand from 0 at the very point that it tends to 0 from one side.
void add_hidden_edges(const Real& value, const Real& variable, std::vector<Real>& found) {
  for (const Real& node : nodes_of(value)) {
    if (!node.demand() && node.op() != Op::sqrt) continue;
    for (const int side : {-1, 1}) {
      Real limit = limit_from(side, node.operands()[0], variable);
      if (limit.id() != node.operands()[0].id()) found.push_back(std::move(limit));
    }
  }
}

// Whether no relu or step among `nodes` is at its corner. Near such a point each is a straight
// line.
bool is_clear_of_corners(std::span<const Real> nodes, std::span<const Real> variables,
                         std::span<const Real> point) try {
  if (std::ranges::any_of(point, &Real::has_variables)) return false;
  std::vector<Real> inputs;
  for (const Real& node : nodes) {
    if (node.op() == Op::relu || node.op() == Op::step) inputs.push_back(node.operands()[0]);
  }
  return std::ranges::all_of(substitute(inputs, variables, point), [](const Real& input) {
    return !input.has_variables() && !enclose(input).signs().zero;
  });
} catch (const Undefined&) {
  return false;
}

}  // namespace

Slope derivative(const Real& value, const Real& variable) {
  const Real right = limit_from(1, value, variable);
  const Real left = limit_from(-1, value, variable);
  ForwardSweep rightwards{variable, 1};
  Slope slope{rightwards.through(right), provided(0, value), roots_in(value, variable)};
  const bool may_jump = left.id() != right.id();
  if (!rightwards.met_a_corner && !may_jump) return slope;

  Real is_smooth = is_zero(slope.formula + ForwardSweep{variable, -1}.through(left));
  if (may_jump) {
    is_smooth = is_smooth * is_zero(right - value) * is_zero(left - value);
    add_hidden_edges(value, variable, slope.blind_spots);
  }
  slope.domain = provided(slope.domain, 1 / is_smooth);
  return slope;
}

Real one_sided_slope(const Real& value, const Real& variable, int side) {
  return side * ForwardSweep{variable, side}.through(without_guards(value));
}

Slope training_slope(const Real& value, const Real& variable) {
  auto [formulas, domain, blind_spots] = training_gradient(value, {&variable, 1});
  return {std::move(formulas[0]), std::move(domain), std::move(blind_spots)};
}

Gradient training_gradient(const Real& value, std::span<const Real> variables) {
  const Real bare = without_guards(value);
  return swept(ReverseSweep(bare, variables), value, variables);
}

Gradient exact_gradient(const Real& value, std::span<const Real> variables,
                        std::span<const Real> point) {
  if (ReverseSweep sweep(value, variables);
      sweep.has_corners() ? is_clear_of_corners(sweep.moving(), variables, point)
                          : variables.size() > 1) {
    return swept(std::move(sweep), value, variables);
  }
  Gradient gradient;
  std::vector<Real> domains;
  for (const Real& variable : variables) {
    auto [formula, domain, blind_spots] = derivative(value, variable);
    gradient.formulas.push_back(std::move(formula));
    domains.push_back(std::move(domain));
    std::ranges::move(blind_spots, std::back_inserter(gradient.blind_spots));
  }
  gradient.domain = Real::make(Op::sum, std::move(domains));
  return gradient;
}

}  // namespace hinge::inline symbolic
