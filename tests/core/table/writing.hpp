// Writes a known table as people do: in every shape, with their labels, notes and slips.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <format>
#include <numeric>
#include <span>
#include <string>
#include <vector>

#include "core/numeric/random.hpp"

namespace sumsq::test {

using Strings = std::vector<std::string>;

struct Known {
  Strings names;
  std::vector<std::vector<double>> columns;
  std::vector<Strings> cells;  // By column, as they are spelt.
  bool has_commas = false;
  std::size_t rows() const { return columns[0].size(); }
};

class Writer {
 public:
  explicit Writer(std::uint64_t seed) : random_(seed) { make_table(); }

  const Known& known() const { return known_; }

  std::string text() {
    switch (random_.between(0, 11)) {
      case 0:
      case 1:
        return framed(delimited());
      case 2:
      case 3:
        return framed(from_a_pdf());
      case 4:
      case 5:
      case 6:
        return framed(typed_lists());
      case 7:
        return framed(blocks());
      case 8:
        return framed(continued_rows());
      case 9:
        return one_a_line();
      case 10:
        return known_.has_commas ? latex() : pairs();
      default:
        return known_.has_commas || random_.one_in(2) ? latex() : script();
    }
  }

 private:
  template <class Item>
  Item pick(std::initializer_list<Item> choices) {
    return *(choices.begin() + random_.between(0, std::ssize(choices) - 1));
  }
  std::string any(std::initializer_list<const char*> choices) { return pick(choices); }

  static std::string joined(const Strings& parts, const std::string& between) {
    std::string text;
    for (const std::string& part : parts) text += (&part == parts.data() ? "" : between) + part;
    return text;
  }

  void make_table() {
    known_.names = pick<Strings>({{"x", "y"},
                                  {"x", "y"},
                                  {"hours", "score"},
                                  {"Age", "Price"},
                                  {"Study hours", "Exam score"},
                                  {"Size (sq ft)", "Price ($)"},
                                  {"Стаж", "Доход"},
                                  {"身高", "体重"},
                                  {"x1", "x2", "y"}});
    known_.has_commas = random_.one_in(5);
    const auto rows = random_.between(5, 12);
    for (std::size_t j = 0; j < known_.names.size(); ++j) {
      const int places = pick({0, 0, 1, 2});
      const double scale = std::pow(10, places);
      const std::int64_t least = pick({1, 1, 30, 300, -20}) * static_cast<std::int64_t>(scale);
      const std::int64_t range = pick({9, 60, 600}) * static_cast<std::int64_t>(scale);
      const bool counts = j == 0 && random_.one_in(4);
      known_.columns.emplace_back();
      known_.cells.emplace_back();
      for (int row = 0; row < rows; ++row) {
        const double value =
            counts ? row + 1 : static_cast<double>(least + random_.between(0, range)) / scale;
        std::string cell = std::format("{:.{}f}", value, counts ? 0 : places);
        if (known_.has_commas) std::ranges::replace(cell, '.', ',');
        known_.columns[j].push_back(value);
        known_.cells[j].push_back(cell);
      }
    }
  }

  Strings row(std::size_t index) const {
    Strings cells;
    for (const Strings& column : known_.cells) cells.push_back(column[index]);
    return cells;
  }

  std::string framed(const std::string& table) {
    const std::string title =
        any({"", "", "", "Table 2. Results in 2021\n", "Problem 4\n\n",
             "Our survey of the spring term\n\n", "The data below come from 12 students.\n",
             "Задача 3\n", "表1 数据\n"});
    const std::string foot =
        any({"", "", "", "", "(a) Find the line.\n(b) Predict y when x = 10.\n",
             "\nSource: Census, 2020\n", "Page 12\n",
             "1. Find the slope of the line.\n2. Test it at the 5% level.\n",
             "\nWhat is y if x is 7?\n", "Найдите прогноз при x = 5.\n",
             "Figure 3.1: Scores against hours\n"});
    return title + table + foot;
  }

  std::string delimiter() {
    return known_.has_commas ? any({"\t", ";", " | "}) : any({"\t", ";", ",", ", ", " | "});
  }

  // Some of these are also words for a summary.
  Strings labels(bool with_spaces) {
    const auto levels = pick<Strings>({{"Y", "N"},
                                       {"N", "S", "E", "W"},
                                       {"Good", "Poor", "Average"},
                                       {"Min", "Max"},
                                       {"среднее", "высшее"},
                                       {"All", "Some"}});
    const Strings names{"Ohio",  "New York",    "Texas", "Utah", "North Dakota",    "Iowa",
                        "Maine", "Los Angeles", "Page",  "Rome", "San Luis Obispo", "Oslo"};
    const bool are_levels = !with_spaces && !random_.one_in(3);
    Strings result;
    for (std::size_t i = 0; i < known_.rows(); ++i) {
      // Each level comes at least twice, or it could not be told from a summary.
      const std::size_t level = i < 2 || i + 1 == known_.rows()
                                    ? levels.size() - 1
                                    : random_.between(0, std::ssize(levels) - 2);
      result.push_back(are_levels ? levels[level] : names[i]);
    }
    return result;
  }

