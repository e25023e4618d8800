/// @file
/// Threads that stay together for many rounds of work, each too short to start them anew.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <future>
#include <mutex>
#include <vector>

namespace hinge::inline base {

/// The thread that makes it and some helpers, each allowed as many threads as that one.
class Team {
 public:
  using Job = std::function<void(std::size_t)>;  ///< Does the piece of work with this number.

  /// Of up to `threads` in all.
  explicit Team(std::size_t threads);
  Team(const Team&) = delete;
  Team& operator=(const Team&) = delete;
  ~Team();

  /// Calls `job(i)` for each `i` below `count`. What a job throws is thrown again here, once those
  /// that have begun are over.
  void share(std::size_t count, const Job& job);

 private:
  Team() = default;
  void help();
  void take_jobs();
  void wait_until(const std::function<bool()>& is_time);
  void wake_all();

  // Jobs are numbered on from round to round, so a late helper cannot take one for another.
  std::atomic<std::uint64_t> offered_ = 0;
  std::atomic<std::uint64_t> taken_ = 0;
  std::atomic<std::uint64_t> done_ = 0;
  std::uint64_t first_ = 0;  // of this round
  const Job* job_ = nullptr;
  std::atomic<bool> has_failed_ = false;
  std::exception_ptr failure_;
  std::atomic<bool> is_dismissed_ = false;
  std::mutex mutex_;
  std::condition_variable change_;
  std::vector<std::future<void>> helpers_;  // last, as they use the rest until they are destroyed
};

}  // namespace hinge::inline base
