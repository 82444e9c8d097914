#include "core/study.hpp"

#include <algorithm>
#include <utility>

#include "core/design/default_model.hpp"
#include "core/design/lookup.hpp"
#include "core/inference/significance.hpp"

namespace sumsq {

FrameOptions frame_options_of(const FitRequest& request) {
  return {request.excluded.value_or(std::vector<std::size_t>{}),
          request.weights,
          request.baselines.value_or(std::vector<Baseline>{}),
          request.subset.value_or(""),
          {request.time.value_or(""), request.panel.value_or("")}};
}

Formula formula_of(const FitRequest& request, const Table& table) {
  if (table.doubt) throw Refusal(*table.doubt);
  if (request.formula) return read_formula(*request.formula, formula_names(table));
  const DefaultModel usual = default_model(table, request.weights ? request.weights->by : "");
  Formula formula = read_formula(usual.formula, formula_names(table));
  formula.notices.append_range(usual.notices);
  return formula;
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

const SerialOrder& Study::serial_order() {
  if (serial_order_) return *serial_order_;
  try {
    return serial_order_.emplace(sumsq::serial_order(model(), request_.order_by));
  } catch (const Refusal&) {
    if (request_.strict == true) throw;
    return serial_order_.emplace();
  }
}

const Checks& Study::checks() {
  if (checks_) return *checks_;
  const std::vector<double>& residuals = influence().scaled_residuals;
  return checks_.emplace(durbin_watson(model(), residuals, serial_order(), report_.level),
                         shapiro_wilk(model(), residuals), inflation_factors(model()),
                         influence().press);
}

const SpreadTest& Study::spread(SpreadKind kind) {
  if (spreads_.contains(kind)) return spreads_[kind];
  SpreadTest test{kind, decided({Law::t, Reason::unread}, report_.level)};
  try {
    test = kind == SpreadKind::breusch_pagan_original
               ? original_form(model(), spread(SpreadKind::breusch_pagan), report_.level)
               : test_spread(model(), influence().scaled_residuals, kind,
                             {request_.order_by, request_.ends}, report_.level);
  } catch (const Refusal&) {
    if (request_.strict == true) throw;
  }
  return spreads_[kind] = std::move(test);
}

const Unusual& Study::unusual() {
  return unusual_ ? *unusual_ : unusual_.emplace(find_unusual(model(), influence(), report_.level));
}

const BoxCox& Study::box_cox() {
  return box_cox_ ? *box_cox_ : box_cox_.emplace(find_power(model(), report_.level));
}

const Measures& Study::measures() {
  return measures_ ? *measures_ : measures_.emplace(take_measures(model(), report_));
}

const TableTests& Study::table_tests() {
  const Alternative alternative = request_.alternative.value_or(Alternative::two_sided);
  return table_tests_ ? *table_tests_ : table_tests_.emplace(test_by_table(report_, alternative));
}

const OwnUnits& Study::own_units() {
  return own_units_ ? *own_units_ : own_units_.emplace(in_own_units(model()));
}

const Calibration& Study::calibration() {
  return calibration_ ? *calibration_
                      : calibration_.emplace(calibrate(model(), report_.level, request_.readings,
                                                       request_.new_weight));
}

const std::optional<Selection>& Study::selection() {
  if (!selection_ && request_.select)
    selection_ = select_terms(model(), *request_.select, request_.by.value_or(Criterion::aic));
  return selection_;
}

std::size_t Study::joint_count() { return std::max<std::size_t>(1, new_rows().complete()); }

Margins Study::margins() {
  Margins result = request_.joint
                       ? joint_margins(model(), report_.level, *request_.joint, joint_count())
                       : margins_at(model(), report_.level);
  result.mean_of = std::max<std::size_t>(1, request_.mean_of.value_or(1));
  result.new_weight = request_.new_weight;
  return result;
}

const NewRows& Study::new_rows() {
  if (new_rows_.size() == 0 && request_.new_data)
    new_rows_ = NewRows(*model().design.frame, *request_.new_data);
  return new_rows_;
}

Prediction Study::prediction(std::size_t row) {
  if (!predictor_) predictor_.emplace(model(), margins());
  return predictor_->at(new_rows()[row]);
}

const std::optional<Hypothesis>& Study::hypothesis() {
  if (!hypothesis_ && request_.hypothesis) {
    // A hypothesis such as `b2 = 0` uses the subscripts of the typed equation, as in y = b0 + b2*x.
    // The formula is parsed again to get them, because the cached model may come from an earlier
    // request that wrote the same model differently.
    const ColumnNames names = formula_names(model().design.frame->table);
    const Numbering numbering =
        request_.formula ? parse_formula(*request_.formula, names).numbering : Numbering{};
    hypothesis_ =
        test_hypothesis(model(), *request_.hypothesis, request_.robust, numbering, report_.level,
                        request_.alternative.value_or(Alternative::two_sided));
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
