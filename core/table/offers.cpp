#include "core/table/offers.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/limits.hpp"
#include "core/table/shapes/spaced_dates.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

void append(Offers& offers, Offers more) { std::ranges::move(more, std::back_inserter(offers)); }

// Splits the first rows of a candidate reading's text into cells, and sets `offer.delimiter`,
// detecting it if none is given. Dates such as "3 Jan 2021" are joined into one cell in that text.
Sample sample_of(Offer& offer, std::optional<Delimiter> delimiter) {
  const auto sample = [&] {
    return delimiter ? take_sample(offer.text, offer.start, *delimiter)
                     : best_sample(offer.text, offer.start);
  };
  Sample found = sample();
  if (join_spaced_dates(offer.text, found)) found = sample();
  offer.delimiter = found.delimiter;
  return found;
}

// Returns whether the sample has so many rows of equal width that it must be a table. The caller
// can then save the time of looking for lists in it.
bool is_plainly_a_table(const Sample& sample) {
  constexpr std::size_t fewest_rows = 8;
  const auto first = sample.first_full_row();
  const std::span run(first, std::find_if_not(first, sample.rows.end(), [&](const Row& row) {
                        return row.fits(sample.width);
                      }));
  if (sample.width < 2 || run.size() < fewest_rows || 3 * run.size() < 2 * sample.rows.size())
    return false;
  if (run[0].line.find_first_of("([{") == 0 || run[0].line.starts_with("（")) return false;
  if (first == sample.rows.begin() && run[0].is_text(0) && run.size() <= sample.width) return false;
  const auto takes_turn = [&](const Row& row) { return row.fields[0].raw == run[0].fields[0].raw; };
  return first != sample.rows.begin() || !run[0].is_text(0) ||
         std::ranges::none_of(run.subspan(2, 3), takes_turn);
}

// Returns whether a sample that was split at commas may really have spaces as its delimiter and
// decimal commas. Rows such as "New York 2 37,9" split evenly at the comma, but their header does
// not.
bool may_have_decimal_commas(const Sample& sample) {
  const auto first = sample.first_full_row();
  if (sample.delimiter != Delimiter::comma || first == sample.rows.end() ||
      first->line.contains(", "))
    return false;
  const std::vector<std::string_view> words = words_of(first->line);
  return words.size() > 2 && read_cell(words.back()).is_value() &&
         read_cell(words.end()[-2]).is_value() &&
         (first == sample.rows.begin() || !(first - 1)->fits(sample.width));
}

// Returns the readings of the text as a table: first unchanged, then with multi-word cells joined,
// and with side-by-side blocks stacked, where those apply.
Offers tables_in(Offer& plain, const Sample& sample, const ReadOptions& options) {
  Offers others = from_blocks(plain, sample, options);
  Offer joined{.form = Form::aligned, .keeps = std::min(plain.keeps, Offer::Keeps::lines)};
  std::optional<std::string> text;
  if (!options.delimiter) text = from_alignment(plain.text, sample);
  if (!options.delimiter && !text) {
    text = from_words(plain.text, may_have_decimal_commas(sample)
                                      ? take_sample(plain.text, plain.start, Delimiter::spaces)
                                      : sample);
    joined.form = Form::words;
  }
  if (text) {
    joined.text = std::move(*text);
    joined.start = after_lines(joined.text, line_at(plain.text, plain.start) - 1);
    if (plain.form != Form::delimited) joined.form = plain.form;
    append(others,
           from_blocks(joined, take_sample(joined.text, joined.start, Delimiter::tab), options));
    others.insert(others.begin(), std::move(joined));
  }
  others.insert(others.begin(), std::move(plain));
  return others;
}

Offers lists_in(const Offer& plain, const Sample& sample, const ReadOptions& options) {
  const std::string_view text = std::string_view(plain.text).substr(plain.start);
  if (options.header_row) return {};
  Offers offers;
  const bool is_asked =
      options.transposed == true || options.shape.value_or(DataShape::table) != DataShape::table;
  if (!options.delimiter && options.transposed != false)
    offers = from_cell_lines(plain.text, plain.start, options);
  if (!is_asked && is_plainly_a_table(sample)) return offers;
  if (!options.delimiter) append(offers, from_pairs(text, options));
  const bool has_brackets =
      !offers.empty() && offers.back().is_spelt_out && offers.back().shape == DataShape::pairs;
  if (is_asked || !has_brackets) append(offers, from_lists(text, options));
  return offers;
}

}  // namespace

Offers offers_in_markup(std::string_view text, const ReadOptions& options) {
  if (text.size() > limits::typed_bytes || options.delimiter) return {};
  if (std::optional<std::string> rows = from_latex(text)) {
    Offers offers = offers_for(std::move(*rows), 0, options);
    for (Offer& offer : offers) {
      if (offer.form == Form::delimited) offer.form = Form::latex;
      offer.keeps = Offer::Keeps::nothing;
    }
    return offers;
  }
  Offers offers = options.header_row ? Offers{} : from_code(text);
  if (offers.empty()) refuse_cut_output(text);
  return offers;
}

Offers offers_for(std::string text, std::size_t start, const ReadOptions& options) {
  const bool is_typed = text.size() <= limits::typed_bytes;
  const bool may_unwrap = is_typed && !options.delimiter;
  Offer plain{.text = std::move(text), .keeps = Offer::Keeps::places, .start = start};
  const auto rest = [&] { return std::string_view(plain.text).substr(plain.start); };
  Sample sample = sample_of(plain, options.delimiter);
  Offers lists =
      is_typed || options.transposed == true ? lists_in(plain, sample, options) : Offers{};

  const bool is_script = std::ranges::any_of(lists, &Offer::is_spelt_out);
  if (std::optional<std::string> rows =
          may_unwrap && !is_script ? from_console(rest()) : std::nullopt) {
    const std::size_t above = line_at(plain.text, plain.start) - 1;
    plain = {.text = std::string(above, '\n') + *rows,
             .form = Form::console,
             .keeps = Offer::Keeps::lines,
             .start = above};
    sample = sample_of(plain, std::nullopt);
  }
  Offers offers;
  if (is_typed) {
    offers = tables_in(plain, sample, options);
  } else {
    offers.push_back(std::move(plain));
  }
  append(offers, std::move(lists));

  const std::optional<DataShape> wanted =
      options.transposed == true ? DataShape::lists : options.shape;
  const auto is_other = [&](const Offer& offer) { return offer.shape != wanted; };
  if (!std::ranges::all_of(offers, is_other)) std::erase_if(offers, is_other);
  return offers;
}

}  // namespace sumsq
