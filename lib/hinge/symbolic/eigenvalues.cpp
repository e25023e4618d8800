// They are the roots of the characteristic polynomial, which Sturm's theorem separates. A root is
// written as a fraction or with a square root if it can be, so that algebra can work with it.
#include "hinge/symbolic/eigenvalues.hpp"

#include <algorithm>

#include "hinge/base/budget.hpp"
#include "hinge/exact/scaled.hpp"
#include "hinge/symbolic/algebra.hpp"
#include "hinge/symbolic/by_precision.hpp"
#include "hinge/symbolic/enclose.hpp"
#include "hinge/symbolic/opaque.hpp"
#include "hinge/symbolic/sorted.hpp"
#include "hinge/symbolic/univariate.hpp"

namespace hinge::inline symbolic {
namespace {

constexpr std::size_t most_eigenvalues = 32;

// By Berkowitz's method, which never divides. The polynomial of each top left block gives that of
// the next, which has one more `row`, `column` and corner.
Univariate characteristic_polynomial(const MatrixOf<Integer>& matrix) {
  std::vector<Integer> coefficients{1};  // the highest first
  for (std::size_t size = 0; size < matrix.rows(); ++size) {
    // 1, −corner, −row·column, −row·block·column, …
    std::vector<Integer> factors{1, -matrix(size, size)};
    std::vector<Integer> column = matrix.column(size);
    column.resize(size);
    for (std::vector<Integer> next(size); factors.size() < size + 2; std::swap(column, next)) {
      factors.push_back(-dot(column, matrix.row(size).first(size)));
      check_digits(factors.back());
      spend(1 + (size * size / 64));
      for (std::size_t i = 0; i < size; ++i) next[i] = dot(column, matrix.row(i).first(size));
    }
    coefficients.emplace_back();
    for (std::size_t k = size + 1; k > 0; --k) {
      for (std::size_t j = 0; j < k; ++j)
        add_product(coefficients[k], factors[k - j], coefficients[j]);
    }
  }
  return Univariate(Vector(coefficients.rbegin(), coefficients.rend()));
}

// The roots of x² - 2 mean x + mean² - spread.
VectorOf<Real> around(const Real& mean, const Real& spread) {
  if (spread.signs().single() == -1)
    throw Undefined("this matrix has eigenvalues that are not real");
  return {mean - sqrt(spread), mean + sqrt(spread)};
}

// The irrational root in `stretch`, over `scale`.
Real enclosed_root(const std::shared_ptr<const Univariate>& polynomial, const Stretch& stretch,
                   const Integer& scale) {
  const auto bounds = std::make_shared<ByPrecision<Enclosure>>([=] {
    const Rational size = std::max(-*stretch.from, *stretch.to);
    const Stretch close = polynomial->narrowed(stretch, size / (Integer(1) << working_precision()));
    return Enclosure(*close.from / scale, *close.to / scale);
  });
  const Signs signs{.negative = *stretch.from < 0, .zero = false, .positive = *stretch.to > 0};
  return Real::opaque(std::make_shared<const Opaque>(
      Opaque{"eigenvalue", signs, [bounds] { return bounds->get(); }}));
}

// The roots over `scale`, the least first, of a polynomial whose roots are all different, and are
// whole if they are rational.
VectorOf<Real> real_roots(Univariate polynomial, const Integer& scale) {
  std::vector<Stretch> stretches = polynomial.separated_roots();
  if (stretches.size() + 1 < polynomial.coefficients().size())
    throw Undefined("this matrix has eigenvalues that are not real");
  for (Stretch& stretch : stretches) {
    stretch = polynomial.narrowed(stretch, Rational(1, 2));
    const Rational whole(round_up(*stretch.from));
    if (whole > *stretch.to || polynomial.sign_at(whole) != 0) continue;
    stretch = {whole, whole};
    polynomial = polynomial.divided_by(Univariate({-whole, 1})).first;
  }

  const auto irrational = std::make_shared<const Univariate>(std::move(polynomial));
  VectorOf<Real> pair;
  if (const Vector& c = irrational->coefficients(); c.size() == 3) {
    const Rational mean = -c[1] / (2 * c[2]);
    pair = around(mean / scale, ((mean * mean) - (c[0] / c[2])) / (scale * scale));
  }
  auto next = pair.begin();
  return map_entries(stretches, [&](const Stretch& stretch) -> Real {
    if (stretch.from == stretch.to) return *stretch.from / scale;
    return pair.empty() ? enclosed_root(irrational, stretch, scale) : *next++;
  });
}

bool is_less(const Real& a, const Real& b) {
  const auto sign = enclosed_sign(a - b);
  if (!sign) throw Undecided("two eigenvalues are too close to be put in order");
  return sign == -1;
}

bool is_triangular(const MatrixOf<Real>& matrix) {
  bool is_upper = true;
  bool is_lower = true;
  for (std::size_t i = 0; i < matrix.rows(); ++i) {
    for (std::size_t j = 0; j < matrix.columns(); ++j) {
      const bool is_zero = matrix(i, j).rational() && *matrix(i, j).rational() == 0;
      is_upper = is_upper && (i <= j || is_zero);
      is_lower = is_lower && (i >= j || is_zero);
    }
  }
  return is_upper || is_lower;
}

VectorOf<Real> sorted_diagonal(const MatrixOf<Real>& matrix) {
  VectorOf<Real> values;
  for (std::size_t i = 0; i < matrix.rows(); ++i) values.push_back(matrix(i, i));
  return sorted(values);
}

}  // namespace

VectorOf<Real> eigenvalues(const MatrixOf<Real>& matrix) {
  if (matrix.rows() > most_eigenvalues) {
    throw LimitPassed("this passes the limit of 32 rows for eigenvalues");
  }
  if (is_triangular(matrix)) return sorted_diagonal(matrix);
  if (matrix.rows() == 2) {
    // Written so, it is plainly defined for a symmetric matrix.
    const auto& [b, c] = std::tie(matrix(0, 1), matrix(1, 0));
    const bool is_symmetric = algebra::Algebra().signs_of(b - c).single() == 0;
    return around((matrix(0, 0) + matrix(1, 1)) / 2,
                  power((matrix(0, 0) - matrix(1, 1)) / 2, 2) +
                      (is_symmetric ? provided(power(b, 2), c) : b * c));
  }
  // The rational eigenvalues of a matrix of whole numbers are whole.
  const Matrix fractions = map_entries(matrix, to_fraction);
  const Integer scale = common_denominator(fractions.entries());
  const MatrixOf<Integer> whole(matrix.rows(), matrix.rows(),
                                numerators_over(fractions.entries(), scale));
  const auto factors = characteristic_polynomial(whole).by_multiplicity();
  VectorOf<Real> values;
  for (std::size_t i = 0; i < factors.size(); ++i) {
    const std::ptrdiff_t earlier = std::ssize(values);
    for (const Real& root : real_roots(factors[i], scale)) values.insert(values.end(), i + 1, root);
    std::inplace_merge(values.begin(), values.begin() + earlier, values.end(), is_less);
  }
  return values;
}

Real spectral_norm(const MatrixOf<Real>& matrix) {
  const bool is_wide = matrix.rows() < matrix.columns();
  const Real greatest =
      eigenvalues(is_wide ? matrix * transpose(matrix) : transpose(matrix) * matrix).back();
  return sqrt(greatest);
}

}  // namespace hinge::inline symbolic
