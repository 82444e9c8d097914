#include "core/printout/definitions.hpp"

#include <algorithm>
#include <cmath>

#include "core/steps/names.hpp"
#include "core/table/cells/typed_number.hpp"
#include "core/text/numerals.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

std::vector<Spot*> named_spots(Printout& printout) {
  std::vector<Spot*> spots;
  for (MarkedLine& line : printout.lines) {
    for (Spot& spot : line.spots) {
      if (spot.chunk.is == Chunk::Is::garbled) spot.name.clear();
      if (!spot.name.empty()) spots.push_back(&spot);
    }
  }
  return spots;
}

// Finds the decimal mark by a vote of the unambiguous numbers, since 1,129 alone could have either.
std::optional<DecimalMark> mark_among(const std::vector<Spot*>& spots, const Printout& printout,
                                      std::optional<DecimalMark> chosen) {
  int points = 0;
  for (const Spot* spot : spots) {
    const std::string& text = spot->chunk.text;
    const std::size_t mark = text.find_last_of(".,");
    if (mark == std::string::npos || read_typed(text).size() != 1) continue;
    points += text[mark] == '.' || std::ranges::count(text, ',') > 1 ? 1 : -1;
  }
  if (points == 0 && chosen) return chosen;
  // In a printout without Russian words, 1,200 is twelve hundred. Only SPSS would write 1.2 that
  // way.
  const auto is_english = [](const MarkedLine& line) { return !line.text.contains('\xD0'); };
  if (points == 0 && printout.program != Program::spss &&
      std::ranges::all_of(printout.lines, is_english))
    return DecimalMark::point;
  if (points == 0) return std::nullopt;
  return points > 0 ? DecimalMark::point : DecimalMark::comma;
}

void settle_level(Printout& printout, const std::vector<Spot*>& spots,
                  std::optional<double> wanted) {
  double level = 0;
  for (const Spot* spot : spots) level = spot->level > 0 ? spot->level : level;
  if (level == 0) return;
  if (!wanted) printout.state("level", numeral_of(level, "g6"));
  for (Spot* spot : spots) {
    if (spot->level > 0 && std::abs(spot->level - wanted.value_or(level)) > 1e-9)
      spot->set_aside(Extra::other_level);
  }
}

void settle_digits(Spot& spot) {
  std::string& text = spot.chunk.text;
  // A term's sum of squares that is printed as 0.0 is kept as a number, because the total needs it.
  if (is_name_of(spot.name, "termSs") && spot.chunk.is == Chunk::Is::bound &&
      !read_typed(text).empty())
    spot.chunk.is = Chunk::Is::number;
  if (spot.chunk.is != Chunk::Is::number) return;
  if (const std::size_t e = text.find("0e");
      spot.format.starts_with('z') && e < text.size() && text.contains('.')) {
    const std::size_t last = text.find_last_not_of('0', e);
    const std::size_t kept = last + (text[last] == '.' ? 0 : 1);
    text.erase(kept, e + 1 - kept);
  }
  // R rounds s and F to four significant digits, so the last zeros of 123400 are not significant.
  if (spot.format == "r4" && text.size() > 4 && std::ranges::all_of(text, is_digit) &&
      text.find_last_not_of('0') <= 3)
    text = text.substr(0, 4) + "e" + std::to_string(text.size() - 4);
  if (spot.format.starts_with('p') && !text.ends_with('%') && read_typed(text)[0].value > 1)
    text += '%';
}

bool is_defined_otherwise(const Spot& spot, const Printout& printout) {
  if (spot.format.ends_with('!') && printout.states("constant", "no") &&
      printout.program != Program::textbook)
    return true;
  if (printout.states("weighted", "yes") && is_name_of(spot.name, "meanY sdY standardizedEstimate"))
    return true;
  if (!printout.states("robust", "yes")) return false;
  // With robust standard errors, these three programs print a Wald F in place of the usual one.
  const bool has_wald = printout.program == Program::stata || printout.program == Program::gretl ||
                        printout.program == Program::statsmodels;
  if (is_name_of(spot.name, "f pOfF")) return has_wald;
  return printout.states("normal", "yes") && is_name_of(spot.name, "p lower upper");
}

void settle_calculator(Spot& spot, const Printout& printout) {
  const bool is_one_sided =
      printout.states("alternative", "greater") || printout.states("alternative", "less");
  if (spot.name == name_of({&kind::p, 0, 1}) && is_one_sided) spot.name = "claimP[1]";
  if (is_name_of(spot.name, "estimate") && printout.states("line", "ax+b"))
    spot.name = id_named(spot.name).term == 0 ? "estimate[1]" : "estimate[0]";
}

// Marks a statsmodels printout's coefficients as unusable if it has more terms than model degrees
// of freedom, as with a constant and a dummy for every level. They are then not unique.
void set_collinear_terms_aside(Printout& printout, const std::vector<Spot*>& spots) {
  const auto df = std::ranges::find(spots, kind::df_model.name, &Spot::name);
  const std::vector<Typed> count =
      df == spots.end() ? std::vector<Typed>{} : read_typed((*df)->chunk.text);
  if (printout.program != Program::statsmodels || count.empty() || printout.may_lack_intercept ||
      count[0].value >= static_cast<double>(printout.count_of("term")))
    return;
  printout.has_collinear_terms = true;
  printout.predictors.reset();
  std::erase_if(printout.facts, [](const Stated& fact) { return fact.name.starts_with("term["); });
  for (Spot* spot : spots) {
    if (spot->name.contains('[')) spot->set_aside(Extra::other);
  }
}

}  // namespace

void apply_definitions(Printout& printout, std::optional<double> level,
                       std::optional<DecimalMark> mark) {
  const std::vector<Spot*> spots = named_spots(printout);
  printout.decimal_mark = mark_among(spots, printout, mark);
  for (Spot* spot : spots) {
    settle_digits(*spot);
    if (printout.program == Program::ti84) settle_calculator(*spot, printout);
    if (is_defined_otherwise(*spot, printout)) spot->set_aside(Extra::other_definition);
  }
  settle_level(printout, spots, level);
  set_collinear_terms_aside(printout, spots);
  std::erase_if(printout.facts,
                [](const Stated& fact) { return is_among(fact.name, "normal line"); });
}

}  // namespace sumsq
