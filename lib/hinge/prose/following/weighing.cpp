// The verdict on a step of unmarked text, and its words.

#include <fmt/core.h>

#include <algorithm>

#include "hinge/evaluate/format.hpp"
#include "hinge/prose/following/evidence.hpp"
#include "hinge/prose/following/likeness.hpp"
#include "hinge/prose/following/opening.hpp"
#include "hinge/prose/link.hpp"
#include "hinge/text/spans.hpp"

namespace hinge::prose::following {
namespace {

using report::Diagnostic;

// A name whose value was printed rounded is that numeral, and so stands for all that rounds to it.
void put_roundings_in(Expression& node, const Side& side, std::set<Rational>& rounded) {
  const auto use = node.kind == Expression::name ? side.uses.find(node.text) : side.uses.end();
  if (use == side.uses.end()) {
    for (Expression& part : node.operands) put_roundings_in(part, side, rounded);
  } else if (use->second->rounding) {
    node = *use->second->rounding;
    for (const Real& entry : entries_of(use->second->worth.printed)) {
      if (entry.rational()) rounded.insert(abs(*entry.rational()));
    }
  }
}

// The two sides as the page prints them, compared as any unmarked equation is.
class AsPrinted {
 public:
  AsPrinted(const Side& earlier, const Side& later, bool approximate)
      : bindings_{.scope = scope_with(earlier.product)},
        equation_{reader_of(earlier), reader_of(later), bindings_, approximate} {
    later.define_names(bindings_.scope, View::printed);
    earlier.define_names(bindings_.scope, View::printed);
    comparison_ = compare(equation_, rounded_);
  }

  const Comparison& comparison() const { return comparison_; }
  Diagnostic verdict(Span printed, const Page& page) const {
    return verdict_on(comparison_, equation_, printed, page);
  }

 private:
  Equation::Side reader_of(const Side& side) {
    return [this, &side](syntax::Reading reading) {
      syntax::Parsed tree = reading.none() ? side.parsed : side.parse(reading);
      put_roundings_in(tree.amount, side, rounded_);
      return tree;
    };
  }

