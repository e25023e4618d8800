#include "hinge/symbolic/enclose.hpp"

#include <numeric>

#include "hinge/base/budget.hpp"
#include "hinge/enclosure/rounding.hpp"
#include "hinge/symbolic/algebra.hpp"
#include "hinge/symbolic/kept_bounds.hpp"
#include "hinge/symbolic/opaque.hpp"
#include "hinge/symbolic/operations.hpp"
#include "hinge/symbolic/powers.hpp"

namespace hinge::inline symbolic {
namespace {

// The bounds on nodes that have several owners. Most are left on the node for later calls: each
// entry of a softmax divides by the same long sum.
class SharedBounds {
 public:
  const Enclosure* find(const Real& part) const {
    const KeptBounds* kept = part.kept_bounds();
    if (kept == nullptr) return nullptr;
    if (are_worth_keeping(part)) return kept->find(bits_);
    const auto found = passing_.find(part.id());
    return found == passing_.end() ? nullptr : &found->second;
  }

  void keep(const Real& part, const Enclosure& bounds) {
    KeptBounds* kept = part.kept_bounds();
    if (kept == nullptr) return;
    if (are_worth_keeping(part)) return kept->keep(bits_, bounds);
    passing_.emplace(part.id(), bounds);
  }

 private:
  // Long bounds would fill the memory. The node for π outlives the lesson, whose count of
  // work must not depend on the lessons before it.
  bool are_worth_keeping(const Real& part) const {
    constexpr long most_bits = 1024;
    return bits_ <= most_bits && !part.has_variables() && part.op() != Real::Op::pi;
  }

  long bits_ = working_precision();
  std::unordered_map<const void*, Enclosure> passing_;
};

// Algebra asks for bounds in its turn, and those must not ask algebra again.
struct AskingAlgebra {
  static inline thread_local bool is_under_way = false;
  AskingAlgebra() { is_under_way = true; }
  AskingAlgebra(const AskingAlgebra&) = delete;
  AskingAlgebra& operator=(const AskingAlgebra&) = delete;
  ~AskingAlgebra() { is_under_way = false; }
};

// No bounds around 0 tell what a step, a root or a divisor makes of it. Yet that is just what the
// test for a kink is given: the slope from the right, less the same slope from the left.
bool takes_zero_in_disguise(const Real& part, const Enclosure& operand) {
  if (part.has_variables() || !operand.bounded() || operand.sign()) return false;
  if (AskingAlgebra::is_under_way || (part.op() != Real::Op::step && !part.demand())) return false;
  // While the bounds are loose, more bits are the cheaper thing to try.
  const Rational reach = power(Rational(1, 2), Integer(working_precision() / 2));
  if (operand.contains(reach) || operand.contains(-reach)) return false;
  const AskingAlgebra asking;
  return algebra::Algebra().signs_of(part.operands()[0]).single() == 0;
}

}  // namespace

Enclosure enclose_part(const Real& part, const std::vector<Enclosure>& in, const Ranges& ranges) {
  using Op = Real::Op;
  if (const auto domain = part.demand();
      domain && in[0].signs().satisfy(domain->relation) == false) {
    throw Undefined(domain->refusal);
  }
  switch (part.op()) {
    case Op::fraction: return *part.rational();
    case Op::variable:
      return ranges.contains(part.id()) ? ranges.at(part.id()) : Enclosure::unknown();
    case Op::pi: return Enclosure::pi();
    case Op::sum: return std::accumulate(in.begin() + 1, in.end(), in[0]);
    case Op::product: return in[0] * in[1];
    case Op::power: return power(in[0], numerator(*part.operands()[1].rational()));
    case Op::kinks: return Enclosure::unknown();
    case Op::opaque:
      return in.empty() && part.as_opaque()->enclose ? part.as_opaque()->enclose()
                                                     : Enclosure::unknown();
    default: return part.operation()->enclose(in[0]);
  }
}

Enclosure enclose(const Real& value, const Ranges& ranges) {
  SharedBounds shared;
  std::vector<Enclosure> found;  // for the operands visited so far, of each node on the path
  std::vector<std::pair<const Real*, std::size_t>> path;  // each node, and its operands visited
  const auto enter = [&](const Real& part) {
    if (const Enclosure* known = shared.find(part)) return found.push_back(*known);
    path.emplace_back(&part, 0);
  };

  std::vector<Enclosure> in;
  for (enter(value); !path.empty();) {
    auto& [part, visited] = path.back();
    if (visited < part->operands().size()) {
      enter(part->operands()[visited++]);
      continue;
    }
    if (!part->rational()) spend(1 + (visited / 4));
    in.assign(found.end() - static_cast<std::ptrdiff_t>(visited), found.end());
    found.resize(found.size() - visited, Enclosure::unknown());
    if (!in.empty() && takes_zero_in_disguise(*part, in[0])) in[0] = 0;
    found.push_back(enclose_part(*part, in, ranges));
    shared.keep(*part, found.back());
    path.pop_back();
  }
  return found.back();
}

std::optional<int> enclosed_sign(const Real& value) {
  if (value.rational()) return value.rational()->sign();
  for (const long bits : precisions) {
    const WorkingPrecision precision(bits);
    if (const auto sign = enclose(value).sign()) return sign;
  }
  return std::nullopt;
}

Integer floor_of(const Real& value) {
  if (value.has_variables()) throw Undecided("only a known number can be rounded here");
  if (value.rational()) return round_down(*value.rational());
  for (const long bits : precisions) {
    const WorkingPrecision precision(bits);
    const Enclosure bounds = enclose(value);
    if (bounds.bounded() && round_down(bounds.lower()) == round_down(bounds.upper())) {
      return round_down(bounds.lower());
    }
  }
  if (const Real plain = multiplied_out(value); plain.rational()) return floor_of(plain);
  throw Undecided("bounds on this value do not tell which whole numbers it lies between");
}

Real known_step(const Real& value) {
  const auto sign = value.has_variables() ? std::nullopt : enclose(value).sign();
  return sign ? Real(*sign > 0 ? 1 : 0) : step(value);
}

}  // namespace hinge::inline symbolic
