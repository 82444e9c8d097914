#include "core/table/shapes/script.hpp"

#include <algorithm>
#include <map>
#include <span>
#include "core/limits.hpp"
#include "core/table/shapes/script_changes.hpp"
#include "core/text/tokens.hpp"

namespace sumsq {
namespace {

constexpr std::string_view with_formula = "lm glm aov ols wls";
constexpr std::string_view with_arrays = "OLS linregress polyfit fit";
constexpr std::string_view other_fits =
    "rlm lmer nls gls loess WLS GLS RLM GLM Logit Probit logit probit curve_fit";
constexpr std::string_view table_readers = "table csv delim tribble read_csv";
// The words that may appear around a column in an argument without changing its values, as in
// `np.array(x).reshape(-1, 1)`.
constexpr std::string_view containers =
    "array asarray column_stack add_constant reshape values to_numpy np sm -1 1";

// Tokenizes one line of a script. A line with an unclosed backtick is prose and not code, so it
// gives only the end token.
std::vector<Token> tokens_of_line(std::string_view line) {
  try {
    return tokenize(line, true);
  } catch (const Refusal&) {
    return tokenize(line.substr(line.size()));
  }
}

// Finds the `regress` command in a Stata script. Any command between the data and `regress` might
// change the data, unless it is known only to display them. Its line is then returned as unread.
ScriptModel stata_model(std::string_view text) {
  std::optional<std::size_t> change;
  bool is_past_data = false;
  for (std::size_t number = 1; const std::string_view line : lines_of(text)) {
    const std::string_view command = line.substr(0, line.find_first_of(" ,"));
    if (is_among(command, "regress reg"))
      return change ? ScriptModel{.unread_line = change} : ScriptModel{std::string(trimmed(line))};
    const bool only_shows =
        command.empty() ||
        is_among(
            command,
            "* // list summarize sum describe scatter twoway graph correlate corr pwcorr label");
    if (is_past_data && !only_shows && !change) change = number;
    is_past_data |= command == "end";
    ++number;
  }
  return {};
}

// Returns whether the model's own statement modifies its data, as `d |> subset(x < 9) |> lm(…)` and
// `with(d[-8, ], lm(…))` do. `before` holds the script's words up to the model's call.
bool is_given_changed_data(CodeWords before) {
  // Counts the pipes, and the calls such as with(), that pass data towards the model.
  std::size_t steps = 0;
  bool has_result = false;
  for (std::size_t i = before.size(); i-- > 1;) {
    const CodeWord& word = before[i];
    const CodeWord& previous = before[i - 1];
    // Stop at the start of the statement. A line that ends with a pipe, a comma or an opening
    // bracket is continued on the next line, so its end is not a boundary.
    if (word.is("<-") || (word.is(";") && !previous.is("% > , ("))) break;
    const bool is_pipe = word.is("> $") && previous.is("% |");
    steps += is_pipe || (word.is("(") && previous.is("with within function \\")) ? 1 : 0;
    has_result |= word.is(") ]");
  }
  return steps > 1 || (steps == 1 && has_result);
}

class ModelFinder {
 public:
  ModelFinder(std::string_view text, CodeWords words, const ScriptData& data)
      : text_(text), words_(words), data_(data) {}

  ScriptModel find() {
    for (std::size_t i = 0; i + 2 < words_.size(); ++i) {
      const CodeWord& word = words_[i];
      if ((i == 0 || words_[i - 1].is(";")) && words_[i + 1].is("= <-"))
        values_[word.text] = up_to(words_.subspan(i + 2), ";");
      if (word.position < data_.start || !starts_fit(words_.subspan(i))) continue;
      const std::string_view function = function_of(word);
      if (is_given_changed_data(words_.first(i))) return unread(word);
      if (is_among(function, with_formula)) return from_formula(words_.subspan(i));
      if (is_among(function, with_arrays)) return from_arrays(words_.subspan(i));
      return unread(word);
    }
    return {};
  }

 private:
  ScriptModel unread(const CodeWord& where) const {
    return {.unread_line = line_at(text_, where.position)};
  }

  // Returns the words of the call at the start of `from`, including any `.fit(…)` that follows it.
  static CodeWords whole_call(CodeWords from) {
    const std::size_t length = std::min(up_to(from.subspan(2), ")").size() + 3, from.size());
    const CodeWords rest = from.subspan(length);
    return from.first(length + (rest.size() > 2 && rest[0].is(".fit")
                                    ? std::min(up_to(rest.subspan(2), ")").size() + 3, rest.size())
                                    : 0));
  }

