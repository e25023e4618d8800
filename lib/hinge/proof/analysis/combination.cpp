/// @file
/// Writing the value as a sum of terms that are plainly not negative.
///
/// Each candidate term is a product of premises, times a monomial of known sign or the square of a
/// binomial. A linear programme finds weights, none negative, under which the terms add up to the
/// value, and the sum is multiplied out again to check it. For a strict goal a term that is above 0
/// must have a weight.

#include <fmt/format.h>

#include <algorithm>

#include "hinge/exact/decimal.hpp"
#include "hinge/proof/analysis/atoms.hpp"
#include "hinge/proof/analysis/premises.hpp"
#include "hinge/proof/analysis/rules.hpp"
#include "hinge/proof/simplex.hpp"
#include "hinge/symbolic/formula_text.hpp"

namespace hinge::proof::analysis {
namespace {

using namespace algebra;

constexpr std::size_t most_candidates = 500;
constexpr std::size_t most_target_terms = 80;

// The candidate terms for one target.
class Candidates {
 public:
  Candidates(Ring& ring, Polynomial target) : ring_(ring), target_(std::move(target)) {}

  // Adds the multiples of a premise that have a monomial in common with the target.
  void add_multiples(const Premise& premise) {
    Polynomial quotients{{{}, 0}};
    for (const auto& [monomial, coefficient] : target_) {
      for (const auto& [own, its_coefficient] : premise.polynomial) {
        const Monomial quotient = times_power(monomial, own, -1);
        const auto divides = [](const auto& factor) { return factor.second < 0; };
        if (std::ranges::none_of(quotient, divides))
          quotients[quotient] = coefficient / its_coefficient;
      }
    }
    for (auto first = quotients.begin(); first != quotients.end(); ++first) {
      add_signed(premise, first->first);
      for (auto second = std::next(first); second != quotients.end(); ++second) {
        add_squares(premise, *first, second->first, quotients);
      }
    }
  }

  // The terms with their weights.
  std::optional<std::vector<std::pair<Rational, Premise>>> solved(bool is_strict) const {
    std::map<Monomial, std::size_t> rows;
    for (const auto& term : target_) rows.try_emplace(term.first, rows.size());
    std::vector<Premise> terms = terms_;
    for (const Premise& each : terms) {
      for (const auto& term : each.polynomial) rows.try_emplace(term.first, rows.size());
    }
    for (const auto& [monomial, row] : rows) {
      if (auto slack = signed_monomial(monomial); slack && !target_.contains(monomial))
        terms.push_back(*slack);
    }

    // The sum is 1 + m times the target, and for a strict goal the strict weights come to 1 + s.
    const std::size_t m = terms.size();
    Matrix matrix(rows.size() + 1, m + 2);
    Vector wanted(rows.size() + 1);
    for (std::size_t j = 0; j < m; ++j) {
      for (const auto& [monomial, coefficient] : terms[j].polynomial)
        matrix(rows.at(monomial), j) = coefficient;
      if (is_strict && terms[j].is_strict) matrix(rows.size(), j) = 1;
    }
    for (const auto& [monomial, coefficient] : target_) {
      wanted[rows.at(monomial)] = coefficient;
      if (is_strict) matrix(rows.at(monomial), m) = -coefficient;
    }
    wanted.back() = is_strict ? 1 : 0;
    matrix(rows.size(), m + 1) = -1;
    const auto weights = solve_without_negatives(matrix, wanted);
    if (!weights) return std::nullopt;

    std::vector<std::pair<Rational, Premise>> used;
    for (std::size_t j = 0; j < m; ++j) {
      if ((*weights)[j] > 0) used.emplace_back((*weights)[j] / (1 + (*weights)[m]), terms[j]);
    }
    return used;
  }

 private:
  std::optional<Premise> signed_monomial(const Monomial& monomial) const {
    const Signs signs = ring_.signs({{monomial, 1}});
    if (signs.negative && signs.positive) return std::nullopt;
    const Polynomial positive{{monomial, signs.negative ? -1 : 1}};
    return Premise{positive, !signs.zero, {positive}};
  }

  void add_product(const Premise& a, const Premise& b) {
    if (terms_.size() < most_candidates) terms_.push_back(product_of(ring_, a, b));
  }

  void add_signed(const Premise& premise, const Monomial& monomial) {
    if (const auto factor = signed_monomial(monomial)) add_product(premise, *factor);
  }

