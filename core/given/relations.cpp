#include "core/given/relations.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <utility>

#include "core/steps/names.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

class Relations {
 public:
  /// Adds the equations in `lines`, one per line, if `holds` is true. A line that starts with ~ is
  /// a shortcut formula, and each # is replaced by `term`.
  void add(bool holds, std::string_view lines, std::size_t term = 0) {
    for (std::string_view line : words_of(holds ? lines : "", "\n")) {
      const bool is_shortcut = take_prefix(line, "~ ");
      std::string text;
      for (const char c : line) text += c == '#' ? std::to_string(term) : std::string(1, c);
      all.push_back(parse_equation(text));
      all.back().is_shortcut = is_shortcut;
    }
  }

  std::vector<Equation> all;
};

std::string prediction_for(const Setup& setup) {
  std::string sum = setup.premises.intercept ? "b0" : "";
  for (std::size_t j = 1; j <= setup.terms; ++j) {
    const std::string index = std::to_string(j);
    sum.append(sum.empty() ? "b" : " + b").append(index).append(" * x").append(index);
  }
  return "prediction = " + sum;
}

// Adds the equations for an ANOVA table that has a row for each term, as R prints it.
void add_sources(const Premises& premises, Relations& relations) {
  std::string sums = "ssModel = termSs1";
  std::string counts = "dfModel = termDf1";
  for (std::size_t j = 1; j <= premises.last_of(kinds_of_sources); ++j) {
    relations.add(true, R"(
        termMs# = termSs# / termDf#
        termF# = termMs# / msResidual
        termP# = fTail(termF#, termDf#, dfResidual))",
                  j);
    if (j > 1) sums += " + termSs" + std::to_string(j);
    if (j > 1) counts += " + termDf" + std::to_string(j);
  }
  relations.add(premises.sources_add_up, sums + "\n" + counts);
}

// Adds the equations for figures that only some programs print, if the printout mentions them.
void add_printed_figures(const Setup& setup, Relations& relations) {
  const Premises& premises = setup.premises;
  relations.add(premises.mentions("msTotal"), "msTotal = ssTotal / dfTotal");
  relations.add(premises.mentions("multipleR"), "multipleR = sqrt(rSquared)");
  relations.add(premises.mentions("coefficientOfVariation"),
                "coefficientOfVariation = 100 * sigma / meanY");
  relations.add(premises.mentions("standardizedEstimate") && setup.is_line(),
                "~ standardizedEstimate1 = r");
  const bool has_criteria = premises.mentions(
      "aicWithoutSigma bicWithoutSigma hannanQuinn aicPerRow bicPerRow hannanQuinnPerRow");
  relations.add(has_criteria, R"(
      aicWithoutSigma = 2 * (n - dfResidual) - 2 * logLik
      bicWithoutSigma = log(n) * (n - dfResidual) - 2 * logLik
      hannanQuinn = 2 * log(log(n)) * (n - dfResidual) - 2 * logLik
      aicPerRow = aicWithoutSigma / n
      bicPerRow = bicWithoutSigma / n
      hannanQuinnPerRow = hannanQuinn / n)");
}

void add_tests(const Premises& premises, Relations& relations) {
  constexpr std::array by_alternative{
      "claimP# = tTail(claimT#, dfResidual)\n claimCritical = tCritical(level, dfResidual)",
      "claimP# = tAbove(claimT#, dfResidual)\n claimCritical = tQuantile(level, dfResidual)",
      "claimP# = tBelow(claimT#, dfResidual)\n claimCritical = tQuantile(1 - level, dfResidual)"};
  std::set<std::size_t> tested;
  for (const QuantityId& id : premises.mentioned) {
    if (!is_one_of(id, "claimedValue") || !tested.insert(id.term).second) continue;
    relations.add(premises.claims_zero, "claimT# = t#", id.term);
    relations.add(true, "claimT# = (b# - claimedValue#) / se#", id.term);
    relations.add(true, by_alternative.at(std::to_underlying(premises.alternative)), id.term);
  }
  relations.add(premises.mentions("smallerSs smallerRSquared smallerDf testDf testSs testF"), R"(
      testDf = smallerDf - dfResidual
      testSs = smallerSs - ssResidual
      testF = (testSs / testDf) / (ssResidual / dfResidual)
      ~ testF = ((rSquared - smallerRSquared) / testDf) / ((1 - rSquared) / dfResidual)
      smallerRSquared = 1 - smallerSs / ssTotal
      testP = fTail(testF, testDf, dfResidual)
      testCritical = fQuantile(level, testDf, dfResidual))");
}

}  // namespace

std::size_t Premises::last_of(KindNames kinds) const {
  std::size_t last = 0;
  for (const QuantityId& id : mentioned) last = std::max(last, is_one_of(id, kinds) ? id.term : 0);
  return last;
}

bool Premises::mentions(KindNames kinds) const {
  return std::ranges::any_of(mentioned, [&](const QuantityId& id) { return is_one_of(id, kinds); });
}

