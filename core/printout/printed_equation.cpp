#include "core/printout/printed_equation.hpp"

#include <algorithm>
#include <utility>

#include "core/text/text.hpp"

namespace sumsq {

bool PrintedEquation::take(std::size_t line, Chunks chunks) {
  if (chunks.empty()) {
    if (after_ == After::equation) after_ = After::nothing;
    return false;
  }
  if (take_figures_under(line, chunks)) return true;
  const std::string& text = printout_.lines[line].text;
  const std::optional<FittedLine> found = read_fitted_line(text, after_);
  after_ = key_of(text).contains("regressionequation") ? After::announcement : After::nothing;
  if (!found) return false;
  after_ = After::equation;
  lines_.push_back({line, *found});
  return true;
}

// Textbooks put either standard errors or t statistics under an equation, so the line is read only
// if it starts with "se" or "t".
bool PrintedEquation::take_figures_under(std::size_t line, Chunks chunks) {
  if (lines_.size() != 1 || line > lines_[0].number + 2 || !is_among(chunks[0].key, "se t"))
    return false;
  const Chunks figures = chunks.subspan(1);
  if (figures.size() != lines_[0].equation.addends.size() ||
      !std::ranges::all_of(figures, &Chunk::is_value))
    return false;
  for (const Chunk& figure : figures)
    printout_.lines[line].spots.push_back(
        {figure, chunks[0].key == "t" ? "t" : "stdError", {}, "i4"});
  under_.push_back(line);
  return true;
}

// `is_one` is false if the printout has several equations. They belong to different groups or
// models, so their numbers are marked as unread.
void PrintedEquation::mark_coefficients(bool is_one) {
  const bool has_table = printout_.count_of("term") > 0;
  for (const auto& [line, equation] : lines_) {
    for (const auto& [coefficient, term] : equation.addends) {
      Spot spot{coefficient, "", {}, "i4"};
      const std::size_t j =
          term.empty() || !is_one ? 0 : printout_.index_of("term", term, !has_table);
      if (is_one) spot.name = "estimate[" + std::to_string(j) + "]";
      if (is_one && j == 0 && !term.empty()) spot.set_aside(Extra::other);
      printout_.lines[line].spots.push_back(std::move(spot));
    }
  }
}

void PrintedEquation::name_figures_under() {
  const std::vector<Spot>& above = printout_.lines[lines_[0].number].spots;
  for (const std::size_t line : under_) {
    for (std::size_t j = 0; j < above.size(); ++j) {
      std::string& name = printout_.lines[line].spots[j].name;
      if (above[j].name.empty()) name.clear();
      if (!name.empty()) name += above[j].name.substr(above[j].name.find('['));
    }
  }
}

void PrintedEquation::finish() {
  if (lines_.empty()) return;
  const bool is_one = std::ranges::count_if(lines_, [](const Line& line) {
                        return !line.equation.response.empty();
                      }) == 1;
  mark_coefficients(is_one);
  name_figures_under();
  if (!is_one) return;
  const std::string& response = lines_[0].equation.response;
  if (printout_.count_of("response") == 0 && !is_among(response, "ŷ y yhat y-hat"))
    printout_.state("response", response);
  const bool has_intercept = std::ranges::any_of(lines_, [](const Line& line) {
    return std::ranges::contains(line.equation.addends, "", &FittedLine::Addend::term);
  });
  if (!has_intercept) printout_.state("constant", "no");
  if (!printout_.predictors) printout_.predictors = printout_.count_of("term");
}

}  // namespace sumsq
