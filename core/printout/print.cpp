#include "core/printout/print.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/printout/cells.hpp"
#include "core/steps/explain.hpp"
#include "core/steps/names.hpp"
#include "core/text/numerals.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

const PrintLayout& layout_for(const PrintRequest& request) {
  const PrintLayout* found = nullptr;
  for (const PrintLayout& layout : layouts()) {
    if (layout.program == request.program &&
        (found == nullptr || layout.language == request.language))
      found = &layout;
  }
  return found != nullptr ? *found : layouts().front();
}

std::string on_one_line(std::string_view name) {
  return respelt(name, std::to_array<Respelling>({{"\t", " "}, {"\r", " "}, {"\n", " "}}));
}

class Printer {
 public:
  Printer(Working& working, const PrintLayout& layout) : working_(working), layout_(layout) {
    for (std::size_t j = 1; j < working.model.design.response(); ++j) {
      if (working.model.basis.position_of(j)) terms_.push_back(j);
    }
    for (const std::string_view line : lines_of(layout.printed.substr(1))) print_line(line);
  }

  Page page;

 private:
  const Report& report() const { return working_.report; }
  std::string name_of_term(std::size_t j) const {
    return on_one_line(working_.model.design.columns[j].name);
  }

  std::optional<double> value_of(const QuantityId& id) {
    const Figure figure = explain(working_, {.values = {id}}).values[0].value;
    return figure.defined() ? std::optional(figure.value().to_double()) : std::nullopt;
  }

  bool applies(const PhrasePart& part) {
    if (part.format.ends_with('!') && !report().intercept) return false;
    // The programs compute Durbin-Watson in the table's order, with one observation per row. Ours
    // would differ if the rows have weights or are sorted by time.
    if (is_name_of(part.text, "durbinWatson") &&
        (report().weights || !std::ranges::is_sorted(working_.study.serial_order().rows)))
      return false;
    if (part.is == PhrasePart::Is::figure) return value_of(id_named(part.text)).has_value();
    if (part.is == PhrasePart::Is::row) return part.text != "intercept" || report().intercept;
    if (part.is != PhrasePart::Is::statement) return true;
    if (part.text == "level") return report().level == 0.95;
    return part.text != "constant" || (part.format == "yes") == report().intercept;
  }

  void print_line(std::string_view line) {
    if (line.empty() || line == "===") ++block_;
    std::vector<Phrase> phrases = phrases_of(line, layout_);
    std::erase_if(phrases, [&](const Phrase& phrase) {
      return !std::ranges::all_of(phrase.parts,
                                  [&](const PhrasePart& part) { return applies(part); });
    });
    if (phrases.empty()) return;
    if (line.contains("{^")) start_table(phrases, line.contains("⏎"));
    const PhrasePart* row = phrases[0].find(PhrasePart::Is::row);
    for (const std::size_t term :
         row != nullptr && row->text == "terms" ? terms_ : std::vector<std::size_t>{0}) {
      page.start_line(block_);
      for (const Phrase& phrase : phrases) {
        if (&phrase != phrases.data()) page.start_cell();
        print_phrase(phrase, term);
      }
    }
  }

  void start_table(const std::vector<Phrase>& phrases, bool has_two_lines) {
    heading_ = {};
    if (has_two_lines) page.start_line(block_);
    for (const Phrase& phrase : phrases) {
      const PhrasePart* column = phrase.find(PhrasePart::Is::column);
      if (column != nullptr) heading_.columns.push_back({column->text, phrase.format_of(*column)});
      if (!has_two_lines) continue;
      if (&phrase != phrases.data()) page.start_cell();
      const std::string_view words = phrase.parts.empty() ? "" : phrase.parts[0].text;
      if (words.contains("⏎"))
        page.add({std::string(words.substr(0, words.find("⏎"))), Origin::heading});
    }
  }

  void print_phrase(const Phrase& phrase, std::size_t term) {
    const Origin origin =
        phrase.find(PhrasePart::Is::column) != nullptr ? Origin::heading : Origin::words;
    for (const PhrasePart& part : phrase.parts) {
      if (part.is == PhrasePart::Is::words) print_words(part.text, origin, term);
      if (part.is == PhrasePart::Is::figure)
        print_figure(id_named(part.text), phrase.format_of(part));
      if (part.is == PhrasePart::Is::keyword) print_keyword(part, origin);
      if (part.is != PhrasePart::Is::row) continue;
      if (term > 0 && phrase.parts.size() == 1) page.add({name_of_term(term)});
      print_row(part, term);
    }
  }

