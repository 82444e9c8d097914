#include "core/table/choose.hpp"

#include <algorithm>
#include <tuple>

#include "core/table/names.hpp"
#include "core/table/row_index.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::size_t rows_previewed = 3;
constexpr std::size_t columns_previewed = 6;

// The measures by which one way of reading the pasted text, such as a table or lists, is ranked
// against the other ways.
struct OfferScore {
  Offer* offer;
  // The number of digits in the cells that were read as values. Counting cells instead would reward
  // a reading that splits the decimal `1,5` in two.
  std::size_t digits = 0;
  std::string values;
  bool can_be_fitted = false;
  bool is_sound = false;
  std::size_t names = 0;
  PossibleReading shown{};
};

void count_row(OfferScore& score, const std::vector<Field>& fields, const Layout& layout) {
  std::string values;
  for (std::size_t i = 0; i < layout.width; ++i) {
    const Cell cell = read_cell(fields[i].raw);
    // A row with a phrase in a numeric column is probably a sentence that happens to split into the
    // right number of cells, so it earns nothing.
    if (cell.is_text() && layout.holds_values[i] && fields[i].raw.contains(' ')) return;
    if (cell.is_value())
      values.append(fields[i].raw.substr(0, fields[i].raw.find(' '))).append("\t");
  }
  score.digits += std::ranges::count_if(values, is_digit);
  score.values += values + '\n';
  if (score.shown.rows++ >= rows_previewed) return;
  std::vector<std::string>& cells = score.shown.preview.emplace_back();
  for (std::size_t i = 0; i < std::min(layout.width, columns_previewed); ++i)
    cells.push_back(fields[i].text());
}

OfferScore score_of(Offer& offer, const ReadOptions& given) {
  OfferScore score{&offer};
  const ReadOptions options = options_for(offer, given);
  try {
    const Layout layout = layout_of(offer, options);
    score.is_sound = !offer.fault;
    score.names = layout.header.size();
    score.shown = {0,
                   {layout.header.empty() ? std::vector<std::string>{}
                                          : layout.header[naming_row(layout.header)]},
                   offer.answer};
    score.shown.preview[0].resize(std::min(score.shown.preview[0].size(), columns_previewed));
    std::vector<Field> fields;
    for (const std::uint32_t start : index_rows(offer.text, layout, options).starts) {
      Records(offer.text, offer.delimiter, start).next(fields, offer.text.size());
      const auto is_blank = [](const Field& field) { return trimmed(field.raw).empty(); };
      const bool fits = fields.size() >= layout.width &&
                        std::ranges::all_of(std::span(fields).subspan(layout.width), is_blank);
      score.is_sound &= fits;
      if (fits) count_row(score, fields, layout);
    }
    const auto variables = static_cast<std::size_t>(std::ranges::count(layout.holds_values, true));
    score.can_be_fitted = !offer.fault && layout.width > 1 && score.shown.rows > variables;
  } catch (const Refusal&) {
    // The error can be ignored while the candidate readings of the text are scored. If this one is
    // chosen anyway, reading it in full throws the error again.
    score.is_sound = false;
  }
  return score;
}

// Returns the options that make the text be read as an ordinary table (`table`) and not in the
// rival way `other`, such as lists. No option selects the former, so these turn `other` off.
ReadOptions declining(const Offer& other, const Offer& table) {
  if (other.answer.blocks) return {.blocks = false};
  ReadOptions options{.shape = DataShape::table};
  // The delimiter must be set too, because lines such as `1,5` could also be read as a table that
  // was copied with one cell on each line.
  if (table.delimiter == Delimiter::comma) options.delimiter = Delimiter::comma;
  return options;
}

[[noreturn]] void ask_between(const OfferScore& first, const OfferScore& second) {
  PossibleReading shown = first.shown;
  if (!shown.options.shape && !shown.options.blocks)
    shown.options = declining(*second.offer, *first.offer);
  throw Refusal(issue::TwoReadings{{std::move(shown), second.shown}});
}

}  // namespace

ReadOptions options_for(const Offer& offer, ReadOptions options) {
  if (offer.keeps == Offer::Keeps::nothing)
    options.skip = options.header_row = options.last_row = std::nullopt;
  if (offer.keeps == Offer::Keeps::nothing) options.take.reset();
  if (!offer.has_header) return options;
  options.header = options.header.value_or(*offer.has_header);
  options.header_row = 1;
  options.notes = false;
  if (!offer.model.call.empty()) options.totals = options.totals.value_or(false);
  return options;
}

Layout layout_of(const Offer& offer, const ReadOptions& options) {
  return find_layout(take_sample(offer.text, offer.start, offer.delimiter), options);
}

Offer choose(Offers offers, const ReadOptions& options) {
  if (offers.size() == 1) return std::move(offers[0]);
  std::vector<OfferScore> scores;
  for (Offer& offer : offers) scores.push_back(score_of(offer, options));
  const std::size_t most = std::ranges::max(scores, {}, &OfferScore::digits).digits;
  const auto rank = [&](const OfferScore& score) {
    // A candidate reading that drops unrelated cells beside a table ranks first, although it reads
    // fewer digits. Those cells are left out on purpose, and the user is told about them.
    const bool is_cropped = !score.offer->unblanked.empty();
    return std::tuple(is_cropped, 3 * score.digits >= most,
                      score.offer->is_spelt_out && score.digits == most, score.can_be_fitted,
                      score.digits, score.is_sound);
  };
  const OfferScore* best = scores.data();
  for (const OfferScore& score : scores) {
    if (std::tuple(rank(score), score.names > 0) > std::tuple(rank(*best), best->names > 0))
      best = &score;
  }
  for (const OfferScore& score : scores) {
    if (score.is_sound && rank(score) == rank(*best) && score.values != best->values)
      ask_between(*std::min(&score, best), *std::max(&score, best));
  }
  return std::move(*best->offer);
}

}  // namespace sumsq
