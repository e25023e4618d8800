// Limits, integrals, expectations and eigenvalues.
#include <fmt/core.h>

#include "hinge/evaluate/arithmetic.hpp"
#include "hinge/evaluate/builtins/builtins.hpp"
#include "hinge/evaluate/calculations.hpp"
#include "hinge/evaluate/formulas.hpp"
#include "hinge/evaluate/lowering.hpp"
#include "hinge/symbolic/eigenvalues.hpp"
#include "hinge/symbolic/graph.hpp"
#include "hinge/symbolic/integral.hpp"
#include "hinge/symbolic/limit.hpp"

namespace hinge::inline evaluation {
namespace {

Extended end_in(const Call& call, std::size_t i) {
  if (infinity_in(call.arguments[i]) != 0) return extended_of(call.arguments[i]).entries()[0];
  return {call.get<Real>(i, "a number, inf or -inf")};
}

std::vector<Formula> given_in(const Context& context) {
  return {context.given.begin(), context.given.end()};
}

void record(const Calculation& made, const Context& context) {
  if (context.calculations != nullptr) context.calculations->add(made);
}

Value limit_of(const Call& call) {
  const Real x = only_input(call.arguments[0]);
  const Extended point = end_in(call, 1);
  const std::string_view from = call.word("from", {"above", "below"});
  const int side = from.empty() ? 0 : from == "above" ? 1 : -1;
  const auto tends_to = [&](const Real& value) {
    return settled(limit(value, x, point, side, call.context.given), call.context)[0];
  };
  const auto [outputs, blind_spots] = formulas_of(call.arguments[0], {x}, call.context);
  // A blind spot does not matter if the variable leaves it behind.
  for (const BlindSpot& spot : blind_spots) {
    try {
      avoid_nearby(
          {tends_to(indicator_of(spot)).finite, Relation::greater, spot.reason, spot.hides_value},
          call.context);
    } catch (const Undefined&) {  // it is left behind on one side only
      throw Undecided(std::string(spot.reason) + "; choose a side, as in limit(f, 0, from: above)");
    }
  }
  return value_of(map_entries(outputs, [&](const Real& output) {
    Extended found = tends_to(output);
    record(FoundLimit{output, x, point, side, given_in(call.context), found}, call.context);
    return found;
  }));
}

Real integral_over(const Real& value, const Real& x, const Extended& from, const Extended& to,
                   const Context& context) {
  Real found = settled(integral(value, x, from, to, context.given), context)[0].finite;
  record(FoundIntegral{value, x, from, to, given_in(context), found}, context);
  return found;
}

Tensor<Real> integrands_in(const Call& call, const VectorOf<Real>& inputs) {
  auto [outputs, blind_spots] = formulas_of(call.arguments[0], inputs, call.context);
  if (!blind_spots.empty()) throw Undecided(blind_spots[0].reason);
  return outputs;
}

Value integral_of(const Call& call) {
  const Real x = only_input(call.arguments[0]);
  return value_of(map_entries(integrands_in(call, {x}), [&](const Real& output) {
    return integral_over(output, x, end_in(call, 1), end_in(call, 2), call.context);
  }));
}

// As a value it is a function, which gives the density, or the chance of 0 or 1.
struct Distribution {
  enum Kind { normal, uniform, bernoulli };

  Kind kind;
  Real first;   // the mean, the lower end, or the chance of 1
  Real second;  // the standard deviation, or the upper end

  // Zero, but undefined unless the parameters are those of a distribution.
  Real domain() const try {
    if (kind == bernoulli) return provided(0, sqrt(first) + sqrt(1 - first));
    return provided(0, first + ln(kind == normal ? second : second - first));
  } catch (const Undefined&) {
    throw Undefined(kind == normal    ? "a standard deviation must be above 0"
                    : kind == uniform ? "the lower end of uniform must be below its upper one"
                                      : "a chance must be between 0 and 1");
  }

  Real density(const Real& x) const {
    if (kind == bernoulli) return first * is_zero(x - 1) + (1 - first) * is_zero(x);
    if (kind == uniform) return (1 - step(first - x) - step(x - second)) / (second - first);
    return exp(-power((x - first) / second, 2) / 2) / (second * sqrt(2 * Real::pi()));
  }

  Value operator()(const Call& call) const {
    return each_entry(call.arguments[0], [&](const Real& x) { return domain() + density(x); });
  }

  Real mean_of(const Real& value, const Real& x, const Context& context) const {
    if (kind == bernoulli) {
      const auto at = [&](const Real& each) { return substitute(value, {&x, 1}, {&each, 1}); };
      Real mean = domain() + first * at(1) + (1 - first) * at(0);
      record(FoundMean{value, x, first, mean}, context);
      return mean;
    }
    const Real weight = kind == normal ? density(x) : 1 / (second - first);
    record(FoundMean{value, x, weight}, context);
    return integral_over(domain() + value * weight, x,
                         kind == normal ? Extended{0, -1} : Extended{first},
                         kind == normal ? Extended{0, 1} : Extended{second}, context);
  }
};

Value distribution(Distribution::Kind kind, std::size_t parameters) {
  const auto make = [kind](const Call& call) {
    const Distribution made{kind, call.get<Real>(0, "a number"),
                            call.get<Real>(call.arguments.size() - 1, "a number")};
    return share({.body = made, .domain = made.domain()});
  };
  return share({make, parameters, parameters});
}

// Each input has a distribution of its own, and they are independent.
Value expectation(const Call& call) {
  const VectorOf<Real> inputs = inputs_of(call.arguments[0]);
  if (inputs.size() + 1 != call.arguments.size()) {
    throw Error(fmt::format("expectation needs a distribution for each of the function's {} inputs",
                            inputs.size()));
  }
  Tensor<Real> means = integrands_in(call, inputs);
  for (std::size_t i = inputs.size(); i > 0; --i) {
    constexpr const char* wanted =
        "a distribution such as normal(0, 1), uniform(0, 1) or bernoulli(1/2)";
    const auto* chances = call.get<FunctionPointer>(i, wanted)->body.target<Distribution>();
    if (chances == nullptr) call.refuse(wanted, call.arguments[i]);
    means = map_entries(means, [&](const Real& each) {
      return chances->mean_of(each, inputs[i - 1], call.context);
    });
  }
  return value_of(std::move(means));
}

Value eigenvalues_of(const Call& call) {
  const auto& matrix = call.get<MatrixOf<Real>>(0, "a square matrix");
  if (matrix.rows() != matrix.columns()) call.refuse("a square matrix", matrix);
  return eigenvalues(matrix);
}

Value spectral_norm_of(const Call& call) {
  const auto& matrix = call.get<MatrixOf<Real>>(0, "a matrix");
  if (matrix.entries().empty()) call.refuse("a matrix with entries", matrix);
  return spectral_norm(matrix);
}

}  // namespace

void define_analysis(Builtins& names) {
  names["limit"] = share({limit_of, 2, 2, {"from"}});
  names["integral"] = share({integral_of, 3, 3});
  names["expectation"] = share({expectation, 2, Function::any});
  names["normal"] = distribution(Distribution::normal, 2);
  names["uniform"] = distribution(Distribution::uniform, 2);
  names["bernoulli"] = distribution(Distribution::bernoulli, 1);
  names["eigenvalues"] = share({eigenvalues_of});
  names["spectral_norm"] = share({spectral_norm_of});
}

}  // namespace hinge::inline evaluation
