/// @file
/// The English of each step of a proof. No method writes a sentence of its own.
#pragma once

#include <string>

#include "hinge/proof/proof.hpp"

namespace hinge::proof {

/// What one step says, with each formula longer than `length` bytes summarised.
std::string sentence_of(const Proof& step, std::size_t length);

/// The step, without those under it, and with like terms collected, and with 0 for each term that
/// its sentence leaves out.
Proof shown_terms(const Proof& step);

/// Whether a step is told only when the whole proof is asked for.
bool is_detail(Rule rule);

/// Whether the same goes for the steps under it, though it is told itself.
bool is_folded(Rule rule);

/// Whether the steps under it are alike, so that a few can stand for the rest.
bool is_list(Rule rule);

/// Whether it only says where its steps apply, and so can share a line with a lone one.
bool is_label(Rule rule);

/// Whether it opens a whole proof, whose steps then need no indenting.
bool is_heading(Rule rule);

}  // namespace hinge::proof
