"""Changes the inputs of worked examples, and holds what --fix writes to Python's own arithmetic.

A lesson in worked/ has «=x» where it gives an input, «x» where it prints a value in full, and
«x:3» where it rounds one to three places.
"""

import json
import math
import random
import re
import unittest
from collections.abc import Callable
from pathlib import Path

from command import CommandTest

Values = dict[str, float]

LESSONS = Path(__file__).parent / "worked"
FIELD = re.compile(r"«(=?)(\w+)(?::(\d))?»")


def sigmoid(z: float) -> float:
    return 1 / (1 + math.exp(-z))


def entries(name: str, rows: list[list[float]]) -> Values:
    return {f"{name}{i}{j}": x for i, row in enumerate(rows, 1) for j, x in enumerate(row, 1)}


def numbered(name: str, items: list[float]) -> Values:
    return {f"{name}{i}": x for i, x in enumerate(items, 1)}


def times(left: list[list[float]], right: list[list[float]]) -> list[list[float]]:
    return [[sum(a * b for a, b in zip(row, column)) for column in zip(*right)] for row in left]


def softmax(scores: list[float]) -> list[float]:
    return [math.exp(z) / sum(map(math.exp, scores)) for z in scores]


def backpropagation(v: Values) -> Values:
    z = v["w1"] * v["x1"] + v["w2"] * v["x2"] + v["b"]
    y = sigmoid(z)
    delta = (y - v["t"]) * y * (1 - y)
    w1, w2 = (v[f"w{i}"] - v["rate"] * delta * v[f"x{i}"] for i in (1, 2))
    return dict(w1x1=v["w1"] * v["x1"], w2x2=v["w2"] * v["x2"], z=z, y=y, delta=delta,
                loss=(y - v["t"]) ** 2 / 2, g1=delta * v["x1"], g2=delta * v["x2"],
                new_w1=w1, new_w2=w2, new_z=w1 * v["x1"] + w2 * v["x2"] + v["b"])


def two_layers(v: Values) -> Values:
    z = [v["a"] * v["x1"] + v["b"] * v["x2"] + v["b1"],
         v["c"] * v["x1"] + v["d"] * v["x2"] + v["b2"]]
    h = [max(0, each) for each in z]
    return {**numbered("z", z), **numbered("h", h), "y": v["v1"] * h[0] + v["v2"] * h[1],
            **entries("g", times([[v["v1"]], [v["v2"]]], [[v["x1"], v["x2"]]]))}


def convolution(v: Values) -> Values:
    y = [[sum(v[f"x{i + a}{j + b}"] * v[f"k{a}{b}"] for a in (1, 2) for b in (1, 2))
          for j in (0, 1)] for i in (0, 1)]
    active = [[max(0.0, each) for each in row] for row in y]
    return {**entries("y", y), **entries("a", active), "peak": max(active[0] + active[1])}


def attention(v: Values) -> Values:
    x = [[v["x11"], v["x12"]], [v["x21"], v["x22"]]]
    q, k = times(x, [[v["q"], 0], [0, 1]]), times(x, [[1, v["k"]], [0, 1]])
    raw = times(q, [list(column) for column in zip(*k)])
    scores = [[each / math.sqrt(2) for each in row] for row in raw]
    weights = [softmax(row) for row in scores]
    return {**entries("q", q), **entries("k", k), **entries("r", raw), **entries("s", scores),
            **entries("a", weights), **entries("o", times(weights, x))}


def normalisation(v: Values) -> Values:
    x = [v[f"x{i}"] for i in (1, 2, 3, 4)]
    mean = sum(x) / 4
    squares = [(each - mean) ** 2 for each in x]
    normal = [(each - mean) / math.sqrt(sum(squares) / 4 + v["epsilon"]) for each in x]
    return {"mean": mean, "variance": sum(squares) / 4, **numbered("s", squares),
            **numbered("n", normal), **numbered("y", [v["gamma"] * n + v["beta"] for n in normal])}


def adam(v: Values) -> Values:
    found, theta, first, second = {"rest": 1 - v["beta1"]}, v["theta0"], 0.0, 0.0
    for t in (1, 2):
        slope = 2 * (theta - v["c"])
        first = v["beta1"] * first + (1 - v["beta1"]) * slope
        second = 0.999 * second + 0.001 * slope**2
        m_hat, v_hat = first / (1 - v["beta1"] ** t), second / (1 - 0.999**t)
        theta -= v["alpha"] * m_hat / math.sqrt(v_hat)
        found |= {f"g{t}": slope, f"m{t}": first, f"v{t}": second, f"theta{t}": theta,
                  "m_hat": m_hat, "v_hat": v_hat}
    return found


