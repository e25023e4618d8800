"""What the scorers share: reading their tables, and running `hinge check` on a clone."""

import argparse
import csv
import json
import subprocess
import time
from collections import Counter
from pathlib import Path
from subprocess import PIPE
from typing import Any, NamedTuple

Row = dict[str, str]

HERE = Path(__file__).parent
LESSONS = (".md", ".qmd", ".Rmd", ".mdx", ".tex", ".sty", ".cls", ".ipynb", ".rst")
FOLLOWED = ("followed-value", "substitution", "algebra-step")
NEAR = 3  # a chain may be reported a few lines from its label


class Alarm(NamedTuple):
    path: str
    line: int
    verdict: str
    start: int  # of its calculation, which in a tall display is far above the caret

    def distance(self, label: Row) -> int:
        return min(abs(int(label["line"]) - line) for line in (self.line, self.start))

    def is_near(self, label: Row) -> bool:
        return label["path"] == self.path and self.distance(label) <= NEAR


def rows(name: str) -> list[Row]:
    with (HERE / name).open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def given_set(description: str | None, table: str = "books.tsv") -> tuple[Path, Path, list[Row]]:
    """Reads the command line: the program, the folder of clones, and one set of a table's rows.

    The set is that of the first row, unless another is named.
    """
    listed = rows(table)
    sets = list(dict.fromkeys(row["set"] for row in listed))
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("hinge", type=Path)
    parser.add_argument("clones", type=Path)
    parser.add_argument("--set", choices=sets, default=sets[0])
    given = parser.parse_args()
    return given.hinge, given.clones, [row for row in listed if row["set"] == given.set]


def unpack(book: Row, clones: Path, folder: Path) -> None:
    """Writes the book's lessons, as they were at its commit, below `folder`."""
    clone = clones / book["repository"].replace("/", "+")
    git = ["git", "-C", str(clone / "repo" if (clone / "repo").exists() else clone)]
    listing = subprocess.run(
        [*git, "ls-tree", "-rz", book["commit"]], capture_output=True, check=False
    )
    if listing.returncode != 0:
        raise SystemExit(f"{clone} is no clone with commit {book['commit']}")
    only, skip = tuple(book["only"].split()) or ("",), tuple(book["skip"].split())
    with subprocess.Popen([*git, "cat-file", "--batch"], stdin=PIPE, stdout=PIPE) as store:
        assert store.stdin and store.stdout
        for entry in listing.stdout.decode().split("\0")[:-1]:
            details, path = entry.split("\t", 1)
            if not path.endswith(LESSONS) or not path.startswith(only) or path.startswith(skip):
                continue
            store.stdin.write(details.split()[2].encode() + b"\n")
            store.stdin.flush()
            size = store.stdout.readline().split()[-1]
            if size != b"missing":  # a clone may leave its largest files out
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                (folder / path).write_bytes(store.stdout.read(int(size) + 1)[:-1])


def results_in(hinge: Path, folder: Path) -> list[dict[str, Any]]:
    command = [str(hinge.resolve()), "check", ".", "--format", "json"]
    output = subprocess.run(command, cwd=folder, capture_output=True, check=False).stdout
    return list(json.loads(output)["results"])


def check(hinge: Path, folder: Path, tally: Counter[str]) -> list[Alarm]:
    began = time.monotonic()
    results = results_in(hinge, folder)
    tally["milliseconds"] += round(1000 * (time.monotonic() - began))
    holding = [result["code"] for result in results if result["verdict"] == "holds"]
    tally["holds"] += len(holding)
    tally["holds, followed"] += sum(code in FOLLOWED for code in holding)
    alarms = []
    for result in (result for result in results if result["verdict"] in ("wrong", "doubtful")):
        starts = (place for place in result.get("related", []) if "starts" in place["message"])
        first = next(starts, result)["line"]
        alarms.append(Alarm(str(Path(result["file"])), result["line"], result["verdict"], first))
    return alarms
