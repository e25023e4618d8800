// Usage: bench_training NEURONS POINTS STEPS SEED THREADS
// Prints, a line each: the inputs, the targets, the starting parameters and the loss reached.
#include "hinge/fitting/training.hpp"

#include <cmath>
#include <string>

#include "hinge/base/threads.hpp"
#include "hinge/exact/decimal.hpp"
#include "stopwatch.hpp"

using namespace hinge;

namespace {
void print_line(std::span<const Rational> numbers) {
  for (const Rational& number : numbers) fmt::print("{} ", to_double(number));
  fmt::print("\n");
}
}  // namespace

int main(int argc, char** argv) {
  if (argc != 6) return 2;
  const Network start = random_network({{1, std::stoul(argv[1]), 1}}, std::stoul(argv[4]));
  const auto sine = [](const Rational& x) { return exactly(std::sin(to_double(x))); };
  const Samples samples = sample_evenly(sine, -3.141593_q, 3.141593_q, std::stoul(argv[2]));
  print_line(inputs_of(samples).entries());
  print_line(targets_of(samples).entries());
  print_line(parameters_of(start));

  const EffortScope effort({.threads = static_cast<unsigned>(std::stoul(argv[5]))});
  Training training(start, samples, 0.005_q);
  print_seconds([&] { training.run(std::stoul(argv[3])); });
  print_line(Vector{training.loss()});
}
