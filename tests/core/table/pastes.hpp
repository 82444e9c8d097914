// Composes a paste from independent features: prose with numbers, a layout, summary rows, worked
// columns and separators. Every word is made up of random syllables, so no word list can help.
#pragma once

#include <algorithm>
#include <cmath>
#include <format>
#include <numeric>
#include <string>
#include <vector>

#include "core/numeric/random.hpp"

namespace sumsq::test {

class Paste {
 public:
  enum class Kind { plain, titled, awkward };
  using Cells = std::vector<std::string>;

  Paste(std::uint64_t seed, Kind kind) : random_(seed), is_awkward_(kind == Kind::awkward) {
    make_variables();
    if (sometimes(8)) add_worked_column();
    const bool has_labels = random_.one_in(4);
    if (has_labels) add_labels();
    if (sometimes(4)) add_summary_rows(has_labels);
    if (kind == Kind::titled) text = phrase(2, 8) + (random_.one_in(2) ? "\n" : "\n\n");
    if (is_awkward_ && !random_.one_in(4)) text = prose();
    text += laid_out(has_labels);
    if (is_awkward_ && !random_.one_in(4)) text += (random_.one_in(2) ? "\n" : "") + prose();
  }

  std::string text;
  std::vector<std::vector<double>> variables;  // The predictors, and then the response.
  bool has_decimal_commas = false;

 private:
  bool sometimes(int times) { return is_awkward_ && random_.one_in(times); }

  template <class Item>
  Item pick(std::initializer_list<Item> choices) {
    return *(choices.begin() + random_.between(0, std::ssize(choices) - 1));
  }

  static std::string joined(const Cells& parts, const std::string& between) {
    std::string whole;
    for (const std::string& part : parts) whole += (&part == parts.data() ? "" : between) + part;
    return whole;
  }

  std::string word(bool is_capital = false) {
    std::string made;
    for (auto i = random_.between(2, 3); i > 0; --i)
      made.append(pick({"b", "f", "g", "k", "l", "v", "z"})).append(pick({"a", "ee", "o", "u"}));
    if (is_capital) made[0] = static_cast<char>(made[0] - 'a' + 'A');
    return made;
  }

  std::string figure() {
    return pick<std::string>({std::to_string(random_.between(2, 40)),
                              std::to_string(random_.between(1990, 2024)), "0.05", "95%", "3.2",
                              "$1,200", "x = " + std::to_string(random_.between(2, 90))});
  }

  std::string phrase(int least, int most) {
    Cells words{word(true)};
    for (auto i = random_.between(least, most); i > 1; --i) {
      const bool may_be_figure = !std::ranges::any_of(words.back(), [](char c) { return c < 'A'; });
      words.push_back(may_be_figure && random_.one_in(4) ? figure() : word());
      if (i > 2 && random_.one_in(10)) words.back() += ",";
    }
    return joined(words, " ");
  }

  // Titles, numbered questions, and paragraphs that a narrow page has wrapped.
  std::string prose() {
    std::string made;
    for (int part = 1, parts = static_cast<int>(random_.between(1, 3)); part <= parts; ++part) {
      const auto form = random_.between(0, 3);
      std::string line = phrase(form == 0 ? 2 : 3, form == 3 ? 30 : 9);
      if (form == 1)
        line.insert(0, pick<std::string>(
                           {std::format("{}. ", part), std::format("({:c}) ", 'a' + part - 1)}));
      if (form > 0) line += pick({".", ".", "?", ":"});
      for (std::size_t at = 60; (at = line.find(' ', at)) != std::string::npos; at += 60)
        line[at] = '\n';
      made += line + (random_.one_in(4) ? "\n\n" : "\n");
    }
    return made;
  }

  std::string spelt(double value, int places) const {
    std::string cell = std::format("{:.{}f}", value, places);
    if (has_decimal_commas) std::ranges::replace(cell, '.', ',');
    return cell;
  }

  void add_column(const std::string& name, const std::vector<double>& values, int places) {
    names_.push_back(name);
    values_.push_back(values);
    places_.push_back(places);
    rows_.resize(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) rows_[i].push_back(spelt(values[i], places));
  }

  void make_variables() {
    has_decimal_commas = random_.one_in(6);
    const auto rows = random_.between(6, 14);
    const bool has_long_names = random_.one_in(4);
    for (auto left = random_.one_in(4) ? 3 : 2; left > 0; --left) {
      const int places = pick({0, 0, 1, 2});
      const double scale = std::pow(10, places);
      const auto least = static_cast<std::int64_t>(pick({1, 1, 30, 300}) * scale);
      const auto range = static_cast<std::int64_t>(pick({12, 60, 600}) * scale);
      std::vector<double>& values = variables.emplace_back(rows);
      for (double& value : values)
        value = static_cast<double>(least + random_.between(0, range)) / scale;
      add_column(word(true) + (has_long_names ? " " + word() : ""), values, places);
    }
  }