  std::set<Rational> rounded_;
  Bindings bindings_;
  Equation equation_;
  Comparison comparison_{};
};

// The better fit of the two views, as they stand.
std::pair<Fit, const Value*> plain_fit(const Side& earlier, const Side& later, bool approximate) {
  const Expression& stated = later.parsed.amount;
  const Fit printed = fit_of(stated, later.worth.printed, approximate, earlier.worth.printed);
  if (printed <= Fit::rounded) return {printed, &earlier.worth.printed};
  const Fit exact = fit_of(stated, later.worth.exact, approximate, earlier.worth.exact);
  return exact < printed ? std::pair(exact, &earlier.worth.exact)
                         : std::pair(printed, &earlier.worth.printed);
}

}  // namespace

bool follows_from(const Side& earlier, const Side& later, bool approximate) {
  return have_same_shape(earlier.worth.printed, later.worth.printed) &&
         (holds(plain_fit(earlier, later, approximate).first) ||
          holds(AsPrinted(earlier, later, approximate).comparison().fit));
}

bool resembles(const Side& earlier, const Side& later) {
  const auto printed = later.printed_value();
  if (!printed || !have_same_shape(earlier.worth.printed, later.worth.printed)) return false;
  const Alignment alignment = aligned(earlier.worth, *printed);
  if (alignment.ties.size() == 1) return is_unmistakable(alignment.ties[0]);
  // A list that is given anew may keep most of its entries.
  return alignment.telling_ties() > 0 && earlier.has_guessed_name();
}

Diagnostic weigh(const Step& step, const Assertion& assertion, Lesson& lesson) {
  const Span span = step.later.span;
  if (!have_same_shape(step.earlier.worth.printed, step.later.worth.printed))
    return declined(span, "its sides differ in shape");
  Diagnostic found = [&]() -> Diagnostic {
    const auto [fit, truth] = plain_fit(step.earlier, step.later, step.approximate);
    if (fit <= Fit::rounded && !lesson.page->settings.verbose) {
      return {.span = span,
              .verdict = Verdict::holds,
              .basis = fit == Fit::exact ? Basis::exact : Basis::rounded,
              .value = format(*truth)};
    }
    const AsPrinted printed(step.earlier, step.later, step.approximate);
    const bool is_unrounded = fit < printed.comparison().fit && step.later.uses.empty();
    const Fit best = is_unrounded ? fit : printed.comparison().fit;
    Fact unrounded{.worth = {*truth, *truth}};
    const auto verdict = [&] {
      if (!is_unrounded) return printed.verdict(span, *lesson.page);
      return AsPrinted(side_for("value", &unrounded), step.later, step.approximate)
          .verdict(span, *lesson.page);
    };
    if (holds(best)) return verdict();
    if (fit <= Fit::rounded)
      return {.span = span, .verdict = Verdict::holds, .basis = Basis::exact};
    if (best == Fit::other_unit) return declined(span, "its sides may be in different units");

    if (best == Fit::coarse) return declined(span, "it may be a rough value");

    Evidence evidence(step, assertion, lesson);
    if (const auto reason = evidence.objection(); !reason.empty()) return declined(span, reason);
    // One innocent reading leaves it doubtful, and two are enough.
    const std::string_view doubt = evidence.doubt();
    const bool is_rough = printed.comparison().reading.none() && evidence.is_rough(best);
    if (is_rough && (!doubt.empty() || evidence.has_hidden_steps()))
      return declined(span, "it may be a rough value");
    Diagnostic alarm = verdict();
    if (const Tie* slip = evidence.slip()) {
      alarm = {.code = report::Code::substitution,
               .span = slip->numeral.literal.span,
               .verdict = Verdict::wrong,
               .value = format(Value(slip->worth.printed)),
               .message = wrongly_put_in(*slip, step.earlier, *lesson.page)};
    }
    if (!doubt.empty()) soften(alarm, doubt);
    add_definitions(alarm, step);
    return alarm;
  }();
  if (found.verdict && found.code != report::Code::substitution)
    found.code = report::Code::followed_value;
  return found;
}

std::string wrongly_put_in(const Tie& tie, const Side& earlier, const Page& page) {
  const syntax::Literal& number = tie.numeral.literal;
  const auto name =
      std::ranges::find(earlier.uses, tie.fact, [](const auto& use) { return use.second; });
  const Real& truth = tie.worth.is_mended ? tie.worth.exact : tie.worth.printed;
  std::string written(page.text(number.span));
  std::erase(written, ' ');
  const std::string value = format(Value(truth), Style::decimal);
  if (name == earlier.uses.end())
    return fmt::format("the step before gives {} here, not {}", value, written);
  const bool is_entry = entries_of(tie.fact->worth.printed).size() > 1;
  return fmt::format("{}{} gives {} here, not {}", is_entry ? "an entry of " : "", name->first,
                     value, written);
}

void add_definitions(Diagnostic& found, const Step& step) {
  constexpr std::size_t most_places = 8;
  if (step.formula != nullptr) found.related.push_back({step.formula->span, "its formula is here"});
  for (const Span function : step.first.definitions)
    found.related.push_back({function, "its function is defined here"});
  for (const Fact* fact : with_grounds(step.first.sources())) {
    const auto is_listed = [&](const report::Related& place) { return place.span == fact->span; };
    if (fact->span.end == 0 || found.related.size() >= most_places ||
        std::ranges::any_of(found.related, is_listed))
      continue;
    found.related.push_back(
        {fact->span,
         fact->origin == Fact::implied
             ? fmt::format("{} follows from this", fact->name)
             : fmt::format("{} is {}", fact->name,
                           text::brief(format(fact->worth.printed, Style::decimal), 48))});
  }
}

}  // namespace hinge::prose::following
