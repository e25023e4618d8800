#include "hinge/evaluate/rounded.hpp"

#include <array>

#include "hinge/symbolic/enclose.hpp"
#include "hinge/symbolic/opaque.hpp"
#include "hinge/symbolic/powers.hpp"

namespace hinge::inline evaluation {

std::optional<Real> Rounding::operator()(std::span<const Real> operands) const {
  const Real& x = operands[0];
  if (x.has_variables()) return std::nullopt;
  if (kind != nearest) return Rational(kind == down ? floor_of(x) : Integer(-floor_of(-x)));
  const Integer above = floor_of(x + Rational(1, 2));
  return Rational(above % 2 == 0 ? above : Integer(-floor_of(Rational(1, 2) - x)));
}

Formula Rounding::bounds(const Real& x, const Real& whole) const {
  const Rational below = kind == down ? 1 : kind == up ? 0 : Rational(1, 2);
  return all_of({compare(x - below, kind == down ? Relation::less : Relation::less_equal, whole),
                 compare(whole, kind == up ? Relation::less : Relation::less_equal,
                         x + Rational(1 - below))});
}

Real rounded(const Real& x, Rounding rounding) {
  constexpr std::array names{"floor", "ceil", "round"};
  return Real::opaque(
      std::make_shared<const Opaque>(Opaque{.name = names.at(rounding.kind), .exact = rounding}),
      {x});
}

const Rounding* as_rounding(const Real& node) {
  return node.as_opaque() ? node.as_opaque()->exact.target<Rounding>() : nullptr;
}

}  // namespace hinge::inline evaluation
