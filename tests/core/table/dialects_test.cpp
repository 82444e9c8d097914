#include <span>

#include "tests/core/table/dump.hpp"

namespace sumsq::test {
namespace {

const char* pick(Random& random, std::initializer_list<const char*> choices) {
  return *(choices.begin() + random.between(0, static_cast<std::int64_t>(choices.size()) - 1));
}

struct Dialect {
  explicit Dialect(Random& random)
      : delimiter(pick(random, {",", ", ", ";", "\t", "|", " ", "   ", "，"})),
        mark(pick(random, {".", ","})),
        group(random.one_in(2) ? "" : pick(random, {mark == "." ? "," : ".", " ", "\u00A0"})),
        minus(pick(random, {"-", "−", "("})),
        line_end(pick(random, {"\n", "\r\n", "\r"})),
        missing(pick(random, {"NA", "?", "#N/A", delimiter.starts_with(' ') ? "." : ""})),
        quote_all(random.one_in(4)) {}

  // In hundredths, so that no number can be mistaken for thousands.
  std::string number(std::int64_t hundredths) const {
    std::string text = std::to_string(std::abs(hundredths) / 100);
    for (auto at = static_cast<int>(text.size()) - 3; at > 0; at -= 3) text.insert(at, group);
    text += mark + std::to_string(100 + std::abs(hundredths) % 100).substr(1);
    if (hundredths >= 0) return text;
    return minus + text + (minus == "(" ? ")" : "");
  }

  std::string line(std::span<const std::string> cells) const {
    std::string text;
    for (const std::string& cell : cells) {
      if (&cell != cells.data()) text += delimiter;
      const bool quoted = quote_all || cell.contains(delimiter.front()) || cell.contains('\n');
      text += quoted ? '"' + cell + '"' : cell;
    }
    return text + line_end;
  }

  std::string delimiter;
  std::string mark;
  std::string group;
  std::string minus;
  std::string line_end;
  std::string missing;
  bool quote_all;
};

// A table as text, and its values by column, with NaN for the missing.
struct Written {
  std::string text;
  std::vector<std::vector<double>> columns;
};

std::string totals_line(const Written& table, const Dialect& dialect) {
  std::vector<std::string> cells = {"Total"};
  for (const std::vector<double>& column : table.columns) {
    double sum = 0;
    for (const double value : column) sum += std::isnan(value) ? 0 : value;
    cells.push_back(dialect.number(std::llround(100 * sum)));
  }
  return dialect.line(cells);
}

Written write_table(Random& random) {
  const Dialect dialect(random);
  Written table{.columns = std::vector<std::vector<double>>(random.between(2, 5))};
  const bool labelled = random.one_in(3);
  std::vector<std::string> cells(labelled ? 1 : 0, "who");
  for (std::size_t j = 0; j < table.columns.size(); ++j) cells.push_back("v" + std::to_string(j));
  if (random.one_in(3))
    table.text =
        "Results of the spring survey of all our 12 towns" + dialect.line_end + dialect.line_end;
  table.text += dialect.line(cells);

  for (auto row = random.between(4, 25); row > 0; --row) {
    cells.assign(labelled ? 1 : 0, pick(random, {"Ann", "Smith, J", "New York", "a;b", "Room 12"}));
    const auto gap = static_cast<std::size_t>(random.between(1, 15));
    for (std::size_t j = 0; j < table.columns.size(); ++j) {
      const std::int64_t hundredths =
          random.between(-9'000, random.one_in(2) ? 9'000 : 900'000'000);
      cells.push_back(j == gap ? dialect.missing : dialect.number(hundredths));
      table.columns[j].push_back(j == gap ? std::nan("") : static_cast<double>(hundredths) / 100);
    }
    table.text += dialect.line(cells) + (random.one_in(20) ? dialect.line_end : "");
  }
  if (labelled && random.one_in(2)) table.text += totals_line(table, dialect);
  return table;
}

TEST_CASE("random tables in random dialects are read back exactly") {
  Random random(4);
  for (int round = 0; round < 1500; ++round) {
    const Written written = write_table(random);
    INFO(written.text);
    const Table table = read_table(written.text);
    for (std::size_t j = 0; j < written.columns.size(); ++j) {
      const Column* column = table.find("v" + std::to_string(j));
      REQUIRE(column != nullptr);
      const auto same = [](double a, double b) {
        return a == b || (std::isnan(a) && std::isnan(b));
      };
      REQUIRE((column->text_rows.empty() && !column->doubt));
      REQUIRE(std::ranges::equal(column->numbers.values(), written.columns[j], same));
    }
  }
}

}  // namespace
}  // namespace sumsq::test
