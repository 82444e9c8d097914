#include "core/numeric/quadratic_form.hpp"

#include <algorithm>
#include <boost/math/tools/minima.hpp>
#include <cmath>
#include <complex>
#include <numbers>

#include "core/numeric/distributions.hpp"

namespace sumsq {
namespace {

using Complex = std::complex<double>;
using Eigen::Index;

// A tiny imaginary part that is added to a real w before taking log(λ − w) for an eigenvalue λ. It
// puts a negative λ − w on a definite side of the complex logarithm's branch cut.
constexpr double lift = 1e-60;
// The step size of the trapezoid rule, whose error is about exp(−π² / (2 × step)).
constexpr double step = 0.125;
constexpr double last_term = 1e-16;

class QuadraticForm {
 public:
  QuadraticForm(const Eigen::ArrayXd& weights, const Eigen::MatrixXd& constraints)
      : weights_(weights), constraints_(constraints) {}

  /// Returns the smallest eigenvalue of the quadratic form on the subspace orthogonal to the
  /// constraints, provided that it is negative. Bisection on w finds it, because each eigenvalue
  /// below w adds −π to the imaginary part of `log_determinant(w)`.
  double least() const {
    double below = weights_.minCoeff();
    double above = 0;
    for (int halving = 0; halving < 52 && constraints_.cols() > 0; ++halving) {
      const double middle = (below + above) / 2;
      (log_determinant({middle, lift}).imag() < -1 ? above : below) = middle;
    }
    return below;
  }

  /// Returns log(E[exp(sQ)] / (−s)), where Q is the quadratic form. The point s must lie on or
  /// below the negative real axis.
  Complex log_integrand(Complex s) const {
    const Complex w = 0.5 / s + Complex(0, lift);
    const auto size = static_cast<double>(weights_.size() - constraints_.cols());
    return (size * std::log(-w) - log_determinant(w)) / 2.0 - std::log(-s);
  }

 private:
  // Returns Σ log(μ − w) for w above the real axis, over the eigenvalues μ of the form Σ λⱼzⱼ² on
  // the subspace orthogonal to the constraints. The branch of the logarithm can be tracked because
  // each factor λ − w rotates the product clockwise by less than π, and each pivot of the
  // constraint matrix rotates it anticlockwise by less than π.
  Complex log_determinant(Complex w) const {
    Complex sum;
    Complex product = 1;
    for (const double weight : weights_) {
      const Complex next = product * (weight - w);
      if (product.imag() < 0 && next.imag() >= 0) sum -= Complex(0, 2 * std::numbers::pi);
      product = next;
      if (const double norm = std::norm(product); norm > 1e60 || norm < 1e-60) {
        sum += std::log(norm) / 2;
        product /= std::sqrt(norm);
      }
    }
    return sum + std::log(product) + log_of_constraints(w);
  }

  Complex log_of_constraints(Complex w) const {
    const Index size = constraints_.cols();
    if (size == 0) return {};
    const Eigen::ArrayXd gaps = weights_ - w.real();
    const Eigen::ArrayXd norms = gaps.square() + w.imag() * w.imag();
    const auto weighted = [&](const Eigen::ArrayXd& by) -> Eigen::MatrixXd {
      const Eigen::MatrixXd scaled = constraints_.array().colwise() * by;
      return scaled.transpose() * constraints_;
    };
    Eigen::MatrixXcd matrix(size, size);
    matrix.real() = weighted(gaps / norms);
    matrix.imag() = weighted(w.imag() / norms);
    Complex sum;
    for (Index j = 0; j < size; ++j) {
      const Complex logarithm = std::log(matrix(j, j));
      sum += Complex(logarithm.real(), std::abs(logarithm.imag()));
      for (Index k = j + 1; k < size; ++k) {
        const Complex times = matrix(k, j) / matrix(j, j);
        for (Index i = k; i < size; ++i) matrix(i, k) -= times * matrix(i, j);
      }
    }
    return sum;
  }

  const Eigen::ArrayXd& weights_;
  const Eigen::MatrixXd& constraints_;
};

}  // namespace

Wide probability_below_zero(const Eigen::ArrayXd& weights, const Eigen::MatrixXd& constraints) {
  const QuadraticForm form(weights, constraints);
  const double least = form.least();
  if (least > -1e-14) return 0;
  const double edge = 0.5 / least;
  const auto height = [&](double share) { return form.log_integrand(share * edge).real(); };
  const auto [share, peak] = boost::math::tools::brent_find_minima(height, 1e-9, 1 - 1e-9, 20);
  const double near = std::min(share, 1 - share) / 100;
  const double bend = (height(share - near) - 2 * peak + height(share + near)) / (near * near);
  const double width = -edge / std::sqrt(bend);

  double sum = 0.5;
  for (int i = 1; i < 2000; ++i) {
    const Complex s(share * edge, -width * std::sinh(i * step));
    const Complex term = std::exp(form.log_integrand(s) - peak) * std::cosh(i * step);
    sum += term.real();
    if (std::abs(term) < last_term) break;
  }
  return from_logarithm(peak) * (sum * step * width / std::numbers::pi);
}

}  // namespace sumsq