  void add_worked_column() {
    const std::size_t a = random_.between(0, std::ssize(variables) - 1);
    const std::size_t b = variables.size() - 1;
    const auto form = a == b ? 0 : random_.between(0, 2);
    std::vector<double> worked;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      const double x = variables[a][i];
      const double y = variables[b][i];
      worked.push_back(std::array{x * y, x + y, y - x}.at(form));
    }
    const int places =
        form == 0 ? std::min(places_[a] + places_[b], 2) : std::max(places_[a], places_[b]);
    const std::string formula = names_[a].substr(0, 1) + "*+-"[form] + names_[b].substr(0, 1);
    add_column(random_.one_in(2) ? formula : word(true), worked, places);
  }

  void add_labels() {
    names_.insert(names_.begin(), word(true));
    for (Cells& row : rows_)
      row.insert(row.begin(), word(true) + (random_.one_in(5) ? " " + word(true) : ""));
  }

  static double summary(std::vector<double> values, char kind) {
    std::ranges::sort(values);
    const auto n = static_cast<double>(values.size());
    const double mean = std::reduce(values.begin(), values.end()) / n;
    double squares = 0;
    for (const double value : values) squares += (value - mean) * (value - mean);
    const double median = (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
    return std::array{mean * n,       mean,         median, std::sqrt(squares / (n - 1)),
                      values.front(), values.back()}
        .at(std::string_view("smdv<>").find(kind));
  }

  // The letters are for the sum, mean, median, standard deviation, least value and greatest value.
  void add_summary_rows(bool has_labels) {
    observations_ = rows_.size();
    for (const char kind : pick<std::string_view>({"s", "s", "m", "sm", "mv", "<>mv", "mdv"})) {
      Cells& row = rows_.emplace_back(has_labels ? 1 : 0, word(true));
      for (std::size_t j = 0; j < values_.size(); ++j) {
        const bool is_finer = std::string_view("mdv").contains(kind);
        row.push_back(
            spelt(summary(values_[j], kind), is_finer ? std::max(places_[j], 1) * 2 : places_[j]));
      }
    }
  }

  std::string separator() {
    return has_decimal_commas ? pick({"\t", ";", " | ", " ", "   "})
                              : pick({"\t", ";", ",", ", ", " | ", " ", "   "});
  }

  std::string in_rows(const std::string& between) {
    std::string made = joined(names_, between) + "\n";
    const bool sets_foot_apart = random_.one_in(2);
    for (std::size_t i = 0; i < rows_.size(); ++i)
      made +=
          (i == observations_ && sets_foot_apart ? "\n" : "") + joined(rows_[i], between) + "\n";
    return made;
  }

  std::string in_blocks(const std::string& between) {
    const std::size_t height = (rows_.size() + 1) / 2;
    std::string made = joined(names_, between) + between + joined(names_, between) + "\n";
    for (std::size_t i = 0; i < height; ++i)
      made += joined(rows_[i], between) +
              (i + height < rows_.size() ? between + joined(rows_[i + height], between) : "") +
              "\n";
    return made;
  }

  std::string across(const std::string& sign, const std::string& between, std::size_t first,
                     std::size_t end) const {
    std::string made;
    for (std::size_t j = 0; j < names_.size(); ++j) {
      Cells cells;
      for (std::size_t i = first; i < end; ++i) cells.push_back(rows_[i][j]);
      made += names_[j] + sign + joined(cells, between) + "\n";
    }
    return made;
  }

  std::string laid_out(bool has_labels) {
    const std::string between = separator();
    const std::size_t rows = rows_.size();
    const bool has_foot = observations_ < rows;
    const auto layout = is_awkward_ && !has_labels ? random_.between(0, 7) : 0;
    if (layout == 1) return across(between, between, 0, rows);
    if (has_foot) return in_rows(between);
    if (layout == 2) return in_blocks(between);
    if (layout == 3) return across(": ", has_decimal_commas ? "; " : ", ", 0, rows);
    if (layout == 4 && rows > 7)
      return across(between, between, 0, rows - 3) + across(between, between, rows - 3, rows);
    if (layout != 5 && layout != 6) return in_rows(between);
    std::string made = layout == 5 ? joined(names_, "\n") + "\n" : "";
    for (const Cells& row : rows_) {
      if (layout == 5) made += joined(row, "\n") + "\n";
      if (layout == 6) made += "(" + joined(row, has_decimal_commas ? "; " : ", ") + ") ";
    }
    return made + (layout == 6 ? "\n" : "");
  }

  Random random_;
  bool is_awkward_;
  Cells names_;
  std::vector<Cells> rows_;
  std::vector<std::vector<double>> values_;
  std::vector<int> places_;
  std::size_t observations_ = -1;
};

}  // namespace sumsq::test
