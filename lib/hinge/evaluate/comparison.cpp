#include "hinge/evaluate/comparison.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "hinge/evaluate/arithmetic.hpp"
#include "hinge/evaluate/definedness.hpp"
#include "hinge/evaluate/model.hpp"

namespace hinge::inline evaluation {
namespace {

Formula joined(Formula::Kind kind, std::vector<Formula> parts, Span span) {
  if (parts.size() == 1) return std::move(parts[0]);
  return {.kind = kind, .span = span, .parts = std::move(parts)};
}

// At least two sizes: a number is one by one, as is any lone entry, and a vector is a column.
Sizes extent_of(const Value& value) {
  Sizes sizes = sizes_of(value);
  sizes.resize(volume(sizes) == 1 ? 2 : std::max<std::size_t>(2, sizes.size()), 1);
  return sizes;
}

bool is_equality(Relation relation) {
  return relation == Relation::equal || relation == Relation::not_equal;
}

// One linear layer is the only kind of network whose function fixes its weights.
Value comparable(const Value& value) {
  const auto* model = std::get_if<ModelPointer>(&value);
  if (!model || !(*model)->is_dense()) return value;
  const NetworkOf<Real> network = (*model)->real_network();
  LayerOf<Real> layer = network.layers[0];
  if (network.layers.size() > 1 || layer.activation.kind != Activation::identity) return value;
  layer.biases.resize(layer.neurons());
  return Definedness(value).given_to(
      MatrixOf<Real>(layer.neurons(), layer.inputs() + 1, parameters_of(NetworkOf<Real>{{layer}})));
}

void stand_for(Formula& comparison, const Real& left, const Real& right) {
  comparison.stands_for = std::make_shared<const std::pair<Real, Real>>(left, right);
}

// Lists whose sizes differ are unequal, wherever they are defined.
Formula compare_counts(std::size_t left_count, const Value& left, Relation relation,
                       std::size_t right_count, const Value& right, Span span) {
  Formula counts = compare(Definedness(left).given_to(Real(Rational(left_count))), relation,
                           Definedness(right).given_to(Real(Rational(right_count))), span);
  if (left_count != right_count)
    stand_for(counts, Real::variable(kind_of(left)), Real::variable(kind_of(right)));
  return counts;
}

Formula compare_items(const Value& left, Relation relation, const Value& right, Span span) {
  const std::vector<Value> lefts = items_of(left);
  const std::vector<Value> rights = items_of(right);
  std::vector<Formula> parts{
      compare_counts(lefts.size(), left, relation, rights.size(), right, span)};
  for (std::size_t i = 0; i < lefts.size() && lefts.size() == rights.size(); ++i) {
    parts.push_back(compare(lefts[i], relation, rights[i], span));
  }
  return joined(relation == Relation::equal ? Formula::all_of : Formula::any_of, std::move(parts),
                span);
}

// Beside an infinity, every finite number compares as 0 does beside that infinity's sign.
std::pair<Value, Value> without_infinities(const Value& left, const Value& right) {
  const auto side = [](const Extended& own, const Extended& other) {
    return own.infinite == 0 && other.infinite == 0 ? own.finite
                                                    : provided(own.infinite, own.finite);
  };
  Tensor<Extended> lefts = extended_of(left);
  Tensor<Extended> rights = extended_of(right);
  if (extent_of(left) == extent_of(right)) {
    rights = reshape(std::move(rights), lefts.sizes());
  } else if (lefts.entries().empty() || rights.entries().empty()) {
    const auto finite =
        std::mem_fn(&Extended::finite);  // nothing is compared, but it must be defined
    return {value_of(map_entries(lefts, finite)), value_of(map_entries(rights, finite))};
  }
  return {value_of(map_pairs(lefts, rights, side)), value_of(map_pairs(rights, lefts, side))};
}

Formula compare_extended(const Value& left, Relation relation, const Value& right, Span span) {
  const auto [finite_left, finite_right] = without_infinities(left, right);
  Formula whole = compare(finite_left, relation, finite_right, span);
  const Tensor<Extended> lefts = extended_of(left);
  const Tensor<Extended> rights = extended_of(right);
  if (lefts.entries().empty() || rights.entries().empty()) return whole;
  const auto shown = [](const Extended& side) {
    return side.infinite == 0 ? side.finite : side.infinite * Real::variable("inf");
  };
  const std::span<Formula> parts = whole.parts.empty() ? std::span(&whole, 1) : whole.parts;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const Extended& one = lefts.entries()[i % lefts.entries().size()];
    const Extended& other = rights.entries()[i % rights.entries().size()];
    if (one.infinite != 0 || other.infinite != 0) stand_for(parts[i], shown(one), shown(other));
  }
  return whole;
}

// `inf` or `-inf`, which may stand among the decimals of a list.
bool is_written_infinity(const Expression& entry) {
  if (entry.kind == Expression::negate) return is_written_infinity(entry.operands[0]);
  return entry.kind == Expression::name && entry.text == "inf";
}

// Half a unit of the last digit that counts. As in prose, an integer's trailing zeros do not.
Value tolerance_of(const Expression& literal) {
  if (is_written_infinity(literal)) return Real(0);
  if (literal.kind == Expression::negate) return tolerance_of(literal.operands[0]);
  if (literal.kind == Expression::list)
    return make_list(map_entries(literal.operands, tolerance_of));
  const syntax::Literal& number = literal.literal;
  return Real(syntax::rounding_interval(number, syntax::precision_of(number, true)).upper -
              number.value);
}

Formula rounds_to(const Value& value, const Value& printed, const Expression& literal, Span span) {
  if (!is_literal(literal)) {
    throw SourceError(
        "~ compares with a decimal's digits, so one side must be a decimal such as 0.69", span);
  }
  if (!holds_numbers(value) || !holds_numbers(printed) || extent_of(value) != extent_of(printed)) {
    return compare(value, Relation::equal, printed, span);
  }
  const Value tolerance = tolerance_of(literal);
  Formula between =
      joined(Formula::all_of,
             {compare(value, Relation::greater_equal, total({printed, negated(tolerance)}), span),
              compare(value, Relation::less_equal, total({printed, tolerance}), span)},
             span);
  between.is_rounded = true;
  return between;
}

}  // namespace

