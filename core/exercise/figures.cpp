#include "core/exercise/figures.hpp"

#include <algorithm>

#include "core/given/new_values.hpp"
#include "core/given/read_problem.hpp"
#include "core/steps/explain.hpp"
#include "core/steps/names.hpp"
#include "core/text/numerals.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// With more rows than this, a student gets sums such as Σx² from a calculator, so mistakes and
// rounding in the individual terms of a sum are not simulated.
constexpr std::size_t most_rows_by_hand = 30;

FitRequest predicting_at(FitRequest request, const std::string& at) {
  request.new_data = at.empty() ? std::nullopt : std::optional(at);
  return request;
}

class FitFigures : public Figures {
 public:
  FitFigures(const FittedProblem& fitted, const std::string& at, Method method)
      : study_(fitted.model, predicting_at(fitted.study.request(), at)),
        in_full_(study_, method, most_rows_by_hand),
        elided_(study_, method) {
    if (study_.new_rows().size() != 1 || !study_.new_rows()[0].point) return;
    const std::vector<const Column*> columns = fitted.model->design.frame->predictor_columns();
    for (std::size_t j = 0; j < columns.size(); ++j)
      place.push_back({columns[j]->name, study_.new_rows()[0].cells[j]});
    const Frame& frame = *fitted.model->design.frame;
    const Point point = study_.new_rows()[0].point.value_or(Point{});
    for (const Column* column : frame.columns_only_of_weights()) {
      if (point.values.contains(column))
        weight.push_back({column->name, point.values.at(column).text});
    }
    if (const std::optional<double> stated = study_.request().new_weight;
        stated && !frame.weight_at(point))
      weight = {{"w₀", numeral_of(*stated, "g15")}};
  }

  SolvedStep shown(const QuantityId& id) override {
    return {explain(elided_, {.steps = {id}}).steps[0]};
  }

  bool has_plain_meaning(std::size_t term) const override {
    return std::ranges::any_of(study_.report().meanings.of_terms, [&](const Meaning& meaning) {
      return meaning.term == term && meaning.where.empty() && meaning.moves.size() == 1 &&
             meaning.moves[0].by != Stride::group;
    });
  }

 private:
  Step worked(const QuantityId& id) override {
    const bool is_from_program =
        in_full_.plan.shape == Shape::matrix && is_one_of(id, "estimate inverse newLeverage");
    return is_from_program ? Step{explain(in_full_, {.values = {id}}).values[0]}
                           : explain(in_full_, {.steps = {id}}).steps[0];
  }

  Study study_;
  Working in_full_;
  Working elided_;
};

class GivenFigures : public Figures {
 public:
  GivenFigures(GivenRequest request, const std::string& at) {
    for (const std::string_view part : words_of(at, ",")) {
      const std::size_t equals = part.find('=');
      const std::string_view usual = place.empty() ? "x" : "y";
      place.push_back(
          {std::string(equals == std::string_view::npos ? usual : trimmed(part.substr(0, equals))),
           std::string(trimmed(part.substr(equals + 1)))});
      request.text += "\n" + place.back().name + "=" + place.back().text;
    }
    problem_ = read_problem(request, statements_);
  }

  SolvedStep shown(const QuantityId& id) override { return step_in(*problem_, statements_, id); }

  std::string numbered(const std::string& name) const override {
    for (const std::vector<Stated>* facts : {&statements_.printed, &statements_.typed}) {
      for (const auto& [fact, label] : *facts) {
        if (fact.starts_with("term[") && name.ends_with("[" + label + "]"))
          return name.substr(0, name.size() - label.size() - 2) + fact.substr(4);
      }
    }
    return name;
  }

  std::optional<Range> allowed(const QuantityId& id) const override {
    return allowed_by_rounding(problem_->derivation, id);
  }

  bool has_plain_meaning(std::size_t term) const override {
    const auto is_tied = [](const Stated& stated) {
      return stated.name.starts_with("term[") && stated.name != "term[0]" &&
             !is_plain_label(stated.text);
    };
    return term > 0 &&
           (problem_->setup.is_line() || (std::ranges::none_of(statements_.printed, is_tied) &&
                                          std::ranges::none_of(statements_.typed, is_tied)));
  }

 private:
  Step worked(const QuantityId& id) override { return derived_step(problem_->derivation, id); }

  Statements statements_;
  std::unique_ptr<const GivenProblem> problem_;
};

}  // namespace

const Step& Figures::kept(const QuantityId& id) {
  const auto found = steps_.find(id);
  return found != steps_.end() ? found->second : steps_[id] = worked(id);
}

StepOf Figures::steps() {
  return [this](const QuantityId& id) { return kept(id); };
}

std::optional<Wide> Figures::value_of(const QuantityId& id) {
  const Figure& figure = kept(id).result.value;
  return figure.reason() ? std::nullopt : std::optional(figure.value());
}

std::unique_ptr<Figures> figures_of(const FittedProblem& fitted, const std::string& at,
                                    Method method) {
  return std::make_unique<FitFigures>(fitted, at, method);
}

std::unique_ptr<Figures> figures_of(const GivenRequest& given, const std::string& at) {
  return std::make_unique<GivenFigures>(given, at);
}

}  // namespace sumsq