  std::string rows_with(const std::string& between, bool is_pdf) {
    const Strings label = random_.one_in(2) ? labels(is_pdf) : Strings{};
    const auto line = [&](const std::string& first, const Strings& cells) {
      return (label.empty() ? "" : first + between) + joined(cells, between) + "\n";
    };
    const std::string header = random_.one_in(6) ? "" : line("Group", known_.names);
    const std::size_t page = !header.empty() && random_.one_in(4) ? 3 : known_.rows();
    std::string text = header;
    for (std::size_t i = 0; i < known_.rows(); ++i) {
      if (i == page) text += any({"", "STAT 101 Page 4 of 9\n", "47\n", "\n"}) + header;
      text += line(label.empty() ? "" : label[i], row(i));
    }
    if (!label.empty() && random_.one_in(4)) text += line(any({"Total", "Sum", "Итого"}), sums());
    return text;
  }

  Strings sums() const {
    Strings cells;
    for (const std::vector<double>& column : known_.columns) {
      cells.push_back(std::format("{:.2f}", std::reduce(column.begin(), column.end())));
      if (known_.has_commas) std::ranges::replace(cells.back(), '.', ',');
    }
    return cells;
  }

  std::string delimited() { return rows_with(delimiter(), false); }
  std::string from_a_pdf() { return rows_with(" ", true); }

  std::string typed_lists() {
    const std::string sign = any({": ", ":", " = ", "=", " ", " ", "none"});
    const std::string between =
        known_.has_commas ? any({"; ", ";", " "}) : any({",", ", ", " ", "; ", "，"});
    std::string text;
    for (std::size_t j = 0; j < known_.names.size(); ++j) {
      text += sign == "none" ? "" : known_.names[j] + sign;
      for (std::size_t i = 0; i < known_.rows(); ++i) {
        const bool slips = !known_.has_commas && between.contains(',') && random_.one_in(12);
        if (i > 0) text += slips ? any({",", ", ", " ,", " ", ",  "}) : between;
        text += known_.cells[j][i];
      }
      text += any({"", "", "", " "}) + "\n";
    }
    return text;
  }

  std::string blocks() {
    const std::string between = random_.one_in(3) ? " " : delimiter();
    const std::string gap = between == "\t" && random_.one_in(3) ? "\t\t" : between;
    const std::size_t height = (known_.rows() + 1) / 2;
    std::string text = joined(known_.names, between) + gap + joined(known_.names, between) + "\n";
    for (std::size_t i = 0; i < height; ++i) {
      text += joined(row(i), between);
      text += (i + height < known_.rows() ? gap + joined(row(i + height), between) : "") + "\n";
    }
    return text;
  }

  std::string continued_rows() {
    const std::string between = random_.one_in(3) ? " " : delimiter();
    const std::size_t split =
        random_.one_in(2) ? known_.rows() : std::max<std::size_t>(4, (known_.rows() + 1) / 2);
    std::string text;
    for (const auto& [first, end] : {std::pair{std::size_t{0}, split}, {split, known_.rows()}}) {
      for (std::size_t j = 0; j < known_.names.size() && first < end; ++j) {
        const std::span part = std::span(known_.cells[j]).subspan(first, end - first);
        text += known_.names[j] + between + joined({part.begin(), part.end()}, between) + "\n";
      }
      text += any({"", "\n"});
    }
    return text;
  }

  std::string one_a_line() {
    const auto layout = random_.between(0, 3);
    std::string text = layout < 2 ? joined(known_.names, "\n") + "\n" : "";
    for (std::size_t i = 0; layout == 0 && i < known_.rows(); ++i)
      text += joined(row(i), "\n") + "\n";
    for (std::size_t j = 0; layout > 0 && j < known_.names.size(); ++j)
      text += (layout > 1 ? known_.names[j] + "\n" : "") +
              joined(known_.cells[j], layout == 3 ? " " : "\n") + "\n";
    return text;
  }

  std::string pairs() {
    const auto [open, within, close] = pick<std::array<const char*, 3>>(
        {{"(", ", ", ")"}, {"(", ",", ")"}, {"[", ", ", "]"}, {"", ",", ""}});
    const bool is_bare = *open == 0;
    Strings all;
    for (std::size_t i = 0; i < known_.rows(); ++i)
      all.push_back(open + joined(row(i), within) + close);
    return framed(joined(all, is_bare ? any({" ", "; "}) : any({", ", " ", "\n"})) + "\n");
  }

  std::string latex() {
    const std::string rule = any({"", "\\hline\n", "\\midrule\n"});
    const std::string dollar = any({"", "$"});
    std::string text = "\\begin{tabular}{|c|c|}\n" + rule + "\\textbf{" +
                       joined(known_.names, "} & \\textbf{") + "} \\\\\n" + rule;
    for (std::size_t i = 0; i < known_.rows(); ++i)
      text += std::format("{0}{1}{0} \\\\{2}", dollar,
                          joined(row(i), std::format("{0} & {0}", dollar)), any({"\n", " "}));
    return text + rule + "\\end{tabular}\n";
  }

  std::string script() {
    const bool is_r = random_.one_in(2);
    std::string text;
    for (std::size_t j = 0; j < known_.names.size(); ++j)
      text += std::format("v{} {}{}{}\n", j, is_r ? "<- c(" : "= [",
                          joined(known_.cells[j], any({",", ", "})), is_r ? ")" : "]");
    return text + any({"", "plot(v0, v1, xlim = c(0, 9))\n", "lm(v1 ~ v0)\n"});
  }

  Random random_;
  Known known_;
};

}  // namespace sumsq::test
