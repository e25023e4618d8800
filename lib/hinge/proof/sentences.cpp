#include "hinge/proof/sentences.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <algorithm>

#include "hinge/proof/collected.hpp"
#include "hinge/proof/wording.hpp"
#include "hinge/symbolic/formula_text.hpp"

namespace hinge::proof {
namespace {

const char* pattern_of(Rule rule) {
  switch (rule) {
    case Rule::steps:
    case Rule::omitted: break;

    case Rule::every_point: return "{1} for every {0}";
    case Rule::no_point: return "{1} that no {0} will do";
    case Rule::each_part: return "its {} parts are taken one by one";
    case Rule::each_choice: return "each of the {} choices is taken in turn";
    case Rule::each_allowed_choice:
      return "of the {} choices, each that meets the condition is taken in turn";
    case Rule::choice: return "for {}";
    case Rule::denied_truth: return "what follows 'not' is true";
    case Rule::denied_falsity: return "what follows 'not' is false";
    case Rule::defined: return "every side is defined throughout the range";
    case Rule::cases: return "there are {} cases";
    case Rule::possible_cases: return "the signs that can occur together make these cases";
    case Rule::supposing: return "suppose that {}";
    case Rule::fail_if: return "the other conditions fail if {}";
    case Rule::in_case: return "where {}";

    case Rule::calculations: return "these are worked out first";
    case Rule::limit: return "as {} tends to {}{}, {} tends to {}";
    case Rule::series: return "{} it is {}, give or take a multiple of {}";
    case Rule::exact_series: return "{} it is {}";
    case Rule::outweighs: return "an exponential outweighs any power, and a power any logarithm";
    case Rule::integral: return "the integral of {} for {} from {} to {} is {}";
    case Rule::antiderivative:
      return "from {} to {} it is {}, the slope of {}, which changes by {}";
    case Rule::density:
      return "the expectation of {} is its integral against the density of {}, which is {}";
    case Rule::two_outcomes:
      return "as {1} is 1 with chance {2} and otherwise 0, the expectation of {0} is {3}";
    case Rule::extreme: return "{} throughout, and the sides are equal at {}";
    case Rule::turning_point:
      return "{} is {} where its slope changes sign, at {} = {}: it is {} just around there, and "
             "was proved to stay clear of that value elsewhere";

    case Rule::replayed: return "the point was checked by working the claim out afresh with it";
    case Rule::sides:
    case Rule::plain:
    case Rule::numbers: return "in numbers, {}";
    case Rule::equal_values: return "by algebra, {} and {} multiply out to the same";
    case Rule::fails_there: return "there the left side is {} and the right side is {}";
    case Rule::would_need: return "there it would need {}";
    case Rule::undefined_there: return "there a side is undefined: {}";
    case Rule::own_range: return "the range after {} is its own: {} was given none";
    case Rule::empties_range: return "it is true only of choices that leave the inner range empty";
    case Rule::located: return "{}";
    case Rule::sign_change: return "{} is continuous and changes sign there, so it is 0 in between";

    case Rule::crossed_limits: return "no {} has {}";
    case Rule::signs: return "by the rule of signs, {}";
    case Rule::common_form: return "by algebra, both sides are equal to {2}";
    case Rule::cancels:
      return "by algebra: over a common denominator, the sides multiply out to the same terms";
    case Rule::one_sign: return "by algebra, {} = {}, which is {}";

    case Rule::pieces:
      return "{0} is made of straight pieces in {1}, {2} in all, and each was checked";
    case Rule::straight: return "{} is straight, and for {} it runs {}";
    case Rule::one_piece: return "worked out piece by piece, {} is {} throughout the range";
    case Rule::piece: return "for {}, it is {}";
    case Rule::regions:
      return "the {} cut the box into regions on which each side is linear, and exact values at "
             "their corners, or bounds over them, settle it";
    case Rule::corners: return "each side is linear, so the corners of the box settle it";
    case Rule::rounded_weights:
      return "rounding the irrational weights moves the claim's slack by less than {}, and it has "
             "that to spare";
    case Rule::region: return "at the corners {} it is {}";
    case Rule::nearest_corner: return "over {}, the least that {} comes to is {}, at {}";
    case Rule::linear_bounds: return "linear bounds settle it, with every rounding allowed for";
    case Rule::triangles:
      return "of the relus, {} in all, {} may switch in range; each of those lies between its two "
             "sides and their chord, and the rest are linear";
    case Rule::comparisons: return "the claim comes to {} comparisons of weighted sums";
    case Rule::closed_pieces: return "the search was cut into {} pieces, and a bound closes each";
    case Rule::halvings: return "cuts that halve an input's range: {}";
    case Rule::relu_splits: return "cuts between the two sides of a relu: {}";
    case Rule::bounded: return "bounds over the whole range settle it";
    case Rule::subdivision:
      return "the range was cut into {} parts, and bounds over each settle it";
    case Rule::bounds_on: return "the bounds on {} are";
    case Rule::bounded_part: return "for {}: {} and {}";

    case Rule::given: return "{}, as {}";
    case Rule::exp_rises: return "{}, as {} and exp rises";
    case Rule::by_squaring: return "{}, by squaring the sides of {}";
    case Rule::in_range: return "{}, as {} throughout";
    case Rule::rounding: return "by its definition, {}";
    case Rule::put_in: return "the conditions give {}";
    case Rule::contradicted: return "if {}, then {} is false";
    case Rule::vanishes: return "by algebra, {} is 0";
    case Rule::vanishes_there: return "by the equations among the conditions, {} is 0";
    case Rule::impossible: return "that cannot happen";
    case Rule::no_value: return "a side has no value, so there is nothing to show";
    case Rule::both_ways: return "{} is neither below 0 nor above it";
    case Rule::multiples: return "{} is 0, as {} = {}, where each term has a factor given to be 0";
    case Rule::corner: return "{} is {} throughout, as {}";
    case Rule::defined_there: return "it is defined there";
    case Rule::smooth: return "it is smooth on the way";
    case Rule::coefficients: return "each coefficient has the sign that this needs";
    case Rule::side_condition: return "it needs {}";
    case Rule::factors: return "{} = {}, and each factor keeps its sign";
    case Rule::each_factor: return "{}, by the sign of each factor";
    case Rule::each_term: return "{}, term by term";
    case Rule::sturm:
      return "{0}: that is so at {1} = {2}, and by Sturm's theorem this polynomial has no root "
             "that changes it {3}";
    case Rule::sum_of_terms: return "{} = {}, in which no term is negative";
    case Rule::positive_sum: return "{} = {}, in which no term is negative and one is positive";
    case Rule::squares: return "completing the square, {} = {}";
    case Rule::discriminant:
      return "{0}, as a quadratic in {1} whose outer coefficients are not negative and whose "
             "discriminant is not positive";
    case Rule::sign_of_exp: return "{0} has the sign of {2} less 1, which is {1}";
    case Rule::sign_of_ln: return "{} has the sign of {}, by taking ln of its two terms";
    case Rule::squared:
      return "{0}, as the left side is not negative and the same is true of their {2}, which "
             "differ by {1}";
    case Rule::mean_value:
      return "by the mean value theorem {0} = {1}, where {2} is between {3} and {4}, as every "
             "slope of {5} is";
    case Rule::tangents: return "by tangent lines, {} is at least {}";
    case Rule::tangent: return "{}, and its coefficient is {}";
    case Rule::monotone: return "{}, by its slope in {}";
    case Rule::start: return "at {} = {} it is {}";
    case Rule::tends: return "as {} tends to {}, it tends to {}";
    case Rule::rises:
    case Rule::falls: return "where {0} it {2}, as its slope is {1}";
    case Rule::concave: return "{}, as it is concave in {} and so is least at an end";
    case Rule::bends_down: return "its second derivative in {} is {}";

    case Rule::straight_in: return "it is straight in {}";
    case Rule::curved_parts:
      return "it is concave in {}, as each part that is not straight bends that way";
    case Rule::composed:
      return "{0} is {1}, as {2} is {1} and never falls, and its input is straight or {1}";
    case Rule::convex_form: return "{} is convex, as it is {}";
    case Rule::greatest_of: return "it is the {2} of {0} and {1}, which are both {3}";
    case Rule::curve_of_line: return "{0} is {1}, as its second derivative in {2} = {3} is {4}";
    case Rule::tangent_plane:
      return "{}: on the line from {} it is convex, and so above its tangent, which starts at {} "
             "and rises by {}";
    case Rule::used_at: return "what is given for all values is used at {}";
    case Rule::near_enough:
      return "{2} can keep {0} as near to {1} as need be, and there the claim holds with room to "
             "spare";
    case Rule::tends_to: return "{2}{0} tends to {1}";
    case Rule::instance: return "take {}";
    case Rule::far_out: return "as {} tends to {}, {} tends to {}, so far enough out {}";

    case Rule::straight_line: return "with no relu on its way, the function is a straight line";
    case Rule::kinks_add_up:
      return "a kink needs a relu whose sum crosses 0, and across a sum kinks at most add up";
    case Rule::crossing_once: return "a sum that only rises or only falls crosses 0 at most once";
    case Rule::crossing_pieces:
      return "a relu's sum crosses 0 at most once in each straight piece of the layer before";
    case Rule::crossing_twice: return "a weighted sum of two neurons crosses 0 at most twice";
    case Rule::chain:
      return "a chain of width 1 is a line clamped at its ends, with at most 2 kinks";
    case Rule::layer_adds: return "a layer of width {} adds at most {}, which makes {}";
    case Rule::most_kinks: return "so whatever the weights, the number of kinks is at most {}";
    case Rule::kinks_needed: return "but the other side has {}";
    case Rule::zigzag:
      return "but it would have to rise and fall in turn between {} = {}, which takes {} kinks";
    case Rule::zaslavsky:
      return "by Zaslavsky's theorem, {0} {4} a space of dimension {1} into at most {3} = {2} "
             "regions";
    case Rule::layers_multiply:
      return "each layer cuts each region of the layers before it, and {} = {}";
    case Rule::most_regions: return "so whatever the weights, the number of regions is at most {}";
    case Rule::curved:
      return "whatever the weights, one side is made of straight pieces, but the other is curved "
             "at {}, where its second derivative is not 0";
    case Rule::few_points: return "no choice works even at just {}";
    case Rule::demand: return "at {} it would need {}";
    case Rule::one_point_serves: return "one of {} always serves";
    case Rule::serves_if: return "{} serves if {}";

    case Rule::solver: return "Z3 ruled out every case, in exact arithmetic over the real numbers";
    case Rule::solver_with_facts:
      return "Z3 ruled out every case, using only standard facts about the smooth functions, such "
             "as that exp is positive, rises and lies above its tangents";
    case Rule::solver_point:
      return "this point is irrational, so it cannot be replayed in fractions";
    case Rule::fact: return "{}";
    case Rule::solvers_word:
      return "this rests on the word of the solver, Z3, which is not checked again";
  }
  return "";
}

bool is_among(Rule rule, std::initializer_list<Rule> rules) {
  return std::ranges::find(rules, rule) != rules.end();
}

std::string term_text(const Term& term, std::size_t length) {
  if (const auto* value = std::get_if<Real>(&term)) return formula_text(*value, length);
  if (const auto* claim = std::get_if<Formula>(&term)) return formula_text(*claim, length);
  return std::get<std::string>(term);
}

// A shorter sentence, where two of the step's terms are written alike or one says nothing.
const char* shorter_pattern(const Proof& step, const std::vector<std::string>& texts) {
  const bool repeats = texts.size() > 1 && texts[0] == texts[1];
  switch (step.rule) {
    case Rule::sides:
    case Rule::numbers:
      return std::get<Formula>(step.terms[0]).stands_for ? "plainly, {0}" : nullptr;
    case Rule::one_sign: return repeats ? "by the rule of signs, {0} is {2}" : nullptr;
    case Rule::factors: return repeats ? "each factor of {0} keeps its sign" : nullptr;
    case Rule::equal_values: return repeats ? "both sides are {0}" : nullptr;
    case Rule::squares: return repeats ? "{0} is made of squares" : nullptr;
    case Rule::given: return repeats ? "{0}, by the conditions" : nullptr;
    case Rule::in_range: return repeats ? "{0} throughout" : nullptr;
    case Rule::sum_of_terms: return repeats ? "no term of {0} is negative" : nullptr;
    case Rule::series: return texts[1] == "0" ? "{0} it is at most a multiple of {2}" : nullptr;
    case Rule::antiderivative: return texts[2] == "0" ? "from {0} to {1} it is 0" : nullptr;
    default: return nullptr;
  }
}

// The two sides of a difference stay apart in a step that says what they come to.
Real collected_apart(const Real& value) {
  if (value.op() != Real::Op::sum || value.operands().size() != 2) return collected(value);
  return collected(value.operands()[0]) + collected(value.operands()[1]);
}

}  // namespace

std::string sentence_of(const Proof& step, std::size_t length) {
  const bool is_of_values = is_among(
      step.rule, {Rule::sides, Rule::numbers, Rule::plain, Rule::fails_there, Rule::would_need});
  const std::vector<std::string> texts = map_entries(step.terms, [&](const Term& term) {
    return is_of_values ? value_text(term) : term_text(term, length);
  });
  fmt::dynamic_format_arg_store<fmt::format_context> terms;
  for (const std::string& text : texts) terms.push_back(text);
  const char* shorter = shorter_pattern(step, texts);
  return fmt::vformat(shorter != nullptr ? shorter : pattern_of(step.rule), terms);
}

Proof shown_terms(const Proof& step) {
  Proof shown{step.rule, step.terms};
  if (is_among(step.rule, {Rule::common_form, Rule::cancels}))
    shown.terms[0] = shown.terms[1] = Real();
  if (is_among(step.rule, {Rule::series, Rule::exact_series})) return shown;  // in powers of x - a
  const bool is_equation = is_among(step.rule, {Rule::vanishes, Rule::one_sign, Rule::one_piece});
  for (Term& term : shown.terms) {
    if (const auto* value = std::get_if<Real>(&term)) {
      term =
          is_equation && &term == shown.terms.data() ? collected_apart(*value) : collected(*value);
    } else if (const auto* claim = std::get_if<Formula>(&term); claim && !has_quantifier(*claim)) {
      term = map_sides(*claim, collected);
    }
  }
  return shown;
}

bool is_detail(Rule rule) {
  return is_among(rule,
                  {Rule::sides, Rule::equal_values, Rule::region, Rule::bounds_on, Rule::corner,
                   Rule::defined_there, Rule::smooth, Rule::coefficients, Rule::fact});
}

bool is_folded(Rule rule) {
  return is_among(rule, {Rule::defined, Rule::mean_value, Rule::sum_of_terms, Rule::positive_sum});
}

bool is_list(Rule rule) {
  return is_among(rule, {Rule::each_part, Rule::each_choice, Rule::each_allowed_choice, Rule::cases,
                         Rule::possible_cases, Rule::pieces, Rule::calculations, Rule::integral,
                         Rule::most_kinks});
}

bool is_label(Rule rule) {
  return is_among(rule, {Rule::choice, Rule::in_case, Rule::put_in, Rule::side_condition});
}

bool is_heading(Rule rule) { return is_among(rule, {Rule::every_point, Rule::no_point}); }

}  // namespace hinge::proof
