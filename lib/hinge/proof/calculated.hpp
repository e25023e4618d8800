/// @file
/// How a limit, an integral, an expectation or an extreme was found, as steps of a proof.
#pragma once

#include "hinge/evaluate/calculations.hpp"
#include "hinge/proof/proof.hpp"

namespace hinge::proof {

/// `rest`, after a step for each calculation. The evaluator keeps only answers, so each is worked
/// through again. One that is not quick is given without its reasons.
Proof after_calculations(const Calculations& calculations, Proof rest = {});

}  // namespace hinge::proof
