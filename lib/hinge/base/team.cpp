#include "hinge/base/team.hpp"

#include <thread>
#include <utility>

#include "hinge/base/threads.hpp"

namespace hinge::inline base {

// By delegating, it has its destructor dismiss the first helpers if a later one cannot be made.
Team::Team(std::size_t threads) : Team() {
  helpers_.reserve(threads > 1 ? threads - 1 : 0);
  const unsigned inner_threads = current_effort().threads;
  while (helpers_.size() + 1 < threads) {
    // With no room for another thread, the help is deferred, and never comes.
    helpers_.push_back(
        std::async(std::launch::async | std::launch::deferred, [this, inner_threads] {
          const EffortScope effort({.threads = inner_threads});
          help();
        }));
  }
}

Team::~Team() {
  is_dismissed_ = true;
  wake_all();
}

void Team::share(std::size_t count, const Job& job) {
  if (helpers_.empty()) {
    for (std::size_t i = 0; i < count; ++i) job(i);
    return;
  }
  job_ = &job;
  first_ = offered_;
  offered_ += count;
  wake_all();
  take_jobs();
  wait_until([this] { return done_ == offered_; });
  if (has_failed_.exchange(false)) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void Team::help() {
  while (!is_dismissed_) {
    take_jobs();
    wait_until([this] { return is_dismissed_ || taken_ < offered_; });
  }
}

void Team::take_jobs() {
  for (std::uint64_t next = taken_; next < offered_; next = taken_) {
    if (!taken_.compare_exchange_weak(next, next + 1)) continue;
    try {
      if (!has_failed_) (*job_)(static_cast<std::size_t>(next - first_));
    } catch (...) {
      if (!has_failed_.exchange(true)) failure_ = std::current_exception();
    }
    if (++done_ == offered_) wake_all();
  }
}

// Waking a thread takes longer than a short round, so it stays up for a while.
void Team::wait_until(const std::function<bool()>& is_time) {
  constexpr int looks_before_sleep = 200;
  for (int looks = 0; looks < looks_before_sleep; ++looks) {
    if (is_time()) return;
    std::this_thread::yield();
  }
  std::unique_lock lock(mutex_);
  change_.wait(lock, is_time);
}

void Team::wake_all() {
  const std::scoped_lock lock(mutex_);  // No thread is then between its look and its sleep.
  change_.notify_all();
}

}  // namespace hinge::inline base
