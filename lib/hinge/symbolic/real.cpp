#include "hinge/symbolic/real.hpp"

#include <algorithm>
#include <numeric>

#include "hinge/symbolic/enclosed_product.hpp"
#include "hinge/symbolic/graph.hpp"
#include "hinge/symbolic/kept_bounds.hpp"
#include "hinge/symbolic/lower.hpp"
#include "hinge/symbolic/opaque.hpp"
#include "hinge/symbolic/operations.hpp"
#include "hinge/symbolic/powers.hpp"

namespace hinge::inline symbolic {

struct Real::Node {
  Op op = Op::variable;
  const Operation* operation = nullptr;
  std::shared_ptr<const Opaque> known;
  std::vector<Real> operands;
  std::string name;
  std::size_t depth = 1;
  bool has_variables = false;
  bool has_deferred = false;
  bool is_total = true;
  Signs signs;
  mutable KeptBounds kept;

  explicit Node(std::vector<Real> parts) : operands(std::move(parts)) {
    memory_use.bytes += bytes();
  }
  Node(const Node&) = delete;
  Node& operator=(const Node&) = delete;
  ~Node() { memory_use.bytes -= bytes(); }

  std::int64_t bytes() const {
    return static_cast<std::int64_t>(sizeof(Node) + (operands.capacity() * sizeof(Real)));
  }
};

namespace {

using Op = Real::Op;

// Freeing a graph recurses, so its depth has a limit: about 1,300 layers of a network.
constexpr std::size_t max_depth = 4000;

// Enclosing an opaque number recurses too, and takes as much stack as freeing this many nodes.
constexpr std::size_t depth_of_a_closure = 8;

// A fraction's power of more bits than this is deferred.
constexpr std::size_t most_eager_bits = 10'000;

constexpr Domain not_zero{Relation::not_equal, "division by zero"};

Rational checked(Rational value) {
  check_digits(value);
  return value;
}

// The terms with their fractions added into one, which comes last unless it is zero.
std::vector<Real> gather_fractions(std::vector<Real> terms) {
  Rational constant;
  std::erase_if(terms, [&](const Real& term) {
    if (!term.rational()) return false;
    constant += *term.rational();
    check_digits(constant);
    return true;
  });
  if (constant != 0 || terms.empty()) terms.emplace_back(std::move(constant));
  return terms;
}

// As in the softmax of one score. No bounds, however long, would show that this product is 1.
bool is_reciprocal(const Real& value, const Real& of) {
  return value.op() == Op::power && value.is_total() && value.operands()[0].id() == of.id() &&
         *value.operands()[1].rational() == -1;
}

std::optional<Real> simple_product(const Real& first, const Real& second) {
  const Rational* scale = first.rational();
  if (!scale) return is_reciprocal(second, first) ? std::optional<Real>(1) : std::nullopt;
  if (second.rational()) return checked(*scale * *second.rational());
  if (*scale == 1) return second;
  if (*scale == 0 && second.is_total()) return 0;
  if (second.op() == Op::product && second.operands()[0].rational()) {
    return (first * second.operands()[0]) * second.operands()[1];
  }
  return std::nullopt;
}

// A whole number's power is quick, as there is never a common factor to look for.
bool is_deferred(const Rational& base, const Integer& exponent) {
  const std::size_t most = std::max<std::size_t>(1, most_eager_bits / bit_length(base));
  return !is_integer(base) && abs(exponent) > most;
}

std::optional<Real> simple_power(const Real& base, const Rational& exponent) {
  if (const Rational* fraction = base.rational()) {
    if (fraction->is_zero() && exponent.sign() < 0) throw Undefined(not_zero.refusal);
    const Integer times = numerator(exponent);
    if (times == -1) return Rational(1 / *fraction);
    if (is_deferred(*fraction, times)) return std::nullopt;
    return power(*fraction, times);
  }
  if (exponent == 1) return base;
  if (exponent == 0) return provided(1, base);
  // A squared norm is smooth at 0, though the norm is not.
  if (base.op() == Op::sqrt && !base.demand() && is_integer(exponent / 2)) {
    return power(base.operands()[0], exponent / 2);
  }
  return std::nullopt;
}

std::optional<Real> counted_kinks(const Real& body, const Real& variable) {
  for (const Real& other : free_variables(body)) {
    if (other.id() != variable.id()) return std::nullopt;
  }
  return Rational(require_piecewise_linear(body, variable).kinks().size());
}

}  // namespace

Real Real::node(Op op, std::vector<Real> operands, const Operation* operation, std::string name,
                std::shared_ptr<const Opaque> known) {
  spend();
  const auto made = std::make_shared<Node>(std::move(operands));
  Real result(made);
  made->op = op;
  made->operation = operation;
  if (known && known->depth > 0) made->depth = known->depth + depth_of_a_closure;
  made->known = std::move(known);
  made->name = std::move(name);
  made->has_variables = op == Op::variable;
  made->has_deferred = op == Op::power && made->operands[0].rational() != nullptr;
  made->is_total = !result.demand();
  made->signs = result.signs_given(map_entries(made->operands, std::mem_fn(&Real::signs)));
  for (const Real& operand : made->operands) {
    if (const Node* below = operand.get()) {
      made->depth = std::max(made->depth, below->depth + 1);
      made->has_variables = made->has_variables || below->has_variables;
      made->has_deferred = made->has_deferred || below->has_deferred;
      made->is_total = made->is_total && below->is_total;
    }
  }
  if (made->depth > max_depth) {
    throw LimitPassed("this passes the limit of 4,000 inexact or symbolic steps in a row");
  }
  return result;
}

Real Real::make(Op op, std::vector<Real> operands) {
  // The provers need a variable's coefficients as fractions.
  if (std::ranges::any_of(operands, &Real::has_deferred) &&
      std::ranges::any_of(operands, &Real::has_variables)) {
    for (Real& operand : operands) {
      if (!operand.has_variables()) operand = multiplied_out(operand);
    }
  }

  std::optional<Real> simple;
  if (op == Op::sum) {
    operands = gather_fractions(std::move(operands));
    if (operands.size() == 1) simple = std::move(operands[0]);
  } else if (op == Op::product) {
    if (operands[1].rational()) std::swap(operands[0], operands[1]);
    simple = simple_product(operands[0], operands[1]);
  } else if (op == Op::power) {
    simple = simple_power(operands[0], *operands[1].rational());
  } else if (op == Op::kinks) {
    simple = counted_kinks(operands[0], operands[1]);
  }
  return simple ? *std::move(simple) : node(op, std::move(operands));
}

Real Real::apply(const Operation& operation, Real operand) {
  const auto& domain = operation.domain;
  if (domain && operand.rational() && operand.signs().satisfy(domain->relation) == false) {
    throw Undefined(domain->refusal);
  }
  if (auto plain = operation.exact(operand)) return *std::move(plain);
  return node(operation.op, {std::move(operand)}, &operation);
}

Real Real::opaque(std::shared_ptr<const Opaque> known, std::vector<Real> operands) {
  if (auto plain = known->exact ? known->exact(operands) : std::nullopt) return *std::move(plain);
  return node(Op::opaque, std::move(operands), nullptr, {}, std::move(known));
}

Real Real::with_operands(std::vector<Real> operands) const {
  if (operands.empty()) return *this;
  if (op() == Op::opaque) return opaque(get()->known, std::move(operands));
  return operation() ? apply(*operation(), std::move(operands[0]))
                     : make(op(), std::move(operands));
}

Real Real::pi() {
  static const Real one_pi = node(Op::pi, {});
  return one_pi;
}

Real Real::variable(std::string name) { return node(Op::variable, {}, nullptr, std::move(name)); }

const Real::Node* Real::get() const {
  const auto* shared = std::get_if<std::shared_ptr<const Node>>(&state_);
  return shared ? shared->get() : nullptr;
}

Real::Op Real::op() const { return get() ? get()->op : Op::fraction; }
const std::string& Real::name() const { return get()->name; }
const void* Real::id() const { return get(); }
std::size_t Real::depth() const { return get() ? get()->depth : 0; }
bool Real::has_variables() const { return get() && get()->has_variables; }
bool Real::is_total() const { return !get() || get()->is_total; }

bool Real::has_deferred() const { return get() && get()->has_deferred; }
const Operation* Real::operation() const { return get() ? get()->operation : nullptr; }
const Opaque* Real::as_opaque() const { return get() ? get()->known.get() : nullptr; }
Signs Real::signs() const { return get() ? get()->signs : Signs::only(rational()->sign()); }

KeptBounds* Real::kept_bounds() const {
  const auto* shared = std::get_if<std::shared_ptr<const Node>>(&state_);
  return shared && shared->use_count() > 1 ? &(*shared)->kept : nullptr;
}

std::optional<Domain> Real::demand() const {
  std::optional<Domain> domain = operation() ? operation()->domain : std::nullopt;
  if (op() == Op::power && operands()[1].rational()->sign() < 0) domain = not_zero;
  // Every sigmoid divides, but plainly never by zero.
  return domain && operands()[0].signs().satisfy(domain->relation) == true ? std::nullopt : domain;
}

Signs Real::signs_given(std::span<const Signs> in) const {
  switch (op()) {
    case Op::fraction: return signs();
    case Op::variable: return {};
    case Op::pi: return Signs::only(1);
    case Op::sum: return std::accumulate(in.begin() + 1, in.end(), in[0]);
    case Op::product: return in[0] * in[1];
    case Op::power: return power(in[0], *operands()[1].rational());
    case Op::kinks: return {.negative = false};
    case Op::opaque: return as_opaque()->signs;
    default: return operation()->signs(in[0]);
  }
}

std::span<const Real> Real::operands() const {
  return get() ? std::span(get()->operands) : std::span<const Real>();
}

Real operator+(const Real& left, const Real& right) {
  if (left.rational() && right.rational()) return checked(*left.rational() + *right.rational());
  return Real::make(Op::sum, {left, right});
}

Real operator*(const Real& left, const Real& right) {
  if (left.rational() && right.rational()) return checked(*left.rational() * *right.rational());
  return Real::make(Op::product, {left, right});
}

Real operator-(const Real& value) {
  return value.rational() ? Real(-*value.rational()) : Real(-1) * value;
}

Real operator-(const Real& left, const Real& right) {
  if (left.rational() && right.rational()) return checked(*left.rational() - *right.rational());
  return left + -right;
}

Real operator/(const Real& left, const Real& right) { return left * power(right, -1); }
Real is_zero(const Real& value) { return 1 - step(value) - step(-value); }

Real provided(const Real& value, const Real& other) { return value + Real(0) * other; }

void product_kernel(const MatrixOf<Real>& left, const MatrixOf<Real>& right,
                    MatrixOf<Real>& result) {
  if (are_fractions(left.entries()) && are_fractions(right.entries())) {
    result = map_entries(map_entries(left, to_fraction) * map_entries(right, to_fraction), to_real);
    return;
  }
  if (suits_enclosed_product(left, right)) return enclosed_product(left, right, result);
  for (std::size_t i = 0; i < left.rows(); ++i) {
    for (std::size_t j = 0; j < right.columns(); ++j) {
      std::vector<Real> terms;
      terms.reserve(left.columns());
      for (std::size_t k = 0; k < left.columns(); ++k) terms.push_back(left(i, k) * right(k, j));
      result(i, j) = Real::make(Op::sum, std::move(terms));
    }
  }
}

bool are_fractions(std::span<const Real> values) {
  return std::all_of(values.begin(), values.end(),
                     [](const Real& each) { return each.rational(); });
}

Rational to_fraction(const Real& value) {
  if (value.rational()) return *value.rational();
  const Real plain = multiplied_out(value);
  if (plain.rational()) return *plain.rational();
  throw Undecided("this is worked out only for numbers known to be fractions");
}

}  // namespace hinge::inline symbolic