  bool is_read(std::string_view name) const {
    const auto value = values_.find(name);
    return value == values_.end() || value->second.empty() || data_.columns.contains(name) ||
           data_.frames.contains(name) ||
           (data_.columns.empty() && is_among(function_of(value->second[0]), table_readers));
  }

  ScriptModel from_formula(CodeWords from) const {
    const CodeWords call = whole_call(from);
    for (const CodeWord& word : call.subspan(1)) {
      for (const std::string_view name :
           word.quoted ? words_of(word.text, " ~+-*/:()") : std::vector{word.text}) {
        const bool is_label = &word != &call.back() && (&word + 1)->is("=");
        if (!is_label && !is_read(name)) return unread(values_.at(name).front());
      }
    }
    // A dot in the formula stands for every column. That cannot be reproduced if the script adds a
    // column, because the added column was not read.
    const auto is_dot = [](const CodeWord& word) { return word.is("."); };
    if (data_.has_added_column && std::ranges::any_of(call, is_dot)) return unread(call[0]);
    std::string text(text_.substr(call[0].position, call.back().position + 1 - call[0].position));
    if (text.starts_with("aov")) text.replace(0, 3, "lm");
    return {text.contains('~') ? text : ""};
  }

  // Appends to `columns` the data columns that an argument refers to, following assignments such as
  // `X = df[["a", "b"]]`. Returns false if the argument involves anything that could change their
  // values.
  bool resolve(CodeWords argument, std::vector<std::string>& columns, bool& has_constant,
               int depth = 0) const {
    return depth < 4 &&
           std::ranges::all_of(
               argument,
               [&](const CodeWord& word) {
                 if (word.is("( ) [ ] ,")) return true;
                 return std::ranges::all_of(
                     word.quoted ? std::vector{word.text} : words_of(word.text, "."),
                     [&](std::string_view part) {
                       has_constant |= part == "add_constant";
                       // A name may have been reassigned, as in `X = add_constant(X)`, so follow
                       // its latest assignment.
                       const auto value = values_.find(part);
                       const bool is_named =
                           value != values_.end() && !word.quoted && !data_.frames.contains(part);
                       if (data_.columns.contains(part) &&
                           (!is_named || depth > 0 || !mentions_column(value->second))) {
                         columns.push_back("`" + std::string(part) + "`");
                         return true;
                       }
                       return is_named ? resolve(value->second, columns, has_constant, depth + 1)
                                       : data_.frames.contains(part) || is_among(part, containers);
                     });
               });
  }

  bool mentions_column(CodeWords words) const {
    return std::ranges::any_of(
        words, [&](const CodeWord& word) { return data_.columns.contains(word.text); });
  }

  bool has_plain_regression() const {
    for (std::size_t i = 0; i + 2 < words_.size(); ++i) {
      if (words_[i].text.ends_with("LinearRegression") && words_[i + 1].is("("))
        return words_[i + 2].is(")");
    }
    return false;
  }

  // Builds a formula from a Python call that takes x and y as positional arguments, such as
  // `sm.OLS(y, X)` or `np.polyfit(x, y, 2)`.
  ScriptModel from_arrays(CodeWords from) const {
    const std::string_view function = function_of(from[0]);
    const CodeWords first = up_to(from.subspan(2), ",");
    CodeWords rest = from.subspan(2 + first.size());
    const CodeWords second =
        rest.empty() || !rest[0].is(",") ? CodeWords{} : up_to(rest.subspan(1), ",");
    rest = up_to(rest.subspan(std::min(second.size() + 1, rest.size())), ")");
    const bool is_ols = function == "OLS";
    std::vector<std::string> predictors;
    std::vector<std::string> response;
    bool has_constant = !is_ols;
    const bool is_resolved = resolve(is_ols ? second : first, predictors, has_constant) &&
                             resolve(is_ols ? first : second, response, has_constant);
    const std::string degree(function == "polyfit" && rest.size() > 1 ? rest.back().text : "1");
    const std::size_t extras = whole_call(from).size() - first.size() - second.size();
    const bool is_plain = function == "polyfit" ? rest.size() <= 4 && parse_decimal(degree)
                                                : rest.empty() && extras <= 7;
    if (!is_resolved || !is_plain || response.size() != 1 || predictors.empty() ||
        (function == "fit" && !has_plain_regression()))
      return unread(from[0]);
    std::string formula = response[0] + (has_constant ? " ~ " : " ~ 0 + ");
    for (const std::string& name : predictors) {
      formula.append(&name == predictors.data() ? "" : " + ")
          .append(degree == "1" ? "" : "poly(")
          .append(name);
      if (degree != "1") formula.append(", ").append(degree).append(", raw = TRUE)");
    }
    return {formula};
  }

