"""--proof shows more of a proof, and what --smt2 writes is confirmed by another solver, cvc5."""

import re
import subprocess
import unittest

from command import CommandTest

NET = "let net = network(dense([[1, 1], [-1, 2]], [-2, 1]), relu, dense([[2, 3]], [0]))"

# Each with what cvc5 must answer: `unsat` confirms a true `for all` or a false `exists`.
LINEAR_CLAIMS = [
    ("for all x: relu(relu(x) - 1) = relu(x - 1)", "unsat"),
    ("for all x: relu(relu(x) + 1) = relu(x + 1)", "sat"),
    ("for all x in [-1, 1], y in [-1, 1]: net(x, y) <= 12", "unsat"),
    ("for all x in [-1, 1], y in [-1, 1]: net(x, y) < 12", "sat"),
    ("for all x in (-1, 1], y in [-1, 1]: net(x, y) < 12", "unsat"),
    ("for all v in ball([2, 1], 0.1): net(v) >= 4.1", "unsat"),
    ("for all v in ball([2, 1], 0.1): net(v) > 4.1", "sat"),
    ("for all x, y, z where y <= z: net(x, y) <= net(x, z)", "unsat"),
    ("for all x, y: abs(x + y) <= abs(x) + abs(y)", "unsat"),
    ("for all a in {0, 1}, x: step(x)*a <= a", "unsat"),
    ("exists x, y: net(x, y) = 7", "sat"),
    ("exists x, y: net(x, y) < 0", "unsat"),
    ("not exists x: relu(x) < x", "unsat"),
    ("for all x: exists y: relu(y) = abs(x)", "unsat"),
]


class Proofs(CommandTest):
    def test_the_whole_proof_has_the_steps_that_the_brief_one_leaves_out(self) -> None:
        claim = "for all x in [0, 1]: sin(3*x) + x^2 < 1.4"
        brief = self.report("eval", claim)["results"][0]["explanation"]
        whole = self.report("eval", claim, "--proof")["results"][0]["explanation"]
        self.assertEqual([line.rstrip(":") for line in whole[:len(brief)]], brief)
        self.assertGreater(len(whole), len(brief) + 2)

    def test_cvc5_confirms_each_linear_claim(self) -> None:
        statements = "\n".join([NET] + [claim for claim, _ in LINEAR_CLAIMS])
        self.hinge("eval", statements, "--smt2", "claims.smt2")
        expected = [answer for _, answer in LINEAR_CLAIMS]
        script = (self.folder / "claims.smt2").read_text()
        self.assertEqual(re.findall(r":status (\w+)", script), expected)
        done = subprocess.run(["cvc5", "claims.smt2"], cwd=self.folder, capture_output=True,
                              text=True, timeout=60)
        self.assertEqual(done.stdout.split(), expected)

    def test_of_a_smooth_claim_only_what_the_solver_was_asked_is_written(self) -> None:
        self.hinge("eval", "for all x: exp(x) > 0", "--smt2", "claims.smt2")
        lines = (self.folder / "claims.smt2").read_text().splitlines()
        self.assertTrue(lines and all(line.startswith(";") for line in lines))

        claim = "for all a, b, c: a^4 + b^4 + c^4 + exp(a) > a*b*c*(a + b + c)"
        result = self.report("eval", claim, "--smt2", "claims.smt2", "--timeout", "50")
        self.assertEqual(result["results"][0]["basis"], "solver")
        self.assertIn("(set-info :status unsat)", (self.folder / "claims.smt2").read_text())

    def test_no_script_takes_an_answer_of_hinges_on_trust(self) -> None:
        for claim, reason in [
            ("for all f in mlp(1, 3, 1): kinks(f) <= 3", "word for kinks"),
            ("limit(x -> sin(x)/x, 0) = 1", "word for limit"),
            ("for all a: integral(x -> x, 0, a) = a^2/2", "word for integral"),
            ("for all x: derivative(t -> t^2, x) = 2*x", "word for derivative"),
            (NET + "; maximum(net, [-1, 1], [-1, 1]) = 12", "word for maximum"),
            ("let m = minimum(abs); let f(x) = x + m; for all x: f(x) = x", "word for minimum"),
            (NET + "; net(2, 1) = 5", "plain numbers"),
            ("for all f in mlp(1, 2, 1): parameters(f) = 7", "plain numbers"),
        ]:
            result = self.report("eval", claim, "--smt2", "claims.smt2")["results"][0]
            self.assertEqual(result["verdict"], "holds", claim)
            self.assertRegex(result["explanation"][-1], "^no script was written.*" + reason)
            self.assertNotIn("check-sat", (self.folder / "claims.smt2").read_text(), claim)

    def test_a_name_that_is_defined_again_or_bound_takes_nothing_on_trust(self) -> None:
        self.hinge("eval", "let m = minimum(abs); for all m: relu(m) >= m;"
                   "let m = 0; for all x: relu(x) >= m", "--smt2", "claims.smt2")
        self.assertEqual((self.folder / "claims.smt2").read_text().count("check-sat"), 2)

    def test_a_file_that_cannot_be_written_is_an_error(self) -> None:
        done = self.hinge("eval", "for all x: x = x", "--smt2", "missing/claims.smt2")
        self.assertEqual(done.returncode, 2)
        self.assertIn("missing/claims.smt2", done.stderr)

    def test_statements_with_no_claim_leave_the_file_alone(self) -> None:
        file = self.write("claims.smt2", "kept")
        self.hinge("eval", "1 +", "--smt2", "claims.smt2")
        self.assertEqual(file.read_text(), "kept")


if __name__ == "__main__":
    unittest.main()
