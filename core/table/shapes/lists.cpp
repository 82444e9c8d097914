// Reads data that are given one variable after another, such as "x: 1, 2, 3" above "y: 4, 5, 6",
// and converts them to a table with a column for each variable.
#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "core/limits.hpp"
#include "core/table/prose.hpp"
#include "core/table/shapes/list_line.hpp"
#include "core/text/fold.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// The most lists that are accepted without names. More lines than this are read as rows of a table.
constexpr std::size_t most_unnamed = 3;
// Several lines of values under a name are read as one wrapped list only if a line has at least
// this many items. Shorter lines are more likely the rows of a table.
constexpr std::size_t shortest_wrapped = 4;

// Rewrites the text so that each list is on its own line and starts with its name. It splits lines
// such as "x: 1, 2; y: 3, 4" and "x=1, y=3", and joins R's "> x" to the "[1] 1 2" below it.
std::string with_list_lines(std::string_view text) {
  std::string result;
  bool has_name = false;
  for (std::string_view line : lines_of(text)) {
    if (line.starts_with("> ") && words_of(line).size() == 2) {
      result.append("\n").append(line.substr(2)).append(":");
      has_name = true;
      continue;
    }
    const bool continues = trimmed(line).starts_with('[') && line.contains("] ") && has_name;
    if (continues) line.remove_prefix(line.find(']') + 1);
    if (!continues) result += '\n';
    has_name |= line.contains(':');
    for (std::size_t i = 0; i < line.size(); ++i) {
      const bool follows_value =
          i > 0 && is_digit(line[i - 1]) && line.substr(0, i).find_first_of(":=") < i;
      const bool may_end = line[i] == ';' || (follows_value && (line[i] == ',' || line[i] == ' '));
      const std::string_view next = may_end ? trimmed(line.substr(i + 1, 40)) : "";
      const bool starts_list = !next.empty() && is_letter(next[0]) &&
                               next.find_first_of(":=") < next.find_first_of(";,");
      result += starts_list ? '\n' : line[i];
    }
  }
  return result;
}

// Splits a line such as "x 1 2 3 y 4 5 6" into one line for each list, provided that it is the only
// line of the text with digits.
std::string with_lists_apart(std::string_view text) {
  const std::vector<std::string_view> lines = lines_of(text);
  if (std::ranges::count_if(lines, has_digit) != 1) return std::string(text);
  std::string result;
  for (const std::string_view line : lines) {
    std::size_t run = 0;
    for (const std::string_view word : words_of(line)) {
      const bool is_word =
          read_cell(word).is_text() && is_letter(word.front()) && !is_unit(word) && word != "and";
      result.append(is_word && run > 2 ? "\n" : " ").append(word);
      run = is_word ? 0 : run + 1;
    }
    result += '\n';
  }
  return result;
}

// Handles lists such as "X-38,25,58" and "Y-56,37,77", where a hyphen joins each name to its first
// value. The number is moved from the name to the start of the items.
void move_numbers_out_of_names(std::vector<ListLine>& lines) {
  std::set<std::string> stems;
  const auto dash_in = [](const ListLine& line) { return folded(line.name).find('-'); };
  for (const ListLine& line : lines) {
    if (line.values == 0) continue;
    const std::string name = folded(line.name);
    const std::size_t dash = dash_in(line);
    if (dash == std::string::npos || !read_number(name.substr(dash + 1)) ||
        !stems.insert(name.substr(0, dash)).second)
      return;
  }
  for (ListLine& line : lines) {
    if (line.values == 0) continue;
    const std::string name = folded(line.name);
    line.items.insert(line.items.begin(), name.substr(dash_in(line) + 1));
    line.name = name.substr(0, dash_in(line));
    ++line.values;
  }
}

