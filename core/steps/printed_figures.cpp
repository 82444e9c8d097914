// The kinds of quantity that other programs print but R does not, or that R defines differently.
#include "core/steps/evaluate.hpp"
#include "core/steps/working.hpp"

namespace sumsq::kind {
namespace {

// Computes a statistic by evaluating the formula that is shown for it. The statistics in this file
// need that, because the fit's `Report` does not store them.
template <Kind::Derivation Formula>
Figure by_formula(Working& w, At at) {
  const std::optional<Wide> value = evaluate_with(Formula(w, at), [&](const QuantityId& id) {
    const Figure figure = w.quantity(id).value;
    return figure.defined() ? std::optional(figure.value()) : std::nullopt;
  });
  return value ? Figure(*value) : Reason::no_value;
}

template <Kind::Derivation Formula>
Kind defined(std::string_view name, Rounded rounded = Rounded::significant) {
  return Kind({name, Named::plainly, rounded}, by_formula<Formula>, Formula);
}

Expression less_likelihood(Working& w, Expression per_coefficient) {
  return std::move(per_coefficient) * w(rank) - constant(2) * w(log_lik);
}

Expression of_total(Working& w, At /*unused*/) { return w(ss_total) / w(df_total); }
Expression of_share(Working& w, At /*unused*/) { return root(w(ss_model) / w(ss_total)); }
Expression of_mean(Working& w, At /*unused*/) { return constant(100) * w(sigma) / w(mean_y); }
Expression by_akaike(Working& w, At /*unused*/) { return less_likelihood(w, constant(2)); }
Expression by_schwarz(Working& w, At /*unused*/) { return less_likelihood(w, logarithm(w(n))); }
Expression by_hannan(Working& w, At /*unused*/) {
  return less_likelihood(w, constant(2) * logarithm(logarithm(w(n))));
}

const Kind ms_total = defined<of_total>("msTotal");
const Kind multiple_r = defined<of_share>("multipleR", Rounded::proportion);
const Kind variation = defined<of_mean>("coefficientOfVariation");
const Kind akaike = defined<by_akaike>("aicWithoutSigma");
const Kind schwarz = defined<by_schwarz>("bicWithoutSigma");
const Kind hannan_quinn = defined<by_hannan>("hannanQuinn");

template <const Kind& Criterion>
Expression per_row(Working& w, At /*unused*/) {
  return w(Criterion) / w(n);
}

const Kind akaike_per_row = defined<per_row<akaike>>("aicPerRow");
const Kind schwarz_per_row = defined<per_row<schwarz>>("bicPerRow");
const Kind hannan_quinn_per_row = defined<per_row<hannan_quinn>>("hannanQuinnPerRow");

}  // namespace
}  // namespace sumsq::kind
