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

/// The indexes of a `QuantityId`.
struct At {
  std::size_t row = 0;
  std::size_t term = 0;
  std::size_t other = 0;
};

/// How users name a quantity, and what the number in `estimate[1]` or `residual[3]` counts.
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

/// What the rest of the program needs to know about a kind of quantity.
struct Traits {
  std::string_view name;
  Named named = Named::never;
  Rounded rounded = Rounded::significant;
  std::optional<Sum> sum;  // The one that it is, or is a part of.
  At implied;              // The indexes that its name stands for without saying so.
  /// The names that users may write, between spaces, if `name` is not the only one. The first is
  /// the one that we write.
  std::string_view spellings;
  /// Each spelling is instead a quantity of its own, with the next `other` after the last one's.
  bool spelt_apart = false;
};

/// A kind of quantity: where its value is found, and how it follows from others. Defining one
/// registers it, and the type check then asks for its symbol and its sentences.
class Kind : public Traits {
 public:
  using Lookup = Figure (*)(Working&, At);
  using Derivation = Expression (*)(Working&, At);
  using Naming = std::vector<std::string> (*)(Working&, At);

  /// A derivation that gives only an ellipsis has no formula for this case. Without a
  /// lookup, no fit has the quantity.
  Kind(const Traits& traits, Lookup value = nullptr, Derivation formula = nullptr,
       Naming names = nullptr) noexcept;
  Kind(const Kind&) = delete;
  Kind& operator=(const Kind&) = delete;

  static const std::vector<const Kind*>& all();
  static const Kind* called(std::string_view wanted);

  const Lookup look_up;
  const Derivation derive;
  const Naming name_parts;

 private:
  const Kind* earlier_;  // The kind that was registered before this one.
};

// The kinds that are used outside the file of their topic.
namespace kind {

extern const Kind n, x, y, mean_x, mean_y, sum_x, sum_y, sum_xx, sum_xy, sxx, sxy, syy, sd_x, sd_y;
extern const Kind estimate, inverse, fitted, residual;
extern const Kind ss_total, ss_model, ss_residual, df_residual, ms_residual;
extern const Kind t, p, critical, covariance, weight, sum_weight, spread_x, rank, sigma;
extern const Kind pull, leverage, level, std_error, r, f, df_model, contrast_t, hypothesis_f;
extern const Kind restrictions, spread_statistic, spread_df, df_total, log_lik;

}  // namespace kind
}  // namespace sumsq
