/// @file
/// Inner quantifiers that a limit settles.
///
/// What is true for all large x is true of the limit, but for its strictness. The other way round,
/// a comparison that the limit meets strictly is met throughout some neighbourhood, and an ε–δ
/// claim asks for no more than that.

#include <algorithm>

#include "hinge/proof/block.hpp"
#include "hinge/proof/methods/methods.hpp"
#include "hinge/proof/wording.hpp"
#include "hinge/symbolic/isolate.hpp"
#include "hinge/symbolic/limit.hpp"

namespace hinge::proof {
namespace {

constexpr std::size_t most_far_variables = 4;

Outcome refuted_far_out(Search rest, const Real& x, const Formula& comparison, int side) {
  const Real gap = comparison.left - comparison.right;
  Signs allowed = Signs::of(comparison.relation);
  if (allowed.negative && allowed.positive) return {};
  const auto [values, blind_spots] = limit(gap, x, {0, side}, 0, {});
  const auto& [finite, infinite] = values[0];
  std::vector<Formula> ways = map_entries(
      blind_spots, [](const BlindSpot& spot) { return compare(spot.value, spot.relation, 0); });
  const Relation weak = allowed.positive   ? Relation::greater_equal
                        : allowed.negative ? Relation::less_equal
                                           : Relation::equal;
  // Outside the other cases an infinite limit has its sign, and a finite one may be anything.
  if (infinite == 0 && ways.empty()) {
    ways.push_back(compare(finite, weak, 0));
  } else if (infinite == 0 || Signs::only(infinite).satisfy(weak) == true) {
    return {};
  }
  rest.require(any_of(ways));
  Outcome outcome = find_point(rest);
  if (outcome.kind != Outcome::none) return {};

  return {Outcome::none,
          {Rule::far_out,
           {x, term_for({0, side}), gap, term_for(values[0]), negated(comparison)},
           {std::move(outcome.proof)}}};
}

// Takes one of the inner variables to each infinity, with the others at their simplest values.
Outcome refuted_along(const Search& rest, const Block& inner, std::size_t place) {
  const Real& x = inner.range.variables[place];
  std::vector<Real> values = map_entries(simplest_point(limits_of(inner.range)), to_real);
  values[place] = x;
  const Formula held = assignment(inner.range.variables, values);
  const auto along = [&](const Formula& formula) {
    return with_values(formula, inner.range.variables, values);
  };
  for (const int side : {1, -1}) {
    // Each condition must be one that a large enough value meets.
    const auto is_met_far_out = [&](const Formula& condition) {
      const Formula each = along(condition);
      if (each.kind != Formula::comparison || !each.left.is_total() || !each.right.is_total())
        return false;
      const Real gap = each.left - each.right;
      if (gap.rational()) return gap.signs().satisfy(each.relation) == true;
      return is_limit(each) && involves(gap, x) &&
             Signs::only(each.left.has_variables() ? side : -side).satisfy(each.relation) == true;
    };
    if (!std::ranges::all_of(inner.range.conditions, is_met_far_out)) continue;
    for (const Formula& part : joined_by(Formula::all_of, normal(along(inner.body)))) {
      if (part.kind != Formula::comparison) continue;
      Outcome outcome = within_share(40, [&] { return refuted_far_out(rest, x, part, side); });
      if (outcome.kind != Outcome::none) continue;
      if (!held.parts.empty()) outcome.proof = {Rule::instance, {held}, {std::move(outcome.proof)}};
      return outcome;
    }
  }
  return {};
}

// `exists d: for all x where …: …`, in which only the inner range has d.
class Neighbourhood {
 public:
  Neighbourhood(Search rest, const Block& sizes, const Block& near)
      : rest_(std::move(rest)),
        sizes_(sizes),
        near_(near),
        d_(sizes.range.variables[0]),
        x_(near.range.variables[0]) {}

  Outcome proved() const {
    for (const Extended& centre : centres()) {
      Proof proof{Rule::near_enough, {x_, term_for(centre), d_}};
      if (!closes_in_on(centre)) continue;
      const auto is_met = [&](int side) {
        return is_left_out(centre, side) || is_met_from(centre, side, proof);
      };
      if (centre.infinite != 0 ? is_met_from(centre, -centre.infinite, proof)
                               : is_met(1) && is_met(-1) && is_met(0)) {
        return {Outcome::none, std::move(proof)};
      }
    }
    return {};
  }

 private:
  // Where the inner range ends if d is 0, and the two infinities.
  std::vector<Extended> centres() const {
    std::vector<Extended> found;
    for (const Formula& condition : near_.range.conditions) {
      const Real gap = condition.left - condition.right;
      if (!involves(gap, d_) || !gap.is_total()) continue;
      const std::vector<Real> roots =
          solutions_for(substitute(gap, {&d_, 1}, std::vector<Real>{0}), x_);
      if (!roots.empty() && roots[0].is_total() && !involves(roots[0], x_))
        found.push_back({roots[0]});
    }
    found.insert(found.end(), {{0, 1}, {0, -1}});
    return found;
  }

