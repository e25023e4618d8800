#include "hinge/base/threads.hpp"

#include <algorithm>
#include <utility>

#include "hinge/base/team.hpp"

namespace hinge::inline base {
namespace {
thread_local Effort thread_effort;
}

EffortScope::EffortScope(Effort effort) : outer_(std::exchange(thread_effort, std::move(effort))) {}

EffortScope::~EffortScope() { thread_effort = std::move(outer_); }

const Effort& current_effort() { return thread_effort; }

void in_parallel(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& job) {
  Team(std::min<std::size_t>(threads, count)).share(count, job);
}

}  // namespace hinge::inline base
