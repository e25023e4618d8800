// Each open question has at most three answers, and every one is followed. So the indicators of the
// cases add up to 1, and the sum of each indicator times its case's result is right everywhere. A
// case that cannot happen has the indicator 0, so nothing that is found in it matters.
#include "hinge/symbolic/sign_cases.hpp"

#include <algorithm>
#include <exception>

#include "hinge/symbolic/enclose.hpp"
#include "hinge/symbolic/graph.hpp"

namespace hinge::inline symbolic {
namespace {

constexpr std::size_t max_sign_cases = 200;

struct CaseResult {
  Real indicator;
  std::vector<Extended> values;
};

bool have_one_form(const CaseResult& a, const CaseResult& b) {
  return std::ranges::equal(a.values, b.values, {}, &Extended::infinite, &Extended::infinite);
}

// The longest list, with the fewest infinities: the others are usually its degenerate cases.
const CaseResult& usual_form(const std::vector<CaseResult>& results) {
  return *std::ranges::max_element(results, {}, [](const CaseResult& each) {
    return std::pair(each.values.size(), std::ranges::count(each.values, 0, &Extended::infinite));
  });
}

Real joined_entry(const std::vector<CaseResult>& results, std::size_t i) {
  const Real& first = results[0].values[i].finite;
  const auto agrees = [&](const CaseResult& each) {
    return algebra::Algebra().signs_of(each.values[i].finite - first).single() == 0;
  };
  if (std::ranges::all_of(results, agrees)) return first;
  return Real::make(Real::Op::sum, map_entries(results, [&](const CaseResult& each) {
                      return each.indicator * each.values[i].finite;
                    }));
}

}  // namespace

SignCase::SignCase(std::span<const Formula> given, std::vector<int> answers)
    : given_(given), answers_(std::move(answers)) {
  for (const Formula& each : given) {
    const Signs signs = Signs::of(each.relation);
    if (each.right.rational()) known_.emplace_back(each.left, each.right.signs() + signs);
    if (each.left.rational()) {
      known_.emplace_back(each.right, each.left.signs() + signs * Signs::only(-1));
    }
    known_.emplace_back(each.left - each.right, signs);
    // The ends of a chain such as a < b < c.
    if (&each == given.data()) continue;
    const Formula& before = *std::prev(&each);
    if (each.left.id() && before.right.id() == each.left.id()) {
      known_.emplace_back(before.left - each.right, Signs::of(before.relation) + signs);
    }
  }
}

algebra::Algebra SignCase::algebra() const {
  algebra::Algebra algebra;
  for (const auto& [value, signs] : known_) {
    if (value.has_variables()) algebra.assume(value, signs);
  }
  return algebra;
}

Real SignCase::simplified(const Real& value) const {
  return value.rational() ? value : algebra().simplified(value);
}

Signs SignCase::known_signs(const Real& value) {
  if (value.rational()) return value.signs();
  algebra::Algebra algebra = this->algebra();
  Signs signs = algebra.signs_of(value) & value.signs();
  if (!value.has_variables()) return signs.single() ? signs : enclose(value).signs() & signs;
  // Algebra keeps what it is told of sums, but not of products.
  for (const auto& [other, its_signs] : known_) {
    for (const int side : {1, -1}) {
      if (!signs.single() && algebra.signs_of(value - side * other).single() == 0) {
        signs = signs & (its_signs * Signs::only(side));
      }
    }
  }
  return signs;
}

int SignCase::sign(const Real& asked) {
  const Real value = simplified(asked);
  const Signs signs = known_signs(value);
  if (const auto only = signs.single()) return *only;
  if (!value.has_variables()) {
    if (const auto found = enclosed_sign(value)) return *found;
    throw Undecided("a number on the way could not be told from 0");
  }
  if (asked_ == answers_.size()) {
    std::vector<int> open{1, -1, 0};
    std::erase_if(open, [&](int each) { return (signs & Signs::only(each)).single() != each; });
    if (open.empty()) throw Undecided("this case cannot happen");
    for (std::size_t i = 1; i < open.size(); ++i)
      branches_.emplace_back(answers_).push_back(open[i]);
    answers_.push_back(open[0]);
  }
  const int answer = answers_[asked_++];
  const Real safe = guarded(value);
  indicator_ = indicator_ * (answer == 0 ? is_zero(safe) : step(answer * safe));
  known_.emplace_back(value, Signs::only(answer));
  return answer;
}

std::vector<Formula> SignCase::conditions() const {
  std::vector<Formula> answered;
  for (const auto& [value, signs] : std::span(known_).last(asked_)) {
    answered.push_back(compare(value,
                               signs.zero       ? Relation::equal
                               : signs.positive ? Relation::greater
                                                : Relation::less,
                               0));
  }
  return answered;
}

// Outside this case every divisor, root and logarithm is given 1, unless the givens keep it
// defined.
Real SignCase::guarded(const Real& value) const {
  if (indicator_.rational() || value.is_total()) return value;
  algebra::Algebra given = SignCase(given_, {}).algebra();
  return fold<Real>(value, [&](const Real& part, std::vector<Real> operands) {
    if (part.is_total()) return part;
    const auto demand = part.demand();
    if (demand && given.signs_of(operands[0]).satisfy(demand->relation) != true)
      operands[0] = indicator_ * operands[0] + 1 - indicator_;
    return part.with_operands(std::move(operands));
  });
}

Piecewise in_each_case(std::span<const Formula> given, const char* reason,
                       const std::function<std::vector<Extended>(SignCase&)>& calculation) {
  Piecewise whole;
  std::vector<CaseResult> results;
  Real undefined;
  std::exception_ptr failure;  // an Undecided, if there was one
  std::vector<std::vector<int>> waiting(1);
  for (std::size_t done = 0; done < waiting.size(); ++done) {
    if (waiting.size() > max_sign_cases) throw Undecided("this has too many cases to work through");
    SignCase signs(given, waiting[done]);
    try {
      std::vector<Extended> values = calculation(signs);
      for (Extended& value : values) value.finite = signs.guarded(value.finite);
      results.push_back({signs.indicator(), std::move(values)});
    } catch (const Stopped&) {
      throw;
    } catch (const Undecided&) {
      failure = std::current_exception();
      whole.blind_spots.push_back({signs.indicator(), Relation::greater, reason});
    } catch (const Undefined&) {
      if (!failure) failure = std::current_exception();
      undefined = undefined + signs.indicator();
    }
    waiting.insert(waiting.end(), signs.branches().begin(), signs.branches().end());
  }
  if (results.empty()) std::rethrow_exception(failure);

  const CaseResult usual = usual_form(results);
  std::erase_if(results, [&](const CaseResult& each) {
    if (have_one_form(each, usual)) return false;
    whole.blind_spots.push_back({each.indicator, Relation::greater, reason});
    return true;
  });
  if (usual.values.empty() && !undefined.rational()) throw Undecided(reason);
  for (std::size_t i = 0; i < usual.values.size(); ++i) {
    whole.values.push_back(
        {provided(joined_entry(results, i), 1 / (1 - undefined)), usual.values[i].infinite});
  }
  return whole;
}

std::vector<Formula> demands_apart_from(const Real& value, const Real& variable) {
  std::vector<Formula> demands;
  for (const Real& node : nodes_of(value)) {
    if (const auto demand = node.demand(); demand && !involves(node, variable)) {
      demands.push_back(compare(node.operands()[0], demand->relation, 0));
    }
  }
  return demands;
}

Real domain_apart_from(const Real& value, const Real& variable) {
  Real zero;
  for (const Real& node : nodes_of(value)) {
    if (node.demand() && !involves(node, variable)) zero = provided(zero, node);
  }
  return zero;
}

}  // namespace hinge::inline symbolic
