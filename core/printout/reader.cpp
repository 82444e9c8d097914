#include "core/printout/reader.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/printout/journal_table.hpp"
#include "core/printout/printed_equation.hpp"
#include "core/printout/sentences.hpp"
#include "core/printout/table.hpp"
#include "core/printout/wrapped_labels.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::size_t most_chunks = 60;
constexpr std::size_t most_columns_printed = 16;

// Rejoins column titles such as "Sum of Squares", which a copy from a browser breaks over two
// lines.
std::string with_whole_headings(std::string_view text) {
  std::string result = respelt(text, std::to_array<Respelling>({{"\r\n", "\n"}}));
  for (const Phrase& heading : vocabulary().headings) {
    if (heading.parts.empty() || !heading.parts[0].text.contains("⏎")) continue;
    const auto with = [&](std::string_view mark) {
      return "\t" + respelt(heading.parts[0].text, std::to_array<Respelling>({{"⏎", mark}}));
    };
    const std::string broken = with("\n");
    const std::string whole = with(" ");
    result = respelt(result, std::to_array<Respelling>({{broken, whole}}));
  }
  return result;
}

bool has_figure(const Chunk& chunk) {
  return chunk.is >= Chunk::Is::number && chunk.is <= Chunk::Is::bound;
}

class PrintoutReader {
 public:
  PrintoutReader(const std::vector<std::string>& lines, Program program, TypedLines typed)
      : typed_(typed) {
    printout.program = program;
    for (const std::string& line : lines) printout.lines.push_back({line});
  }

  void read() {
    for (line_ = 0; line_ < printout.lines.size(); ++line_) read_line();
    close_table(false);
    equation_.finish();
  }

  Printout printout;
  Votes votes;

 private:
  MarkedLine& line() { return printout.lines[line_]; }

  void read_line() {
    const std::string_view text = trimmed(line().text);
    if (is_listing_ && !text.empty() && is_digit(text[0])) return;
    const std::vector<Chunk> all = chunks_of(line().text);
    const Chunks chunks(all.data(), std::min(all.size(), most_chunks));
    if (text == "---") close_table(true);

    const bool is_command = text.starts_with("> ") || text.starts_with(". ");
    if (!is_command && equation_.take(line_, chunks)) return;
    if (is_command || std::ranges::all_of(chunks, &std::string::empty, &Chunk::key)) {
      if (is_command || chunks.size() < 2 || !table_ || !table_->take_row(line_, chunks, votes))
        return;
    } else if (!read_words(chunks)) {
      if (!is_listing_) close_table(true);
      for (const Chunk& chunk : all) {
        const bool is_marked = !line().spots.empty() && chunk.begin < line().spots.back().chunk.end;
        if (has_figure(chunk) && !is_marked)
          line().spots.push_back(
              {chunk, "", is_listing_ ? std::optional(Extra::listing) : std::nullopt});
      }
    }
  }

  bool read_words(Chunks chunks) {
    // A calculator prints a line such as y=a*b^x for a curve, which is not a linear regression.
    if (line().text.starts_with("y=a") && line().text.contains('^'))
      printout.find_fault(line_, Wanted::least_squares);
    const Sentences sentences(chunks, printout.program);
    const std::vector<Sentence> whole = sentences.from(0);
    // A line such as "S = 3.03" could be part of the printout or a value that the user added. It is
    // taken as the printout's if it has spaces around the =, because our web form writes "n=20".
    const bool is_own = !whole.empty() && whole[0].phrase->layout->program == printout.program &&
                        (printout.program == Program::ti84 || line().text.contains(" = "));
    // A calculator states its alternative in a line such as "β≠0 and ρ≠0".
    if (const std::string& text = line().text;
        text.contains("β") && text.contains("ρ") && !text.contains(':')) {
      const std::vector<Stated> claims = typed_.claims_in(text);
      printout.facts.append_range(claims);
      if (!claims.empty()) return true;
    }
    line().is_typed = !is_own && typed_.is_typed(line().text);
    if (line().is_typed) return true;
    const std::size_t end = sentences.start_of_figures();
    if (end > 0 &&
        (read_heading_in(chunks.first(end), !whole.empty()) ||
         (whole.empty() && table_ && table_->take_row(line_, chunks.first(end), votes)))) {
      mark(sentences.from(end), chunks);
      return true;
    }
    const std::vector<Sentence> found = whole.empty() ? sentences.leading() : whole;
    if (found.empty()) return false;
    // Excel's row for an intercept of 0 and Minitab's "Noconstant" match the templates for lines
    // outside tables. But they stand inside the table, so they must not end it.
    const bool is_row =
        found[0].phrase->find(PhrasePart::Is::statement) != nullptr && !found[0].has_value();
    // Stata prints figures beside the horizontal rules of its table, and the table goes on after
    // them.
    if (!is_row && !line().text.contains("-+-")) close_table(true);
    is_listing_ = false;
    mark(found, chunks);
    return !whole.empty();
  }

