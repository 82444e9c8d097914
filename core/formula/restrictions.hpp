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

/// The alternative hypothesis.
BOOST_DEFINE_ENUM_CLASS(Alternative, two_sided, greater, less)

/// Σ multiples × coefficients = value.
struct Restriction {
  std::vector<Wide> multiples;
  Wide value;
  /// Empty if the text gives only an equality, and so leaves the alternative open.
  std::optional<Alternative> alternative;
};

/// What settles the meaning of a hypothesis.
struct HypothesisContext {
  std::vector<std::string> names;  // Of the coefficients.
  Numbering numbering;
  std::optional<DecimalMark> data_mark;
  std::optional<DecimalMark> usual_mark;
  /// Further names of coefficients, such as a book's a and b, with their places among `names`.
  std::map<std::string, std::size_t> aliases;
};

/// Which hypothesis a piece of text states.
enum class Role { unsaid, null, alternative };

/// A label such as "H0:" or "H₁:". The label "Hypothesis:" leaves the role unsaid.
struct HypothesisLabel {
  Role role;
  std::size_t start;
  std::size_t end;
};

/// The first label in the text that is not a part of some coefficient's name.
std::optional<HypothesisLabel> find_label(std::string_view text, const HypothesisContext& context);

/// The one parser of hypotheses, for a fit and for an exercise without data.
/// It reads "a = b", "x > 1", "2*a + b = 3, c = 0" or "H0: β₁ = 0, H1: β₁ > 0". Spaces and
/// backticks in a name do not matter, and a bare sum is tested against 0.
std::vector<Restriction> read_restrictions(std::string_view text, const HypothesisContext& context);

}  // namespace sumsq