  // Two monomials w·p² and w·q², with w·p·q also wanted, suggest w·(p - k·q)².
  void add_squares(const Premise& premise, const Polynomial::value_type& first,
                   const Monomial& second, const Polynomial& wanted) {
    spend();
    const Monomial middle = times_power(times_power({}, first.first, 0.5_q), second, 0.5_q);
    if (!wanted.contains(middle)) return;
    Monomial p;
    Monomial q;
    for (const auto& [atom, exponent] : times_power(middle, second, -1)) {
      if (!is_integer(exponent) && ring_.atom(atom).signs.negative) return;
      (exponent > 0 ? p : q).emplace(atom, abs(exponent));
    }
    const auto weight = signed_monomial(times_power(first.first, p, -2));
    if (!weight) return;
    std::set<Rational> ratios{1, -1};
    if (first.second != 0) ratios.insert(-wanted.at(middle) / (2 * first.second));
    for (const Rational& k : ratios) {
      const Polynomial root = plus({{p, 1}}, scaled({{q, 1}}, -k));
      add_product(product_of(ring_, premise, *weight),
                  {ring_.times(root, root), false, {root, root}});
    }
  }

  Ring& ring_;
  Polynomial target_;
  std::vector<Premise> terms_;
};

Shown checked_sum(const Goal& goal, Algebra& algebra, const Polynomial& target,
                  const std::vector<std::pair<Rational, Premise>>& used) {
  Polynomial sum;
  std::vector<std::string> terms;  // each in brackets of its own, if it is a sum
  bool is_positive = false;
  Proof proof{goal.is_strict() ? Rule::positive_sum : Rule::sum_of_terms};
  for (const auto& [weight, premise] : used) {
    sum = plus(std::move(sum), scaled(premise.polynomial, weight));
    is_positive = is_positive || premise.is_strict;
    Real term = weight;
    for (auto factor = premise.factors.begin(); factor != premise.factors.end(); ++factor) {
      const bool is_square =
          std::next(factor) != premise.factors.end() && *std::next(factor) == *factor;
      term = term * (is_square ? power(algebra.written(*factor++), 2) : algebra.written(*factor));
    }
    const bool is_sum = term.op() == Real::Op::sum;
    const std::string text = formula_text(term);
    terms.push_back((is_sum && used.size() > 1) || (text.starts_with('-') && !terms.empty())
                        ? "(" + text + ")"
                        : text);
    for (const auto& reason : premise.reasons) {
      if (reason->rule != Rule::given) proof.add(*reason);
    }
  }
  if (sum != target || (goal.is_strict() && !is_positive)) return std::nullopt;
  if (used.size() == 1 && used[0].second.reasons.size() == 1) {
    Proof reason = *used[0].second.reasons[0];
    const auto is_number = [](const Polynomial& factor) { return atoms_of(factor).empty(); };
    if (std::ranges::count_if(used[0].second.factors, std::not_fn(is_number)) == 1) {
      reason.terms[0] = goal.claim();
      return reason;
    }
  }
  const std::string text = fmt::format("{}", fmt::join(terms, " + "));
  proof.terms = {goal.value, text.size() > 2 * readable_length
                                 ? fmt::format("a sum of {} terms", terms.size())
                                 : text};
  return proof;
}

}  // namespace

Shown by_combination(const Goal& goal) {
  Algebra algebra = goal.algebra();
  const auto target = plain_polynomial(goal, algebra);
  if (!target || target->size() > most_target_terms) return std::nullopt;
  const std::vector<Premise> premises = premises_on(atoms_of(*target), goal, algebra);

  Candidates candidates(algebra.ring(), *target);
  candidates.add_multiples({constant_polynomial(1), true, {}});
  for (const Premise& premise : premises) candidates.add_multiples(premise);
  auto used = candidates.solved(goal.is_strict());

  const auto is_linear = [](const auto& term) {
    return term.first.empty() || (term.first.size() == 1 && term.first.begin()->second == 1);
  };
  if (!used && !premises.empty() && !std::ranges::all_of(*target, is_linear)) {
    for (auto a = premises.begin(); a != premises.end(); ++a) {
      for (auto b = a; b != premises.end(); ++b)
        candidates.add_multiples(product_of(algebra.ring(), *a, *b));
    }
    used = candidates.solved(goal.is_strict());
  }
  return used ? checked_sum(goal, algebra, *target, *used) : std::nullopt;
}

}  // namespace hinge::proof::analysis
