#!/usr/bin/env python3
"""Plants slips in the true equalities of public books, and counts those that `hinge check` reports.

CLONES is as for score.py. A lesson gets at most one slip, so that it has no other for company.
"""

import json
import random
import re
import tempfile
from collections import Counter
from collections.abc import Callable
from decimal import Decimal
from pathlib import Path

from clones import given_set, results_in, unpack

# The plain number that ends a claim, before any unit or noun.
RESULT = re.compile(r"(?:=|≈|\\approx)[ *$]*-?(\d+(?:\.\d+)?)(?: ?[A-Za-z%\\]{1,12})?$")


def change_digit(number: str, draw: random.Random) -> str:
    at = draw.choice([digit.start() for digit in re.finditer("[1-9]", number)][:3] or [0])
    others = [str(digit) for digit in range(1, 10) if abs(digit - int(number[at])) > 1]
    return number[:at] + draw.choice(others) + number[at + 1:]


def swap_digits(number: str, _: random.Random) -> str:
    return re.sub(r"([1-9])(?!\1)([1-9])", r"\2\1", number, count=1)


def scaled(number: str, factor: float) -> str:
    return f"{(Decimal(number) * Decimal(factor)).quantize(Decimal(number)):f}"


SLIPS: dict[str, Callable[[str, random.Random], str]] = {
    "a digit changed": change_digit,
    "two digits swapped": swap_digits,
    "ten times too large": lambda number, _: scaled(number, 10),
    "1.5 to 4 times too large": lambda number, draw: scaled(number, draw.uniform(1.5, 4)),
}


def score(hinge: Path, folder: Path, draw: random.Random, tally: Counter[str]) -> None:
    claims = results_in(hinge, folder)
    draw.shuffle(claims)
    planted: dict[str, tuple[str, range]] = {}
    for claim in claims:
        file, old, result = claim["file"], claim["text"], RESULT.search(claim["text"])
        is_true = (claim["verdict"], claim["code"]) == ("holds", "arithmetic")
        if not is_true or result is None or len(result[1]) > 20 or file in planted:
            continue
        kind = draw.choice(list(SLIPS))
        new = old[: result.start(1)] + SLIPS[kind](result[1], draw) + old[result.end(1):]
        lesson = (folder / file).read_bytes()
        if new != old and lesson.count(old.encode()) == 1:
            (folder / file).write_bytes(lesson.replace(old.encode(), new.encode()))
            planted[file] = kind, range(claim["line"], claim["line"] + old.count("\n") + 1)
    after = results_in(hinge, folder) if planted else []
    for file, (kind, lines) in planted.items():
        said = {one["verdict"] for one in after if one["file"] == file and one["line"] in lines}
        verdict = max(said & {"wrong", "doubtful"}, default="missed")
        tally.update([f"{kind}: {verdict}", f"all: {verdict}"])


def main() -> None:
    hinge, clones, books = given_set(__doc__)
    tally: Counter[str] = Counter()
    for book in books:
        with tempfile.TemporaryDirectory() as scratch:
            unpack(book, clones, Path(scratch))
            score(hinge, Path(scratch), random.Random(book["repository"]), tally)
    print(json.dumps(dict(sorted(tally.items())), indent=2))


if __name__ == "__main__":
    main()
