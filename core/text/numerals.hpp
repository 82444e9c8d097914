#pragma once

#include <string>
#include <string_view>

namespace sumsq {

/// A number as some program writes it. A format is a letter and a count:
///
///   f  decimals              b  decimals, with <.0001 for less    p  decimals of a percentage
///   g  digits                G  digits, with zeros at the end     i  digits, or all whole ones
///   w  characters, as Excel  W  characters, as EViews             a  decimals, as SAS
///   s  decimals, as statsmodels    q  decimals, as gretl's p      r  digits, as R's summary
///   z  digits, as R's anova, whose zeros at the end claim nothing
///   e  the decimals that give `beside` that many digits
std::string numeral_of(double value, std::string_view format, double beside = 0);

}  // namespace sumsq
