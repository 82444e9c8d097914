// The list of the core's operations, with helpers for reflection. The bindings and the TypeScript
// declarations are both generated from this list, so they cannot disagree.
#pragma once

#include <boost/describe/enum_to_string.hpp>
#include <boost/pfr/core.hpp>
#include <boost/pfr/core_name.hpp>
#include <string>
#include <string_view>
#include <type_traits>

#include "core/exercise/made_up_problem.hpp"
#include "core/exercise/marking.hpp"
#include "core/workspace.hpp"

namespace sumsq::wasm {

/// Calls `visit(name, function)` for each operation that is needed to show a first fit. All code
/// that these operations can reach goes into core.wasm, the first download.
template <class Visit>
void each_first_operation(Visit visit) {
  visit("read", &Workspace::read);
  visit("carry", &Workspace::carry);
  visit("outline", &Workspace::outline);
  visit("fit", &Workspace::fit);
  visit("rows", &Workspace::rows);
  visit("totals", &Workspace::totals);
  visit("scatter", &Workspace::scatter);
  visit("curves", &Workspace::curves);
  visit("plan", &Workspace::plan);
}

/// Calls `visit(name, function)` for each remaining operation. Their code goes into later.wasm,
/// which is downloaded when one of them is first needed.
template <class Visit>
void each_later_operation(Visit visit) {
  visit("anova", &Workspace::anova);
  visit("termsInOrder", &Workspace::terms_in_order);
  visit("checks", &Workspace::checks);
  visit("spread", &Workspace::spread);
  visit("spreads", &Workspace::spreads);
  visit("unusual", &Workspace::unusual);
  visit("boxCox", &Workspace::box_cox);
  visit("residualHistogram", &Workspace::residual_histogram);
  visit("influence", &Workspace::influence);
  visit("dfbetas", &Workspace::dfbetas);
  visit("rowValues", &Workspace::row_values);
  visit("measures", &Workspace::measures);
  visit("tableTests", &Workspace::table_tests);
  visit("jointIntervals", &Workspace::joint_intervals);
  visit("bands", &Workspace::bands);
  visit("ownCurves", &Workspace::own_curves);
  visit("ownUnits", &Workspace::own_units);
  visit("calibration", &Workspace::calibration);
  visit("inverse", &Workspace::inverse);
  visit("families", &Workspace::families);
  visit("selection", &Workspace::selection);
  visit("describe", &Workspace::describe);
  visit("pairs", &Workspace::pairs);
  visit("auxiliary", &Workspace::auxiliary);
  visit("cells", &Workspace::cells);
  visit("edit", &Workspace::edit);
  visit("paste", &Workspace::paste);
  visit("widen", &Workspace::widen);
  visit("plot", &Workspace::plot);
  visit("predictions", &Workspace::predictions);
  visit("hypothesis", &Workspace::hypothesis);
  visit("comparison", &Workspace::comparison);
  visit("lackOfFit", &Workspace::lack_of_fit);
  visit("explain", &Workspace::explain);
  visit("surface", &Workspace::surface);
  visit("trial", &Workspace::trial);
  visit("trialRows", &Workspace::trial_rows);
  visit("moved", &Workspace::moved);
  visit("turned", &Workspace::turned);
  visit("profiles", &Workspace::profiles);
  visit("reproduction", &Workspace::reproduction);
  visit("columns", &Workspace::columns);
  visit("find", &Workspace::find);
  visit("check", &Workspace::check);
  visit("printout", &Workspace::printout);
  // The next operations are free functions, because they do not use the workspace's table.
  visit("recognise", &recognise);
  visit("explainGiven", &explain_given);
  visit("solve", &solve);
  visit("checkGiven", &check_given);
  visit("practice", &make_up_problem);
  visit("bareProblemData", &problem_data_for_students);
  visit("offer", &offer_questions);
  visit("pose", &pose_variant);
  visit("explainVariant", &explain_variant);
  visit("mark", &mark_answer);
  // The next operations run simulations from the fitted model.
  visit("simulate", &Workspace::simulate);
  visit("simulationPicture", &Workspace::simulation_picture);
  visit("sample", &Workspace::sample);
  visit("sampleAsData", &Workspace::sample_as_data);
}

/// The request and reply types of an operation. `Request` is void if it takes no argument.
template <class Member>
struct Signature;
template <class Result, class Argument>
struct Signature<Result (Workspace::*)(Argument)> {
  using Reply = Result;
  using Request = std::remove_cvref_t<Argument>;
};
template <class Result, class Argument>
struct Signature<Result (Workspace::*)(Argument) const>
    : Signature<Result (Workspace::*)(Argument)> {};
template <class Result, class Argument>
struct Signature<Result (*)(Argument)> : Signature<Result (Workspace::*)(Argument)> {};
template <class Result>
struct Signature<Result (Workspace::*)() const> {
  using Reply = Result;
  using Request = void;
};

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

/// A struct with a static `code`, which JavaScript uses to tell the members of a variant apart.
template <class T>
concept Coded = requires { std::string_view(T::code); };

inline std::string camel_case(std::string_view name) {
  std::string result;
  for (std::size_t i = 0; i < name.size(); ++i) {
    // A Roman numeral is capitalised in full, so type_iii becomes typeIII.
    const bool in_numeral = name.starts_with("type_i") && i > 5;
    result += name[i] == '_' || in_numeral
                  ? static_cast<char>(name[in_numeral ? i : ++i] - 'a' + 'A')
                  : name[i];
  }
  return result;
}

}  // namespace sumsq::wasm
