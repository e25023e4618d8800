#include "hinge/proof/collected.hpp"

#include <algorithm>

#include "hinge/proof/forms.hpp"
#include "hinge/symbolic/formula_text.hpp"
#include "hinge/symbolic/graph.hpp"

namespace hinge::proof {
namespace {

using Op = Real::Op;

constexpr std::size_t most_collected_nodes = 1000;

bool is_multiple(const Real& value) {
  return value.op() == Op::product && value.operands()[0].rational();
}

class Collector {
 public:
  Real tidied(const Real& part) {
    if (is_written_as_sum(part)) {
      std::vector<Multiple> terms;
      return add_terms(part, 1, terms) ? sum_of(terms) : part;
    }
    if (part.op() != Op::product) return part;
    const auto factors = part.operands();
    const bool are_roots = factors[0].op() == Op::sqrt && factors[1].op() == Op::sqrt;
    const Rational* number = are_roots ? factors[0].operands()[0].rational() : nullptr;
    return number ? sqrt(scaled(factors[1].operands()[0], *number)) : part;
  }

  Real without_leading_minus(const Real& whole) {
    const bool has_minus = whole.op() == Op::product && formula_text(whole).starts_with('-');
    const auto opposite = has_minus ? with_a_difference_turned(whole) : std::nullopt;
    return opposite ? -*opposite : whole;
  }

 private:
  using Multiple = std::pair<Rational, Real>;

  // `abs` and `tanh` are held as sums, but are not to be taken apart.
  bool is_written_as_sum(const Real& value) {
    if (value.op() != Op::sum) return false;
    const auto terms = value.operands();
    if (terms.size() > 2 || !is_multiple(terms[0]) || *terms[0].operands()[0].rational() != 2)
      return true;
    const Real& doubled = terms[0].operands()[1];
    if (doubled.op() == Op::relu)
      return forms_.number_of(terms[1]) != forms_.number_of(-doubled.operands()[0]);
    return !formula_text(doubled).starts_with("sigmoid(") ||
           forms_.number_of(terms[1]) != forms_.number_of(-1);
  }

  // Says whether any two were alike.
  bool add_terms(const Real& value, const Rational& scale, std::vector<Multiple>& terms) {
    if (is_multiple(value))
      return add_terms(value.operands()[1], scale * *value.operands()[0].rational(), terms);
    bool has_like = false;
    if (is_written_as_sum(value) && terms.size() < most_collected_nodes) {
      spend();
      for (const Real& term : value.operands())
        has_like = add_terms(term, scale, terms) || has_like;
      return has_like;
    }
    const Multiple term =
        value.rational() ? Multiple(scale * *value.rational(), 1) : Multiple(scale, value);
    const std::size_t form = forms_.number_of(term.second);
    const auto like = std::ranges::find_if(
        terms, [&](const Multiple& other) { return forms_.number_of(other.second) == form; });
    if (like != terms.end()) {
      like->first += term.first;
      return true;
    }
    if (term.first != 0) terms.push_back(term);
    return false;
  }

  static Real sum_of(const std::vector<Multiple>& terms) {
    std::vector<Real> kept;
    for (const auto& [times, term] : terms) {
      if (times != 0) kept.push_back(times * term);
    }
    return Real::make(Op::sum, std::move(kept));
  }

  Real scaled(const Real& value, const Rational& scale) {
    std::vector<Multiple> terms;
    add_terms(value, scale, terms);
    return sum_of(terms);
  }

  // The negation of a product, if one of its factors is a difference.
  std::optional<Real> with_a_difference_turned(const Real& value) {
    if (is_written_as_sum(value)) {
      const Real opposite = scaled(value, -1);
      return formula_text(opposite).starts_with('-') ? std::nullopt : std::optional(opposite);
    }
    if (value.op() != Op::product) return std::nullopt;
    const auto factors = value.operands();
    if (const auto turned = with_a_difference_turned(factors[1])) return factors[0] * *turned;
    const auto turned = with_a_difference_turned(factors[0]);
    return turned ? std::optional(*turned * factors[1]) : std::nullopt;
  }

  Forms forms_;
};

}  // namespace

Real collected(const Real& value) try {
  if (nodes_of(value).size() > most_collected_nodes) return value;
  const WorkLimit limit(work_for_extras);
  Collector collector;
  return collector.without_leading_minus(
      fold<Real>(value, [&](const Real& part, std::vector<Real> operands) {
        return collector.tidied(part.with_operands(std::move(operands)));
      }));
} catch (const OutOfTime&) {
  throw;
} catch (const Undecided&) {
  return value;
} catch (const Error&) {  // it divides by terms that cancel
  return value;
}

}  // namespace hinge::proof