  // Prints literal text from a template, in which · separates cells. If `term` is not 0, the name
  // of that model term goes at the start of the last cell.
  void print_words(std::string_view words, Origin origin, std::size_t term) {
    if (words.contains("⏎")) words.remove_prefix(words.find("⏎") + std::string_view("⏎").size());
    for (bool is_last = false; !is_last;) {
      const std::string_view cell = words.substr(0, words.find("·"));
      words.remove_prefix(cell.size());
      is_last = !take_prefix(words, "·");
      if (is_last && term > 0) page.add({name_of_term(term)});
      page.add({std::string(cell), is_among(cell, "--- ---+ ===") ? Origin::rule : origin});
      if (!is_last) page.start_cell();
    }
  }

  std::string styled(std::string text) const {
    const std::size_t zero = text.starts_with('-') ? 1 : 0;
    if (layout_.has_bare_point && text.substr(zero).starts_with("0.")) text.erase(zero, 1);
    if (layout_.language == "ru") std::ranges::replace(text, '.', ',');
    if (layout_.program == Program::ti84) std::ranges::replace(text, 'e', 'E');
    return text;
  }

  void print_figure(const QuantityId& id, std::string_view format, bool with_sign = true) {
    const std::optional<double> value = value_of(id);
    if (!value) {
      page.add({".", Origin::given, id});
      return;
    }
    const QuantityId beside = id.kind == &kind::estimate ? QuantityId{&kind::std_error, 0, id.term}
                                                         : QuantityId{&kind::ss_total};
    const std::string text = numeral_of(with_sign ? *value : std::abs(*value),
                                        is_count(id) ? "f0" : format, value_of(beside).value_or(0));
    // Stata drops the leading zero, as in .5, except in figures with a fixed number of decimals.
    const bool is_plain = layout_.program == Program::stata && format.starts_with('f');
    page.add({is_plain ? text : styled(text), Origin::given, id});
  }

  void print_keyword(const PhrasePart& part, Origin origin) {
    const double tail = (1 - report().level) / 2;
    if (part.text == "response") page.add({on_one_line(report().response), Origin::heading});
    if (part.text == "level")
      page.add({styled(numeral_of(100 * report().level,
                                  part.format.empty() || tail < 5e-4 ? "g6" : part.format)),
                origin});
    if (part.text.ends_with("tail"))
      page.add({numeral_of(part.text == "tail" ? tail : 1 - tail, "g6"), origin});
    if (part.text == "equation") print_equation(part.format);
    if (part.text != "terms") return;
    for (const std::size_t j : terms_) page.add({(j == terms_[0] ? "" : ", ") + name_of_term(j)});
  }

  void print_equation(std::string_view format) {
    page.add({on_one_line(report().response) + " ="});
    std::vector<std::size_t> all = terms_;
    if (report().intercept) all.insert(all.begin(), 0);
    for (const std::size_t j : all) {
      const QuantityId id{&kind::estimate, 0, j};
      const std::string_view plus = j == all[0] ? " " : " + ";
      page.add({std::string(value_of(id) < 0 ? " - " : plus)});
      print_figure(id, format, false);
      if (j > 0) page.add({" " + name_of_term(j)});
    }
  }

  void print_row(const PhrasePart& row, std::size_t term) {
    for (const Heading::Column& column : heading_.columns) {
      page.start_cell();
      const std::string name = name_in(heading_.of(), row.text, term, column.role);
      if (column.role == "stars") {
        const double p = value_of({&kind::p, 0, term}).value_or(1);
        page.add({std::string(
            std::ranges::count_if(std::array{0.1, 0.05, 0.01}, [&](double at) { return p < at; }),
            '*')});
      } else if (name.starts_with('~')) {
        // This is the DF column of SAS's table of coefficients, which shows 1 for every
        // coefficient.
        page.add({"1", Origin::heading});
      } else if (!name.empty() && (!is_name_of(name, "msTotal") || row.format == "ms")) {
        print_figure(id_named(name), column.format);
      }
    }
  }

  Working& working_;
  const PrintLayout& layout_;
  std::vector<std::size_t> terms_;
  Heading heading_;
  std::size_t block_ = 0;
};

}  // namespace

std::vector<Piece> print_fit(Study& study, const PrintRequest& request) {
  Working working(study, Method::deviations, 0);
  const PrintLayout& layout = layout_for(request);
  const bool is_line =
      working.plan.shape == Shape::line && !working.report.robust && !working.report.weights;
  if (layout.program == Program::ti84 && !is_line) throw Refusal(issue::Unsuited{Need::plain_line});
  if (layout.printed.empty()) return {};
  // A model with robust errors, precision weights, or an intercept that is only implied by its
  // dummy variables is refused, because each program then defines F, R² or the likelihood its own
  // way.
  const Model& model = working.model;
  if (working.report.robust || model.design.has_precisions() ||
      model.spans_constant() != model.has_intercept())
    throw Refusal(issue::Unsuited{Need::checked_layout});
  return Printer(working, layout).page.pieces();
}

}  // namespace sumsq
