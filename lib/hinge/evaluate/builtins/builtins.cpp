#include "hinge/evaluate/builtins/builtins.hpp"

#include "hinge/evaluate/calculations.hpp"

namespace hinge::inline evaluation {
namespace {

// The others only write out what their names mean. What these give is a result in itself.
void record_calculations(Builtins& names) {
  for (const char* name : {"derivative", "gradient", "jacobian", "hessian", "limit", "integral",
                           "expectation", "eigenvalues", "spectral_norm", "minimum", "maximum",
                           "kinks", "kink_points", "slopes", "regions"}) {
    Function function = *std::get<FunctionPointer>(names.at(name));
    function.body = [name, body = function.body](const Call& call) {
      if (call.context.calculations) call.context.calculations->builtins.emplace(name);
      return body(call);
    };
    names[name] = share(std::move(function));
  }
}

}  // namespace

const Builtins& builtins() {
  static const Builtins all = [] {
    Builtins names;
    define_elementary(names);
    define_rounding(names);
    define_activations(names);
    define_lists(names);
    define_reductions(names);
    define_matrices(names);
    define_images(names);
    define_norms(names);
    define_sequences(names);
    define_layers(names);
    define_network_facts(names);
    define_region_facts(names);
    define_learning(names);
    define_derivatives(names);
    define_descent(names);
    define_domains(names);
    define_analysis(names);
    define_loading(names);
    record_calculations(names);
    return names;
  }();
  return all;
}

}  // namespace hinge::inline evaluation
