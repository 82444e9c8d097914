#include "core/diagnostics/curvature.hpp"

#include <optional>
#include <utility>

#include "core/inference/significance.hpp"

namespace sumsq {
namespace {

constexpr double curvature_alpha = 0.05;
constexpr double least_visible_share = 0.05;

}  // namespace

Figure clear_curvature(const Model& line) {
  // A parabola passes through any three points, so it takes four to show a curve.
  if (line.df_residual() < 2 || line.ss_residual().is_zero()) return Reason::absent;
  Design design = line.design;
  const DesignColumn& x = line.design.columns[line.basis.columns().back()];
  design.columns.insert(design.columns.end() - 1, product_of(x, x));
  std::optional<Model> parabola;
  try {
    parabola.emplace(std::move(design));
  } catch (const Refusal&) {
    return Reason::beyond_precision;
  }

  const Wide left = parabola->ss_residual();
  const Wide removed = line.ss_residual() - left;
  const Wide share = removed / line.ss_residual();
  if (share < least_visible_share) return Reason::absent;
  if (left.is_zero()) return share;
  const std::size_t df = parabola->df_residual();
  const Figure p = p_value(removed / (left / df), 1, df);
  return p.value() < curvature_alpha ? Figure(share) : Reason::absent;
}

}  // namespace sumsq
