#include "core/design/default_model.hpp"

#include "core/table/read.hpp"
#include "tests/core/support.hpp"

namespace sumsq::test {
namespace {

std::string model_of(const std::string& text) { return default_model(read_table(text)).formula; }

TEST_CASE("the response is the column that is marked y") {
  const std::string rows = "\n31,2\n38,4\n37,5";
  CHECK(model_of("Sales (Y),Ads (X)" + rows) == "`Sales (Y)` ~ `Ads (X)`");
  CHECK(model_of("y = sales,ads" + rows) == "`y = sales` ~ ads");
  CHECK(model_of("sales,ads (x)" + rows) == "sales ~ `ads (x)`");
  CHECK(model_of("Доход у,Стаж х" + rows) == "`Доход у` ~ `Стаж х`");
  CHECK(model_of("y_i,x_i" + rows) == "y_i ~ x_i");
  CHECK(model_of("Sales,Ads\ny,x" + rows) == "y ~ x");
  CHECK(model_of("销售额y,广告费x" + rows) == "销售额y ~ 广告费x");
  CHECK(model_of("Age (y),Height" + rows) == "Height ~ `Age (y)`");
  CHECK(model_of("year,yield" + rows) == "yield ~ year");
  CHECK(fit("Sales (Y),Ads (X)" + rows, "y ~ x").formula == "`Sales (Y)` ~ `Ads (X)`");
}

TEST_CASE("row numbers and worked columns are passed over, and named") {
  const Report report = fit("Student,Hours,Score\n1,2,31\n2,4,38\n3,5,37\n4,7,49");
  CHECK(report.formula == "Score ~ Hours");
  const notice::ColumnsPassedOver passed = notices<notice::ColumnsPassedOver>(report.notices).at(0);
  CHECK(passed.columns == std::vector<std::string>{"Student"});
  CHECK(passed.formula == "Score ~ Student + Hours");

  CHECK(model_of("x,y,x²,y^2,xy\n2,3,4,9,6\n4,5,16,25,20\n5,9,25,81,45") == "y ~ x");
  CHECK(model_of("X,Y,X2,X*Y\n2,3,4,6\n4,5,16,20\n5,9,25,45") == "Y ~ X");
  CHECK(model_of("x,y,ŷ,y − ŷ\n2,3,2.4,0.6\n4,5,6.1,-1.1\n5,9,8.5,0.5") == "y ~ x");
  CHECK(model_of("age,cost,Predicted,Residual\n2,3,2.4,0.6\n4,5,6.1,-1.1\n5,9,8.5,0.5") ==
        "cost ~ age");
  CHECK(model_of("x,y,e\n2,3,0.6\n4,5,-1.1\n5,9,0.5") == "y ~ x");
  CHECK(model_of("h,s,student_id\n2,3,1041\n4,5,1007\n5,9,1250") == "s ~ h");
  CHECK(model_of("Run,h,s\n4,2,3\n5,4,5\n6,5,9") == "s ~ h");
  CHECK(model_of("x,y,z\n2,3,\n4,5,7\n5,9,\n6,9,") == "y ~ x");
}

TEST_CASE("columns that only look like those are kept") {
  CHECK(model_of("Week,Sales\n1,31\n2,38\n3,37") == "Sales ~ Week");
  CHECK(model_of("x1,x2,y\n1,5,31\n2,4,38\n3,9,37") == "y ~ x1 + x2");
  CHECK(model_of("dose,age,y\n1,5,31\n2,4,38\n3,9,37") == "y ~ dose + age");
  CHECK(model_of("acid,residual sugar,score\n7,2,5\n8,3,6\n6,9,4\n9,4,8") ==
        "score ~ acid + `residual sugar`");
  CHECK(model_of("x,x2,y\n2,4,31\n3,9,38\n5,25,37") == "y ~ x + x2");
  CHECK(model_of("y,x,x2\n31,2,7\n38,3,1\n37,5,4") == "y ~ x + x2");
  CHECK(model_of("area m²,rooms,rent\n50,2,7\n70,3,9\n65,2,8\n90,4,15") ==
        "rent ~ `area m²` + rooms");
}

TEST_CASE("a script's model is the model") {
  const std::string vectors = "sales = [31, 38, 37, 49]\nads = [2, 4, 5, 7]\n";
  CHECK(
      fit("sales <- c(31, 38, 37)\nads <- c(2, 4, 5)\nsummary(lm(sales ~\n  log(ads)))").formula ==
      "sales ~ log(ads)");
  CHECK(fit(vectors + "smf.ols('sales ~ ads', data=df).fit()").formula == "sales ~ ads");
  CHECK(fit(vectors + "b, a = np.polyfit(ads, sales, 1)").formula == "sales ~ ads");
  CHECK(fit(vectors + "r = stats.linregress(ads, sales)").formula == "sales ~ ads");
  CHECK(fit(vectors + "m = sm.OLS(sales, sm.add_constant(ads)).fit()").formula == "sales ~ ads");
  CHECK(fit(vectors + "sm.OLS(sales, ads).fit()").formula == "sales ~ 0 + ads");
  const std::string frame = "df = pd.DataFrame({'s': [3, 5, 4], 'h': [1, 2, 4], 'z': [7, 6, 9]})\n";
  CHECK(fit(frame + "X = df[['h']]\ny = df.s.values\nLinearRegression().fit(X, y)").formula ==
        "s ~ h");
  CHECK(
      fit("d <- read.table(header=TRUE, text=\"\ns h\n3 1\n5 2\n4 4\n\")\nlm(s ~ h, d)").formula ==
      "s ~ h");
  CHECK(fit("input s h\n3 1\n5 2\n4 4\nend\nregress s h").formula == "s ~ h");
  CHECK(
      fit("y <- c(1, 2, 4, 7)\ng <- factor(c(10, 5, 10, 5))\nlm(y ~ g)").categories.at(0).levels ==
      std::vector<std::string>{"5", "10"});
}

TEST_CASE("a script's model that cannot be followed is refused, and no other is fitted") {
  const std::string python = "x = np.array([2, 3, 5])\ny = np.array([6, 7, 9])\n";
  const std::string r = "d <- data.frame(x = c(2, 3, 5),\n y = c(6, 7, 9))\n";
  for (const std::string& script :
       {python + "LinearRegression().fit(np.log(x).reshape(-1, 1), y)",
        python + "LinearRegression(fit_intercept=False).fit(x, y)",
        python + "Ridge(alpha=10).fit(x, y)", python + "sm.OLS(y, x).fit(cov_type='HC3')",
        python + "np.polyfit(x, y, 1, w=x)", r + "e <- subset(d, x > 2)\nlm(y ~ x, data = e)",
        r + "e <- data.frame(x = c(1, 2, 3), y = c(3, 1, 4))\nlm(y ~ x, e)",
        r + "z <- log(d$y)\nlm(z ~ x, d)", r + "nls(y ~ a * x^b, d)"}) {
    INFO(script);
    CHECK(refusal<issue::UnreadModel>([&] { fit(script); }).line == 3);
    CHECK(fit(script, "y ~ x").summary.n == 3);
  }
}

}  // namespace
}  // namespace sumsq::test
