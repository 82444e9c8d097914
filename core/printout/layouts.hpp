#pragma once

#include <boost/describe/enum.hpp>
#include <span>
#include <string_view>

// What each program prints for a regression. The same text is used to read it and to print it.
//
// A line holds phrases, with ¦ between them. In a phrase, · starts a new column, and ⏎ breaks a
// heading over two lines. A cell of --- or === is a rule. Braces mark the rest:
//
//   {sigma f3}     A figure, by its name in names.hpp, with a format from numerals.hpp. A ! after
//                  the format says that the program defines it otherwise without an intercept.
//   {~overlap}     A figure that we know of, but cannot use. The word is an `Extra`.
//   {^ss f3}       Ends a column's heading. `^=sigma` is a column that holds one figure.
//   {>residual}    Ends a row's label. `>terms` stands for a row for each term.
//   {constant=no}  A statement that the phrase makes. It is printed only where that is true.
//   {response}, {terms}, {equation}, {level}  What they say.
//   {rest}, {note} Any words, and a footnote's letter.
//   {listing}      Rows of numbers follow. {foreign}: the model is not one of least squares.
namespace sumsq {

/// A textbook is no program, but has labels of its own.
BOOST_DEFINE_ENUM_CLASS(Program, textbook, r, excel, spss, minitab, stata, sas, statsmodels, gretl,
                        eviews, ti84)

BOOST_DEFINE_ENUM_CLASS(Extra, normality, overlap, foresight, repeats, listing, other_level,
                        other_definition, other)

struct PrintLayout {
  Program program;
  std::string_view language;  // If the program speaks several.
  std::string_view usual_format;
  bool has_bare_point;  // It writes .5 for 0.5.
  std::string_view printed;
  /// Labels of other versions and options, which are read but not printed.
  std::string_view also_read;
};

std::span<const PrintLayout> layouts();

}  // namespace sumsq
