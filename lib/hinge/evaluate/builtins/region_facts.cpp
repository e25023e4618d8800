// Questions about the straight pieces of a function or network.
#include <fmt/core.h>

#include <algorithm>

#include "hinge/base/budget.hpp"
#include "hinge/evaluate/builtins/builtins.hpp"
#include "hinge/evaluate/calculations.hpp"
#include "hinge/evaluate/format.hpp"
#include "hinge/evaluate/formulas.hpp"
#include "hinge/evaluate/lowering.hpp"
#include "hinge/evaluate/model.hpp"
#include "hinge/evaluate/regions.hpp"
#include "hinge/evaluate/smooth_minimum.hpp"
#include "hinge/regions/witness.hpp"
#include "hinge/symbolic/approximation.hpp"
#include "hinge/symbolic/graph.hpp"
#include "hinge/symbolic/lower.hpp"
#include "hinge/symbolic/pieces.hpp"

namespace hinge::inline evaluation {
namespace {

// The ranges after the function, one for each input. A function of one input may have none.
Box box_in(const Call& call) {
  const std::size_t inputs = inputs_of(call.arguments[0]).size();
  Box box;
  for (std::size_t i = 1; i < call.arguments.size(); ++i) {
    const auto& ends = call.get<VectorOf<Real>>(i, "a range such as [-1, 1]");
    if (ends.size() != 2) call.refuse("a range such as [-1, 1]", ends);
    box.push_back({to_fraction(ends[0]), to_fraction(ends[1])});
    if (box.back().low > box.back().high)
      throw Error("the range " + format(ends, Style::working) + " is empty");
  }
  if (box.size() == inputs || (inputs == 1 && box.empty())) return box;
  throw Error(fmt::format("{} needs a range such as [-1, 1] for each of the {} inputs, but has {}",
                          call.name, inputs, box.size()));
}

Stretch stretch_of(const Box& box) {
  return box.empty() ? Stretch{} : Stretch{box[0].low, box[0].high};
}

// The rows that have more than a point in `window`, cut to it. A window of one point keeps one row.
std::vector<RegionRow> clipped(std::vector<RegionRow> rows, const Stretch& window) {
  if (!window.from) return rows;
  std::vector<RegionRow> kept;
  for (RegionRow& row : rows) {
    auto& [from, to] = row.stretch;
    if (to && *to <= *window.from) continue;
    if (from && *from >= *window.to && !kept.empty()) break;
    from = from ? std::max(*from, *window.from) : *window.from;
    to = to ? std::min(*to, *window.to) : *window.to;
    kept.push_back(std::move(row));
  }
  return kept;
}

std::vector<RegionRow> pieces_in(const Call& call) {
  only_input(call.arguments[0]);
  const Stretch window = stretch_of(box_in(call));
  return clipped(map_entries(piecewise_of(call.arguments[0], call.context).pieces(),
                             [](const LinearPiece& piece) {
                               return RegionRow{piece.stretch, {}, piece.line};
                             }),
                 window);
}

// The kinks or the slopes of a function whose coefficients are not all fractions.
std::optional<Value> of_unknown_pieces(const Call& call, bool wants_slopes) {
  if (call.arguments.size() > 1 || piecewise_linear_network(call.arguments[0])) return std::nullopt;
  const Real x = only_input(call.arguments[0]);
  const Real output = only_output(call.arguments[0], {x}, call.context);
  if (std::ranges::all_of(nodes_of(output), [&](const Real& node) {
        return node.id() == x.id() || is_linear_or_relu(node);
      })) {
    return std::nullopt;
  }
  return map_entries(
      settled(kinks_or_slopes(output, x, wants_slopes, call.context.given), call.context),
      std::mem_fn(&Extended::finite));
}

Value kink_points(const Call& call) {
  if (auto points = of_unknown_pieces(call, false)) return *std::move(points);
  const auto pieces = pieces_in(call);
  VectorOf<Real> points;
  for (std::size_t i = 1; i < pieces.size(); ++i) points.emplace_back(*pieces[i].stretch.from);
  return points;
}

Value slopes(const Call& call) {
  if (auto found = of_unknown_pieces(call, true)) return *std::move(found);
  return map_entries(pieces_in(call),
                     [](const RegionRow& piece) { return Real(piece.line.slope); });
}

Value kinks(const Call& call) {
  const Value& function = call.arguments[0];
  if (call.arguments.size() == 1 && !piecewise_linear_network(function)) {
    // Its weights may be unknown, and then the count is left for the prover.
    const Real x = only_input(function);
    Real count = Real::make(Real::Op::kinks, {only_output(function, {x}, call.context), x});
    if (!count.rational() || !call.context.wants_working()) return count;
  }
  const Value points = kink_points(call);
  if (call.context.wants_working())
    call.context.note("the slope changes at " + format(points, Style::working));
  return Real(Rational(entries_of(points).size()));
}

// The region engine looks no further than the box, and counts without exact values.
bool suits_engine(const Value& function, const Box& box) {
  return box.size() > 1 || (!box.empty() && piecewise_linear_network(function) != nullptr);
}

// A network's regions are those of all its neurons, which its formula may no longer show.
Value with_exact_weights(const Value& function) {
  const auto* model = std::get_if<ModelPointer>(&function);
  if (!model || !(*model)->is_dense() || piecewise_linear_network(function)) return function;
  Value exact = make_model(map_parameters((*model)->real_network(), to_fraction));
  if (!piecewise_linear_network(exact)) refuse_curved();
  return exact;
}

// Regions that can only be counted: those of unknown weights, or of the whole space.
std::optional<RegionCount> only_counted(const Call& call) {
  const auto* model = std::get_if<ModelPointer>(&call.arguments[0]);
  if (!model || !(*model)->is_dense()) return std::nullopt;
  const bool is_everywhere = call.arguments.size() == 1;
  if ((*model)->exact() && (!is_everywhere || (*model)->inputs() == 1)) return std::nullopt;
  const NetworkOf<Real> network = (*model)->real_network();
  const bool is_unknown = std::ranges::any_of(parameters_of(network), &Real::has_variables);
  if (!is_unknown && !(*model)->exact()) return std::nullopt;
  for (const auto& layer : network.layers) {
    if (!is_piecewise_linear(layer.activation.kind)) refuse_curved();
  }
  return RegionCount{network, is_everywhere ? Box{} : box_in(call)};
}

Value regions(const Call& call) {
  if (auto count = only_counted(call))
    return std::make_shared<const Regions>(Regions{*std::move(count), {}});
  const Value function = with_exact_weights(call.arguments[0]);
  const Box box = box_in(call);
  const Network* network = piecewise_linear_network(function);
  Regions found{{},
                map_entries(inputs_of(function), [](const Real& x) { return x.name(); }),
                network != nullptr};
  if (suits_engine(function, box)) {
    found.source = BoxedNetwork{network_on(function, box, call.context), box};
  } else {
    found.source = network ? region_table(*network) : pieces_in(call);
  }
  return std::make_shared<const Regions>(std::move(found));
}

Attained extreme_in(const Call& call, bool greatest) {
  const Box box = box_in(call);
  if (suits_engine(call.arguments[0], box)) {
    const Network network = network_on(call.arguments[0], box, call.context);
    if (network.outputs() > 1) {
      throw Error(fmt::format("{} needs one output, not {}; pick one, as in (x, y) -> f(x, y)[1]",
                              call.name, network.outputs()));
    }
    return greatest ? maximum(network, box) : minimum(network, box);
  }
  const PiecewiseLinear function = piecewise_of(call.arguments[0], call.context);
  const auto found =
      greatest ? maximum(function, stretch_of(box)) : minimum(function, stretch_of(box));
  if (!found)
    throw Undefined("this function has no " + call.name +
                    " on the whole line; give a range such as [-1, 1]");
  return {found->value, {found->at}};
}

Least smooth_extreme(const Call& call, int side) {
  const VectorOf<Real> variables = inputs_of(call.arguments[0]);
  std::vector<RangedInput> inputs =
      map_entries(variables, [](const Real& x) { return RangedInput{x}; });
  for (std::size_t i = 1; i < call.arguments.size(); ++i) {
    const auto& ends = call.get<VectorOf<Real>>(i, "a range such as [-1, 1]");
    if (ends.size() != 2 || call.arguments.size() != inputs.size() + 1) {
      call.refuse("a range such as [-1, 1] for each input", ends);
    }
    if (!(estimated(ends[0]) <= estimated(ends[1])))
      throw Undecided("this range is not known to have a point");
    inputs[i - 1].ends = {ends[0], ends[1]};
  }
  const auto [outputs, blind_spots] = formulas_of(call.arguments[0], variables, call.context);
  if (!blind_spots.empty()) throw Undecided(blind_spots[0].reason);
  if (outputs.entries().size() != 1)
    call.refuse("a function that gives one number", value_of(outputs));
  const Real& output = outputs.entries()[0];
  const auto is_input = [&](const Real& x) {
    return std::ranges::count(variables, x.id(), &Real::id) > 0;
  };
  if (!std::ranges::all_of(free_variables(output), is_input)) {
    throw Undecided(
        "the " + call.name +
        " of a function with unknowns in it is not worked out; claim a bound with for all");
  }
  const auto least = smooth_minimum(-side * output, inputs, call.context);
  if (!least) {
    throw Undecided("no point was proved to give the " + call.name +
                    ", and there may be none; claim a bound with for all");
  }
  const Real value = -side * least->value;
  if (call.context.calculations != nullptr) {
    const Relation within = side > 0 ? Relation::less_equal : Relation::greater_equal;
    call.context.calculations->add(FoundExtreme{compare(output, within, value), variables,
                                                in_range(inputs, variables).parts, least->at});
  }
  return {value, least->at};
}

// Straight pieces with irrational weights give a value, but no point.
std::optional<Least> by_straight_pieces(const Call& call, bool greatest) {
  const auto is_of_fractions = [](const Value& range) { return are_fractions(entries_of(range)); };
  const bool is_everywhere = call.arguments.size() == 1 && inputs_of(call.arguments[0]).size() > 1;
  if ((is_everywhere && !piecewise_linear_network(call.arguments[0])) ||
      !std::all_of(call.arguments.begin() + 1, call.arguments.end(), is_of_fractions)) {
    return std::nullopt;
  }
  try {
    const auto [value, at] = extreme_in(call, greatest);
    return Least{value, map_entries(at, to_real)};
  } catch (const Stopped&) {
    throw;
  } catch (const Undecided&) {
    const auto value = enclosed_extreme(call.arguments[0], box_in(call), greatest, call.context);
    return value ? std::optional(Least{*value, {}}) : std::nullopt;
  }
}

Value extreme_of_function(bool greatest) {
  const auto body = [greatest](const Call& call) {
    const auto straight = by_straight_pieces(call, greatest);
    const auto [value, at] = straight ? *straight : smooth_extreme(call, greatest ? 1 : -1);
    if (call.context.wants_working() && !at.empty()) {
      call.context.note(fmt::format("the {} {} is reached at {}", call.name,
                                    format(value, Style::working), format(at, Style::working)));
    }
    return Real(value);
  };
  return share({body, 1, Function::any});
}

}  // namespace

void define_region_facts(Builtins& names) {
  names["kinks"] = share({kinks, 1, 2});
  names["kink_points"] = share({kink_points, 1, 2});
  names["slopes"] = share({slopes, 1, 2});
  names["regions"] = share({regions, 1, Function::any});
  names["maximum"] = extreme_of_function(true);
  names["minimum"] = extreme_of_function(false);
}

}  // namespace hinge::inline evaluation
