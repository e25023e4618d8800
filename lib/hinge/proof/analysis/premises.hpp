/// @file
/// What is known to be positive, multiplied out: the givens, and what follows at once.
#pragma once

#include <memory>
#include <set>
#include <vector>

#include "hinge/proof/analysis/goal.hpp"

namespace hinge::proof::analysis {

/// A product that is at least 0.
struct Premise {
  algebra::Polynomial polynomial;            ///< The product, multiplied out.
  bool is_strict;                            ///< Whether it is above 0.
  std::vector<algebra::Polynomial> factors;  ///< For telling it.
  std::vector<std::shared_ptr<const Proof>>
      reasons{};  ///< Why each factor that needs one has its sign.
};

/// The product of two.
Premise product_of(algebra::Ring& ring, Premise a, const Premise& b);

/// Those that bear on these atoms, directly or through each other.
std::vector<Premise> premises_on(std::set<std::size_t> atoms, const Goal& goal,
                                 algebra::Algebra& algebra);

}  // namespace hinge::proof::analysis
