/// @file
/// How many threads the library may use, and sharing work among them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

namespace hinge::inline base {

/// The caller's choices. They change how soon an answer comes, never what it is.
struct Effort {
  unsigned threads = 1;  ///< No thread is started unless this is above 1.
  /// Called on the caller's thread with the regions seen so far, about five times a second once a
  /// search has run for half a second. The last call of such a search has `finished` set.
  std::function<void(std::uint64_t regions, bool finished)> progress = {};
};

/// While it lives, searches started on this thread use its Effort.
class EffortScope {
 public:
  /// Replaces the thread's Effort.
  explicit EffortScope(Effort effort);
  EffortScope(const EffortScope&) = delete;
  EffortScope& operator=(const EffortScope&) = delete;
  ~EffortScope();

 private:
  Effort outer_;
};

/// This thread's Effort: one thread and no progress, outside any EffortScope.
const Effort& current_effort();

/// Calls `job(i)` for each `i` below `count`, on this thread and up to `threads` − 1 others. What a
/// job throws is thrown again here, once all the threads have stopped.
void in_parallel(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& job);

}  // namespace hinge::inline base