def recurrent(v: Values) -> Values:
    sums, states, h = [], [], [0.0, 0.0]
    for t in (1, 2):
        x = v[f"x{t}1"], v[f"x{t}2"]
        sums.append([v["a"] * x[0] + v["b"] * x[1] + v["r"] * h[0],
                     v["c"] * x[0] + v["d"] * x[1] + 0.5 * h[1]])
        h = [math.tanh(each) for each in sums[-1]]
        states.append(h)
    return {**entries("a", sums), **entries("h", states)}


def lstm(v: Values) -> Values:
    wx = v["w"] * v["x"]
    f, i, o = sigmoid(wx + v["u"] * v["h"]), sigmoid(wx), sigmoid(v["wo"] * v["x"])
    cell = f * v["c"] + i * math.tanh(v["x"])
    return dict(wx=wx, f=f, i=i, o=o, candidate=math.tanh(v["x"]), cell=cell,
                hidden=o * math.tanh(cell))


def cross_entropy(v: Values) -> Values:
    z = [v["z1"], v["z2"], v["z3"]]
    return {**numbered("e", [math.exp(each) for each in z]), "sum": sum(map(math.exp, z)),
            **numbered("p", softmax(z)), "loss": -math.log(softmax(z)[0])}


def regression(v: Values) -> Values:
    x, y = [v["x1"], 2, 3], [v["y1"], v["y2"], 7]
    predicted = [v["w"] * each + v["b"] for each in x]
    r = [p - target for p, target in zip(predicted, y)]
    slope = 2 / 3 * sum(a * b for a, b in zip(r, x))
    return {**numbered("p", predicted), **numbered("r", r), "cost": sum(a * a for a in r) / 3,
            "slope": slope, "new_w": v["w"] - v["rate"] * slope}


def given(names: str, *values: float) -> Values:
    return dict(zip(names.split(), values, strict=True))


EXAMPLES: dict[str, tuple[Callable[[Values], Values], Values]] = {
    "backpropagation.md": (
        backpropagation, given("x1 x2 w1 w2 b t rate", 0.5, 2, 0.4, 0.3, 0.1, 1, 0.25)),
    "two_layers.md": (
        two_layers, given("x1 x2 a b c d b1 b2 v1 v2", 1, 2, 3, -1, 0.5, 4, 0.2, -3, 2, 5)),
    "convolution.md": (convolution, {**entries("x", [[1, 2, 0], [4, 3, 5], [2, 1, 6]]),
                                     **entries("k", [[2, -1], [3, 1]])}),
    "attention.tex": (attention, given("x11 x12 x21 x22 q k", 1, 0.5, 2, 1.5, 0.5, -1)),
    "normalisation.md": (
        normalisation, given("x1 x2 x3 x4 gamma beta epsilon", 2, 4, 5, 9, 1.5, 0.5, 0.001)),
    "adam.md": (adam, given("c theta0 alpha beta1", 1, 4, 0.2, 0.9)),
    "recurrent.md": (
        recurrent, given("x11 x12 x21 x22 a b c d r", 1, 0.5, -1, 2, 0.6, -0.3, 0.1, 0.8, 0.2)),
    "lstm.md": (lstm, given("x h c w wo u", 1.5, 0.2, 0.7, 0.4, 0.9, 0.3)),
    "softmax.md": (cross_entropy, given("z1 z2 z3", 2, 1, 0.1)),
    "regression.md": (regression, given("w b x1 y1 y2 rate", 1.5, 0.5, 1, 3, 4.5, 0.1)),
}


def page(template: str, inputs: Values, values: Values) -> str:
    """The lesson with `inputs` where it gives them, and `values` everywhere else."""
    def printed(field: re.Match[str]) -> str:
        value = (inputs if field[1] else values)[field[2]]
        digits = f"{value:.{field[3]}f}" if field[3] else f"{round(value, 9) + 0:.10g}"
        before = template[:field.start()].rstrip()
        is_bare = before.endswith(("=", "approx", "≈", "|", "&", "\\\\", "{bmatrix}", *"([,:"))
        is_raised = template[field.end():].startswith("^")
        needs_brackets = value < 0 and not field[1] and (is_raised or not is_bare)
        return f"({digits})" if needs_brackets else digits
    return FIELD.sub(printed, template)


