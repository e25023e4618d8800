// Limits, integrals, eigenvalues and least values, each against a method that shares nothing with
// it.

#include <boost/test/unit_test.hpp>

#include "hinge/exact/elimination.hpp"
#include "hinge/proof/decide.hpp"
#include "hinge/symbolic/eigenvalues.hpp"
#include "hinge/symbolic/univariate.hpp"
#include "proof/seeded.hpp"

using namespace hinge;

namespace {

Value worked_out(const std::string& text) {
  return evaluate(parse_expression(text, {0, text.size()}), {}, {.proves = proof::is_proved});
}

Real number_of(const std::string& text) { return std::get<Real>(worked_out(text)); }

bool are_within(const Real& a, const Real& b, const Rational& tolerance) {
  return sign_of(a - b + tolerance) == 1 && sign_of(b - a + tolerance) == 1;
}

std::string piecewise_quadratic(Random& random) {
  const auto line = [&] {
    return fmt::format("({}*x + {})", random.integer(-2, 2), random.integer(-2, 2));
  };
  const std::string first = line();
  const std::string second = line();
  return fmt::format("x -> {0}*relu({1}) + abs({1} - relu(x)) - {0}^2", first, second);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(calculus)

BOOST_AUTO_TEST_CASE(a_finite_limit_is_near_the_value_far_along_the_way) {
  Random random(11);
  const std::vector<std::string> patterns{"(@ + @)", "(@ - @)",     "@*@",     "(@)/(@)",
                                          "(@)/x",   "sigmoid(@)",  "tanh(@)", "sqrt(1 + (@)^2)",
                                          "abs(@)",  "softplus(@)", "erf(@)",  "sin(@)"};
  int found = 0;
  for (int trial = 0; trial < 150; ++trial) {
    const std::string function = "(x -> " + grown(random, patterns, {"x", "x", "1", "2"}, 3) + ")";
    const auto [point, near] =
        pick<std::pair<std::string, std::string>>(random, {{"inf", "1e4"},
                                                           {"-inf", "-1e4"},
                                                           {"0, from: above", "1e-6"},
                                                           {"1, from: below", "1 - 1e-6"}});
    try {
      const Value limit = worked_out(fmt::format("limit({}, {})", function, point));
      const Real there = number_of(fmt::format("{}({})", function, near));
      const auto* finite = std::get_if<Real>(&limit);
      if (!sign_of(there + 12345)) continue;  // too large for any enclosure
      BOOST_TEST((finite ? are_within(*finite, there, 0.02_q)
                         : sign_of(infinity_in(limit) * there - 20) == 1),
                 function << " at " << point);
      ++found;
    } catch (const Undecided&) {
      continue;
    } catch (const Error&) {
      continue;
    }
  }
  BOOST_TEST(found > 100);
}

// Simpson's rule is exact on quadratics, and every corner here is at a multiple of 1/6.
BOOST_AUTO_TEST_CASE(an_integral_of_a_piecewise_polynomial_is_what_simpsons_rule_gives) {
  Random random(12);
  for (int trial = 0; trial < 20; ++trial) {
    const std::string function = piecewise_quadratic(random);
    const Real simpson =
        number_of(fmt::format("sum(map({0}, grid(-2, 11/6, 24)) + 4*map({0}, grid(-23/12, 23/12, "
                              "24)) + map({0}, grid(-11/6, 2, 24)))/36",
                              function));
    BOOST_TEST(format(number_of("integral(" + function + ", -2, 2)")) == format(simpson), function);
  }
}

BOOST_AUTO_TEST_CASE(an_expectation_is_near_a_sum_over_a_fine_grid) {
  Random random(13);
  for (int trial = 0; trial < 4; ++trial) {
    const std::string function = piecewise_quadratic(random);
    const auto mean = random.integer(-1, 1);
    const Real sum = number_of(
        fmt::format("sum(map(t -> ({0})({1} + t/2)*exp(-t^2/2), grid(-6, 6, 145)))/12/sqrt(2*pi)",
                    function, mean));
    BOOST_TEST(
        are_within(number_of(fmt::format("expectation({}, normal({}, 1/2))", function, mean)), sum,
                   0.005_q),
        function);
  }
}

BOOST_AUTO_TEST_CASE(a_result_by_cases_agrees_with_each_case_worked_alone) {
  for (const char* formula :
       {"integral(x -> relu(a*x + b), -1, a)", "limit(x -> sigmoid(a*x + b), inf)",
        "expectation(x -> step(a*x - b), uniform(-1, 1))"}) {
    const Real a = Real::variable("a");
    const Real b = Real::variable("b");
    Scope scope;
    scope.define("a", a);
    scope.define("b", b);
    const std::string text = formula;
    const Real general = std::get<Real>(evaluate(parse_expression(text, {0, text.size()}), scope));
    for (int i = 0; i < 25; ++i) {
      const std::vector<Real> point{(i / 5) - 2, (i % 5) - 2};
      const Real alone =
          number_of(fmt::format("((a, b) -> {})({}, {})", formula, (i / 5) - 2, (i % 5) - 2));
      BOOST_TEST((sign_of(substitute(general, std::vector{a, b}, point) - alone) == 0),
                 formula << " at " << i);
    }
  }
}

BOOST_AUTO_TEST_CASE(the_powers_of_the_eigenvalues_add_up_to_the_traces) {
  Random random(14);
  for (int trial = 0; trial < 12; ++trial) {
    const std::size_t size = 2 + (trial % 3);
    const Matrix half = map_entries(
        Matrix(size, size), [&](const Rational&) { return Rational(random.integer(-2, 2)); });
    const std::string symmetric =
        fmt::format("({0} + transpose({0}))", format(map_entries(half, to_real)));
    const auto values = std::get<VectorOf<Real>>(worked_out("eigenvalues" + symmetric));
    for (int n = 1; n <= static_cast<int>(size); ++n) {
      Real sum;
      for (const Real& value : values) sum = sum + power(value, n);
      BOOST_TEST(are_within(sum, number_of(fmt::format("sum(diag({}^{}))", symmetric, n)), 1e-60_q),
                 symmetric);
    }
    for (std::size_t i = 1; i < size; ++i)
      BOOST_TEST((sign_of(values[i] - values[i - 1] + 1e-9_q) == 1));
  }
}

// The second differences of n points have the eigenvalues 2 - 2 cos(kπ/(n + 1)). Shears hide the
// bands and the symmetry, and keep the eigenvalues.
BOOST_AUTO_TEST_CASE(large_matrices_have_the_eigenvalues_that_were_planted) {
  Random random(17);
  for (const auto& [size, copies] : {std::pair<int, int>{23, 1}, {5, 3}, {6, 2}}) {
    const int rows = size * copies;
    Matrix matrix(rows, rows);
    for (int i = 0; i < rows; ++i) {
      matrix(i, i) = 0.2_q;
      if (i % size > 0) matrix(i, i - 1) = matrix(i - 1, i) = -0.1_q;
    }
    for (std::size_t i = 1; i < matrix.rows(); ++i) {
      Matrix shear = Matrix::identity(matrix.rows());
      shear(i / 2, i) = random.decimal(1, 1);
      matrix = shear * matrix * inverse(shear).value();
    }
    const VectorOf<Real> values = eigenvalues(map_entries(matrix, to_real));
    BOOST_TEST_REQUIRE(values.size() == matrix.rows());
    for (int k = 0; k < size * copies; ++k) {
      const Real angle = Real::pi() * Rational((k / copies) + 1, size + 1);
      BOOST_TEST(are_within(values[k], (1 - cos(angle)) / 5, 1e-100_q), size << ", number " << k);
    }
  }
}

BOOST_AUTO_TEST_CASE(planted_roots_are_separated_and_narrowed_however_close_they_are) {
  Random random(18);
  for (int trial = 0; trial < 40; ++trial) {
    Vector roots{Rational(random.integer(-40, 40), 4)};
    while (roots.size() < 6) {
      roots.push_back(roots.back() + power(Rational(random.integer(2, 3)), random.integer(-60, 9)));
    }
    Vector coefficients{1, 0, 1};
    for (const Rational& root : roots) {
      coefficients.insert(coefficients.begin(), 0);
      for (std::size_t n = 0; n + 1 < coefficients.size(); ++n)
        coefficients[n] -= root * coefficients[n + 1];
    }
    const Univariate polynomial(coefficients);
    const std::vector<Stretch> stretches = polynomial.separated_roots();
    BOOST_TEST_REQUIRE(stretches.size() == roots.size());
    for (std::size_t i = 0; i < roots.size(); ++i) {
      const Stretch close = polynomial.narrowed(stretches[i], 1e-50_q);
      BOOST_TEST((close.contains(roots[i]) && *close.to - *close.from <= 1e-50_q));
    }
  }
}

BOOST_AUTO_TEST_CASE(sturms_theorem_counts_planted_roots_by_their_multiplicity) {
  Random random(15);
  for (int trial = 0; trial < 30; ++trial) {
    Vector coefficients{1, 0, 1};  // x² + 1 adds no real root
    std::vector<std::size_t> inside(3);
    for (int root = -2; root <= 2; ++root) {
      const auto times = random.integer(0, 3);
      if (times > 0 && root > -2 && root < 1) ++inside[times - 1];
      for (int k = 0; k < times; ++k) {
        coefficients.insert(coefficients.begin(), 0);
        for (std::size_t n = 0; n + 1 < coefficients.size(); ++n)
          coefficients[n] -= root * coefficients[n + 1];
      }
    }
    auto counted =
        map_entries(Univariate(coefficients).by_multiplicity(),
                    [](const Univariate& factor) { return factor.roots_inside({-2, 1}); });
    counted.resize(3);
    BOOST_TEST(counted == inside);
  }
}

BOOST_AUTO_TEST_CASE(a_least_value_is_below_a_grid_and_near_its_lowest) {
  Random random(16);
  for (int trial = 0; trial < 5; ++trial) {
    const std::string function =
        fmt::format("x -> sin({}*x) + (x - {}/4)^2/2", random.integer(1, 4), random.integer(-3, 3));
    const Real least = number_of("minimum(" + function + ", [-2, 2])");
    const auto grid =
        std::get<VectorOf<Real>>(worked_out("map(" + function + ", grid(-2, 2, 101))"));
    BOOST_TEST(
        std::ranges::all_of(grid, [&](const Real& each) { return sign_of(each - least) != -1; }),
        function);
    BOOST_TEST(std::ranges::any_of(
                   grid, [&](const Real& each) { return are_within(each, least, 0.005_q); }),
               function);
  }
}

BOOST_AUTO_TEST_SUITE_END()
