#include "core/inference/comparison.hpp"

#include <algorithm>
#include <iterator>
#include <memory>

namespace sumsq {
namespace {

bool contains(const Model& larger, const Model& smaller) {
  Design both = larger.design;
  const std::size_t first = both.columns.size();
  for (const std::size_t column : smaller.basis.columns()) {
    const DesignColumn& wanted = smaller.design.columns[column];
    const auto is_same = [&](std::size_t own) {
      return both.columns[own].name == wanted.name && both.columns[own].sources == wanted.sources;
    };
    if (std::ranges::none_of(larger.basis.columns(), is_same)) both.columns.push_back(wanted);
  }
  if (both.columns.size() == first) return true;
  const CrossProducts products(both);
  const Basis basis(both, products, larger.basis.columns());
  for (std::size_t column = first; column < both.columns.size(); ++column) {
    if (!basis.spans(column)) return false;
  }
  return true;
}

NestedTest test_of(const Model& larger, const Model& smaller) {
  NestedTest test;
  if (larger.design.columns.back().name != smaller.design.columns.back().name) {
    test.leave_undefined(Reason::other_response);
  } else if (!contains(larger, smaller)) {
    test.leave_undefined(Reason::not_nested);
  } else {
    test.smaller_ss = smaller.ss_residual();
    test.larger_ss = test.error_ss = larger.ss_residual();
    test.df = smaller.df_residual() - larger.df_residual();
    test.error_df = larger.df_residual();
    test.complete(larger);
    if (test.df == 0) test.f = test.p = Reason::same_model;
  }
  return test;
}

}  // namespace

Comparison compare(const Model& model, const Formula& other, FrameOptions options, double level) {
  const Frame& own = *model.design.frame;
  auto theirs = std::make_shared<const Frame>(own.table, other, options);
  std::vector<std::uint32_t> unshared;
  std::ranges::set_symmetric_difference(own.kept(), theirs->kept(), std::back_inserter(unshared));
  std::unique_ptr<Model> refitted;
  if (!unshared.empty()) {
    for (const std::uint32_t row : unshared) options.excluded.push_back(row + 1);
    refitted = std::make_unique<Model>(own.table, own.formula, options);
    theirs = std::make_shared<const Frame>(own.table, other, options);
  }
  const Model& current = refitted ? *refitted : model;
  const Model second{Design(theirs)};
  const bool smaller = second.basis.rank() <= current.basis.rank();
  return {current.n(), make_report(current, level), make_report(second, level), smaller,
          smaller ? test_of(current, second) : test_of(second, current)};
}

}  // namespace sumsq
