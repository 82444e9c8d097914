// Worked steps for calibration (inverse prediction), which estimates x from a measured y. The index
// `other` is 0 for the x of the measured sample, and 1 for the x-intercept.
#include "core/steps/working.hpp"

namespace sumsq::kind {
namespace {

template <Figure Calibration::* Field>
Figure calibrated(Working& w, At /*unused*/) {
  return w.study.calibration().*Field;
}

template <Figure Crossing::* Field>
Figure crossed(Working& w, At at) {
  const Calibration& found = w.study.calibration();
  return one_of(at.other, {found.sample.*Field, found.x_intercept.*Field});
}

constexpr Traits of_both(std::string_view name, std::string_view spellings) {
  return {.name = name, .named = Named::plainly, .spellings = spellings, .spelt_apart = true};
}

Expression error_in_x(Working& w) { return w(sigma) / absolute(w(estimate, w.slope())); }

const Kind reading_count({"readingCount"}, [](Working& w, At) -> Figure {
  return Wide(w.study.calibration().readings.size());
});

const Kind reading_weight({"readingWeight"}, calibrated<&Calibration::weight>);

const Kind mean_reading({"meanReading", Named::plainly}, calibrated<&Calibration::mean_reading>,
                        [](Working& w, At) {
                          const std::vector<double>& readings = w.study.calibration().readings;
                          // The sum is written out only for a short list of untransformed readings,
                          // because a transformed reading such as log(0.51) is not a short decimal.
                          if (readings.size() == 1 || readings.size() > most_rows_in_full ||
                              !w.model.design.columns.back().scale.plain)
                            return Expression{Operation::ellipsis};
                          Expression sum{Operation::add};
                          for (const double reading : readings)
                            sum.operands.push_back(constant(reading));
                          return std::move(sum) / w(reading_count);
                        });

const Kind crossing(of_both("crossing", "inverseEstimate xIntercept"), crossed<&Crossing::estimate>,
                    [](Working& w, At at) {
                      Expression rise = at.other == 0 ? w(mean_reading) : -w(estimate);
                      if (at.other == 0 && w.model.has_intercept())
                        rise = std::move(rise) - w(estimate);
                      return std::move(rise) / w(estimate, w.slope());
                    });

Expression derive_crossing_error(Working& w, At at) {
  const At slope = w.slope();
  Expression spread{Operation::add};
  if (at.other == 0) {
    Expression count = w(reading_count);
    if (w.model.design.has_precisions()) count = std::move(count) * w(reading_weight);
    spread.operands.push_back(constant(1) / std::move(count));
  }
  if (w.model.has_intercept()) {
    spread.operands.push_back(constant(1) / w.size());
    spread.operands.push_back(square(at.other == 0 ? w(mean_reading) - w(mean_y) : w(mean_y)) /
                              (square(w(estimate, slope)) * w(sxx)));
  } else {
    spread.operands.push_back(square(w(crossing)) / w(sum_xx, {0, slope.term, slope.term}));
  }
  return error_in_x(w) * root(std::move(spread));
}

const Kind crossing_error(of_both("crossingError", "inverseStdError xInterceptStdError"),
                          crossed<&Crossing::std_error>, derive_crossing_error);

Expression crossing_margin(Working& w, At at) {
  return w(critical) * w(crossing_error, {.other = at.other});
}

const Kind crossing_lower(of_both("crossingLower", "inverseLower xInterceptLower"),
                          crossed<&Crossing::lower>, [](Working& w, At at) {
                            return w(crossing, {.other = at.other}) - crossing_margin(w, at);
                          });

const Kind crossing_upper(of_both("crossingUpper", "inverseUpper xInterceptUpper"),
                          crossed<&Crossing::upper>, [](Working& w, At at) {
                            return w(crossing, {.other = at.other}) + crossing_margin(w, at);
                          });

// The sample's x, back-transformed when the predictor is a logarithm. The index `other` is 0 for
// the estimate, 1 for its lower limit and 2 for its upper limit.
const Kind unlogged_crossing(
    {"unloggedCrossing"},
    [](Working& w, At at) {
      const Crossing& found = w.study.calibration().unlogged;
      return one_of(at.other, {found.estimate, found.lower, found.upper});
    },
    [](Working& w, At at) {
      const std::size_t variable = w.model.design.frame->formula.terms[0][0];
      std::array logs{&crossing, &crossing_lower, &crossing_upper};
      if (w.model.design.frame->logarithm(variable).value_or(Logarithm{}).falls())
        std::swap(logs[1], logs[2]);
      return w.unlogged(w(*logs.at(at.other)), variable);
    });

const Kind detection_limit({"detectionLimit", Named::plainly},
                           calibrated<&Calibration::detection_limit>,
                           [](Working& w, At) { return constant(3.3) * error_in_x(w); });

const Kind quantification_limit({"quantificationLimit", Named::plainly},
                                calibrated<&Calibration::quantification_limit>,
                                [](Working& w, At) { return constant(10) * error_in_x(w); });

}  // namespace
}  // namespace sumsq::kind
