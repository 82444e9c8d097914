// Formats numbers the way that statistical programs print them.
#pragma once

#include <string>
#include <string_view>

namespace sumsq {

/// Formats `value` as some statistical program would. `format` is a letter followed by a count n,
/// so "f3" gives three decimals. The letters are:
///
///   f  n decimals
///   b  n decimals, or a bound such as <.0001 for a smaller value
///   p  a percentage with n decimals
///   g  n significant digits
///   G  n significant digits, keeping trailing zeros
///   i  n significant digits, but never fewer than the integer part has
///   r  like i, for R's summary()
///   z  like i, for R's anova(), whose trailing zeros may be padding and not precision
///   w  a width of n characters, as in Excel
///   W  a width of n characters, keeping trailing zeros, as in EViews
///   a  n decimals, or none from 10,000 up, as in SAS
///   s  n decimals, or n significant digits for an extreme value, as in statsmodels
///   q  n decimals, or scientific notation below 0.0001, as in gretl's p-values
///   e  as many decimals as the number `beside` needs to show n significant digits
std::string numeral_of(double value, std::string_view format, double beside = 0);

}  // namespace sumsq
