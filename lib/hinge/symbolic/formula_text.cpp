#include "hinge/symbolic/formula_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "hinge/exact/decimal.hpp"
#include "hinge/symbolic/graph.hpp"
#include "hinge/symbolic/opaque.hpp"
#include "hinge/symbolic/operations.hpp"
#include "hinge/syntax/expression_text.hpp"

namespace hinge::inline symbolic {
namespace {

using Op = Real::Op;
using Texts = std::vector<std::string>;

// A value as `coefficient * above / below`, which is how a reader writes any product.
struct Written {
  Rational coefficient = 1;
  Texts above{};
  Texts below{};
  std::string bare{};      // if `above` is one sum, that without its brackets
  std::string opposite{};  // and its negation, term by term
  std::string function{};  // if `above` is one call, of what
  std::shared_ptr<const Written> argument{};
  bool is_long = false;

  bool is_number() const { return above.empty() && below.empty() && !is_long; }

  Written times(const Rational& factor) const {
    Written multiple = *this;
    multiple.coefficient *= factor;
    return multiple;
  }

  std::string text(bool with_sign = true) const {
    if (coefficient == 1 && !bare.empty()) return bare;
    if (coefficient == -1 && with_sign && !opposite.empty()) return opposite;
    Texts top = above;
    Texts bottom = below;
    const Rational size = abs(coefficient);
    if (const std::string plain = plain_text(size);
        denominator(size) >= 100 && !is_fraction(plain)) {
      top.insert(top.begin(), plain);
    } else {
      if (numerator(size) != 1 || top.empty()) top.insert(top.begin(), numerator(size).str());
      if (denominator(size) != 1) bottom.insert(bottom.begin(), denominator(size).str());
    }
    std::string text =
        fmt::format("{}{}", with_sign && coefficient < 0 ? "-" : "", fmt::join(top, "*"));
    if (bottom.size() == 1) return text + "/" + bottom[0];
    return bottom.empty() ? text : fmt::format("{}/({})", text, fmt::join(bottom, "*"));
  }

  // As the base of a power.
  std::string tight() const {
    const bool is_one_factor = coefficient == 1 && above.size() == 1 && below.empty() &&
                               (!bare.empty() || above[0].find('^') == std::string::npos);
    if (is_one_factor) return above[0];
    const bool is_whole = is_number() && is_integer(coefficient);
    return is_whole && coefficient >= 0 ? text() : "(" + text() + ")";
  }