// Renames a line such as "Age (cont.)" to "Age", so that it continues the list of that name.
void drop_marks_of_continuation(std::vector<ListLine>& lines) {
  for (ListLine& line : lines) {
    const std::size_t cut = line.name.find_last_of(" (");
    if (cut == std::string::npos) continue;
    const std::string mark = lower_case(line.name.substr(cut + 1));
    const std::string stem(trimmed(line.name.substr(0, cut)));
    if ((mark.starts_with("cont") || mark.starts_with("прод") || mark.starts_with("续")) &&
        std::ranges::contains(lines, stem, &ListLine::name))
      line.name = stem;
  }
}

// Handles names that end in a number. If consecutive lines are "Exam 1 60 70" and "Exam 2 62 75",
// the 1 and the 2 are moved from the items into the names.
void move_numbers_into_names(std::vector<ListLine>& lines) {
  const auto number_of = [](const ListLine& line) -> std::optional<int> {
    if (line.name.empty() || line.items.empty() || line.has_sign || line.name_is_cell)
      return std::nullopt;
    const std::string& item = line.items.front();
    const bool is_whole = !item.empty() && item.size() <= 4 && std::ranges::all_of(item, is_digit);
    return is_whole ? std::optional(std::stoi(item)) : std::nullopt;
  };
  std::vector<bool> numbered(lines.size());
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const std::optional<int> before = number_of(lines[i - 1]);
    if (before && lines[i - 1].name == lines[i].name && number_of(lines[i]) == *before + 1)
      numbered[i - 1] = numbered[i] = true;
  }
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (!numbered[i]) continue;
    lines[i].name += " " + lines[i].items.front();
    lines[i].items.erase(lines[i].items.begin());
    --lines[i].values;
  }
}

std::vector<ListLine> list_lines(std::string_view text, SplitOptions how) {
  std::vector<ListLine> lines;
  for (const std::string_view line : lines_of(text)) {
    const bool is_rule =
        line.find_first_not_of("-=_:+|,; \t") == std::string_view::npos && trimmed(line) != "-";
    lines.push_back(is_rule || line.starts_with("```") ? ListLine{} : read_list_line(line, how));
  }
  const auto shows_cells = [](const ListLine& line) {
    return line.name_is_cell && line.values > 1;
  };
  if (!how.names_are_cells && std::ranges::any_of(lines, shows_cells)) {
    how.names_are_cells = true;
    return list_lines(text, how);
  }
  move_numbers_into_names(lines);
  move_numbers_out_of_names(lines);
  drop_marks_of_continuation(lines);
  return lines;
}

bool is_bare(const ListLine& line) { return line.name.empty() && !line.items.empty(); }
bool is_numeric(const ListLine& line) { return line.values > 0 && line.values >= line.words; }

// Splits a line without numbers, such as "Month Jan Feb", by taking its first word as the name and
// the other words as the items.
ListLine as_words(ListLine line) {
  if (!line.items.empty() || line.has_sign) return line;
  const std::vector<std::string_view> words = words_of(line.text);
  line.name = words.front();
  line.items.assign(words.begin() + 1, words.end());
  return line;
}

// Assembles parsed lines into one list for each variable, and judges whether the text really
// consists of lists and not of a table's rows.
class ListAssembler {
 public:
  ListAssembler(std::vector<ListLine> lines, const ReadOptions& options)
      : lines_(std::move(lines)),
        options_(options),
        is_forced_(options.transposed == true || options.shape == DataShape::lists) {
    std::size_t named = 0;
    for (std::size_t i = 0; i < lines_.size(); ++i)
      named += heads_values(i) || (!lines_[i].name.empty() && lines_[i].values > 1) ? 1 : 0;
    has_headings_ = named > 1;
    for (const ListLine& line : lines_) ++uses_[line.name];
    for (std::size_t i = 0; i < lines_.size() && is_sound_; ++i) add(i);
  }