Formula compare(const Value& left, Relation relation, const Value& right, Span span) {
  const auto refuse = [&](const char* advice) {
    return SourceError(
        fmt::format("cannot compare {} with {}{}", kind_of(left), kind_of(right), advice), span);
  };
  const auto is_list = [](const Value& side) { return std::holds_alternative<ListPointer>(side); };
  if (is_equality(relation) && (is_list(left) || is_list(right))) {
    return compare_items(left, relation, right, span);
  }
  if (!holds_numbers(left) || !holds_numbers(right)) {
    if (is_equality(relation) && left.index() == right.index() && is_numeric(comparable(left)) &&
        is_numeric(comparable(right))) {
      return compare(comparable(left), relation, comparable(right), span);
    }
    const bool callable = is_callable(left) && is_callable(right);
    throw refuse(callable ? "; compare their values, as in for all x: f(x) = g(x)" : "");
  }

  // A lone number may bound every entry of a list, but does not equal a list.
  const bool left_lone = sizes_of(left).empty();
  const bool right_lone = sizes_of(right).empty();
  if (extent_of(left) != extent_of(right)) {
    if (is_equality(relation) && sizes_of(left).size() == sizes_of(right).size()) {
      const Sizes lefts = sizes_of(left);
      const Sizes rights = sizes_of(right);
      const auto [one, another] = std::ranges::mismatch(lefts, rights);
      return compare_counts(*one, left, relation, *another, right, span);
    }
    if (is_equality(relation) || !(left_lone || right_lone)) throw refuse("");
  }
  if (has_infinity(left) || has_infinity(right))
    return compare_extended(left, relation, right, span);

  const auto lefts = entries_of(left);
  const auto rights = entries_of(right);
  const std::size_t count = (left_lone ? rights : lefts).size();
  if (count == 0 && (left_lone || right_lone)) {
    return std::get<Formula>(Definedness(left_lone ? left : right).given_to(Formula{.span = span}));
  }
  std::vector<Formula> parts;
  parts.reserve(count);
  for (std::size_t i = 0; i < count; ++i) {
    parts.push_back({.kind = Formula::comparison,
                     .span = span,
                     .left = lefts[left_lone ? 0 : i],
                     .relation = relation,
                     .right = rights[right_lone ? 0 : i]});
  }
  return joined(relation == Relation::not_equal ? Formula::any_of : Formula::all_of,
                std::move(parts), span);
}

Formula compare_chain(const Expression& chain, const std::vector<Value>& sides) {
  std::vector<Formula> links;
  for (std::size_t i = 0; i < chain.relations.size(); ++i) {
    const Expression& left = chain.operands[i];
    const Expression& right = chain.operands[i + 1];
    const Span span{left.span.begin, right.span.end};
    if (chain.relations[i] != Relation::rounds_to) {
      links.push_back(compare(sides[i], chain.relations[i], sides[i + 1], span));
    } else if (is_literal(right)) {
      links.push_back(rounds_to(sides[i], sides[i + 1], right, span));
    } else {
      links.push_back(rounds_to(sides[i + 1], sides[i], left, span));
    }
  }
  return joined(Formula::all_of, std::move(links), chain.span);
}

bool is_literal(const Expression& expression) {
  if (expression.kind == Expression::number) return true;
  if (expression.kind == Expression::negate) return is_literal(expression.operands[0]);
  return expression.kind == Expression::list &&
         std::ranges::all_of(expression.operands, [](const Expression& entry) {
           return is_literal(entry) || is_written_infinity(entry);
         });
}

}  // namespace hinge::inline evaluation
