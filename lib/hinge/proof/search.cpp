#include "hinge/proof/search.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>

#include "hinge/base/budget.hpp"
#include "hinge/symbolic/enclose.hpp"

#include "hinge/proof/closed.hpp"
#include "hinge/proof/methods/methods.hpp"
#include "hinge/proof/solver/trust.hpp"
#include "hinge/regions/witness.hpp"

namespace hinge::proof {
namespace {

// A condition that compares a variable with a value that has none.
struct Bound {
  Real variable;
  Real end;
  Signs excess;  // the signs of variable - end
};

std::optional<Bound> as_bound(const Formula& condition) {
  if (condition.kind != Formula::comparison) return std::nullopt;
  const Signs signs = Signs::of(condition.relation);
  if (condition.left.op() == Real::Op::variable && !condition.right.has_variables()) {
    return Bound{condition.left, condition.right, signs};
  }
  if (condition.right.op() == Real::Op::variable && !condition.left.has_variables()) {
    return Bound{condition.right, condition.left, signs * Signs::only(-1)};
  }
  return std::nullopt;
}

void narrow(Limits& limits, const Bound& bound) {
  const Rational* exact = bound.end.rational();
  const Enclosure around = enclose(bound.end);
  if (!around.bounded()) return;
  auto& [from, to] = limits.stretch;
  if (!bound.excess.negative) {
    const Rational end = exact ? *exact : around.lower();
    from = std::max(end, from.value_or(end));
  }
  if (!bound.excess.positive) {
    const Rational end = exact ? *exact : around.upper();
    to = std::min(end, to.value_or(end));
  }
  limits.open = limits.open || !exact || !bound.excess.zero;
  limits.signs = limits.signs & (around.signs() + bound.excess);
}

// The last condition is the claim, denied. It may be a line in one variable that a limit rules out.
std::optional<Proof> by_one_limit(const Search& search) {
  constexpr std::size_t deepest_line = 5;
  const Formula& last = search.conditions.back();
  if (last.kind != Formula::comparison || last.left.depth() + last.right.depth() > deepest_line ||
      std::ranges::any_of(nodes_in(last), &Real::operation) ||
      nodes_in(last).size() > 2 * deepest_line)
    return std::nullopt;
  const auto denied = as_bound(as_limit(last));
  if (!denied || !denied->end.rational()) return std::nullopt;
  for (const Formula& condition :
       std::span(search.conditions).first(search.conditions.size() - 1)) {
    const auto bound = as_bound(condition);
    if (!bound || bound->variable.id() != denied->variable.id() || !bound->end.rational()) continue;
    const Signs excess = bound->excess + (bound->end - denied->end).signs();
    if ((excess & denied->excess) == Signs{false, false, false})
      return Proof{Rule::given, {negated(last), condition}};
  }
  return std::nullopt;
}

Outcome by_limits(const Search& search) {
  if (auto proof = search.conditions.empty() ? std::nullopt : by_one_limit(search))
    return none_by(std::move(proof));
  if (search.variables.empty() && !has_quantifier(all_of(search.conditions)) &&
      closed_truth(all_of(search.conditions)) == false) {
    Proof proof;
    for (const Formula& leaf : leaves_of(all_of(search.conditions))) {
      if (closed_truth(leaf) == false) proof.add({Rule::numbers, {negated(leaf)}});
    }
    return {Outcome::none, std::move(proof)};
  }
  const auto limits = limits_of(search);
  for (std::size_t i = 0; i < limits.size(); ++i) {
    const auto& [from, to] = limits[i].stretch;
    if ((!from || !to || *from <= *to) && limits[i].signs != Signs{false, false, false}) continue;
    std::vector<Formula> crossed = search.conditions;
    std::erase_if(crossed, [&](const Formula& condition) {
      const auto bound = as_bound(condition);
      return !bound || bound->variable.id() != search.variables[i].id();
    });
    return {Outcome::none, {Rule::crossed_limits, {search.variables[i], all_of(crossed)}}};
  }
  return {Outcome::found, {}, simplest_point(limits)};
}

// These two always answer in the end. Once the other methods have had a round, each is left to
// finish rather than started again and again.
Outcome to_the_end(const std::function<Outcome()>& method) {
  if (work_left() <= first_round) return method();
  const Unmetered from_here;
  return method();
}

Outcome on_a_large_network(const Search& search) {
  return to_the_end([&] { return by_linear_bounds(search, NetworkSize::large); });
}

Outcome on_the_whole_box(const Search& search) {
  return to_the_end([&] { return on_the_box(search); });
}

// In one variable subdivision soon ends, even where it fails, so it can be given most of the work.
Outcome by_halving_a_stretch(const Search& search) {
  return search.variables.size() == 1 ? by_subdivision(search, 1000) : Outcome{};
}

struct Method {
  Outcome (*run)(const Search&);
  int percent;                 // of the work that is left
  Steps most = unlimited;      // for a method that seldom succeeds late if it has not early
  bool checks_points = false;  // whether it runs holds_at() itself, where that takes a proof
};

constexpr Steps little = first_round / 4;
constexpr Steps much = 3 * first_round;

thread_local bool has_run_short = false;

// The quick and the complete come first.
constexpr std::array<Method, 30> methods{{
    {by_limits, 20},
    {by_signs, 20},
    {on_the_line, 80},
    {on_a_large_network, 90},
    {on_the_whole_box, 40},
    {by_counting_kinks, 40},
    {by_counting_regions, 60},
    {by_matching_kinks, 30},
    {by_alternation, 30},
    {.run = by_joining_points, .percent = 70, .checks_points = true},
    {by_algebra, 25},
    {by_samples, 15},
    {by_bounding_roundings, 60},
    {by_halving_a_stretch, 85},
    {[](const Search& search) { return by_subdivision(search, 200); }, 15},
    {by_estimates, 5},
    {on_the_equations, 10, little},
    {by_output_layer, 20},
    {by_training, 40},
    {by_solving, 5, little},
    {by_analysis, 60, much},
    {by_neighbourhood, 30, much},
    {by_far_ends, 15, much},
    {by_using_givens, 40, much},
    {by_instance, 50, much},
    {by_few_points, 60},
    {[](const Search& search) { return by_linear_bounds(search, NetworkSize::small); }, 30},
    {by_solver, 75},
    {by_sign_change, 30},
    {by_subdivision_and_tails, 90},
}};

// An exact point rests on its check alone, however it was found.
Outcome checked_offer(const Method& method, const Search& search) {
  Outcome offer;
  {
    Reliance reliance;
    offer = method.run(search);
    if (offer.kind != Outcome::found || !offer.upper.empty() || method.checks_points) {
      reliance.keep();
      return offer;
    }
  }
  return holds_at(search, offer.point) ? offer : Outcome{};
}

// A method that has had all that it can use is not worth another round.
Outcome within_its_share(const Method& method, const Search& search) {
  const auto offer = [&] { return checked_offer(method, search); };
  if (work_left() / 100 * method.percent < method.most) return within_share(method.percent, offer);
  const WorkLimit limit(method.most);
  const bool had_run_short = has_run_short;
  Outcome outcome = within_share(100, offer);
  has_run_short = had_run_short;
  return outcome;
}

}  // namespace

Search without(Search search, std::size_t condition) {
  search.conditions.erase(search.conditions.begin() + static_cast<std::ptrdiff_t>(condition));
  return search;
}

bool runs_short(const std::function<void()>& attempt) {
  has_run_short = false;
  attempt();
  return has_run_short;
}

void Search::bind(const Binder& binder) {
  binders.push_back(binder);
  variables.insert(variables.end(), binder.variables.begin(), binder.variables.end());
}

void Search::require(const Formula& condition) {
  for (Formula& part : joined_by(Formula::all_of, normal(condition))) {
    conditions.push_back(std::move(part));
  }
}

Outcome none_by(std::optional<Proof> proof) {
  return proof ? Outcome{Outcome::none, *std::move(proof)} : Outcome{};
}

Outcome find_point(const Search& search) {
  Outcome given_up;
  for (const Method& method : methods) {
    Outcome outcome = within_its_share(method, search);
    // All but these take a last condition that is a limit as part of the range, and refute another.
    if (outcome.kind == Outcome::none && method.run != by_limits && method.run != by_analysis &&
        method.run != by_solver && as_bound(search.conditions.back())) {
      outcome.proof = {Rule::fail_if, {search.conditions.back()}, {std::move(outcome.proof)}};
    }
    if (outcome.kind != Outcome::unknown) return outcome;
    std::ranges::move(outcome.obstacles, std::back_inserter(given_up.obstacles));
  }
  return given_up;
}

bool holds_at(const Search& search, const Vector& point) {
  try {
    return closed_truth(at_point(all_of(search.conditions), search.variables, point)) == true;
  } catch (const Error&) {  // undefined there, or too long to work out
    return false;
  }
}

Outcome within_share(int percent, const std::function<Outcome()>& attempt) {
  const WorkLimit share(work_left() == unlimited ? unlimited : work_left() / 100 * percent);
  try {
    Reliance reliance;
    Outcome outcome = attempt();
    if (outcome.kind != Outcome::unknown) reliance.keep();
    return outcome;
  } catch (const OutOfTime&) {
    throw;
  } catch (const OutOfWork&) {
    has_run_short = true;
    return {};
  } catch (const Undecided& reason) {
    return {.obstacles = {reason.what()}};
  } catch (const LimitPassed& reason) {
    return {.obstacles = {reason.what()}};
  } catch (const Undefined& reason) {
    return {.obstacles = {reason.what()}};
  }
}

Rational Limits::simplest() const {
  Rational value = simplest_in(stretch);
  const bool left_out = open && (value == stretch.from || value == stretch.to);
  return left_out && stretch.from != stretch.to ? simplest_inside(stretch) : value;
}

bool is_limit(const Formula& condition) {
  return as_bound(condition) && condition.relation != Relation::not_equal;
}

Formula as_limit(const Formula& comparison) {
  const Real gap = comparison.left - comparison.right;
  const std::vector<Real> variables = free_variables(gap);
  if (variables.size() != 1 || is_limit(comparison) || !gap.is_total()) return comparison;
  const auto line = algebra::Algebra().coefficients(gap, variables[0]);
  if (!line || line->size() != 2 || !line->back().rational()) return comparison;
  const Real end = -line->front() / line->back();
  return *line->back().rational() > 0 ? compare(variables[0], comparison.relation, end)
                                      : compare(end, comparison.relation, variables[0]);
}

std::vector<Limits> limits_of(const Search& search) {
  std::unordered_map<const void*, Limits> found;
  for (const Formula& condition : search.conditions) {
    if (const auto bound = as_bound(condition)) narrow(found[bound->variable.id()], *bound);
  }
  return map_entries(search.variables, [&](const Real& variable) { return found[variable.id()]; });
}

KnownSigns known_signs(const Search& search) {
  KnownSigns known;
  const auto limits = limits_of(search);
  for (std::size_t i = 0; i < limits.size(); ++i) known[search.variables[i].id()] = limits[i].signs;
  return known;
}

Vector simplest_point(const std::vector<Limits>& limits) {
  return map_entries(limits, [](const Limits& each) { return each.simplest(); });
}

Formula beyond_limits(const Search& search) {
  std::vector<Formula> rest = search.conditions;
  std::erase_if(rest, [](const Formula& condition) {
    const auto bound = as_bound(condition);
    return bound && bound->end.rational() && bound->excess.zero;
  });
  return all_of(std::move(rest));
}

std::vector<std::size_t> variables_in(const Formula& formula, const Search& search) {
  std::unordered_set<const void*> present;
  for (const Real& node : nodes_in(formula)) present.insert(node.id());
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < search.variables.size(); ++i) {
    if (present.contains(search.variables[i].id())) places.push_back(i);
  }
  return places;
}

}  // namespace hinge::proof
