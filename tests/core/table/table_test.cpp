#include "core/table/table.hpp"

#include "tests/core/support.hpp"

namespace sumsq::test {
namespace {

using Names = std::vector<std::string>;

TEST_CASE("commas, tabs, quotes and every line end give the same table") {
  for (const char* text : {"a,b\n1,2\n3,4", "a\tb\r\n1\t2\r\n3\t4\r\n", "a,b\r1,2\r3,4\r",
                           "\xEF\xBB\xBF\"a\", \"b\"\n 1 , \"2\"\n\n3,4\n,\n"}) {
    INFO(text);
    const Table table = read_table(text);
    CHECK(table.names() == Names{"a", "b"});
    REQUIRE(table.rows() == 2);
    CHECK(table.columns[0].numbers.values()[1] == 3);
    CHECK(table.columns[1].numbers.values()[0] == 2);
  }
}

TEST_CASE("every column gets a name of its own") {
  CHECK(read_table("1,2\n3,4").names() == Names{"x", "y"});
  CHECK(read_table("1,2,3\n3,4,5").names() == Names{"V1", "V2", "V3"});
  CHECK(read_table("a,a,\"b,\"\"c\"\"\"\n1,2,3").names() == Names{"a", "a.1", "b,\"c\""});
}

TEST_CASE("a column keeps its earlier decimals when a later cell leaves their grid") {
  const Table table = read_table("a,b\n0.1,1\n1e30,2\n");
  // 0.1 − double(0.1), in rational arithmetic.
  CHECK(close(table.columns[0].numbers.precise(0).lo, -5.551115123125783e-18));
}

TEST_CASE("broken tables are refused with their line") {
  const auto ragged = refusal<issue::RaggedRow>([] { read_table("a,b\n1,2\n\n3,4,5\n6,7\n"); });
  CHECK(ragged.line == 4);
  CHECK(ragged.found == 3);
  CHECK(refusal<issue::UnclosedQuote>([] { read_table("a,b\n1,2\n\"3,4\n"); }).line == 3);
  refusal<issue::NoData>([] { read_table(" \n\n"); });
  refusal<issue::NoData>([] { read_table("a,b\n"); });
}

}  // namespace
}  // namespace sumsq::test