  static Search with_inner(Search search, const Block& block) {
    for (const Binder& binder : block.range.binders) search.bind(binder);
    search.require(all_of(block.range.conditions));
    return search;
  }

  // Whether each d of the right sign is in range, and keeps x within d of the centre, or beyond d.
  bool closes_in_on(const Extended& centre) const {
    Search sizes = rest_;
    sizes.bind({d_.name(), {d_}});
    sizes.require(compare(d_, centre.infinite < 0 ? Relation::less : Relation::greater, 0));
    const Real offset = x_ - centre.finite;
    const Formula is_near = centre.infinite != 0
                                ? compare(centre.infinite * (x_ - d_), Relation::greater_equal, 0)
                                : all_of({compare(offset, Relation::less_equal, d_),
                                          compare(-offset, Relation::less_equal, d_)});
    return examine_throughout(sizes, all_of(sizes_.range.conditions)).kind == Outcome::none &&
           examine_throughout(with_inner(sizes, near_), is_near).kind == Outcome::none;
  }

  // Whether no x in range is on this side of the centre, or with 0 at it.
  bool is_left_out(const Extended& centre, int side) const {
    Search there = with_inner(with_inner(rest_, sizes_), near_);
    there.require(compare(x_,
                          side > 0   ? Relation::greater
                          : side < 0 ? Relation::less
                                     : Relation::equal,
                          centre.finite));
    return within_share(20, [&] { return find_point(there); }).kind == Outcome::none;
  }

  bool is_met_from(const Extended& centre, int side, Proof& proof) const {
    Formula wanted;
    if (side == 0) wanted = with_values(near_.body, {&x_, 1}, {&centre.finite, 1});
    for (const Formula& part :
         side == 0 ? std::vector<Formula>{} : joined_by(Formula::all_of, normal(near_.body))) {
      if (part.kind != Formula::comparison || part.relation == Relation::equal) return false;
      const Real gap = part.left - part.right;
      const auto [values, blind_spots] = limit(gap, x_, centre, side, comparisons_in(rest_));
      if (!blind_spots.empty()) return false;
      const Extended& end = values[0];
      const char* from = centre.infinite != 0 ? "" : side > 0 ? "from above, " : "from below, ";
      proof.add({Rule::tends_to, {gap, term_for(end), from}});
      if (end.infinite != 0) {
        if (Signs::only(end.infinite).satisfy(part.relation) != true) return false;
        std::ranges::copy(domain_of(compare(end.finite, Relation::equal, 0)),
                          std::back_inserter(wanted.parts));
        continue;
      }
      const Signs allowed = Signs::of(part.relation);
      wanted.parts.push_back(compare(end.finite,
                                     allowed.negative == allowed.positive ? Relation::not_equal
                                     : allowed.negative                   ? Relation::less
                                                                          : Relation::greater,
                                     0));
    }
    if (side != 0 && wanted.parts.empty()) return true;
    Outcome outcome = examine_throughout(rest_, wanted);
    if (side == 0)
      outcome.proof = {
          Rule::in_case, {compare(x_, Relation::equal, centre.finite)}, {std::move(outcome.proof)}};
    proof.add(std::move(outcome.proof));
    return outcome.kind == Outcome::none;
  }

  static std::vector<Formula> comparisons_in(const Search& search) {
    std::vector<Formula> comparisons = search.conditions;
    std::erase_if(comparisons,
                  [](const Formula& each) { return each.kind != Formula::comparison; });
    return comparisons;
  }

  Search rest_;
  const Block& sizes_;
  const Block& near_;
  const Real& d_;
  const Real& x_;
};

}  // namespace

Outcome by_far_ends(const Search& search) {
  for (std::size_t i = 0; i < search.conditions.size(); ++i) {
    if (search.conditions[i].kind != Formula::for_all) continue;
    const Block inner(search.conditions[i]);
    for (std::size_t k = 0; k < std::min(inner.range.variables.size(), most_far_variables); ++k) {
      Outcome outcome =
          within_share(60, [&] { return refuted_along(without(search, i), inner, k); });
      if (outcome.kind == Outcome::none) return outcome;
    }
  }
  return {};
}

Outcome by_neighbourhood(const Search& search) {
  for (std::size_t i = 0; i < search.conditions.size(); ++i) {
    // Denied, the claim says that for all d it is not so for all x.
    if (search.conditions[i].kind != Formula::for_all) continue;
    const Block sizes(search.conditions[i]);
    if (sizes.range.variables.size() != 1 || sizes.body.kind != Formula::negation ||
        sizes.body.parts[0].kind != Formula::for_all)
      continue;
    const Block near(sizes.body.parts[0]);
    if (near.range.variables.size() != 1 || has_quantifier(near.body) ||
        !variables_in(near.body, sizes.range).empty())
      continue;
    Outcome outcome =
        within_share(100, [&] { return Neighbourhood(without(search, i), sizes, near).proved(); });
    if (outcome.kind == Outcome::none) return outcome;
  }
  return {};
}

}  // namespace hinge::proof
