#include "hinge/proof/calculated.hpp"

#include <algorithm>

#include "hinge/proof/block.hpp"
#include "hinge/proof/methods/methods.hpp"
#include "hinge/proof/sentences.hpp"
#include "hinge/proof/solver/trust.hpp"
#include "hinge/proof/wording.hpp"
#include "hinge/symbolic/formula_text.hpp"
#include "hinge/symbolic/integral.hpp"
#include "hinge/symbolic/limit.hpp"
#include "hinge/symbolic/pieces.hpp"

namespace hinge::proof {
namespace {

// `plain` gives the answer alone, and `work_out` gives it with reasons for one case of the signs.
template <class Found>
Proof in_its_cases(const Found& found, const Proof& plain,
                   Proof (*work_out)(const Found&, SignCase&)) {
  std::vector<Formula> given = found.given;
  std::ranges::copy(demands_apart_from(found.function, found.variable), std::back_inserter(given));
  Proof cases;
  within_share(30, [&] {
    Proof each;
    in_each_case(given, "", [&](SignCase& signs) {
      Proof step = work_out(found, signs);
      const std::vector<Formula> conditions = map_entries(signs.conditions(), as_limit);
      if (conditions.empty()) {
        each.add(step);
      } else if (!plainly_has_no_point(given, conditions)) {
        each.add({Rule::in_case, {all_of(conditions)}, {step}});
      }
      return std::vector<Extended>(1);
    });
    cases = std::move(each);
    return Outcome{};
  });
  return cases.steps.empty() ? plain : cases;
}

const char* side_words(int side) {
  return side == 0 ? "" : side > 0 ? " from above" : " from below";
}

Proof limit_step(const FoundLimit& found, const Extended& answer) {
  return {
      Rule::limit,
      {found.variable, term_for(found.point),
       side_words(found.point.infinite == 0 ? found.side : 0), found.function, term_for(answer)}};
}

// A series is in a quantity that grows: x, -x, or 1 over the distance from the point.
Real growth_near(const Growth& growth, const FoundLimit& found, int side) {
  const bool is_far = found.point.infinite != 0;
  const int sign = is_far ? found.point.infinite : side;
  const Real offset = found.variable - found.point.finite;
  const auto raised = [&](const Real& k) {
    const Real exponent = is_far ? k : -k;
    if (!k.rational()) return exp(exponent * ln(sign * offset));
    return is_integer(*k.rational()) ? power(Real(sign), exponent) * power(offset, exponent)
                                     : power(sign * offset, exponent);
  };
  Real product = 1;
  for (const auto& [level, k] : growth) {
    product = product * (level > 0    ? exp(k * raised(level))
                         : level == 0 ? raised(k)
                                      : power((is_far ? 1 : -1) * ln(sign * offset), k));
  }
  return product;
}

Proof series_step(const Series& series, const FoundLimit& found, int side) {
  Real sum;
  for (const auto& [growth, coefficient] : series.terms)
    sum = sum + coefficient * growth_near(growth, found, side);
  const char* where = found.point.infinite != 0 ? "far out"
                      : side > 0                ? "just above"
                                                : "just below";
  if (!series.error) return {Rule::exact_series, {where, sum}};
  const Real rest = growth_near(*series.error, found, side);  // of which only the size matters
  return {Rule::series, {where, sum, formula_text(rest).starts_with('-') ? -rest : rest}};
}

Proof limit_in(const FoundLimit& found, SignCase& signs) {
  const std::vector<Approach> ways =
      approaches(found.function, found.variable, found.point, found.side, signs);
  Proof proof = limit_step(found, ways[0].limit);
  for (const Approach& way : ways) proof.add(series_step(way.series, found, way.side));
  // What is said of both sides is said once.
  const auto said = [](Proof step) {
    step.terms[0] = "near there";
    return step;
  };
  const auto text = [&](std::size_t i) {
    return sentence_of(said(proof.steps[i]), readable_length);
  };
  if (ways.size() == 2 && text(0) == text(1)) proof.steps = {said(proof.steps[0])};
  std::erase_if(proof.steps, [&](const Proof& step) {
    return step.rule == Rule::exact_series &&
           formula_text(std::get<Real>(step.terms[1])) == formula_text(found.function);
  });
  const auto& [terms, error] = ways[0].series;
  if ((terms.empty() ? error.value_or(Growth{}) : terms[0].growth).size() > 1)
    proof.add({Rule::outweighs});
  return proof;
}

Proof step_for(const FoundLimit& found) {
  return in_its_cases(found, limit_step(found, found.answer), limit_in);
}

Proof integral_step(const FoundIntegral& found, const Real& answer) {
  return {Rule::integral,
          {found.function, found.variable, term_for(found.from), term_for(found.to), answer}};
}

Real area_under(const SmoothPiece& piece, const Real& x, std::span<const Formula> given) {
  const auto [values, blind_spots] = integral(piece.formula, x, piece.from, piece.to, given);
  if (!blind_spots.empty()) throw Undecided(blind_spots[0].reason);
  return values[0].finite;
}

// The integral from 0, without its constant term.
Real antiderivative(const Real& smooth, const Real& x, std::vector<Formula> given,
                    const SignCase& signs) {
  const Real end = Real::variable(x.name());
  given.push_back(compare(end, Relation::greater, 0));
  const Real area = area_under({{0}, {end}, smooth}, x, given);
  algebra::Algebra algebra = signs.algebra();
  algebra::Polynomial sum = algebra.expanded(substitute(area, {&end, 1}, {&x, 1}));
  std::erase_if(sum, [&](const auto& term) { return !involves(algebra.written(term.first), x); });
  return algebra.written(sum);
}

Proof integral_in(const FoundIntegral& found, SignCase& signs) {
  const Real& x = found.variable;
  const int direction = order_of(found.to, found.from, signs);
  if (direction == 0) return integral_step(found, 0);
  std::vector<SmoothPiece> pieces =
      smooth_pieces(direction > 0 ? SmoothPiece{found.from, found.to, found.function}
                                  : SmoothPiece{found.to, found.from, found.function},
                    x, signs);
  if (direction < 0) std::ranges::reverse(pieces);

  std::vector<Formula> given = found.given;
  std::ranges::copy(signs.conditions(), std::back_inserter(given));
  Proof steps;
  Real total;
  for (auto& [from, to, formula] : pieces) {
    if (direction < 0) std::swap(from, to);
    const Real area = signs.simplified(area_under({from, to, formula}, x, given));
    total = signs.simplified(total + area);
    steps.add(
        {Rule::antiderivative,
         {term_for(from), term_for(to), formula, antiderivative(formula, x, given, signs), area}});
  }
  Proof proof = integral_step(found, total);
  proof.steps = std::move(steps.steps);
  return proof;
}

Proof step_for(const FoundIntegral& found) {
  return in_its_cases(found, integral_step(found, found.answer), integral_in);
}

Proof step_for(const FoundMean& found) {
  if (!found.sum) return {Rule::density, {found.function, found.variable, found.weight}};
  return {Rule::two_outcomes, {found.function, found.variable, found.weight, *found.sum}};
}

Proof step_for(const FoundExtreme& found) {
  const bool is_least = found.bound.relation == Relation::greater_equal;
  if (found.point[0].as_opaque()) {
    return {Rule::turning_point,
            {found.bound.left, is_least ? "least" : "greatest", found.variables[0],
             value_text(found.point[0]), is_least ? "convex" : "concave"}};
  }
  Proof proof{Rule::extreme, {found.bound, assignment(found.variables, found.point)}};
  Search range{{{"", found.variables}}, found.variables, found.range};
  const WithoutSolver alone;
  Outcome outcome = within_share(60, [&] { return examine_throughout(range, found.bound); });
  if (outcome.kind == Outcome::none) proof.add(std::move(outcome.proof));
  return proof;
}

}  // namespace

Proof after_calculations(const Calculations& calculations, Proof rest) {
  if (calculations.kept.empty()) return rest;
  Proof steps{Rule::calculations};
  for (const Calculation& each : calculations.kept) {
    const Unmetered aside;
    const WorkLimit limit(work_for_extras);
    steps.add(std::visit([](const auto& found) { return step_for(found); }, each));
  }
  if (calculations.left_out > 0) steps.add({Rule::omitted, {counted(calculations.left_out)}});
  if (steps.steps.size() <= 2) steps.rule = Rule::steps;

  // They are true throughout the range, which the heading gives.
  Proof* whole = &rest;
  while (whole->rule == Rule::steps && !whole->steps.empty()) whole = whole->steps.data();
  if (!is_heading(whole->rule)) return {.steps = {std::move(steps), std::move(rest)}};
  whole->steps.insert(whole->steps.begin(), std::move(steps));
  return rest;
}

}  // namespace hinge::proof
