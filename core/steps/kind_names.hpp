// Lets the code test the kind of a quantity by name, with the spelling checked by the compiler.
#pragma once

#include <algorithm>
#include <string_view>

namespace sumsq {

/// The names that a `KindNames` may contain, each with a space on either side. Kinds register
/// themselves at start-up, so the compiler cannot see them. A test checks that each name here
/// belongs to a kind.
inline constexpr std::string_view testable_kinds =
    " adjRSquared aic aicPerRow aicWithoutSigma autocorrelation bic bicPerRow bicWithoutSigma "
    "claimedValue claimP claimT coefficientOfVariation covarianceXY critical crossing "
    "crossingLower crossingUpper curveElasticity dfModel dfResidual dfTotal dropped durbinWatson "
    "durbinWatsonP elasticity estimate f hannanQuinn hannanQuinnPerRow identity inverse level "
    "logLik lower meanApproximationError meanLower meanStdError meanUpper meanX meanY msModel "
    "msResidual msTotal multipleR n newLeverage newLower newResidual newStdError newUpper newX "
    "newY ownApproximationError p pOfF press r residual rSquared rSquaredFromResidual sdX sdY "
    "sigma slopeFromR smallerDf smallerRSquared smallerSs ssModel ssResidual ssTotal "
    "standardizedEstimate stdError sumX sumXX sumXY sumY sumYY sxx sxy syy t termDf termF termMs "
    "termP termSs testDf testF testP testSs tSquared upper varianceX varianceY ";

/// One or more names of kinds, separated by spaces, as in "meanX meanY". A name that is missing
/// from `testable_kinds` does not compile, so a typing slip cannot become a test that always fails.
struct KindNames {
  consteval KindNames(const char* names) : text(names) {
    for (std::string_view rest = text; !rest.empty();) {
      const std::string_view name = rest.substr(0, rest.find(' '));
      if (!is_testable(name)) name_is_not_in_testable_kinds();
      rest.remove_prefix(std::min(name.size() + 1, rest.size()));
    }
  }

  std::string_view text;

 private:
  static consteval bool is_testable(std::string_view name) {
    for (std::size_t at = testable_kinds.find(name); at != std::string_view::npos;
         at = testable_kinds.find(name, at + 1)) {
      if (testable_kinds[at - 1] == ' ' && testable_kinds[at + name.size()] == ' ') return true;
    }
    return false;
  }

  // This is called when a name is missing from `testable_kinds`. It is not constexpr, so the call
  // is a compile error, and the function's name in the message tells the programmer what is wrong.
  static void name_is_not_in_testable_kinds() {}
};

}  // namespace sumsq
