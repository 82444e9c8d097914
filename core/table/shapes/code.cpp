// Reads data from vectors in R or Python source, such as `x <- c(1, 2, 3)`. The code is never run,
// so the script is refused if a statement before the model might change a vector.
#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "core/issue.hpp"
#include "core/table/shapes/script.hpp"
#include "core/table/shapes/script_changes.hpp"
#include "core/table/shapes/shapes.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::string_view frames =
    "data.frame as.data.frame tibble data.table cbind list structure dict DataFrame pd.DataFrame "
    "pandas.DataFrame";
constexpr std::string_view wrappers =
    "c factor as.factor as.numeric as.integer as.Date list array np.array numpy.array Series "
    "pd.Series";
// The most values that ranges such as `1:10` may produce in all, so that a short script cannot use
// unbounded memory.
constexpr std::size_t most_items_from_ranges = 1'000'000;

class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text), words_(words_in(text)) {}

  Offers scan() {
    while (at_ < words_.size()) step();
    if (lists_.size() < 2 && (lists_.empty() || !names_a_vector_)) return {};
    ScriptData data{.frames = frames_, .start = words_[first_vector_].position};
    for (const List& list : lists_) data.columns.insert(list.name);
    const ScriptChanges changes = changes_before_model();
    if (changes.first) unread_ = std::min(*changes.first, unread_.value_or(*changes.first));
    if (unread_) throw Refusal(issue::UnreadCode{line_at(text_, *unread_)});
    data.has_added_column = changes.added_column.has_value();
    Offer offer = side_by_side(lists_);
    for (const std::string_view frame : other_frames_) data.frames.erase(frame);
    offer.model = model_in(text_, words_, data);
    for (const List& list : lists_) {
      if (factors_.contains(&list - lists_.data())) offer.categories.push_back(list.name);
    }
    return {offer};
  }

 private:
  const CodeWord& word(std::size_t ahead = 0) const {
    static constexpr CodeWord end{";", 0};
    return at_ + ahead < words_.size() ? words_[at_ + ahead] : end;
  }

  bool accept(std::string_view symbols) {
    if (at_ >= words_.size() || !word().is(symbols)) return false;
    ++at_;
    return true;
  }

  // Records that the code at `where` could not be interpreted, which makes the script be refused.
  // Code after the model is exempt, because it cannot change the data that were fitted.
  void give_up(const CodeWord& where) {
    if (!model_at_) unread_ = unread_.value_or(where.position);
  }

  ScriptChanges changes_before_model() const {
    std::set<std::string, std::less<>> names(frames_.begin(), frames_.end());
    for (const auto& [name, index] : known_) names.insert({name, lists_[index].name});
    const std::size_t end = model_at_.value_or(words_.size());
    return changes_in(std::span(words_).subspan(first_vector_, end - first_vector_),
                      std::move(names));
  }

  void step() {
    const CodeWord& current = word();
    const CodeWord before = at_ > 0 ? words_[at_ - 1] : word(words_.size());
    if (depth_ == 0 && before.is(";")) statement_ = at_;
    if (!model_at_ && !lists_.empty() && starts_fit(std::span(words_).subspan(at_)))
      model_at_ = statement_;
    const bool assigns = current.is_name() && !word(2).is("=") &&
                         (word(1).is("= <-") || (current.quoted && word(1).is(":")));
    if (depth_in_other_call_ == 0 && assigns) {
      at_ += 2;
      read_value(current);
      return;
    }
    if (current.is("( [ {")) {
      const bool holds_columns = current.is("{") || before.is(frames);
      depth_in_other_call_ += depth_in_other_call_ > 0 || !holds_columns ? 1 : 0;
      ++depth_;
    } else if (current.is(") ] }") && depth_ > 0) {
      depth_in_other_call_ -= depth_in_other_call_ > 0 ? 1 : 0;
      --depth_;
    }
    ++at_;
  }

  bool read_item(List& list) {
    // For scikit-learn, each value is written in its own list, as in `[[1], [2], [3]]`.
    if (word().is("[") && word(2).is("]")) return accept("[") && read_item(list) && accept("]");
    const CodeWord& item = word();
    if (!item.quoted && !in_word(item.text.back())) return false;
    ++at_;
    if (!item.quoted && accept(":")) {
      const double from = parse_decimal(item.text).value_or(Decimal{0.5}).value;
      const double to = parse_decimal(word().text).value_or(Decimal{0.5}).value;
      ++at_;
      const double count = std::abs(to - from) + 1;
      const bool whole = std::abs(from) < 1e15 && from == std::floor(from) && to == std::floor(to);
      if (!whole || count + static_cast<double>(from_ranges_) > most_items_from_ranges)
        return false;
      from_ranges_ += static_cast<std::size_t>(count);
      for (int i = 0; i < count; ++i)
        list.items.push_back(std::to_string(std::llround(from + (to < from ? -i : i))));
      return true;
    }
    std::string_view text = item.text;
    if (!item.quoted && text.size() > 1 && is_digit(text[text.size() - 2])) take_suffix(text, "L");
    const bool missing = item.is("np.nan numpy.nan NA_real_ NA_integer_ pd.NA");
    // In code, a point is always a decimal point. Writing 1.250 as 1.2500 keeps the table reader
    // from taking it for a thousands separator.
    const bool three_places = !item.quoted && text.size() > 4 && text[text.size() - 4] == '.' &&
                              parse_decimal(text) && !text.contains('e');
    list.items.push_back(missing ? "NA" : std::string(text) + (three_places ? "0" : ""));
    return true;
  }

  bool read_items(List& list) {
    while (true) {
      while (accept(";")) continue;
      if (accept(") ] }")) return true;
      if (!read_item(list)) return false;
      while (accept(";")) continue;
      // MATLAB code and NumPy's output separate values by spaces alone, as in `[1 2 3]`.
      const bool spaced = words_[at_ - 1].text != ";" && !word().text.starts_with('+') &&
                          parse_decimal(word().text) && in_square_;
      if (!accept(",") && !word().is(") ] }") && !spaced) return false;
    }
  }

  // Skips a call such as `.reshape(-1, 1)`, which scikit-learn needs and which changes no value.
  void skip_reshape() {
    if (!word().is(".reshape")) return;
    while (at_ < words_.size() && !accept(")")) ++at_;
  }

  void read_value(const CodeWord& name) {
    const std::size_t start = at_;
    const bool is_known = known_.contains(name.text) || frames_.contains(name.text);
    if (!model_at_) note_frame(name, is_known);
    const bool is_factor = word().is("factor as.factor");
    std::size_t open = 0;
    for (; word().is(wrappers) && word(1).is("("); at_ += 2) ++open;
    names_a_vector_ |= open > 0;
    in_square_ = word().is("[");
    open += accept("[ ( {") ? 1 : 0;
    const CodeWord& first = word();
    List list{std::string(name.text)};
    bool read = open > 0 ? read_items(list) : word(1).is(":") && read_item(list);
    for (; read && open > 1; --open) read = accept(")");
    if (read) skip_reshape();
    // Keep the vector only if the expression ends here. Anything more, as in `c(1, 2) * 10`, would
    // change its values.
    if (read && list.items.size() > 1 && word().is("; , ) }")) {
      keep(std::move(list), is_factor);
      return;
    }
    const bool began_as_data = open > 0 && parse_decimal(first.text) && !list.items.empty();
    if ((began_as_data && (!read || list.items.size() != 1)) ||
        (is_known && depth_ == 0 && !words_[start].is(frames)))
      give_up(name);
    // An argument such as the one in `data.frame(hours = x)` renames the vector x to hours.
    const bool renames =
        !model_at_ && start + 1 < words_.size() && depth_ > 0 && words_[start + 1].is(", ) } ;");
    if (const auto source = renames ? known_.find(words_[start].text) : known_.end();
        source != known_.end()) {
      lists_[source->second].name = name.text;
    }
    at_ = start;
  }

  void note_frame(const CodeWord& name, bool is_known) {
    if (depth_ > 0) {
      if (is_known && word().text != name.text) other_frames_.insert(frame_);
      return;
    }
    frame_ = word().is(frames) ? name.text : "";
    if (!frame_.empty()) frames_.insert(frame_);
  }

  void keep(List list, bool is_factor) {
    if (is_among(list.name, "row.names index columns class levels labels")) return;
    // A vector that is defined after the model is kept only if it has a new name and the same
    // length as the other columns.
    if (model_at_ && (known_.contains(list.name) || list.items.size() != lists_[0].items.size()))
      return;
    if (lists_.empty()) first_vector_ = statement_;
    const auto [entry, is_new] = known_.try_emplace(list.name, lists_.size());
    if (is_new) lists_.emplace_back();
    if (is_new || depth_ == 0) {
      lists_[entry->second] = std::move(list);
      if (is_factor) factors_.insert(entry->second);
    }
    // A known name inside a later data frame does not replace the vector, because such a frame
    // holds values to predict at.
  }

  std::string_view text_;
  std::vector<CodeWord> words_;
  std::size_t at_ = 0;
  // The next three fields are indexes into `words_`. They mark the start of the current statement,
  // of the statement with the first vector, and of the statement that fits the model.
  std::size_t statement_ = 0;
  std::size_t first_vector_ = 0;
  std::optional<std::size_t> model_at_;
  std::size_t depth_ = 0;
  // The depth of brackets inside a call such as plot(), whose vectors are not data. It is 0
  // outside.
  std::size_t depth_in_other_call_ = 0;
  std::size_t from_ranges_ = 0;
  bool in_square_ = false;
  std::set<std::string_view> frames_;
  bool names_a_vector_ = false;
  std::vector<List> lists_;
  std::map<std::string, std::size_t, std::less<>> known_;
  std::optional<std::size_t> unread_;
  // The name of the data frame that is being defined, or empty if the last assignment was not one.
  std::string_view frame_;
  // The data frames that reuse the name of a known vector for other values.
  std::set<std::string_view> other_frames_;
  std::set<std::size_t> factors_;
};

}  // namespace

Offers from_code(std::string_view text) {
  if (text.contains("Time Series:")) return {};
  const bool may_assign = text.contains('=') || text.contains("<-") || text.contains('{');
  if (!may_assign || text.find_first_of("([{") == std::string_view::npos) return {};
  return Scanner(text).scan();
}

}  // namespace sumsq