  static bool is_fraction(const std::string& text) { return text.find('/') != std::string::npos; }
};

Written call_written(std::string_view function, const Written& argument) {
  return {.above = {fmt::format("{}({})", function, argument.text())},
          .function = std::string(function),
          .argument = std::make_shared<const Written>(argument)};
}

// `abs`, `sigmoid` and `tanh` are held as formulas, but a reader knows them by name.
std::optional<Written> named_sum(const Written& first, const Written& second) {
  const auto is_number = [&](int value) {
    return second.is_number() && second.coefficient == value;
  };
  if (first.function == "relu" && first.coefficient == 2 &&
      second.times(-1).text() == first.argument->text()) {
    return call_written("abs", *first.argument);
  }
  if (first.function == "sigmoid" && first.coefficient == 2 && is_number(-1)) {
    return call_written("tanh", first.argument->times(Rational(1, 2)));
  }
  if (first.function != "exp" || first.coefficient != 1 || !is_number(1)) return std::nullopt;
  const std::string text = "1 + " + first.text();
  return Written{
      .above = {"(" + text + ")"}, .bare = text, .function = "1 + exp", .argument = first.argument};
}

std::string sum_text(std::vector<Written> terms) {
  // `1 - x`, and not `-x + 1`.
  const auto positive =
      std::ranges::find_if(terms, [](const Written& term) { return term.coefficient > 0; });
  if (positive != terms.end()) std::rotate(terms.begin(), positive, positive + 1);
  std::string text = terms[0].text();
  for (std::size_t i = 1; i < terms.size(); ++i) {
    const std::string term = terms[i].text(false);
    if (term.starts_with('-')) {  // a sum within the sum
      text += " - " + term.substr(1);
    } else {
      text += (terms[i].coefficient < 0 ? " - " : " + ") + term;
    }
  }
  return text;
}

Written sum_written(std::vector<Written> terms) {
  if (auto named = terms.size() == 2 ? named_sum(terms[0], terms[1]) : std::nullopt) return *named;
  // Zero times something only says where the sum is defined.
  std::erase_if(terms, [](const Written& term) { return term.coefficient == 0; });
  if (terms.size() < 2) return terms.empty() ? Written{.coefficient = 0} : terms[0];
  const std::string text = sum_text(terms);
  const auto opposites = map_entries(terms, [](const Written& term) { return term.times(-1); });
  return {.above = {"(" + text + ")"}, .bare = text, .opposite = sum_text(opposites)};
}

Written product_written(Written left, const Written& right) {
  if (left.is_number()) return right.times(left.coefficient);
  left.coefficient *= right.coefficient;
  if (left.above.size() == 1 && left.above == right.above && left.below.empty() &&
      right.below.empty() && left.above[0].find('^') == std::string::npos) {
    return {.coefficient = left.coefficient, .above = {left.above[0] + "^2"}};
  }
  left.above.insert(left.above.end(), right.above.begin(), right.above.end());
  left.below.insert(left.below.end(), right.below.begin(), right.below.end());
  left.bare = left.opposite = left.function = "";
  return left;
}

Written power_written(const Written& base, const Rational& exponent) {
  if (exponent == -1 && base.function == "1 + exp" && base.coefficient == 1 &&
      base.argument->coefficient < 0) {
    return call_written("sigmoid", base.argument->times(-1));
  }
  if (exponent == -1 && base.below.empty() && base.coefficient != 0) {
    return {.coefficient = 1 / base.coefficient, .below = base.above};
  }
  const Rational size = abs(exponent);
  const std::string text = size == 1 ? base.tight() : base.tight() + "^" + fraction_text(size);
  return exponent > 0 ? Written{.above = {text}} : Written{.below = {text}};
}

Written node_written(const Real& part, std::vector<Written> in) {
  switch (part.op()) {
    case Op::fraction: return {.coefficient = *part.rational()};
    case Op::variable: return {.above = {part.name()}};
    case Op::opaque:
      return {.above = {part.as_opaque()->name + (in.size() == 1 ? "(" + in[0].text() + ")" : "")}};
    case Op::pi: return {.above = {"pi"}};
    case Op::sum: return sum_written(std::move(in));
    case Op::product: return product_written(std::move(in[0]), in[1]);
    case Op::power: return power_written(in[0], *part.operands()[1].rational());
    case Op::kinks: return {.above = {fmt::format("kinks({} -> {})", in[1].text(), in[0].text())}};
    default: return call_written(part.operation()->name, in[0]);
  }
}

}  // namespace

std::optional<std::string> short_text(const Real& value, std::size_t most) {
  const Written whole = fold<Written>(value, [&](const Real& part, std::vector<Written> in) {
    const bool has_long_digits = part.rational() && bit_length(*part.rational()) > 4 * most;
    if (part.op() == Op::product && in[0].is_number() && in[0].coefficient == 0) return in[0];
    if (has_long_digits || std::ranges::any_of(in, &Written::is_long)) {
      return Written{.is_long = true};
    }
    Written written = node_written(part, std::move(in));
    written.is_long = written.text().size() > most;
    return written;
  });
  return whole.is_long ? std::nullopt : std::optional(whole.text());
}

std::string formula_text(const Real& value, std::size_t most) {
  if (auto text = short_text(value, most)) return *std::move(text);
  if (value.rational()) return "about " + significant_text(*value.rational(), 7);
  return fmt::format("a formula of {} steps", nodes_of(value).size());
}

std::string formula_text(const Formula& claim, std::size_t most) {
  if (claim.kind == Formula::comparison) {
    const auto [left, right] = claim.shown_sides();
    return fmt::format("{} {} {}", formula_text(left, most), syntax::sign_of(claim.relation),
                       formula_text(right, most));
  }
  if (claim.quantifier) {
    const Texts names = map_entries(claim.quantifier->binders, std::mem_fn(&Binder::name));
    return fmt::format("{} {} …: {}", claim.kind == Formula::for_all ? "for all" : "exists",
                       fmt::join(names, ", "), formula_text(claim.quantifier->body, most));
  }
  if (claim.kind == Formula::negation) return "not (" + formula_text(claim.parts[0], most) + ")";
  if (claim.parts.empty()) return claim.kind == Formula::all_of ? "0 = 0" : "0 = 1";

  const char* word = claim.kind == Formula::all_of ? " and " : " or ";
  std::string text;
  for (std::size_t i = 0; i < claim.parts.size(); ++i) {
    if (text.size() > most) return fmt::format("{}{}{} more", text, word, claim.parts.size() - i);
    const Formula& part = claim.parts[i];
    const bool is_loose = part.quantifier || (part.parts.size() > 1 && part.kind != claim.kind);
    text += i == 0 ? "" : word;
    text += is_loose ? "(" + formula_text(part, most) + ")" : formula_text(part, most);
  }
  return text;
}

}  // namespace hinge::inline symbolic
