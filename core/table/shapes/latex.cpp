// Converts a LaTeX table, such as a tabular or an array, to tab-separated text.
#include <algorithm>
#include <array>

#include "core/table/shapes/shapes.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::string_view tabulars =
    "tabular tabular* tabularx longtable array matrix pmatrix bmatrix";
// LaTeX commands that only affect the layout. They are skipped together with their arguments.
constexpr std::string_view layout_commands =
    "hline toprule midrule bottomrule cline cmidrule rowcolor cellcolor hspace vspace phantom "
    "label "
    "caption addlinespace endhead endfirsthead endfoot centering";
constexpr std::string_view font_commands =
    "text textbf textit textrm texttt emph mathrm mathbf mathit boldsymbol bf it rm num left right "
    "small displaystyle bfseries mbox quad";

class Tabular {
 public:
  explicit Tabular(std::string_view text) : rest_(text), is_inside_(!text.contains("\\begin{")) {}

  std::string read() {
    while (!rest_.empty()) step();
    end_row();
    return rows_;
  }

 private:
  std::string_view take_group(char open, char close) {
    if (!rest_.starts_with(open)) return {};
    std::size_t length = 1;
    for (int depth = 1; depth > 0 && length < rest_.size(); ++length)
      depth += static_cast<int>(rest_[length] == open) - static_cast<int>(rest_[length] == close);
    const std::string_view group = rest_.substr(1, length - 2);
    rest_.remove_prefix(length);
    return group;
  }

  void skip_arguments() {
    while (rest_.find_first_of("{[(") == 0)
      take_group(rest_[0], rest_[0] == '(' ? ')' : static_cast<char>(rest_[0] + 2));
  }

  void write(std::string_view text) {
    if (is_inside_) cells_.back() += text;
  }

  void end_cell() {
    cells_.back() = trimmed(cells_.back());
    cells_.resize(cells_.size() + span_);
    span_ = 1;
  }

  void end_row() {
    end_cell();
    cells_.pop_back();
    if (cells_.size() > 1 || !cells_[0].empty()) rows_ += tab_separated(cells_);
    cells_ = {""};
  }

  void step() {
    const char c = rest_.front();
    rest_.remove_prefix(1);
    if (c == '\\') {
      command();
    } else if (c == '%' && (cells_.back().empty() || !is_digit(cells_.back().back()))) {
      rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
    } else if (c == '&' && is_inside_) {
      end_cell();
    } else if (std::string_view("~\t\r\n").contains(c)) {
      write(" ");
    } else if (!std::string_view("${}").contains(c) &&
               (c != '^' || !rest_.substr(0, 7).contains("\\circ"))) {
      write({&c, 1});
    }
  }

  void command() {
    constexpr auto signs =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"times", "×"},
                                                                      {"cdot", "×"},
                                                                      {"circ", "°"},
                                                                      {"sum", "Σ"},
                                                                      {"Sigma", "Σ"},
                                                                      {"mu", "µ"},
                                                                      {",", " "},
                                                                      {" ", " "},
                                                                      {";", " "},
                                                                      {"!", ""},
                                                                      {"(", ""},
                                                                      {")", ""},
                                                                      {"[", ""},
                                                                      {"]", ""}});
    const auto letters =
        std::ranges::find_if_not(rest_, [](char c) { return c > 0 && is_letter(c); }) -
        rest_.begin();
    const std::string_view name = rest_.substr(0, std::max<std::size_t>(letters, 1));
    rest_.remove_prefix(name.size());
    const std::span all(signs);
    if (name == "\\" || name == "tabularnewline") {
      take_group('[', ']');
      end_row();
    } else if (name == "begin" || name == "end") {
      if (!is_among(take_group('{', '}'), tabulars)) return;
      if (name == "begin") skip_arguments();
      end_row();
      is_inside_ = name == "begin";
    } else if (name == "multicolumn") {
      const double span = parse_decimal(take_group('{', '}')).value_or(Decimal{1}).value;
      span_ = static_cast<std::size_t>(std::clamp(span, 1.0, 50.0));
      take_group('{', '}');
    } else if (is_among(name, layout_commands)) {
      if (!name.ends_with("hline") && !is_among(name, "toprule midrule bottomrule"))
        skip_arguments();
    } else if (const auto sign =
                   std::ranges::find_if(all, [&](const auto& one) { return one.first == name; });
               sign != all.end()) {
      write(sign->second);
    } else if (!is_among(name, font_commands)) {
      write(name);
    }
  }

  std::string_view rest_;
  bool is_inside_;
  std::vector<std::string> cells_{""};
  std::size_t span_ = 1;
  std::string rows_;
};

}  // namespace

std::optional<std::string> from_latex(std::string_view text) {
  if (!text.contains("\\\\") || !text.contains('&')) return std::nullopt;
  const auto ends_row = [](std::string_view line) {
    return line.contains('&') && trimmed(line).ends_with("\\\\");
  };
  if (!text.contains("\\begin{") && !text.contains("\\hline") &&
      std::ranges::none_of(lines_of(text), ends_row))
    return std::nullopt;
  std::string rows = Tabular(text).read();
  return rows.contains('\t') ? std::optional(std::move(rows)) : std::nullopt;
}

}  // namespace sumsq
