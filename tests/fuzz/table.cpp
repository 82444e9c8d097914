// Any bytes are either read or refused. The first byte picks overrides.
#include <cstdint>
#include <cstdlib>

#include "core/design/default_model.hpp"
#include "core/table/edit.hpp"
#include "core/table/grid.hpp"
#include "core/table/read.hpp"

namespace {

sumsq::ReadOptions overrides(std::uint8_t byte) {
  using namespace sumsq;
  ReadOptions options;
  const bool yes = byte / 16 % 2 == 1;
  const unsigned choice = byte % 16;
  if (choice == 1) options.delimiter = static_cast<Delimiter>(byte / 16 % 7);
  if (choice == 2) options.header = yes;
  if (choice == 3) options.transposed = yes;
  if (choice == 4) options.totals = yes;
  if (choice == 5) options.skip = byte / 16;
  if (choice == 6) options.decimal_mark = yes ? DecimalMark::comma : DecimalMark::point;
  if (choice == 7) options.shape = static_cast<DataShape>(byte / 16 % 3);
  if (choice == 8) options.header_row = byte / 16;
  if (choice == 9) options.first_row = byte / 16;
  if (choice == 10) options.last_row = byte / 16;
  if (choice == 11) (yes ? options.notes : options.blocks) = false;
  if (choice == 12) options.usual_mark = yes ? DecimalMark::comma : DecimalMark::point;
  if (choice == 13) options.types = {{{"x", static_cast<ColumnType>(byte / 16 % 4)}}};
  if (choice == 14) options = {.header_row = 2, .first_row = byte / 16, .last_row = 6};
  if (choice == 15) (yes ? options.take : options.leave) = std::vector<std::size_t>{byte / 32U};
  if (byte == 0x10) options.thousands = true;
  if (byte == 0x20) options.accepted = true;
  return options;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace sumsq;
  if (size == 0) return 0;
  const bool yes = data[0] / 16 % 2 == 1;
  const ReadOptions options = overrides(data[0]);
  try {
    const Table table = read_table(std::string(data + 1, data + size), options);
    for (const Column& column : table.columns) {
      if (column.numbers.values().size() != table.rows()) std::abort();
    }
    grid_cells(table, {0, 20, 0, 20});
    const std::vector<CellEdit> cells{{table.columns.back().name, "1.5", true}};
    edited_text(table, {yes ? 1 : table.rows() + 1, cells});
    default_model(table);
  } catch (const Refusal&) {
    return 0;
  }
  return 0;
}