  std::optional<Offer> offer() {
    const auto first = std::ranges::find_if(lists_, is_numeric);
    if (!is_sound_ || first == lists_.end()) return std::nullopt;
    const std::size_t length = even_out();
    const bool is_spelt_out = std::ranges::all_of(
        lists_, [](const ListLine& list) { return list.has_sign || !is_numeric(list); });
    if (!is_forced_ &&
        (!is_plausible(length, is_spelt_out) || (options_.transposed == false && !is_spelt_out)))
      return std::nullopt;
    // A list of words is kept as a variable only if it has as many items as the longest numeric
    // list.
    std::vector<List> kept;
    for (const ListLine& list : lists_) {
      if (is_numeric(list) || list.items.size() == length) {
        kept.push_back({list.name, list.items});
      } else {
        leave_out(list.text);
      }
    }
    if (!is_sound_) return std::nullopt;
    Offer offer = side_by_side(kept);
    offer.transposed = !is_spelt_out;
    offer.is_spelt_out = is_spelt_out || name_counts_[first - lists_.begin()] == 2 ||
                         is_among(lower_case(first->name), "x x1 y х у");
    offer.left_out = left_out_;
    return offer;
  }

 private:
  const ListLine* next_after(std::size_t index) const {
    const std::span later = std::span(lines_).subspan(index + 1);
    const auto next =
        std::ranges::find_if(later, [](const ListLine& line) { return !line.text.empty(); });
    return next == later.end() ? nullptr : &*next;
  }

  // Returns whether the line is only a name, such as "x" or "Exam 1", with its values on the next
  // line.
  bool heads_values(std::size_t index) const {
    const ListLine& line = lines_[index];
    if (line.name.empty() || line.values > 1 || has_bare_comma(line.text)) return false;
    const ListLine* next = next_after(index);
    return next != nullptr && is_bare(*next);
  }

  // Returns whether a line is a remark to leave out. A sentence counts as a list only if it has
  // three or more values after a colon or =, and two lists have not been found yet. A name with one
  // value, such as "n = 10", is a remark unless the name occurs on another line too.
  bool is_remark(const ListLine& line) const {
    if (is_prose(line.text))
      return !line.has_sign || line.values <= 2 || std::ranges::count_if(lists_, is_numeric) > 1;
    return line.values == 1 && !line.name.empty() &&
           !std::ranges::contains(lists_, line.name, &ListLine::name) &&
           (!line.has_sign || uses_.at(line.name) == 1);
  }

  void leave_out(std::string_view line) {
    is_sound_ &= options_.notes != false || !has_digit(line);
    left_out_.push_back({Omission::note, std::string(line)});
  }

  void add(std::size_t index) {
    const ListLine& line = lines_[index];
    if (line.text.empty()) {
      // Words before a blank line are a title, so they must not count as a table's header row
      // later.
      if (!is_forced_ && std::ranges::none_of(lists_, is_numeric) && !lists_.empty() &&
          !lists_.back().has_sign)
        std::ranges::fill(first_lengths_, 0);
      if (open_ && lists_[*open_].name.empty()) open_.reset();
    } else if (has_headings_ && heads_values(index) && (line.has_sign || !is_prose(line.text))) {
      std::string_view name = line.text;
      if (!take_suffix(name, ":") && !take_suffix(name, "=")) take_suffix(name, "：");
      start({{std::string(trimmed(name))}, line.text, 0, true});
    } else if (is_remark(line)) {
      leave_out(line.text);
    } else if (is_bare(line) && open_ && continues(lists_[*open_], line)) {
      extend(line);
    } else {
      start(line.values == 0 ? as_words(line) : line);
      if (line.values == 0 && !line.has_sign) open_.reset();
    }
  }

  bool continues(const ListLine& list, const ListLine& line) {
    if (list.name.empty()) {
      is_sound_ &= (widest_ == 1) == (line.items.size() == 1);
      return widest_ == 1;
    }
    if (list.items.empty() || !list.has_sign)
      return list.has_sign || (!is_forced_ && !list.name_is_cell);
    const bool is_heading = list.text.size() <= list.name.size() + 3;
    is_sound_ &= !is_heading || (widest_ == 1 && line.items.size() == 1) || ends_open_ ||
                 (widest_ >= shortest_wrapped && items_of(list.text).size() != widest_);
    return true;
  }

