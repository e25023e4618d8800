#include "hinge/regions/engine/thread_pool.hpp"

#include <exception>

#include "hinge/base/budget.hpp"
#include "hinge/base/threads.hpp"

namespace hinge::inline regions::engine {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds first_progress{500};
constexpr std::chrono::milliseconds between_progress{200};

constexpr Steps steps_between_reports = 200;

/// Unwinds a thread after another has failed.
struct Abandoned {};

}  // namespace

ThreadPool::ThreadPool(std::size_t depth)
    : depth_(depth),
      claimed_(std::size_t{2} << depth),
      next_progress_(Clock::now() + first_progress) {}

bool ThreadPool::claim(const Route& route) {
  std::size_t node = 1;
  for (const char turn : route) node = (2 * node) + (turn == '1' ? 1 : 0);
  return !claimed_[node].exchange(true);
}

void ThreadPool::report(std::uint64_t new_regions) {
  regions_ += new_regions;
  if (failed_) throw Abandoned();
  spend(steps_between_reports);
  // Only the caller's thread has an Effort of its own, so only it gets past this test.
  if (const auto& progress = current_effort().progress; progress && Clock::now() > next_progress_) {
    progress(regions_, false);
    next_progress_ = Clock::now() + between_progress;
    progress_shown_ = true;
  }
}

void ThreadPool::run(std::size_t threads, const std::function<void()>& work) {
  std::exception_ptr failure;
  in_parallel(threads, static_cast<unsigned>(threads), [&, deadline = current_deadline()](auto) {
    const TimeLimit limit(deadline);
    try {
      work();
    } catch (...) {
      if (!failed_.exchange(true)) failure = std::current_exception();
    }
  });

  if (progress_shown_) current_effort().progress(regions_, true);
  if (failure) std::rethrow_exception(failure);
}

}  // namespace hinge::inline regions::engine
