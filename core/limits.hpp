#pragma once

#include <cstddef>

// What sumsq refuses to go past. Each is far above real use; docs/data.md states them.
namespace sumsq::limits {

inline constexpr std::size_t text_bytes = std::size_t{256} << 20U;
inline constexpr std::size_t rows = 5'000'000;
inline constexpr std::size_t columns = 2'000;
inline constexpr std::size_t formula_nesting = 100;
inline constexpr std::size_t coefficients = 1'000;
inline constexpr std::size_t name_characters = 1'000;
/// Of transforms, each of which is stored in 16 bytes.
inline constexpr std::size_t computed_values = 60'000'000;
inline constexpr std::size_t correlated_columns = 200;
inline constexpr std::size_t terms_in_subsets = 24;
inline constexpr std::size_t coefficients_selected = 250;
/// Rows times coefficients, where a statistic needs the whole design at once.
inline constexpr std::size_t stored_design = 25'000'000;
/// Of the table that an exercise is set on, and of the one that a student gets.
inline constexpr std::size_t exercise_rows = 10'000;
inline constexpr std::size_t variant_rows = 1'000;
inline constexpr std::size_t replicates = 1'000'000;
/// Observations times coefficients, where a simulation writes frequencies out as repeated rows.
inline constexpr std::size_t expanded_design = 2'000'000;
/// Replicates times coefficients.
inline constexpr std::size_t simulated_values = 50'000'000;
inline constexpr std::size_t given_terms = 50;
inline constexpr std::size_t given_statements = 600;
/// Code, console output and the like are typed or pasted. Anything larger is a delimited file.
inline constexpr std::size_t typed_bytes = std::size_t{4} << 20U;

}  // namespace sumsq::limits
