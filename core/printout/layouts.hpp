// Templates of what each program prints for a regression. The same template is used both to read a
// printout and to print one.
//
// A line holds phrases, with ¦ between them. In a phrase, · starts a new column, and ⏎ breaks a
// heading over two lines. A cell of --- or === is a rule. Braces mark the rest:
//
//   {sigma f3}     A figure, by its name in names.hpp, with a format from numerals.hpp. A ! after
//                  the format says that the program has its own definition of the figure
//                  when the model has no intercept.
//   {~overlap}     A figure that is recognised but not used. The word is an `Extra`.
//   {^ss f3}       Ends a column's title. `^=sigma` is a column that holds a single figure.
//   {>residual}    Ends a row's label. `>terms` stands for a row for each term.
//   {constant=no}  A fact that the phrase implies. The phrase is printed only if the fact holds.
//   {response}, {terms}, {equation}, {level}
//                  The name of the response, those of the terms, the equation and the level.
//   {rest}, {note} Any further words, and the letter of a footnote.
//   {listing}      A list of numbers follows, such as the residuals. It is not used.
//   {foreign}      The model is not a least-squares regression, so the printout is refused.
#pragma once

#include <boost/describe/enum.hpp>
#include <span>
#include <string_view>

namespace sumsq {

/// The source of a printout. `textbook` stands for a table that belongs to no particular program.
BOOST_DEFINE_ENUM_CLASS(Program, textbook, r, excel, spss, minitab, stata, sas, statsmodels, gretl,
                        eviews, ti84)

/// Why a recognised figure is not used. `overlap` is a measure of multicollinearity, `foresight` is
/// the predicted R², and `repeats` belongs to the lack-of-fit test.
BOOST_DEFINE_ENUM_CLASS(Extra, normality, overlap, foresight, repeats, listing, other_level,
                        other_definition, other)

struct PrintLayout {
  Program program;
  /// The language of this layout, if the program has layouts in several.
  std::string_view language;
  std::string_view usual_format;
  bool has_bare_point;  // True if the program writes .5 for 0.5.
  std::string_view printed;
  /// The labels from the program's other versions and options, which are read but not printed.
  std::string_view also_read;
};

std::span<const PrintLayout> layouts();

}  // namespace sumsq
