/// @file
/// Telling which values are written alike, though they are different nodes.
#pragma once

#include <map>
#include <string>
#include <unordered_map>

#include "hinge/symbolic/real.hpp"

namespace hinge::proof {

/// Numbers values so that two get the same number only if they are written alike.
class Forms {
 public:
  /// The number of a value.
  std::size_t number_of(const Real& value);

 private:
  std::size_t number_for(std::string form);

  std::map<std::string, std::size_t> numbers_;
  std::unordered_map<const void*, std::pair<Real, std::size_t>> known_;  // which keeps each alive
};

}  // namespace hinge::proof