class Following(CommandTest):
    def assert_prints(self, template: str, text: str, values: Values) -> None:
        """Each field is its value, to the digits that it has, and all else is as it was."""
        # A minus before a field turns to a plus where its value has become negative.
        pieces = [re.sub("- $", "[-+] ", re.escape(piece).replace("\\ ", " ").replace("\\-", "-"))
                  for piece in FIELD.split(template)[::4]]
        found = re.fullmatch(r"\(?([-−]?\d+(?:\.(\d+))?)\)?".join(pieces), text)
        assert found is not None, text
        for i, field in enumerate(FIELD.finditer(template)):
            number, places = float(found[2 * i + 1].replace("−", "-")), len(found[2 * i + 2] or "")
            if template[:field.start()].endswith("- ") and text[found.start(2 * i + 1) - 2] == "+":
                number = -number
            # A number that needs no change may have been rounded from those printed before it.
            reach = 1.5 * 10**-places if places > 1 else 0.05 if places and abs(number) > 1 else 0
            self.assertAlmostEqual(
                number, values[field[2]], delta=reach + 1e-9, msg=f"{field[0]} in\n{text}")

    def test_each_lesson_holds_and_leaves_no_number_unchecked(self) -> None:
        for name, (work_out, inputs) in EXAMPLES.items():
            template = (LESSONS / name).read_text(encoding="utf-8")
            self.write(name, page(template, inputs, inputs | work_out(inputs)))
        result = self.hinge("check", ".", "--unchecked", "--strict")
        self.assertEqual(result.returncode, 0, result.stdout)
        self.assertNotIn("no check reaches", result.stdout)

    def test_fix_carries_a_changed_input_through_each_lesson(self) -> None:
        chance = random.Random(15)
        expected = {}
        for name, (work_out, inputs) in EXAMPLES.items():
            template = (LESSONS / name).read_text(encoding="utf-8")
            for key, value in inputs.items():
                is_positive = key in ("rate", "alpha", "beta1", "epsilon")
                factor = chance.choice([0.5, 0.8] if is_positive else [-1, -0.5, 1.5, 2])
                changed = inputs | {key: round(value * factor, 6) or 1}
                self.write(f"{key}_{name}", page(template, changed, inputs | work_out(inputs)))
                expected[f"{key}_{name}"] = template, changed | work_out(changed)
        result = self.hinge("check", ".", "--fix", "--strict")
        self.assertEqual(result.returncode, 0, result.stdout)
        for name, (template, values) in expected.items():
            with self.subTest(name):
                self.assert_prints(template, (self.folder / name).read_text("utf-8"), values)


class Falsehoods(CommandTest):
    """The last line of each lesson in falsehoods.txt is false, though some reading of it agrees."""

    def write_all(self, opening: str) -> dict[str, str]:
        lessons = (LESSONS.parent / "falsehoods.txt").read_text(encoding="utf-8").split("---\n")
        self.assertGreater(len(lessons), 60)
        texts = {f"{i}.md": opening + lesson for i, lesson in enumerate(lessons)}
        for name, text in texts.items():
            self.write(name, text)
        return texts

    def test_none_holds(self) -> None:
        texts = self.write_all("")
        for found in json.loads(self.hinge("check", ".", "--format", "json").stdout)["results"]:
            text = texts[Path(found["file"]).name]
            if found.get("end_line", found["line"]) == text.count("\n"):
                with self.subTest(text):
                    self.assertNotEqual(found["verdict"], "holds")

    def test_fix_leaves_each_as_it_is_where_the_author_vouches(self) -> None:
        texts = self.write_all("<!-- hinge follow -->\n\n")
        self.hinge("check", ".", "--fix")
        for name, text in texts.items():
            self.assertEqual((self.folder / name).read_text("utf-8"), text)

    def test_fix_carries_no_input_into_a_general_statement(self) -> None:
        statements = [r"$3^{x} = e^{x \ln 2}$", "$2x + 1 = 3x + 1$", "For all $x$, $e^x = 1$",
                      r"$\sin(2x) = 2\sin(x)$", "$(x + 2)^2 = x^2 + 4$", r"$\forall x: x^2 = 0$"]
        for statement in statements:
            lesson = "<!-- hinge follow -->\n\nLet $x = 2$, so $y = 3x = {}$.\n\n"
            self.write("lesson.md", lesson.format(0) + statement)
            self.hinge("check", "lesson.md", "--fix")
            self.assertEqual(
                (self.folder / "lesson.md").read_text("utf-8"), lesson.format(6) + statement)


if __name__ == "__main__":
    unittest.main()