  bool read_heading_in(Chunks chunks, bool is_sentence) {
    std::optional<Heading> heading = read_heading(line().text, chunks, printout.program);
    if (!heading || heading->columns.size() > most_columns_printed) return false;
    const bool is_second_line = table_ && !table_->has_rows() && table_->line() + 1 == line_;
    // A header with only one known title is allowed as the second line of a header, or if it is the
    // p-value's. R wraps a wide table, and may leave only that column for the second block.
    const bool may_be_short =
        heading->corner.empty() && !is_sentence && (is_second_line || heading->has("p"));
    if (heading->labels.size() < 2 && !may_be_short) return false;
    if (is_listing_ && !heading->has("estimate") && !heading->has("df")) return false;
    for (const std::vector<const Phrase*>& alike : heading->labels) votes.add(alike);
    if (is_second_line) {
      heading->put_under(table_->heading());
      printout.lines[line_ - 1].is_hidden = true;
    }
    if (std::string_view response = heading->corner;
        take_suffix(response, " |") && heading->has("estimate"))
      printout.state("response", trimmed(response));
    close_table(true);
    is_listing_ = false;
    table_.emplace(std::move(*heading), line_, printout);
    return true;
  }

  void close_table(bool is_followed) {
    if (table_) table_->finish(is_followed);
    table_.reset();
  }

  void mark(const std::vector<Sentence>& sentences, Chunks chunks) {
    for (const Sentence& sentence : sentences) {
      votes.add(sentence.alike);
      for (const Sentence::Filled& filled : sentence.filled) mark(*sentence.phrase, filled, chunks);
    }
  }

  void mark(const Phrase& phrase, const Sentence::Filled& filled, Chunks chunks) {
    const PhrasePart& part = *filled.part;
    const std::string& text = line().text;
    if (part.is_keyword("foreign")) printout.find_fault(line_, Wanted::least_squares);
    is_listing_ |= part.is_keyword("listing");
    if (part.is == PhrasePart::Is::statement) printout.state(part.text, part.format);
    if (part.is_keyword("response")) {
      const std::size_t begin = chunks[filled.begin].begin;
      printout.state("response", text.substr(begin, chunks[filled.end - 1].end - begin));
    }
    if (part.is != PhrasePart::Is::figure && part.is != PhrasePart::Is::extra) return;
    Spot spot{.name = std::string(part.text), .format = phrase.format_of(part)};
    if (part.is == PhrasePart::Is::extra) spot.set_aside(extra_named(part.text));
    if (filled.end > filled.begin) {
      spot.chunk = chunks[filled.begin];
    } else {
      const std::size_t label_end = filled.begin > 0 ? chunks[filled.begin - 1].end : 0;
      const std::size_t after = std::min(text.find_first_not_of(" \t:=", label_end), text.size());
      spot.chunk.begin = spot.chunk.end =
          std::max(label_end, text.find_last_not_of(" \t", after - 1) + 1);
    }
    line().spots.push_back(std::move(spot));
  }

  TypedLines typed_;
  std::size_t line_ = 0;
  std::optional<PrintedTable> table_;
  PrintedEquation equation_{printout};
  bool is_listing_ = false;
};

}  // namespace

std::optional<Printout> read_printout(std::string_view text, TypedLines typed) {
  std::vector<std::string> lines = plain_lines(with_whole_headings(text));
  unwrap_labels(lines);
  const std::optional<issue::BadValue> fault = rewrite_journal_table(lines);
  // The meaning of some labels depends on the program, so a first pass only identifies the program.
  PrintoutReader first(lines, Program::textbook, typed);
  first.read();
  PrintoutReader second(lines, first.votes.winner(), typed);
  second.read();
  Printout& printout = second.printout;
  if (fault) printout.fault = fault;
  const bool has_figures = std::ranges::any_of(printout.lines, [](const MarkedLine& line) {
    return std::ranges::any_of(line.spots, [](const Spot& spot) { return !spot.name.empty(); });
  });
  if (!has_figures && !printout.fault) return std::nullopt;
  return std::move(printout);
}

std::vector<Stated> statements_in(const Printout& printout) {
  std::vector<Stated> found = printout.facts;
  for (const MarkedLine& line : printout.lines) {
    for (const Spot& spot : line.spots) {
      const Stated stated{spot.name, spot.chunk.text};
      const auto is_same = [&](const Stated& other) {
        return other.name == stated.name && other.text == stated.text;
      };
      if (!spot.name.empty() && spot.chunk.is == Chunk::Is::number &&
          std::ranges::none_of(found, is_same))
        found.push_back(stated);
    }
  }
  return found;
}

}  // namespace sumsq
