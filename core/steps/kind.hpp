// Defines what a kind of quantity is, such as "the standard error of a coefficient": how it is
// named, rounded, looked up and derived. The files beside this one define the kinds themselves.
#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "core/numeric/figure.hpp"
#include "core/steps/step.hpp"

namespace sumsq {

class Working;

/// The indexes that say which instance of a statistic is meant, such as the row of a residual or
/// the design column of a coefficient. See `QuantityId`.
struct At {
  std::size_t row = 0;
  std::size_t term = 0;
  std::size_t other = 0;
};

/// Whether users can name a quantity and, if so, what its index counts: a term in `estimate[1]`, a
/// row in `residual[3]`, or a new row in a prediction. A quantity that is named `plainly` has no
/// index.
enum class Named { never, plainly, by_term, by_row, by_new_row };

/// How lib/numbers rounds a quantity.
BOOST_DEFINE_ENUM_CLASS(Rounded,
                        significant,  // To the reader's number of digits.
                        as_typed,     // In full, unless it has no short form.
                        like_total,   // With the decimals of SST, so that the sums add up.
                        proportion, probability,
                        beside_error,   // Finely enough to show its standard error.
                        beside_spread)  // Finely enough to show the spread of the response.

/// The three sums of squares. Each has one colour and one abbreviation wherever it appears.
BOOST_DEFINE_ENUM_CLASS(Sum, total, model, residual)

/// The facts about one kind of statistic, such as "residual", that are needed to name and display
/// it: its spellings, its rounding and its colour.
struct Traits {
  std::string_view name;
  Named named = Named::never;
  Rounded rounded = Rounded::significant;
  /// The sum of squares that the quantity is, or is a part of. It decides the quantity's colour.
  std::optional<Sum> sum;
  /// The indexes that are filled in when a user names the statistic without any. For example,
  /// "meanX" is the mean of a design column, and implies the column of the first predictor.
  At implied;
  /// The names that users may write, separated by spaces, if `name` is not the only one. The first
  /// is used in output.
  std::string_view spellings;
  /// True if the names in `spellings` are different statistics and not synonyms, as the
  /// Durbin-Watson bounds "dL dU" are. Successive names then get successive values of the index
  /// `At::other`.
  bool spelt_apart = false;
};

/// One kind of statistic in a worked solution, such as "the standard error of a coefficient", with
/// functions that look up its value and build its formula. Defining a `Kind` registers it, and the
/// TypeScript type check then fails until lib/ gives it a symbol and explanatory sentences.
class Kind : public Traits {
 public:
  using Lookup = Figure (*)(Working&, At);
  using Derivation = Expression (*)(Working&, At);
  using Naming = std::vector<std::string> (*)(Working&, At);

  /// `value` looks the statistic up in a fitted model. It is null for a statistic that occurs only
  /// in problems that give summary figures and no data. `formula` builds its formula, and returns a
  /// lone ellipsis node if there is none for this model.
  Kind(const Traits& traits, Lookup value = nullptr, Derivation formula = nullptr,
       Naming names = nullptr) noexcept;
  Kind(const Kind&) = delete;
  Kind& operator=(const Kind&) = delete;

  static const std::vector<const Kind*>& all();
  /// Returns the kind with this `name`, or null.
  static const Kind* called(std::string_view wanted);

  const Lookup look_up;
  const Derivation derive;
  const Naming name_parts;

 private:
  const Kind* earlier_;  // The kind that was registered before this one.
};

// These definitions of statistics are declared here because formulas in other files refer to them.
namespace kind {

extern const Kind n, x, y, mean_x, mean_y, sum_x, sum_y, sum_xx, sum_xy, sxx, sxy, syy, sd_x, sd_y;
extern const Kind estimate, inverse, fitted, residual;
extern const Kind ss_total, ss_model, ss_residual, df_residual, ms_residual;
extern const Kind t, p, critical, covariance, weight, sum_weight, spread_x, rank, sigma;
extern const Kind pull, leverage, level, std_error, r, f, df_model, contrast_t, hypothesis_f;
extern const Kind restrictions, spread_statistic, spread_df, df_total, log_lik;

}  // namespace kind
}  // namespace sumsq
