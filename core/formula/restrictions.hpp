// Parses hypotheses such as "b1 = b2" or "H0: β₁ = 0" into linear restrictions on coefficients.
#pragma once

#include <boost/describe/enum.hpp>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/formula/syntax.hpp"
#include "core/numeric/wide.hpp"
#include "core/reading.hpp"

namespace sumsq {

/// The direction of the alternative hypothesis: ≠, > or <.
BOOST_DEFINE_ENUM_CLASS(Alternative, two_sided, greater, less)

/// A linear restriction on the coefficients β, which states that Σ multiples[j] × β[j] = value.
struct Restriction {
  std::vector<Wide> multiples;
  Wide value;
  /// The direction of the alternative hypothesis. It is empty if the text gives only an equality.
  std::optional<Alternative> alternative;
};

/// What the parser needs to know to interpret the names and numbers in a typed hypothesis.
struct HypothesisContext {
  /// The names of the model's coefficients, in order.
  std::vector<std::string> names;
  Numbering numbering;
  std::optional<DecimalMark> data_mark;
  std::optional<DecimalMark> usual_mark;
  /// Maps other names for coefficients, such as a textbook's a and b, to indexes into `names`.
  std::map<std::string, std::size_t> aliases;
};

/// Says whether a piece of text is labelled as the null hypothesis, the alternative, or neither.
enum class Role { unsaid, null, alternative };

/// A label such as "H0:" or "H₁:", with its byte range in the text. The label "Hypothesis:" has the
/// role `unsaid`.
struct HypothesisLabel {
  Role role;
  std::size_t start;
  std::size_t end;
};

/// Finds the first label such as "H0:" in the text. A label that also occurs inside the name of a
/// coefficient is ignored.
std::optional<HypothesisLabel> find_label(std::string_view text, const HypothesisContext& context);

/// Parses a hypothesis into linear restrictions. Both fitted models and exercises without data use
/// this parser. It accepts forms such as "a = b", "x > 1", "2*a + b = 3, c = 0" and
/// "H0: β₁ = 0, H1: β₁ > 0". Spaces and backticks in a name are ignored. An expression with no
/// relation, such as "a - b", is tested against 0.
std::vector<Restriction> read_restrictions(std::string_view text, const HypothesisContext& context);

}  // namespace sumsq
