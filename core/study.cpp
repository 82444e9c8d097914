#include "core/study.hpp"

#include <utility>

#include "core/design/lookup.hpp"
#include "core/inference/significance.hpp"

namespace sumsq {

FrameOptions frame_options_of(const FitRequest& request) {
  return {request.excluded.value_or(std::vector<std::size_t>{}), request.weights,
          request.baselines.value_or(std::vector<Baseline>{})};
}

Study::Study(std::shared_ptr<const Model> fitted, FitRequest asked)
    : model_(std::move(fitted)),
      request_(std::move(asked)),
      report_(make_report(*model_, request_.level.value_or(default_level), request_.robust)) {
  for (const Baseline& baseline : frame_options_of(request_).baselines) {
    if (request_.strict == true && !model().design.frame->has_category(baseline.variable))
      throw Refusal(issue::NotACategory{baseline.variable});
  }
}

const Anova& Study::anova() { return anova_ ? *anova_ : anova_.emplace(analyse_terms(model())); }

const LackOfFit& Study::lack_of_fit() {
  return lack_of_fit_ ? *lack_of_fit_ : lack_of_fit_.emplace(test_lack_of_fit(model()));
}

const InfluenceAnalysis& Study::influence() {
  return influence_ ? *influence_ : influence_.emplace(measure_influence(model()));
}

const Checks& Study::checks() {
  if (checks_) return *checks_;
  const std::vector<double>& residuals = influence().scaled_residuals;
  return checks_.emplace(breusch_pagan(model()), durbin_watson(model(), residuals),
                         shapiro_wilk(model(), residuals), inflation_factors(model()),
                         influence().press);
}

const std::vector<NewRow>& Study::new_rows() {
  if (new_rows_.empty() && request_.new_data)
    new_rows_ = read_new_rows(*model().design.frame, *request_.new_data);
  return new_rows_;
}

const std::vector<Prediction>& Study::predictions() {
  if (predictions_.size() == new_rows().size()) return predictions_;
  const Predictor predictor(model(), report_.level);
  predictions_.clear();
  for (const NewRow& row : new_rows()) predictions_.push_back(predictor.at(row));
  return predictions_;
}

const std::optional<Hypothesis>& Study::hypothesis() {
  if (!hypothesis_ && request_.hypothesis) {
    // The model may be kept from a request that wrote the same formula in another way.
    const ColumnNames names = formula_names(model().design.frame->table);
    const Numbering numbering =
        request_.formula ? parse_formula(*request_.formula, names).numbering : Numbering{};
    hypothesis_ = test_hypothesis(model(), *request_.hypothesis, request_.robust, numbering);
  }
  return hypothesis_;
}

Formula Study::read_other(const std::string& text) const {
  return read_formula(text, formula_names(model().design.frame->table));
}

std::unique_ptr<const Frame> Study::other_frame() const {
  if (!request_.compare) return nullptr;
  try {
    return std::make_unique<const Frame>(model().design.frame->table, read_other(*request_.compare),
                                         frame_options_of(request_));
  } catch (const Refusal&) {
    return nullptr;
  }
}

const std::optional<Comparison>& Study::comparison() {
  if (!comparison_ && request_.compare) {
    const Formula other = read_other(*request_.compare);
    Comparison found = compare(model(), other, frame_options_of(request_), report_.level);
    const std::optional<Reason> obstacle = found.test.ss.reason();
    if (request_.strict == true && obstacle && obstacle != Reason::out_of_range)
      throw Refusal(issue::NotComparable{other.text, *obstacle});
    comparison_ = std::move(found);
  }
  return comparison_;
}

}  // namespace sumsq
