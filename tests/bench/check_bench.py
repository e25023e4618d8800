"""Lessons full of unmarked equalities. The whole `hinge check` process is timed.

SymPy is given the sides already cut out, and only its parsing and evaluating are timed.
"""

import random
import re
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path

from harness import Bench, Comparison, Run, require

EQUALITIES, FILES = 10_000, 20
WRONG_SHARE = 0.01


def equality(draw: random.Random) -> tuple[str, Decimal]:
    """A calculation of a kind that lessons are full of, and its value."""
    a, b, c = (draw.randint(2, 999) for _ in range(3))
    w, x, y = (Decimal(draw.randint(1, 99)) / 10 for _ in range(3))
    return draw.choice(
        [
            (f"{a} * {b} + {b}", Decimal(a * b + b)),
            (f"{a} * {b} * {c}", Decimal(a * b * c)),
            (f"{w} * {x} + (-{y}) * {a} + {x}", w * x - y * a + x),
            (f"({a} - {b} + 2 * {c}) / 4 + 1", Decimal(a - b + 2 * c) / 4 + 1),
            (f"({w} - {x})^2 / 2", (w - x) ** 2 / 2),
        ]
    )


def write_lesson(file: Path, count: int, draw: random.Random) -> int:
    """Writes a lesson, and beside it the bare equalities. Returns how many are wrong."""
    claims, wrong = [], 0
    for _ in range(count):
        text, value = equality(draw)
        if draw.random() < WRONG_SHARE:
            value, wrong = value + Decimal("7.31"), wrong + 1  # which is no rounding
        claims.append(f"{text} = {value:f}")
    file.write_text("".join(f"The next unit sums ${claim}$ in all.\n\n" for claim in claims))
    file.with_suffix(".sides").write_text("\n".join(claims))
    return wrong


def check(bench: Bench, path: Path, total: int, wrong: int) -> Run:
    run = bench.time(bench.program("hinge", "check", path), 5, statuses=(0, 1))
    summary = run.output.splitlines()[-1].replace(",", "")
    # A short result that is nothing like the true value may be only doubtful.
    found = [
        sum(map(int, re.findall(rf"(\d+) (?:{verdicts})", summary)))
        for verdicts in ("hold", "wrong|doubtful")
    ]
    require(found == [total - wrong, wrong], f"hinge found {found}, and {wrong} are wrong")
    return run


def compare(bench: Bench) -> Iterator[Comparison]:
    draw = random.Random(bench.seed)
    lesson = bench.scratch / "lesson.md"
    wrong = write_lesson(lesson, EQUALITIES, draw)
    ours = check(bench, lesson, EQUALITIES, wrong)
    sympy = bench.time(bench.script("check_sympy.py", lesson.with_suffix(".sides")), repeats=1)
    require(sympy.timed_out or int(sympy.output) == wrong, "SymPy disagrees")
    yield Comparison(f"Check {EQUALITIES:,} equalities", ours, "SymPy", sympy, 30)

    wrong = write_lesson(lesson, 10 * EQUALITIES, draw)
    yield Comparison(
        f"Check {10 * EQUALITIES:,} equalities", check(bench, lesson, 10 * EQUALITIES, wrong)
    )

    book = bench.scratch / "book"
    book.mkdir()
    wrong = sum(write_lesson(book / f"{n}.md", EQUALITIES // 2, draw) for n in range(FILES))
    total = FILES * EQUALITIES // 2
    yield Comparison(f"The same in {FILES} files", check(bench, book, total, wrong))
