#include <format>

#include "tests/core/table/dump.hpp"

namespace sumsq::test {
namespace {

constexpr const char* in_python =
    "df = pd.DataFrame({{'h': [2, 3, 5], 's': [55, 61, 64]}})\n{}\nsmf.ols('s ~ h', "
    "data=df).fit()\n{}";
constexpr const char* in_lists = "h = [2, 3, 5]; s = [55, 61, 64]\n{}\nstats.linregress(h, s)\n{}";
constexpr const char* in_r =
    "df <- data.frame(h = c(2, 3, 5), s = c(55, 61, 64))\n{}\nlm(s ~ h, df)\n{}";

void check_change(std::string_view script, std::string_view change) {
  const std::string_view nothing;
  CHECK(refusal_of<issue::UnreadCode>(std::vformat(script, std::make_format_args(change, nothing)))
            .line == 2);
  expect_reading(std::vformat(script, std::make_format_args(nothing, change)),
                 "h: 2 3 5 | s: 55 61 64");
}

TEST_CASE(
    "a statement that may change the data is refused before the model, and ignored after it") {
  for (const char* change :
       {"df.loc[2, 's'] = 6", "df.iloc[0, 1] += 1", "df.s = df.s * 2", "df.dropna(inplace=True)",
        "df = df.query('h > 2')", "del df['h']", "clean(df)", "df.update(other)",
        "df = pd.DataFrame({'h': [2, 3, 5], 's': [55, 61, 64]}).drop(1)"})
    check_change(in_python, change);
  for (const char* change : {"s.sort()", "np.random.shuffle(s)", "z = s; z[0] = 1",
                             "last = s.pop()", "for i in range(3): s[i] -= 1"})
    check_change(in_lists, change);
  for (const char* change :
       {"df$s[2] <- 6", "df[df$h > 2, 's'] <- NA", "names(df) <- c('s', 'h')",
        "df %<>% filter(h > 2)", "subset(df, h > 2) -> df", "setDT(df)[h == 2, s := 0]",
        "df <- data.frame(df[-1, ])", "for (i in 1:3) { df$s[i] <- 0 }"})
    check_change(in_r, change);
}

TEST_CASE("statements that only look at the data do no harm") {
  const std::string_view nothing;
  const auto check = [&](std::string_view script, std::string_view statement) {
    CHECK(fit(std::vformat(script, std::make_format_args(statement, nothing))).formula == "s ~ h");
  };
  for (const char* statement :
       {"print(df.head())", "df.plot.scatter('h', 's')", "df['z'] = df.h * 2", "df"})
    check(in_python, statement);
  for (const char* statement : {"plot(df$h, df$s, xlim = c(0, 9))", "m <- mean(df$s)", "df$h == 2",
                                "set.seed(1)", "Now we find the best fit (a line) for df."})
    check(in_r, statement);
}

TEST_CASE("data that are changed on their way into the model are not fitted by it") {
  const std::string data = "d <- data.frame(h = c(2, 3, 5, 6), s = c(55, 61, 64, 70))\n";
  for (const char* model : {"d |> subset(h < 6) |> lm(s ~ h, data = _)",
                            "m <- d %>%\n  mutate(s = log(s)) %>%\n  lm(s ~ h, data = .)",
                            "d %>% head %>% lm(s ~ h, data = .)", "with(d[-1, ], lm(s ~ h))",
                            "by(d, d$h > 3, function(d) lm(s ~ h, d))"}) {
    INFO(model);
    CHECK(refusal<issue::UnreadModel>([&] { fit(data + model); }).line > 1);
  }
  for (const char* model :
       {"with(d, lm(s ~ h))", "plot(d)\nsummary(lm(s ~ h, d))", "lm(s ~ h, d) |> summary()"})
    CHECK(fit(data + model).formula == "s ~ h");
}

TEST_CASE("a table that a script changes before its model is not fitted by that model") {
  for (const char* script :
       {"d <- read.table(header=TRUE, text=\"\ns h\n3 1\n5 2\n4 4\n\")\nd$s[1] <- 9\nlm(s ~ h, d)",
        "input s h\n3 1\n5 2\n4 4\nend\nlist\nreplace s = 9 in 1\nregress s h"})
    CHECK(refusal<issue::UnreadModel>([&] { fit(script); }).line == 7);
}

}  // namespace
}  // namespace sumsq::test
