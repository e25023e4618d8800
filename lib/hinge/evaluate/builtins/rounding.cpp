// Rounding to whole numbers, or to so many decimal places.
#include "hinge/evaluate/builtins/builtins.hpp"
#include "hinge/evaluate/rounded.hpp"

namespace hinge::inline evaluation {
namespace {

Value rounding_function(Rounding rounding, std::size_t most_arguments = 1) {
  const auto body = [rounding](const Call& call) {
    const Integer places = call.arguments.size() == 2 ? call.whole(call.arguments[1], -1000) : 0;
    const Real scale = power(Rational(10), places);
    return value_of(map_entries(
        call.tensor(0), [&](const Real& x) { return rounded(x * scale, rounding) / scale; }));
  };
  return share({body, 1, most_arguments});
}

}  // namespace

void define_rounding(Builtins& names) {
  names["floor"] = rounding_function({Rounding::down});
  names["ceil"] = rounding_function({Rounding::up});
  names["round"] = rounding_function({Rounding::nearest}, 2);
}

}  // namespace hinge::inline evaluation
