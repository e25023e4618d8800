#include "hinge/prose/following/operations.hpp"

#include <array>
#include <unordered_map>

#include "hinge/evaluate/arithmetic.hpp"
#include "hinge/evaluate/function.hpp"
#include "hinge/prose/functions.hpp"
#include "hinge/text/characters.hpp"

namespace hinge::prose::following {
namespace {

using Reals = VectorOf<Real>;

Value notation(const std::string& name, std::vector<Value> arguments, const Call& call) {
  const Value* function = notation_scope().find(name);
  if (function == nullptr) throw Error(name + " is not known");
  return call_value(*function, {name, call.context, std::move(arguments)});
}

Value multiplied(VectorProduct kind, const Call& call) {
  const auto* left = std::get_if<Reals>(&call.arguments[0]);
  const auto* right = std::get_if<Reals>(&call.arguments[1]);
  if (!left || !right) return flattened(product(call.arguments));
  if (kind == VectorProduct::outer || left->size() != right->size())
    return MatrixOf<Real>::from_column(*left) * MatrixOf<Real>(1, right->size(), *right);
  return notation(kind == VectorProduct::dot ? "dot" : "⊙", call.arguments, call);
}

Value transposed(const Call& call) {
  const auto* matrix = std::get_if<MatrixOf<Real>>(&call.arguments[0]);
  return matrix ? transpose(*matrix) : call.arguments[0];
}

// Matrices are set side by side, as the heads of attention are.
Value concatenation(const Call& call) {
  const bool of_matrices = std::holds_alternative<MatrixOf<Real>>(call.arguments[0]);
  const auto turned = [&](const Value& value) {
    return of_matrices ? notation("transpose", {value}, call) : value;
  };
  return turned(call_value(*Scope().find("concat"),
                           {"concat", call.context, map_entries(call.arguments, turned)}));
}

// A power of a matrix by name is more often one of its entries, so it is not guessed.
Value power_of(const Call& call) {
  return std::holds_alternative<MatrixOf<Real>>(call.arguments[0])
             ? notation("^", call.arguments, call)
             : raised(call.arguments);
}

// `if+(left, right, then, otherwise)` takes `then` where left − right is positive.
Value choice(int sign, bool takes_zero) {
  return share({[=](const Call& call) -> Value {
                  const Reals all = call.numbers();
                  if (all.size() != 4) throw Error("a condition must compare two numbers");
                  const Real gap = sign * (all[0] - all[1]);
                  const Real holds = takes_zero ? 1 - step(-gap) : step(gap);
                  return holds * all[2] + (1 - holds) * all[3];
                },
                4, 4});
}

// The slope of `function`, in the form that lessons give it: from its value.
Value slope(const char* function, Real (*from_value)(const Real&)) {
  return share({[=](const Call& call) {
    return each_entry(notation(function, call.arguments, call), from_value);
  }});
}

Real sum_of(const Reals& x) { return Real::make(Real::Op::sum, {x.begin(), x.end()}); }
Real mean_of(const Reals& x) { return sum_of(x) / Real(Rational(x.size())); }
Reals squares_of(const Reals& x) {
  return map_entries(x, [](const Real& a) { return power(a, 2); });
}
Real root_of(const Real& x) { return std::get<Real>(raised({x, Real(0.5_q)})); }
Real rms_of(const Reals& x) { return root_of(mean_of(squares_of(x))); }

Reals centred(const Reals& x) {
  const Real mean = mean_of(x);
  return map_entries(x, [&](const Real& a) { return a - mean; });
}

Reals over(const Reals& x, const Real& divisor) {
  return map_entries(x, [&](const Real& a) { return a / divisor; });
}

Real sample_variance(const Reals& x) {
  return sum_of(squares_of(centred(x))) / Real(Rational(x.size() - 1));
}

// A function of a vector, which a matrix takes row by row.
Value by_rows(Reals (*function)(const Reals&)) {
  return share({[=](const Call& call) -> Value {
    const auto all = entries_of(call.arguments[0]);
    const std::size_t width = width_of(call.arguments[0]);
    Reals entries;
    for (std::size_t first = 0; first < all.size(); first += width) {
      const auto row = all.subspan(first, width);
      std::ranges::copy(function(Reals(row.begin(), row.end())), std::back_inserter(entries));
    }
    const std::size_t rows = all.size() / width;
    const std::size_t columns = entries.size() / rows;
    return flattened(MatrixOf<Real>(rows, columns, std::move(entries)));
  }});
}

// A statistic of each column. A vector is a batch of one row.
Value down_columns(Real (*statistic)(const Reals&)) {
  return share({[=](const Call& call) {
    const auto all = entries_of(call.arguments[0]);
    std::vector<Reals> columns(width_of(call.arguments[0]));
    for (std::size_t i = 0; i < all.size(); ++i) columns[i % columns.size()].push_back(all[i]);
    return flattened(map_entries(columns, statistic));
  }});
}

// What lessons more often tell in words than write as a formula.
void define_told(Scope& names) {
  names.define("squaring", by_rows(squares_of));
  names.define("centring", by_rows(centred));
  names.define("division_by_the_sum", by_rows([](const Reals& x) { return over(x, sum_of(x)); }));
  names.define("rms_norm", by_rows([](const Reals& x) { return over(x, rms_of(x)); }));
  names.define("division_by_the_length",
               by_rows([](const Reals& x) { return over(x, root_of(sum_of(squares_of(x)))); }));
  names.define("rms", by_rows([](const Reals& x) { return Reals{rms_of(x)}; }));
  names.define("sample_variance",
               by_rows([](const Reals& x) { return Reals{sample_variance(x)}; }));
  names.define("sample_std",
               by_rows([](const Reals& x) { return Reals{root_of(sample_variance(x))}; }));
  names.define("causal_softmax", share({[](const Call& call) {
                 return notation("softmax", {call_value(*Scope().find("causal"), call)}, call);
               }}));
  const auto of_two = [&](const char* name, Value (*function)(const Call&)) {
    names.define(name, share({function, 2, 2}));
  };
  of_two("addition", [](const Call& call) { return total(call.arguments); });
  of_two("subtraction",
         [](const Call& call) { return total({call.arguments[0], negated(call.arguments[1])}); });
  of_two("the_entrywise_product",
         [](const Call& call) { return notation("⊙", call.arguments, call); });
  of_two("the_product_with_the_transpose", [](const Call& call) {
    return flattened(
        product({call.arguments[0], notation("transpose", {call.arguments[1]}, call)}));
  });
  names.define("division", share({[](const Call& call) {
                                    return times(call.arguments[0], reciprocal(call.arguments[1]));
                                  },
                                  2, 2}));
}

Scope scope_for(VectorProduct kind) {
  Scope names = notation_scope();
  names.define("·", share({[kind](const Call& call) { return multiplied(kind, call); }, 2, 2}));
  define_told(names);
  names.define(
      "outer",
      share({[](const Call& call) { return multiplied(VectorProduct::outer, call); }, 2, 2}));
  names.define(
      "the_matrix_product",
      share({[](const Call& call) { return multiplied(VectorProduct::dot, call); }, 2, 2}));
  names.define("sum_of_rows", down_columns(sum_of));
  names.define("mean_of_rows", down_columns(mean_of));
  names.define("^", share({power_of, 2, 2}));
  names.define("transpose", share({transposed}));
  names.define("concat", share({concatenation, 1, Function::any}));
  names.define("if+", choice(1, false));
  names.define("if-", choice(-1, false));
  names.define("if0+", choice(1, true));
  names.define("if0-", choice(-1, true));
  names.define("sigmoid'", slope("sigmoid", [](const Real& a) { return a * (1 - a); }));
  names.define("tanh'", slope("tanh", [](const Real& a) { return 1 - power(a, 2); }));
  names.define("relu'", slope("relu", [](const Real& a) { return step(a); }));
  names.define("sgn", share({[](const Call& call) {
                 return each_entry(call.arguments[0], [](const Real& x) {
                   if (x.rational() && *x.rational() == 0)
                     throw Undecided("authors differ on the sign of 0");
                   return step(x) - step(-x);
                 });
               }}));
  return names;
}

}  // namespace

const Scope& scope_with(VectorProduct product) {
  static const std::array scopes{scope_for(VectorProduct::dot), scope_for(VectorProduct::outer),
                                 scope_for(VectorProduct::entrywise)};
  return scopes.at(static_cast<std::size_t>(product));
}

std::string_view function_called(const std::string& key) {
  static const std::unordered_map<std::string, std::string_view> functions{
      {"sgn", "sgn"},
      {"sign", "sgn"},
      {"norm", "norm"},
      {"concat", "concat"},
      {"var", "variance"},
      {"variance", "variance"},
      {"std", "std"},
      {"softplus", "softplus"},
      {"layernorm", "layer_norm"},
      {"attention", "attention"},
      {"rms", "rms"},
      {"outer", "outer"},
      {"np.outer", "outer"},
      {"matmul", "the_matrix_product"},
      {"sum of rows", "sum_of_rows"},
      {"mean of rows", "mean_of_rows"},
      {"np.matmul", "the_matrix_product"},
      {"if+", "if+"},
      {"if-", "if-"},
      {"if0+", "if0+"},
      {"if0-", "if0-"}};
  const auto found = functions.find(text::lower_case(key));
  return found == functions.end() ? "" : found->second;
}

std::string_view slope_called(std::string_view function) {
  if (function == "sigmoid" || function == "σ") return "sigmoid'";
  return function == "tanh" ? "tanh'" : function == "relu" ? "relu'" : "";
}

Value flattened(Value value) {
  const auto entries = entries_of(value);
  if (entries.size() == 1) return Real(entries[0]);
  const auto* matrix = std::get_if<MatrixOf<Real>>(&value);
  if (!matrix || (matrix->rows() > 1 && matrix->columns() > 1)) return value;
  return Reals(entries.begin(), entries.end());
}

std::size_t width_of(const Value& value) {
  const auto* matrix = std::get_if<MatrixOf<Real>>(&value);
  return matrix ? matrix->columns() : entries_of(value).size();
}

Value row_of(const Value& list, std::size_t i) {
  const std::size_t width = std::holds_alternative<MatrixOf<Real>>(list) ? width_of(list) : 1;
  const auto row = entries_of(list).subspan(i * width, width);
  return flattened(Reals(row.begin(), row.end()));
}

bool have_same_shape(const Value& one, const Value& other) {
  const auto* first = std::get_if<MatrixOf<Real>>(&one);
  return one.index() == other.index() && entries_of(one).size() == entries_of(other).size() &&
         (!first || first->rows() == std::get<MatrixOf<Real>>(other).rows());
}

}  // namespace hinge::prose::following
