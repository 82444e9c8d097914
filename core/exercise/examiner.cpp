#include "core/exercise/examiner.hpp"

#include <algorithm>
#include <array>

#include "core/steps/names.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

struct ChoiceName {
  std::string_view name;
  std::string_view figure;
};

// Each multiple-choice question with the figure that it is about, in the order of `Choice`.
constexpr auto choice_names = std::to_array<ChoiceName>({
    {"decision", "p"},
    {"modelDecision", "pOfF"},
    {"slopeMeaning", "estimate"},
    {"rSquaredMeaning", "rSquared"},
    {"intervalForMean", "prediction"},
    {"intervalForOne", "prediction"},
});

[[noreturn]] void refuse_question(ExerciseFault fault, const std::string& name) {
  throw Refusal(issue::BadExercise{fault, name});
}

}  // namespace

Examiner::Examiner(const ProblemData& problem_data, Method method)
    : given_(problem_data.given),
      method_(method),
      fitted_(given_ ? nullptr : std::make_unique<FittedProblem>(problem_data)) {
  figures();
}

Figures& Examiner::figures(const std::string& at) {
  if (!figures_.contains(at))
    figures_.emplace(at, given_ ? figures_of(*given_, at) : figures_of(*fitted_, at, method_));
  return *figures_[at];
}

std::vector<Stated> Examiner::place_of(std::size_t row) const {
  std::vector<Stated> place;
  for (const Column* column : fitted_->model->design.frame->predictor_columns())
    place.push_back({column->name, fitted_->table.cell_text(row - 1, *column)});
  return place;
}

// Returns the first row, counted from 1, whose predictors have the values in `at`.
std::size_t Examiner::row_at(const std::string& at, const std::string& name) const {
  const Frame& frame = *fitted_->model->design.frame;
  const NewRows rows(frame, at);
  const std::optional<Point> point = rows.size() == 1 ? rows[0].point : std::nullopt;
  if (!point) refuse_question(ExerciseFault::needs_place, name);
  for (const std::uint32_t row : frame.kept()) {
    const auto is_there = [&](const auto& entry) {
      const auto& [column, value] = entry;
      return frame.reads_words(*column) ? frame.table.cell_text(row, *column) == value.text
                                        : column->numbers.values()[row] == value.number.hi;
    };
    if (std::ranges::all_of(point->values, is_there)) return row + 1;
  }
  refuse_question(ExerciseFault::no_such_row, name);
}

QuantityId Examiner::id_for(std::string_view name) {
  const Model* model = fitted_ ? fitted_->model.get() : nullptr;
  // `find_quantity` refuses a name that lacks its index in brackets, but a question may omit it:
  // "residual" means the first row's residual, and "p" the p-value of the only slope.
  if (model != nullptr && is_among(name, "fitted residual")) return id_named(name);
  const QuantityId slopes = id_named("p1");
  const bool has_one_slope = figures().value_of(slopes) && !figures().value_of(id_named("b2"));
  return name == "p" && has_one_slope ? slopes
                                      : find_quantity(figures().numbered(std::string(name)), model);
}

void Examiner::settle_place(Item& item, std::string at) {
  const std::string& name = item.name;
  const Named named = item.id.kind->named;
  try {
    if (!at.empty() && named == Named::by_row) {
      item.id.row = row_at(at, name);
      item.at = place_of(item.id.row);
      at.clear();
    }
    item.figures = &figures(at);
  } catch (const Refusal& refusal) {
    // A failure to read the values in a question such as `prediction(24)` is reported as a fault of
    // the question, because the table reader's own message would blame the data.
    if (std::holds_alternative<issue::BadExercise>(refusal.issue())) throw;
    refuse_question(ExerciseFault::needs_place, name);
  }
  if (named == Named::by_new_row) item.at = item.figures->place;
  if (is_one_of(item.id, "newStdError newLower newUpper"))
    item.at.append_range(item.figures->weight);
  const bool lacks_place = named == Named::by_new_row && item.at.empty();
  if (lacks_place && (fitted_ || item.choice || !item.figures->value_of(item.id)))
    refuse_question(ExerciseFault::needs_place, name);
}

Item Examiner::item(const std::string& name) {
  const std::size_t open = name.ends_with(')') ? name.find('(', name.rfind(']') + 1) : name.size();
  std::string head(trimmed(std::string_view(name).substr(0, open)));
  const std::string at = open < name.size() ? name.substr(open + 1, name.size() - open - 2) : "";
  Item item{.name = name};
  const std::string word = head.substr(0, head.find('['));
  const auto choice = std::ranges::find(choice_names, word, &ChoiceName::name);
  if (choice != choice_names.end()) {
    item.choice = static_cast<Choice>(choice - choice_names.begin());
    head.replace(0, word.size(), choice->figure);
  }
  try {
    const bool is_by_place = fitted_ && !at.empty() && !head.contains('[');
    item.id = id_for(is_by_place && read_name(head + "[1]") ? head + "[1]" : head);
  } catch (const Refusal& refusal) {
    const bool lacks_index = std::holds_alternative<issue::NeedsIndex>(refusal.issue());
    refuse_question(lacks_index ? ExerciseFault::needs_index : ExerciseFault::unknown_question,
                    name);
  }
  const Named named = item.id.kind->named;
  if (item.choice == Choice::decision && named != Named::by_term)
    refuse_question(ExerciseFault::needs_index, name);
  if (!at.empty() && named != Named::by_row && named != Named::by_new_row)
    refuse_question(ExerciseFault::unknown_question, name);
  settle_place(item, at);
  if (const std::optional<Reason> reason = item.figures->steps()(item.id).result.value.reason()) {
    refuse_question(
        reason == Reason::unknown_weight ? ExerciseFault::needs_weight : ExerciseFault::no_value,
        name);
  }
  if (item.choice == Choice::slope_meaning && !item.figures->has_plain_meaning(item.id.term))
    refuse_question(ExerciseFault::no_plain_meaning, name);
  return item;
}

}  // namespace sumsq