std::vector<Equation> relations_for(const Setup& setup) {
  const bool intercept = setup.premises.intercept;
  const bool weighted = setup.premises.weighted;
  const bool classical = !setup.premises.robust;
  const bool line = setup.is_line();
  const bool plain = intercept && !weighted;
  const std::size_t first = intercept ? 0 : 1;
  Relations relations;
  relations.add(setup.implies_line, "dfModel = 1");
  add_sources(setup.premises, relations);
  relations.add(true, "ssTotal = ssModel + ssResidual");
  relations.add(setup.premises.mentions("varianceX"), "sdX = sqrt(varianceX)");
  relations.add(setup.premises.mentions("varianceY"), "sdY = sqrt(varianceY)");
  relations.add(setup.premises.mentions("covarianceXY"), R"(
      ~ b1 = covarianceXY / sdX^2
      ~ r = covarianceXY / (sdX * sdY)
      covarianceXY = sxy / (n - 1))");
  relations.add(line, "meanX = sumX / n");
  relations.add(plain, "meanY = sumY / n");
  relations.add(line, R"(
      sxx = sumXX - sumX^2 / n
      sxy = sumXY - sumX * sumY / n
      sdX = sqrt(sxx / (n - 1)))");
  relations.add(plain, R"(
      syy = sumYY - sumY^2 / n
      sdY = sqrt(syy / (n - 1)))");
  relations.add(line, R"(
      b1 = sxy / sxx
      ~ b1 = r * (sdY / sdX)
      b0 = meanY - b1 * meanX
      r = sxy / sqrt(sxx * syy))");
  relations.add(plain, "ssTotal = syy");
  relations.add(line, "~ ssModel = b1 * sxy");
  relations.add(true, "rSquared = ssModel / ssTotal");
  relations.add(intercept && setup.predictors == 1, "~ rSquared = r^2");
  relations.add(setup.premises.sign > 0, "~ r = sqrt(rSquared)");
  relations.add(setup.premises.sign < 0, "~ r = -sqrt(rSquared)");
  relations.add(intercept && setup.predictors > 1, "r = sqrt(rSquared)");
  relations.add(intercept, R"(
      dfResidual = n - dfModel - 1
      dfTotal = n - 1)");
  relations.add(!intercept, R"(
      dfResidual = n - dfModel
      dfTotal = n)");
  relations.add(true, R"(
      ~ dfTotal = dfModel + dfResidual
      msModel = ssModel / dfModel
      msResidual = ssResidual / dfResidual
      sigma = sqrt(msResidual)
      adjRSquared = 1 - (1 - rSquared) * dfTotal / dfResidual
      f = msModel / msResidual
      p = fTail(f, dfModel, dfResidual)
      critical = tCritical(level, dfResidual))");
  relations.add(line && classical, R"(
      se1 = sigma / sqrt(sxx)
      se0 = sigma * sqrt(1 / n + meanX^2 / sxx))");
  for (std::size_t j = first; j <= setup.terms; ++j) {
    relations.add(true, R"(
        t# = b# / se#
        lower# = b# - critical * se#
        upper# = b# + critical * se#
        ~ b# = (lower# + upper#) / 2)",
                  j);
  }
  relations.add(true, R"(
      rSquared = 1 - ssResidual / ssTotal
      adjRSquared = 1 - msResidual / (ssTotal / dfTotal))");
  relations.add(line, R"(
      ~ ssModel = b1^2 * sxx
      ~ ssModel = sxy^2 / sxx
      ~ b1 = r * sqrt(syy / sxx))");
  relations.add(line && classical, "~ t1 = r * sqrt(dfResidual / (1 - r^2))");
  relations.add(setup.predictors == 1 && classical, "~ f = t1^2");
  relations.add(true, R"(
      ~ f = (rSquared / dfModel) / ((1 - rSquared) / dfResidual)
      ~ rSquared = dfModel * f / (dfModel * f + dfResidual))");
  // A p-value has few digits, so its equations come late, and t is derived from it only as a last
  // resort.
  for (std::size_t j = first; j <= setup.terms; ++j)
    relations.add(true, "p# = tTail(t#, dfResidual)", j);
  relations.add(setup.predictors == 1 && classical, "~ p = p1");
  relations.add(setup.predicts && setup.predictors == setup.terms, prediction_for(setup));
  relations.add(setup.predicts && line, "newLeverage = 1 / n + (x1 - meanX)^2 / sxx");
  relations.add(setup.predicts && !weighted, R"(
      meanLower = prediction - critical * sigma * sqrt(newLeverage)
      meanUpper = prediction + critical * sigma * sqrt(newLeverage)
      newLower = prediction - critical * sigma * sqrt(1 + newLeverage)
      newUpper = prediction + critical * sigma * sqrt(1 + newLeverage))");
  relations.add(!weighted, R"(
      logLik = -(n / 2) * (log(2 * pi * ssResidual / n) + 1)
      aic = 2 * (n - dfResidual + 1) - 2 * logLik
      bic = log(n) * (n - dfResidual + 1) - 2 * logLik)");
  relations.add(setup.premises.mentions("newY newResidual"), "newResidual = newY - prediction");
  add_printed_figures(setup, relations);
  add_tests(setup.premises, relations);
  return relations.all;
}

}  // namespace sumsq
