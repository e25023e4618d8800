// Besides the givens themselves: an atom lies within its range; exp(u) - 1 has the sign of u; and
// if A >= B >= 0 then A² >= B², which rids a given of its square root.
#include "hinge/proof/analysis/premises.hpp"

#include <algorithm>

#include "hinge/proof/analysis/atoms.hpp"

namespace hinge::proof::analysis {
namespace {

using namespace algebra;

constexpr std::size_t most_premises = 16;
constexpr std::size_t longest_premise = 24;  // terms

class PremiseList {
 public:
  explicit PremiseList(Algebra& algebra) : algebra_(algebra), ring_(algebra.ring()) {}

  // A common factor whose sign is known is taken off. A lone term's sign is known without it.
  void add(Polynomial polynomial, bool is_strict, Rule rule, const Formula& from) {
    const auto [coefficient, common, rest] = ring_.factored(polynomial);
    if (coefficient == 0 || rest.size() > longest_premise) return;
    const int sign = ring_.signs({{common, coefficient}}).single().value_or(0);
    if (sign != 0 && rest.size() == 1) return;
    polynomial = sign != 0 ? scaled(rest, sign) : scaled(polynomial, 1 / abs(coefficient));
    const auto same = std::ranges::find(list_, polynomial, &Premise::polynomial);
    if (same != list_.end() && (same->is_strict || !is_strict)) return;
    const Unmetered aside;
    const Formula claim = compare(algebra_.written(polynomial),
                                  is_strict ? Relation::greater : Relation::greater_equal, 0);
    Premise premise{polynomial,
                    is_strict,
                    {polynomial},
                    {std::make_shared<const Proof>(Proof{rule, {claim, from}})}};
    if (same == list_.end()) return list_.push_back(std::move(premise));
    *same = std::move(premise);
  }

  void add_given(const Formula& given, int side, const std::set<std::size_t>& wanted) {
    const Real excess = side * excess_of(given);
    const bool is_strict = !Signs::of(given.relation).zero;
    const Polynomial polynomial = algebra_.expanded(excess);
    add(polynomial, is_strict, Rule::given, given);
    add_squared(polynomial, is_strict, given);
    const auto is_exp = [&](std::size_t atom) { return ring_.atom(atom).kind == Atom::exp; };
    if (std::ranges::none_of(wanted, is_exp) || polynomial.contains({})) return;
    const Polynomial raised = algebra_.expanded(exp(excess) - 1);
    if (std::ranges::includes(wanted, atoms_of(raised)))
      add(raised, is_strict, Rule::exp_rises, given);
  }

  void add_range(const AtomRange& range, std::size_t atom) {
    const Polynomial itself{{{{atom, 1}}, 1}};
    const Real value = algebra_.written(atom);
    if (const auto& from = range.stretch.from; from && *from != 0) {
      add(plus(itself, constant_polynomial(-*from)), range.is_open_below, Rule::in_range,
          compare(value, range.is_open_below ? Relation::greater : Relation::greater_equal, *from));
    }
    if (const auto& to = range.stretch.to) {
      add(plus(scaled(itself, -1), constant_polynomial(*to)), range.is_open_above, Rule::in_range,
          compare(value, range.is_open_above ? Relation::less : Relation::less_equal, *to));
    }
  }

  std::vector<Premise> bearing_on(std::set<std::size_t> atoms) && {
    std::vector<Premise> kept;
    for (std::size_t before = SIZE_MAX; std::exchange(before, kept.size()) != kept.size();) {
      std::erase_if(list_, [&](const Premise& premise) {
        std::set<std::size_t> own = atoms_of(premise.polynomial);
        const auto is_known = [&](std::size_t atom) { return atoms.contains(atom); };
        if (kept.size() == most_premises || std::ranges::none_of(own, is_known)) return false;
        atoms.merge(own);
        kept.push_back(premise);
        return true;
      });
    }
    return kept;
  }

 private:
  void add_squared(const Polynomial& polynomial, bool is_strict, const Formula& given) {
    Polynomial greater;
    Polynomial lesser;
    const auto is_root = [](const auto& factor) { return !is_integer(factor.second); };
    for (const auto& [monomial, coefficient] : polynomial) {
      const bool is_taken_away = !ring_.signs({{monomial, coefficient}}).positive;
      (is_taken_away ? lesser : greater)
          .emplace(monomial, is_taken_away ? -coefficient : coefficient);
    }
    const auto has_root = [&](const auto& term) {
      return std::ranges::any_of(term.first, is_root);
    };
    if (lesser.empty() || std::ranges::none_of(polynomial, has_root)) return;
    add(plus(ring_.times(greater, greater), scaled(ring_.times(lesser, lesser), -1)), is_strict,
        Rule::by_squaring, given);
  }

  Algebra& algebra_;
  Ring& ring_;
  std::vector<Premise> list_;
};

}  // namespace

Premise product_of(Ring& ring, Premise a, const Premise& b) {
  a.factors.insert(a.factors.end(), b.factors.begin(), b.factors.end());
  a.reasons.insert(a.reasons.end(), b.reasons.begin(), b.reasons.end());
  return {ring.times(a.polynomial, b.polynomial), a.is_strict && b.is_strict, std::move(a.factors),
          std::move(a.reasons)};
}

std::vector<Premise> premises_on(std::set<std::size_t> atoms, const Goal& goal, Algebra& algebra) {
  PremiseList list(algebra);
  for (const Formula& each : goal.given) {
    if (each.relation == Relation::not_equal) continue;
    list.add_given(each, 1, atoms);
    if (each.relation == Relation::equal) list.add_given(each, -1, atoms);
  }
  for (const std::size_t atom : atoms) list.add_range(range_of_atom(goal, algebra, atom), atom);
  return std::move(list).bearing_on(std::move(atoms));
}

}  // namespace hinge::proof::analysis
