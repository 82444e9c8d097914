// Any formula is either fitted or refused, and the text that we print for one means the same.
#include <cstdint>
#include <cstdlib>

#include "core/design/lookup.hpp"
#include "core/inference/report.hpp"
#include "core/table/read.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace sumsq;
  static const Table table = read_table(
      "y,a,b,my c,g\n1.5,1,-2,1e150,u\n2,2,0,3,v\n4,3,NA,1e-150,u\n3,4,0.1,7,w\n9,5,2,7,v\n");
  static const ColumnNames names = formula_names(table);
  try {
    const Formula formula = read_formula(std::string(data, data + size), names);
    if (read_formula(formula.text, names).terms != formula.terms) std::abort();
    // Fitting a huge model is slow under sanitizers, and finds nothing that a small one would not.
    if (formula.terms.size() < 20) make_report(Model(table, formula), 0.95);
  } catch (const Refusal&) {
    return 0;
  }
  return 0;
}