  void extend(const ListLine& line) {
    ListLine& list = lists_[open_.value_or(0)];
    list.items.insert(list.items.end(), line.items.begin(), line.items.end());
    list.values += line.values;
    list.words += line.words;
    widest_ = std::max(widest_, line.items.size());
    ends_open_ = line.text.ends_with(',') || line.text.ends_with(';');
  }

  // Starts a new list, or continues the earlier list of the same name. `is_plausible` later checks
  // that all the names were repeated equally often.
  void start(const ListLine& line) {
    const auto same =
        line.name.empty() ? lists_.end() : std::ranges::find(lists_, line.name, &ListLine::name);
    open_ = same - lists_.begin();
    if (same == lists_.end()) {
      lists_.push_back({{line.name}, line.text, 0, line.has_sign, line.name_is_cell});
      name_counts_.push_back(0);
      first_lengths_.push_back(line.items.size());
    }
    ++name_counts_[*open_];
    if (lists_.size() > limits::columns && is_forced_)
      throw Refusal(issue::OverLimit{Limit::columns, limits::columns});
    is_sound_ &= lists_.size() <= limits::columns;
    widest_ = 0;
    extend(line);
  }

  // Removes empty items that are not missing values: those past the end of the data, and all of
  // them if the lists' lengths differ, as after a doubled separator. Returns the length of the
  // longest numeric list.
  std::size_t even_out() {
    std::size_t length = 0;
    for (const ListLine& list : lists_) {
      for (std::size_t i = length; i < list.items.size() && is_numeric(list); ++i) {
        if (!list.items[i].empty()) length = i + 1;
      }
    }
    const auto is_short = [&](const ListLine& list) {
      return is_numeric(list) && list.items.size() < length;
    };
    const bool is_uneven = std::ranges::any_of(lists_, is_short);
    std::size_t longest = 0;
    for (ListLine& list : lists_) {
      while (list.items.size() > length && list.items.back().empty()) list.items.pop_back();
      if (is_uneven) std::erase(list.items, "");
      if (is_numeric(list)) longest = std::max(longest, list.items.size());
    }
    return longest;
  }

  bool is_plausible(std::size_t length, bool is_spelt_out) const {
    const auto first =
        static_cast<std::size_t>(std::ranges::find_if(lists_, is_numeric) - lists_.begin());
    const bool is_named = !lists_[first].name.empty();
    std::size_t count = 0;
    std::size_t shortest = length;
    for (std::size_t i = first; i < lists_.size(); ++i) {
      if (!is_numeric(lists_[i])) continue;
      if (lists_[i].name.empty() == is_named || name_counts_[i] != name_counts_[first])
        return false;
      shortest = std::min(shortest, lists_[i].items.size());
      ++count;
    }
    if (count < 2 || length < count) return false;
    if (is_spelt_out) return shortest > 1;
    // A line of words above the lists may be the header of an ordinary table. The lines are then
    // read as lists only if that table would have too few rows to fit a model.
    const bool has_header =
        std::ranges::any_of(std::span(first_lengths_).first(first), [&](std::size_t labels) {
          return labels + (is_named ? 1 : 2) >= std::max<std::size_t>(first_lengths_[first], 3);
        });
    if (!is_named) return !has_header && count <= most_unnamed && shortest > count;
    if (!has_header) return first_lengths_[first] > 2;
    return name_counts_[first - 1] == name_counts_[first] && count <= most_unnamed &&
           length >= count + 2;
  }

