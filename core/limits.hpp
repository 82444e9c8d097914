// The size limits beyond which sumsq refuses its input. Each is far above ordinary use, and
// docs/data.md lists them.
#pragma once

#include <cstddef>

namespace sumsq::limits {

inline constexpr std::size_t text_bytes = std::size_t{256} << 20U;
inline constexpr std::size_t rows = 5'000'000;
inline constexpr std::size_t columns = 2'000;
inline constexpr std::size_t formula_nesting = 100;
inline constexpr std::size_t coefficients = 1'000;
inline constexpr std::size_t name_characters = 1'000;
/// The most values that transformed terms such as log(x) may have in total. Each takes 16 bytes.
inline constexpr std::size_t computed_values = 60'000'000;
inline constexpr std::size_t correlated_columns = 200;
inline constexpr std::size_t terms_in_subsets = 24;
inline constexpr std::size_t coefficients_selected = 250;
/// The most rows × coefficients for a statistic that needs the whole design matrix in memory.
inline constexpr std::size_t stored_design = 25'000'000;
/// The most rows in a data table from which a teacher builds an exercise.
inline constexpr std::size_t exercise_rows = 10'000;
/// The most rows in the version of an exercise's data that is generated for one student.
inline constexpr std::size_t variant_rows = 1'000;
inline constexpr std::size_t replicates = 1'000'000;
/// The most observations × coefficients when a simulation expands frequencies into repeated rows.
inline constexpr std::size_t expanded_design = 2'000'000;
/// The most replicates × coefficients that a simulation stores.
inline constexpr std::size_t simulated_values = 50'000'000;
inline constexpr std::size_t given_terms = 50;
inline constexpr std::size_t given_statements = 600;
/// The largest text that is tried as code, console output or another typed or pasted format.
/// Anything larger is read as a delimited file.
inline constexpr std::size_t typed_bytes = std::size_t{4} << 20U;

}  // namespace sumsq::limits
