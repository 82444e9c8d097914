#include "core/exercise/fresh_errors.hpp"

#include <algorithm>
#include <cmath>

#include "core/inference/breakdown.hpp"
#include "core/text/numerals.hpp"

namespace sumsq {
namespace {

constexpr int most_redraws = 50;
constexpr double share_beyond_range = 0.25;

[[noreturn]] void refuse_response() { throw Refusal(issue::BadExercise{ExerciseFault::response}); }

const Column* own_column(const Model& model) {
  const Frame& frame = *model.design.frame;
  const std::vector<const Column*> own = frame.columns_of_variable(0);
  std::vector<const Column*> others = frame.predictor_columns();
  if (frame.weights())
    others.insert(others.end(), frame.weights()->sources.begin(), frame.weights()->sources.end());
  if (own.size() != 1 || own[0]->lag > 0 || own[0]->kind == ColumnKind::date ||
      own[0]->is_logical || frame.reads_words(*own[0]) ||
      std::ranges::contains(others, own[0]->field, &Column::field))
    refuse_response();
  return own[0];
}

int decimals_of(const Column& column) {
  double largest = 0;
  for (const double value : column.numbers.values()) largest = std::fmax(largest, std::abs(value));
  // The decimals are limited so that each value, in units of its last decimal, is exact in a
  // double.
  return std::min(column.numbers.decimals(),
                  13 - static_cast<int>(std::floor(std::log10(largest))));
}

}  // namespace

FreshErrors::FreshErrors(const FittedProblem& source)
    : model_(source.model.get()),
      column_(own_column(*model_)),
      table_(shown_table(source.study)),
      fitted_(row_column(*model_, &RowValues::fitted)),
      sigma_(source.study.report().summary.sigma.or_nan()) {
  if (std::isnan(sigma_) || sigma_ == 0)
    throw Refusal(issue::BadExercise{ExerciseFault::no_scatter});
  per_unit_ = Wide::power_of_ten(decimals_of(*column_)).to_double();
  try {
    find_range();
    if (model_->design.columns.back().plain_source() != nullptr) return;
    const std::vector<double> observed =
        column_values(*model_, model_->design.response(), 0, model_->rows());
    for (std::size_t i = 0; i < observed.size(); ++i) {
      const double count = column_->numbers.values()[model_->design.row_number(i) - 1] * per_unit_;
      if (std::abs(count_for(observed[i]) - count) > 0.5 + 1e-12 * std::abs(count))
        refuse_response();
    }
  } catch (const NoValue&) {
    refuse_response();
  }
}

void FreshErrors::find_range() {
  double least = INFINITY;
  double most = -least;
  for (const std::uint32_t row : model_->design.frame->kept()) {
    least = std::min(least, column_->numbers.values()[row]);
    most = std::max(most, column_->numbers.values()[row]);
  }
  const double margin = share_beyond_range * (most - least);
  least_ = std::ceil((least - margin) * per_unit_);
  most_ = std::floor((most + margin) * per_unit_);
  if (least >= 0) least_ = std::max(least_, least > 0 ? 1.0 : 0.0);
  if (most <= 0) most_ = std::min(most_, most < 0 ? -1.0 : 0.0);
  // These are the natural ceilings of proportions, grade averages, ratings and percentages.
  for (const double ceiling : {1, 4, 5, 10, 100}) {
    if (least >= 0 && most <= ceiling) most_ = std::min(most_, ceiling * per_unit_);
  }
  // A transform may have no value a little beyond the data, as log(y - 9) has none at 9.
  for (const auto& [end, seen] : {std::pair(&least_, least), std::pair(&most_, most)}) {
    try {
      response_at(*end);
    } catch (const NoValue&) {
      *end = std::round(seen * per_unit_);
    }
  }
}

double FreshErrors::response_at(double count) const {
  const DesignColumn& response = model_->design.columns.back();
  if (response.plain_source() != nullptr) return count / per_unit_;
  return response.factors[0]->at({{{column_, {DoubleDouble{count / per_unit_}}}}}).to_double();
}

// Finds by bisection the allowed value of the column that gives the response nearest to `response`.
// The result is in units of the column's last decimal place, so 3.25 is 325.
double FreshErrors::count_for(double response) const {
  double low = least_;
  double high = most_;
  const bool rises = response_at(high) > response_at(low);
  while (high - low > 1) {
    const double middle = std::floor((low + high) / 2);
    ((response_at(middle) < response) == rises ? low : high) = middle;
  }
  return std::abs(response_at(low) - response) < std::abs(response_at(high) - response) ? low
                                                                                        : high;
}

ShownTable FreshErrors::operator()(Random& random) const {
  ShownTable table = table_;
  std::vector<std::string>& cells = std::ranges::find_if(table, &ShownColumn::is_response)->cells;
  const auto [least, most] = std::minmax({response_at(least_), response_at(most_)});
  const int decimals = static_cast<int>(std::lround(std::log10(per_unit_)));
  const std::string format =
      decimals >= 0 && decimals <= 12 ? "f" + std::to_string(decimals) : "g14";
  for (std::size_t i = 0; i < fitted_.size(); ++i) {
    const double spread = sigma_ / std::sqrt(model_->design.precision(i).hi);
    double response = fitted_[i] + spread * random.normal();
    for (int again = 0; again < most_redraws && (response < least || response > most); ++again)
      response = fitted_[i] + spread * random.normal();
    // Adding 0 turns −0 into 0.
    cells[model_->design.row_number(i) - 1] =
        numeral_of(count_for(response) / per_unit_ + 0.0, format);
  }
  return table;
}

}  // namespace sumsq