  std::string_view text_;
  CodeWords words_;
  const ScriptData& data_;
  // The expression that was most recently assigned to each name.
  std::map<std::string_view, CodeWords> values_;
};

// Removes the prompt that starts each line of code copied from an R or Python console.
std::string_view without_prompt(std::string_view line) {
  for (const std::string_view prompt : {">>> ", "> ", "... ", "+ "}) {
    if (take_prefix(line, prompt)) break;
  }
  return line;
}

}  // namespace

CodeWords up_to(CodeWords words, std::string_view ends) {
  std::size_t length = 0;
  for (int depth = 0; length < words.size() && (depth > 0 || !words[length].is(ends)); ++length) {
    depth +=
        static_cast<int>(words[length].is("( [ {")) - static_cast<int>(words[length].is(") ] }"));
    if (depth < 0) break;
  }
  return words.first(length);
}

std::string_view function_of(const CodeWord& word) {
  return word.text.substr(word.text.rfind('.') + 1);
}

bool in_word(char c) { return is_letter(c) || is_digit(c) || c == '.' || c == '_'; }

std::vector<CodeWord> words_in(std::string_view text) {
  std::vector<CodeWord> words;
  for (const std::string_view line : lines_of(text)) {
    for (const Token& token : tokens_of_line(without_prompt(line))) {
      const std::string_view typed = token.kind == Token::Kind::end ? ";" : token.typed;
      const bool quoted =
          token.kind == Token::Kind::string || (typed.size() > 1 && typed.starts_with('`'));
      const std::size_t position = token.typed.data() - text.data();
      CodeWord* last = words.empty() ? nullptr : &words.back();
      const bool touches = last != nullptr && last->position + last->text.size() == position &&
                           token.kind != Token::Kind::end;
      // Merge two adjacent tokens into one word if they are R's `<-`, or a sign and a number.
      if (touches && ((last->is("<") && typed == "-") ||
                      (last->is("- +") && token.kind == Token::Kind::number))) {
        last->text = text.substr(last->position, last->text.size() + typed.size());
      } else {
        words.push_back({quoted ? typed.substr(1, typed.size() - 2) : typed, position, quoted});
      }
    }
  }
  return words;
}

bool starts_fit(CodeWords words) {
  if (words.size() < 3 || words[0].quoted || !words[1].is("(") || words[2].is(")")) return false;
  const std::string_view function = function_of(words[0]);
  // To tell a call from prose such as "the best fit (see below)", the bracket must touch the name,
  // and `fit` must be a method, as in `model.fit(`.
  const bool is_call =
      words[0].position + words[0].text.size() == words[1].position && words[0].text != "fit";
  return is_among(function, with_formula) ||
         (is_call && (is_among(function, with_arrays) || is_among(function, other_fits)));
}

ScriptModel model_in(std::string_view text, const std::vector<CodeWord>& words,
                     const ScriptData& data) {
  return ModelFinder(text, words, data).find();
}

ScriptModel model_beside_table(std::string_view text) {
  if (text.size() > limits::typed_bytes) return {};
  if (text.contains('~') && (text.contains("lm(") || text.contains("ols("))) {
    const std::vector<CodeWord> words = words_in(text);
    std::size_t fit = 0;
    std::set<std::string, std::less<>> frames;
    for (; fit < words.size() && !starts_fit(std::span(words).subspan(fit)); ++fit) {
      if (fit > 1 && words[fit - 1].is("= <-") && is_among(function_of(words[fit]), table_readers))
        frames.emplace(words[fit - 2].text);
    }
    // The table's columns are not known here. So an assignment that seems to add a column could
    // overwrite an existing one, and counts as a change too.
    const ScriptChanges changes = changes_in(std::span(words).first(fit), frames);
    if (const auto position = changes.first ? changes.first : changes.added_column)
      return {.unread_line = line_at(text, *position)};
    return model_in(text, words, {});
  }
  return text.contains("input ") ? stata_model(text) : ScriptModel{};
}

}  // namespace sumsq