  std::vector<ListLine> lines_;
  const ReadOptions& options_;
  bool is_forced_;
  // The number of lines on which each name occurs.
  std::map<std::string_view, std::size_t> uses_;
  bool has_headings_ = false;
  bool is_sound_ = true;
  std::vector<ListLine> lists_;
  // For each list, the number of times that its name has occurred.
  std::vector<std::size_t> name_counts_;
  // For each list, the number of items on its first line.
  std::vector<std::size_t> first_lengths_;
  // The index of the list that a line without a name would continue.
  std::optional<std::size_t> open_;
  // The most items on any one line since the current list's name.
  std::size_t widest_ = 0;
  bool ends_open_ = false;
  std::vector<LeftOutLine> left_out_;
};

}  // namespace

Offer side_by_side(const std::vector<List>& lists) {
  if (lists.size() > limits::columns)
    throw Refusal(issue::OverLimit{Limit::columns, limits::columns});
  Offer offer{.form = Form::lists,
              .shape = DataShape::lists,
              .has_header = false,
              .is_spelt_out = true,
              .answer = {.shape = DataShape::lists}};
  const auto name = [&](const List& of) {
    return of.name.empty() ? std::to_string(&of - lists.data() + 1) : of.name;
  };
  std::vector<std::string> cells;
  std::size_t items = 0;
  for (const List& list : lists) {
    if (list.items.size() != lists[0].items.size() && !offer.fault)
      offer.fault =
          issue::UnequalLists{name(lists[0]), lists[0].items.size(), name(list), list.items.size()};
    if (!list.name.empty()) offer.has_header = true;
    cells.push_back(list.name);
    items += list.items.size();
  }
  if (offer.has_header == true) offer.text = tab_separated(cells);
  // Lists of unequal length are padded with NA. The reading is faulty, but its numbers still count
  // when the readings are compared, so the user can be told that the lengths differ.
  for (std::size_t row = 0, written = 0; written < items && row * lists.size() < 4 * items; ++row) {
    for (std::size_t i = 0; i < lists.size(); ++i) {
      const bool has_item = row < lists[i].items.size();
      cells[i] = has_item && !lists[i].items[row].empty() ? lists[i].items[row] : "NA";
      written += has_item ? 1 : 0;
    }
    offer.text += tab_separated(cells);
  }
  return offer;
}

Offers from_lists(std::string_view text, const ReadOptions& options) {
  if (text.contains("Time Series:")) return {};
  const std::string lined =
      options.delimiter ? std::string(text) : with_list_lines(with_lists_apart(text));
  SplitOptions how{options.delimiter, options.decimal_mark};
  const std::vector<ListLine> lines = list_lines(lined, how);
  std::optional<Offer> kept = ListAssembler(lines, options).offer();
  const bool is_doubtful = std::ranges::any_of(lines, &ListLine::has_doubtful_commas);
  if (kept && (options.decimal_mark == DecimalMark::comma || (!kept->fault && !is_doubtful)))
    return {*kept};
  const auto has_marks = [](const ListLine& line) {
    return line.values > 1 && std::ranges::any_of(line.items, [](const std::string& item) {
             return std::ranges::count(item, ',') == 1 && !read_cell(item).meanings[0];
           });
  };
  // Give up if the text looks like a table with decimal commas. Splitting its numbers at those
  // commas would only produce false lists.
  if (!kept && std::ranges::any_of(lines, [&](const ListLine& line) {
        return has_marks(line) && !line.has_doubtful_commas && !line.has_sign;
      }))
    return {};
  how.keeps_commas = false;
  std::optional<Offer> split =
      text.contains(',') ? ListAssembler(list_lines(lined, how), options).offer() : std::nullopt;
  if (!kept || !split) return kept || split ? Offers{kept ? *kept : *split} : Offers{};

  // The commas between digits either belong to numbers (`kept`) or separate them (`split`). Usually
  // only one of the two readings gives lists of equal length.
  if (!is_doubtful && (split->fault || options.usual_mark == DecimalMark::comma)) return {*kept};
  if (options.decimal_mark && !split->fault) return {*split};
  kept->answer.decimal_mark = DecimalMark::comma;
  split->answer.decimal_mark = DecimalMark::point;
  return {*split, *kept};
}

}  // namespace sumsq
