#include "hinge/proof/analysis/goal.hpp"

#include <algorithm>
#include <array>

#include "hinge/proof/analysis/rules.hpp"
#include "hinge/proof/analysis/survey.hpp"
#include "hinge/proof/decide.hpp"
#include "hinge/proof/methods/methods.hpp"
#include "hinge/symbolic/lower.hpp"

namespace hinge::proof::analysis {
namespace {

constexpr int max_nested_goals = 60;
constexpr std::size_t most_doubted_givens = 4;
constexpr std::size_t most_variables_at_once = 4;

// With the given equations, any two values that they make 0 would look the same.
algebra::Algebra without_equations(Goal goal) {
  std::erase_if(goal.given, [](const Formula& each) { return each.relation == Relation::equal; });
  return goal.algebra();
}

// The given that says the same as `comparison`, or more.
std::optional<Proof> as_given(const Goal& goal, const Formula& comparison) {
  const Unmetered aside;  // it is known to be so, and this only words it
  algebra::Algebra algebra = without_equations(goal);
  const Real gap = comparison.left - comparison.right;
  for (const Formula& given : goal.given) {
    for (const int side : {1, -1}) {
      if ((Signs::of(given.relation) * Signs::only(side)).satisfy(comparison.relation) == true &&
          algebra.signs_of(side * (given.left - given.right) - gap).single() == 0) {
        return Proof{Rule::given, {comparison, given}};
      }
    }
  }
  return std::nullopt;
}

// Algebra may have used a given equation to find that the value is 0.
Proof vanishing_step(const Goal& goal) {
  const Unmetered aside;
  if (without_equations(goal).signs_of(goal.value).single() == 0)
    return {Rule::vanishes, {goal.value}};
  return as_given(goal, compare(goal.value, Relation::equal, 0))
      .value_or(Proof{Rule::vanishes_there, {goal.value}});
}

Shown at_sight(const Goal& goal) {
  if (!goal.value.has_variables()) {
    if (Signs::only(sign_of(goal.value)).satisfy(goal.relation) != true) return std::nullopt;
    return Proof{goal.value.rational() ? Rule::plain : Rule::numbers, {goal.claim()}};
  }
  if (signs_of(goal.value, known_signs(goal.range())).satisfy(goal.relation) == true) {
    return Proof{Rule::signs, {goal.claim()}};
  }
  algebra::Algebra algebra = goal.algebra();
  const Signs signs = algebra.signs_of(goal.value);
  if (signs.satisfy(goal.relation) != true) return std::nullopt;
  if (signs.single() == 0) return vanishing_step(goal);
  Shown given = as_given(goal, goal.claim());
  return given ? given : algebra_step(algebra, goal.claim(), signs);
}

// If no point is seen to meet the givens, perhaps a late one contradicts the others.
Shown by_contradiction(const Goal& goal) {
  for (const Formula& each : goal.given) {
    const Real gap = each.left - each.right;
    if (gap.rational() && gap.signs().satisfy(each.relation) == false) {
      return Proof{Rule::impossible, {}, {{Rule::plain, {negated(each)}}}};
    }
  }
  for (std::size_t back = 1; back <= std::min(goal.given.size(), most_doubted_givens); ++back) {
    Goal others = back == 1 ? goal : goal.shallow();
    others.given.erase(others.given.end() - static_cast<std::ptrdiff_t>(back));
    const Formula opposite = negated(goal.given[goal.given.size() - back]);
    if (back > 1 && !survey(others).has_points) continue;
    if (Shown shown = show_that(others, opposite))
      return Proof{Rule::impossible, {}, {*std::move(shown)}};
  }
  return std::nullopt;
}

Shown by_both_ways(const Goal& goal) {
  Proof proof{Rule::both_ways, {goal.value}};
  return show_all({goal.about(goal.value, false), goal.about(-goal.value, false)}, proof)
             ? Shown(std::move(proof))
             : std::nullopt;
}

Shown by_factors_alone(const Goal& goal) { return by_factors(goal.shallow()); }

// A rule that fails leaves work for those after it.
Shown attempt(Shown (*rule)(const Goal&), const Goal& goal, int percent = 60) {
  Shown shown;
  within_share(percent, [&] {
    shown = rule(goal);
    return Outcome{};
  });
  return shown;
}

Shown first_of(const Goal& goal, std::initializer_list<Shown (*)(const Goal&)> rules,
               int percent = 60) {
  for (const auto rule : rules) {
    if (Shown shown = attempt(rule, goal, percent)) return shown;
  }
  return std::nullopt;
}

bool has_corner(const Real& value) {
  return std::ranges::any_of(nodes_of(value), [](const Real& node) {
    return (node.op() == Real::Op::relu || node.op() == Real::Op::step) && node.has_variables();
  });
}

// Nothing is lost by putting in what such an equation makes a variable, so nothing else is tried.
bool has_plain_equation(const Goal& goal) {
  return std::ranges::any_of(goal.given, [](const Formula& each) {
    if (each.relation != Relation::equal) return false;
    const Real gap = each.left - each.right;
    const auto is_straight = [](const Real& node) {
      return node.op() == Real::Op::variable ||
             (is_linear_or_relu(node) && node.op() != Real::Op::relu);
    };
    return std::ranges::all_of(nodes_of(gap), is_straight) &&
           algebra::Algebra().simplified(gap).has_variables();
  });
}

Shown by_rules_for_equations(const Goal& goal) {
  if (has_corner(goal.value)) return attempt(by_corners, goal, 100);
  Shown shown = goal.depth > 0 ? first_of(goal, {by_squaring, by_rising}) : std::nullopt;
  return shown ? shown : first_of(goal, {by_corners, by_both_ways});
}

Shown by_any_rule(const Goal& goal) {
  const Survey seen = survey(goal);
  if (!seen.allows(goal)) return std::nullopt;
  if (Shown shown = attempt(at_sight, goal)) return shown;
  if (has_plain_equation(goal)) return attempt(by_equations, goal, 100);
  if (Shown shown = attempt(by_equations, goal)) return shown;
  if (Shown shown = goal.is_strict() ? std::nullopt : attempt(by_multiples, goal, 30)) return shown;
  // A survey seldom meets an equation, so then its finding no point says little.
  const bool has_equation = std::ranges::count(goal.given, Relation::equal, &Formula::relation) > 0;
  if (Shown shown =
          seen.has_points ? std::nullopt : attempt(by_contradiction, goal, has_equation ? 15 : 60))
    return shown;
  if (goal.relation == Relation::equal) return by_rules_for_equations(goal);
  const bool is_deep = goal.depth > 0;
  if (Shown shown = is_deep ? attempt(by_mean_value, goal) : std::nullopt) return shown;
  if (has_corner(goal.value)) {
    Shown shown = is_deep ? attempt(by_concavity, goal, 20) : std::nullopt;
    return shown ? shown : attempt(by_corners, goal, 100);
  }
  // In many variables a linear programme is large, so some are disposed of first.
  const bool is_large = free_variables(goal.value).size() > most_variables_at_once;
  if (Shown shown = is_large ? attempt(by_ends, goal) : std::nullopt) return shown;
  // The rules of algebra have had their chance in a shallower search.
  const int percent = is_deep ? 20 : 60;
  Shown shown = first_of(goal, {by_factors_alone, by_combination, by_roots, by_squares}, percent);
  if (!shown) shown = first_of(goal, {by_corners, by_parts, by_bounds});
  if (shown || !is_deep) return shown;
  return first_of(goal, {by_squaring, by_tangents, by_concavity, by_tangent_plane, by_rising,
                         by_slope, by_factors, by_stretches});
}

}  // namespace

Goal Goal::about(Real other) const { return {given, std::move(other), relation, depth}; }

Goal Goal::about(Real other, bool strict) const {
  return {given, std::move(other), strict ? Relation::greater : Relation::greater_equal, depth};
}

Goal Goal::where(const Formula& comparison) const {
  Goal narrower = *this;
  const Formula limit = as_limit(comparison);
  const auto is_same = [&](const Formula& each) {
    const auto same = [](const Real& a, const Real& b) {
      return a.id() == b.id() && (a.id() || *a.rational() == *b.rational());
    };
    return each.relation == limit.relation && same(each.left, limit.left) &&
           same(each.right, limit.right);
  };
  if (std::ranges::none_of(given, is_same)) narrower.given.push_back(limit);
  return narrower;
}

Goal Goal::deeper() const { return {given, value, relation, std::max(depth - 1, 0)}; }
Goal Goal::shallow() const { return {given, value, relation, 0}; }

Goal Goal::with(const Real& node, const Real& replacement) const {
  const auto changed = [&](const Real& side) {
    return substitute(side, {&node, 1}, {&replacement, 1});
  };
  Goal other{{}, changed(value), relation, depth};
  for (const Formula& each : given) {
    const Formula now = map_sides(each, changed);
    const bool is_same = now.left.id() == each.left.id() && now.right.id() == each.right.id();
    other.given.push_back(is_same ? each : as_limit(now));
  }
  return other;
}

Real Goal::new_variable() const {
  const std::vector<Real> used = range().variables;
  const auto is_free = [&](const char* name) {
    return std::ranges::none_of(used, [&](const Real& each) { return each.name() == name; });
  };
  constexpr std::array names{"t", "s", "u", "z", "r"};
  const auto name = std::ranges::find_if(names, is_free);
  return Real::variable(name == names.end() ? "t′" : *name);
}

Search Goal::range() const {
  Search search{
      .binders = {}, .variables = nodes_in(all_of({all_of(given), claim()})), .conditions = given};
  std::erase_if(search.variables, [](const Real& node) { return node.op() != Real::Op::variable; });
  return search;
}

algebra::Algebra Goal::algebra() const {
  algebra::Algebra algebra(known_signs(range()));
  for (const Formula& each : given) {
    const Real gap = each.left - each.right;
    if (gap.has_variables()) algebra.assume(gap, Signs::of(each.relation));
  }
  return algebra;
}

Shown show(const Goal& goal) {
  thread_local int nested = 0;
  if (nested >= max_nested_goals) return std::nullopt;
  const std::unique_ptr<int, void (*)(int*)> leave(&++nested, [](int* count) { --*count; });
  spend(20);
  return by_any_rule(goal);
}

bool show_all(const std::vector<Goal>& goals, Proof& proof) {
  if (!std::ranges::all_of(goals, looks_true)) return false;
  return std::ranges::all_of(goals, [&](const Goal& goal) {
    Shown shown = show(goal);
    if (!shown) return false;
    proof.add(*std::move(shown));
    return true;
  });
}

Shown show_that(const Goal& goal, const Formula& comparison) {
  const Real gap = comparison.left - comparison.right;
  if (comparison.relation == Relation::equal)
    return show({goal.given, gap, Relation::equal, goal.depth});
  if (comparison.relation != Relation::not_equal) {
    return show(goal.about(excess_of(comparison), !Signs::of(comparison.relation).zero));
  }
  if (!goal.algebra().signs_of(gap).zero)
    return as_given(goal, comparison).value_or(Proof{Rule::signs, {comparison}});
  Shown above = show(goal.about(gap, true));
  return above ? above : show(goal.about(-gap, true));
}

// Each demand is defined once those before it are met.
bool show_defined(const Goal& goal, const Real& value, Proof& proof) {
  return std::ranges::all_of(domain_of(compare(value, Relation::equal, 0)),
                             [&](const Formula& demand) {
                               Shown shown = show_that(goal, demand);
                               if (!shown) return false;
                               proof.add({Rule::side_condition, {demand}, {*std::move(shown)}});
                               return true;
                             });
}

Real excess_of(const Formula& inequality) {
  const bool is_less =
      inequality.relation == Relation::less || inequality.relation == Relation::less_equal;
  return is_less ? inequality.right - inequality.left : inequality.left - inequality.right;
}

}  // namespace hinge::proof::analysis
