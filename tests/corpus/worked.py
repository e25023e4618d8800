#!/usr/bin/env python3
"""Plants an error in each right value of worked.tsv, and counts those that `hinge check` catches.

CLONES holds a clone of each repository, at OWNER+NAME or OWNER+NAME/repo.
"""

import json
import re
import tempfile
from collections import Counter
from pathlib import Path

from clones import Row, check, given_set, unpack


def with_error(page: str, value: Row) -> str:
    """The page with the value's first significant digit changed."""
    lines = page.split("\n")
    at, number = int(value["line"]) - 1, value["number"]
    places = [found.start() for found in re.finditer(re.escape(number), lines[at])]
    digit = re.search("[1-9]", number)
    place = places[int(value["occurrence"]) - 1] + (digit.start() if digit else 0)
    changed = "8" if lines[at][place] == "9" else str(int(lines[at][place]) + 1)
    lines[at] = lines[at][:place] + changed + lines[at][place + 1:]
    return "\n".join(lines)


def score_page(hinge: Path, clones: Path, values: list[Row], tally: Counter[str]) -> None:
    name, path = values[0]["repository"], Path(values[0]["path"])
    right = [value for value in values if value["truth"] == "right"]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        unpack({**values[0], "only": str(path), "skip": ""}, clones, folder)
        page = (folder / path).read_bytes().decode()
        for i, value in enumerate(right):
            (folder / f"{i}{path.suffix}").write_bytes(with_error(page, value).encode())
        alarms = check(hinge, folder, Counter())

    own = {alarm[1:] for alarm in alarms if alarm.path == str(path)}
    if all(value["truth"] != "wrong" for value in values):
        for line, verdict, _ in sorted(own):
            tally[f"{verdict} on a sound page"] += 1
            print(f"{verdict} on a sound page: {name}/{path}:{line}")
    for i, value in enumerate(right):
        planted = {**value, "path": f"{i}{path.suffix}"}
        verdicts = {one.verdict for one in alarms if one.is_near(planted) and one[1:] not in own}
        tally[f"{value['kind']}, planted"] += 1
        tally[f"{value['kind']}, {max(verdicts, default='missed')}"] += 1
        if not verdicts:
            print(f"missed, {value['kind']}: {name}/{path}:{value['line']}")


def main() -> None:
    hinge, clones, values = given_set(__doc__, "worked.tsv")
    pages: dict[tuple[str, str], list[Row]] = {}
    for value in values:
        pages.setdefault((value["repository"], value["path"]), []).append(value)
    tally: Counter[str] = Counter()
    for own in pages.values():
        score_page(hinge, clones, own, tally)
    print(json.dumps(dict(sorted(tally.items())), indent=2))


if __name__ == "__main__":
    main()
