"""Gradient descent on sin(x), against NumPy from the same start. Only the steps are timed."""

import math
from collections.abc import Iterator

from harness import Bench, Comparison, require

THREADS = 2
# Neurons, points, steps and the target.
SIZES = [(12, 64, 50_000, 15), (64, 1_000, 2_000, 5)]


def compare(bench: Bench) -> Iterator[Comparison]:
    for neurons, points, steps, target in SIZES:
        program = bench.program("bench_training", neurons, points, steps, bench.seed)
        alone, ours = bench.time([*program, 1]), bench.time([*program, THREADS])
        require(alone.output == ours.output, "the result depends on the number of threads")
        setup = bench.scratch / "setup"
        setup.write_text(ours.output)
        peer = bench.time(bench.script("training_numpy.py", setup, steps))

        # The two add in different orders, and a kink crossing a point magnifies the difference.
        losses = float(ours.output.split()[-1]), float(peer.output)
        require(math.isclose(*losses, rel_tol=0.01), f"the losses differ: {losses}")
        work = f"Train {neurons} neurons on {points:,} points, {steps:,} steps"
        yield Comparison(work, ours, "NumPy", peer, target)
    yield Comparison("The same on one core", alone, "NumPy", peer, 2)
