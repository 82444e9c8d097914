#include "core/printout/layouts.hpp"

#include <array>

namespace sumsq {
namespace {

constexpr PrintLayout textbook{Program::textbook, "", "i5", false, "", R"~(
Source·df{^df}·SS{^ss}·MS{^ms}·F{^f}·p{^p}·P-value{^p}·Degrees of freedom{^df}·Sums of Squares{^ss}
Mean Squares{^ms}·Mean Sum of Squares{^ms}·F ratio{^f}·F stat{^f}·F statistic{^f}·Prob{^p}
Prob > F{^p}·Prob > |t|{^p}·Significance{^p}·sum_sq{^ss}·mean_sq{^ms}
Coeff{^estimate}·SE{^stdError}·SE(Coeff){^stdError}·StDev{^stdError}·t{^t}·Lower{^lower}·Upper{^upper}
Сумма квадратов{^ss}·Число степеней свободы{^df}·Средний квадрат{^ms}·Коэффициент{^estimate}
平方和{^ss}·自由度{^df}·均方{^ms}·F 值{^f}·P 值{^p}·系数{^estimate}·t 值{^t}
Explained{>model}¦Unexplained{>residual}¦Errors{>residual}¦Totals{>total}¦C. Total{>total}
Остатки{>residual}¦Ошибка{>residual}¦Всего{>total}¦Общая{>total}¦Константа{>intercept}
回归{>model}¦误差{>residual}¦总和{>total}¦合计{>total}¦常数{>intercept}¦常量{>intercept}¦截距{>intercept}
Residual standard error: {sigma}¦R-sq(adjusted) = {adjRSquared}¦RSquare Adj {adjRSquared}
Root Mean Square Error {sigma}¦Mean of Response {meanY}¦Sample size {n}¦Number of observations {n}
s = {sigma} with {n} - {~other} = {dfResidual} degrees of freedom
Adjusted R2 {adjRSquared}¦adj. R-sq {adjRSquared}¦Residual Std. Error {sigma} (df = {dfResidual})
F Statistic {f} (df = {dfModel}; {dfResidual})
The standard errors are robust.{robust=yes}¦The fit is weighted.{weighted=yes}
)~"};

// R's layout is only for reading. lib/documents/r-summary.ts prints it, because R rounds a whole
// column of numbers at once.
constexpr PrintLayout r{Program::r, "", "i4", false, "", R"~(
Call:¦lm(formula = {response} ~ {rest}¦glm(formula = {rest}{foreign}¦Null deviance: {rest}{foreign}
Residuals:{listing}¦Weighted Residuals:{listing}{weighted=yes}¦Signif. codes: {rest}
Coefficients: ({~other} not defined because of singularities)
Coefficients ({rest} standard errors):{robust=yes}¦t test of coefficients:{robust=yes}
Estimate{^estimate}·Std. Error{^stdError}·t value{^t}·Pr(>|t|){^p}·z value{^z}·Pr(>|z|){^p}
(Intercept){>intercept}
Residual standard error: {sigma r4} on {dfResidual} degrees of freedom
({dropped} observations deleted due to missingness)
({dropped} observation deleted due to missingness)
Multiple R-squared: {rSquared}¦Adjusted R-squared: {adjRSquared}
F-statistic: {f r4} on {dfModel} and {dfResidual} DF¦p-value: {p}
Analysis of Variance Table¦Response: {response}¦Model {~other}: {rest} ~ {rest}
Df{^df}·Sum Sq{^ss z6}·Mean Sq{^ms z6}·F value{^f i5}·Pr(>F){^p}
Res.Df{^residualDf}·RSS{^residualSs i6}·Sum of Sq{^ss i6}
Residuals{>residual}
)~"};

constexpr PrintLayout excel{Program::excel, "en", "w11", false, R"~(
SUMMARY OUTPUT

Regression Statistics
Multiple R·{multipleR}
R Square·{rSquared}
Adjusted R Square·{adjRSquared w11!}
Standard Error·{sigma}
Observations·{n}

ANOVA
·df{^df}·SS{^ss}·MS{^ms}·F{^f}·Significance F{^p w11!}
Regression{>model}
Residual{>residual}
Total{>total}

·Coefficients{^estimate}·Standard Error{^stdError}·t Stat{^t}·P-value{^p}·Lower 95%{^lower}{level=0.95}·Upper 95%{^upper}{level=0.95}·Lower {level f1}%{^lower}·Upper {level f1}%{^upper}
Intercept{>intercept}
Intercept·0·#N/A·#N/A·#N/A{constant=no}
{>terms}
)~", R"~(
X Variable{>numbered}¦RESIDUAL OUTPUT{listing}{rest}¦PROBABILITY OUTPUT{listing}
)~"};

constexpr PrintLayout russian_excel{Program::excel, "ru", "w11", false, R"~(
ВЫВОД ИТОГОВ

Регрессионная статистика
Множественный R·{multipleR}
R-квадрат·{rSquared}
Нормированный R-квадрат·{adjRSquared w11!}
Стандартная ошибка·{sigma}
Наблюдения·{n}

Дисперсионный анализ
·df{^df}·SS{^ss}·MS{^ms}·F{^f}·Значимость F{^p w11!}
Регрессия{>model}
Остаток{>residual}
Итого{>total}

·Коэффициенты{^estimate}·Стандартная ошибка{^stdError}·t-статистика{^t}·P-Значение{^p}·Нижние 95%{^lower}{level=0.95}·Верхние 95%{^upper}{level=0.95}·Нижние {level f1}%{^lower}·Верхние {level f1}%{^upper}
Y-пересечение{>intercept}
Y-пересечение·0·#Н/Д·#Н/Д·#Н/Д{constant=no}
{>terms}
)~", R"~(
Переменная X{>numbered}¦ВЫВОД ОСТАТКА{listing}{rest}¦ВЫВОД ВЕРОЯТНОСТИ{listing}
)~"};

constexpr PrintLayout chinese_excel{Program::excel, "zh", "w11", false, R"~(
SUMMARY OUTPUT

回归统计
Multiple R·{multipleR}
R Square·{rSquared}
Adjusted R Square·{adjRSquared w11!}
标准误差·{sigma}
观测值·{n}

方差分析
·df{^df}·SS{^ss}·MS{^ms}·F{^f}·Significance F{^p w11!}
回归分析{>model}
残差{>residual}
总计{>total}

·Coefficients{^estimate}·标准误差{^stdError}·t Stat{^t}·P-value{^p}·Lower 95%{^lower}{level=0.95}·Upper 95%{^upper}{level=0.95}·下限 {level f1}%{^lower}·上限 {level f1}%{^upper}
Intercept{>intercept}
Intercept·0·#N/A·#N/A·#N/A{constant=no}
{>terms}
)~", ""};

constexpr PrintLayout spss{Program::spss, "", "f3", true, R"~(
Model Summary
Model·R{^=multipleR}·R Square{^=rSquared}·Adjusted R Square{^=adjRSquared}·Std. Error of the Estimate{^=sigma f5}
1{>figures}
a. Predictors: (Constant), {terms}{constant=yes}
a. Predictors: {terms}{constant=no}

ANOVA
Model··Sum of Squares{^ss}·df{^df}·Mean Square{^ms}·F{^f}·Sig.{^p}
1·Regression{>model}
·Residual{>residual}
·Total{>total}
{note}Linear Regression through the Origin{constant=no}

Coefficients
Model··Unstandardized Coefficients⏎B{^estimate}·Std. Error{^stdError}·Standardized Coefficients⏎Beta{^standardizedEstimate f3!}·t{^t}·Sig.{^p}
1·(Constant){>intercept}
·{>terms}
a. Dependent Variable: {response}
)~", R"~(
{note}Predictors: {rest}¦{note}Dependent Variable: {response}
{note}For regression through the origin {rest}{constant=no}
{note}This total sum of squares is not corrected {rest}{constant=no}
{note}Weighted Least Squares Regression {rest}{weighted=yes}
Confidence Interval for B⏎Lower Bound{^lower}·Upper Bound{^upper}·Unstandardized B{^estimate}
Coefficients Std. Error{^stdError}·Collinearity Statistics⏎Tolerance{^~overlap}·VIF{^~overlap}
Correlations⏎Zero-order{^~other}·Partial{^~other}·Part{^~other}·Durbin-Watson{^=durbinWatson}
Change Statistics⏎R Square Change{^~other}·F Change{^~other}·df1{^~other}·df2{^~other}·Sig. F Change{^~other}
Residuals Statistics{listing}
模型汇总¦模型摘要¦{note}预测变量: {rest}¦{note}因变量: {response}¦残差统计{rest}{listing}
R 方{^=rSquared}·调整 R 方{^=adjRSquared}·调整后 R 方{^=adjRSquared}·标准估计的误差{^=sigma}·标准估算的错误{^=sigma}
非标准化系数⏎B{^estimate}·未标准化系数⏎B{^estimate}·标准误差{^stdError}·标准错误{^stdError}·显著性{^p}
标准系数⏎试用版{^standardizedEstimate f3!}·标准系数⏎Beta{^standardizedEstimate f3!}·标准化系数⏎Beta{^standardizedEstimate f3!}
(常量){>intercept}
Сводка для модели¦{note}Предикторы: {rest}¦{note}Зависимая переменная: {response}
R-квадрат{^=rSquared}·Скорректированный R-квадрат{^=adjRSquared}·Стандартная ошибка оценки{^=sigma}
Нестандартизованные коэффициенты⏎B{^estimate}·Стандартизованные коэффициенты⏎Бета{^standardizedEstimate f3!}
Знач.{^p}·Значимость{^p}·ст.св.{^df}·т{^t}
(Константа){>intercept}
)~"};

constexpr PrintLayout minitab{Program::minitab, "", "f2", false, R"~(
Regression Analysis: {response} versus {terms}

The regression equation is
{equation i3}

Predictor·Coef{^estimate e4}·SE Coef{^stdError i4}·T{^t}·P{^p f3}
Constant{>intercept}
Noconstant{constant=no}
{>terms}

S = {sigma i6}¦R-Sq = {rSquared p1}¦R-Sq(adj) = {adjRSquared p1}

Analysis of Variance

Source·DF{^df}·SS{^ss e5}·MS{^ms e5}·F{^f}·P{^p f3}
Regression{>model}
Residual Error{>residual}
Total{>total}
)~", R"~(
Regression Equation¦Model Summary¦PRESS = {press}¦R-Sq(pred) = {~foresight}
Durbin-Watson statistic = {durbinWatson}¦Weighted analysis using weights in {rest}{weighted=yes}
Weights {rest}{weighted=yes}
Adj SS{^adjustedSs i5}·Adj MS{^ms i5}·Seq SS{^ss i5}·Seq MS{^ms i5}·Contribution{^~other}·F-Value{^f}
S{^=sigma i6}·R-sq{^=rSquared p2}·R-sq(adj){^=adjRSquared p2}·R-sq(pred){^~foresight}·PRESS{^=press}
AICc{^~other_definition}·BIC{^~other_definition}·T-Value{^t}·VIF{^~overlap}·CI{^lower}{^upper}
Error{>residual}¦Lack-of-Fit{>repeats}¦Pure Error{>repeats}
Unusual Observations{listing}¦Fits and Diagnostics for Unusual Observations{listing}
Predicted Values for New Observations{listing}¦Values of Predictors for New Observations{listing}
)~"};

constexpr PrintLayout stata{Program::stata, "", "w9", true, R"~(
Source |·SS{^ss w10}·df{^df}·MS{^ms w10}¦Number of obs·=·{n}
---+·---·---·---¦F({dfModel}, {dfResidual})·=·{f f2}
Model |{>model}¦Prob > F·=·{p f4}
Residual |{>residual}¦R-squared·=·{rSquared f4}
---+·---·---·---¦Adj R-squared·=·{adjRSquared f4}
Total |{>total ms}¦Root MSE·=·{sigma g5}

---
{response} |·Coefficient{^estimate}·Std. err.{^stdError}·t{^t f2}·P>|t|{^p f3}·[{level}% conf.{^lower}·interval]{^upper}
---+·---·---·---·---·---·---
 |{>terms}
_cons |{>intercept}
---
)~", R"~(
Coef.{^estimate}·z{^z}·P>|z|{^p}
Robust{robust=yes}¦Linear regression
(sum of wgt is {~other}){weighted=yes}¦Logistic regression {rest}{foreign}¦Probit regression {rest}{foreign}
)~"};

constexpr PrintLayout sas{Program::sas, "", "a5", false, R"~(
The REG Procedure
Model: MODEL1
Dependent Variable: {response}

Number of Observations Used·{n}

NOTE: No intercept in model. R-Square is redefined.{constant=no}
Analysis of Variance

Source·DF{^df}·Sum of⏎Squares{^ss}·Mean⏎Square{^ms}·F Value{^f f2}·Pr > F{^p b4}
Model{>model}
Error{>residual}
Corrected Total{>total}{constant=yes}
Uncorrected Total{>total}{constant=no}

Root MSE·{sigma}¦R-Square·{rSquared f4}
Dependent Mean·{meanY}¦Adj R-Sq·{adjRSquared f4}
Coeff Var·{coefficientOfVariation}

Parameter Estimates

Variable·DF{^df}·Parameter⏎Estimate{^estimate}·Standard⏎Error{^stdError}·t Value{^t f2}·Pr > |t|{^p b4}
Intercept{>intercept}
{>terms}
)~", R"~(
Number of Observations Read {~other}¦Number of Observations with Missing Values {dropped}
Weight: {rest}{weighted=yes}¦Intercept Intercept{>intercept}¦Output Statistics{listing}
Confidence Limits{^lower}{^upper}·Variance⏎Inflation{^~overlap}·Type I SS{^~other}·Type II SS{^~other}
)~"};

constexpr PrintLayout statsmodels{Program::statsmodels, "", "s3", false, R"~(
OLS Regression Results
===
Dep. Variable:·{response}¦R-squared:·{rSquared f3}{constant=yes}¦R-squared (uncentered):·{rSquared f3}{constant=no}
Model:·OLS¦Adj. R-squared:·{adjRSquared f3}{constant=yes}¦Adj. R-squared (uncentered):·{adjRSquared f3}{constant=no}
Method:·Least Squares¦F-statistic:·{f G4}
No. Observations:·{n}¦Prob (F-statistic):·{p G3}
Df Residuals:·{dfResidual}¦Log-Likelihood:·{logLik G5}
Df Model:·{dfModel}¦AIC:·{aicWithoutSigma G4}
Durbin-Watson:·{durbinWatson f3}¦BIC:·{bicWithoutSigma G4}
===
·coef{^estimate s4}·std err{^stdError}·t{^t}·P>|t|{^p f3}·[{tail}{^lower}·{1-tail}]{^upper}
---
Intercept{>intercept}
{>terms}
===
)~", R"~(
const{>intercept}¦WLS Regression Results{weighted=yes}¦Model: WLS¦Date: {rest}¦Time: {rest}
Covariance Type: nonrobust¦Covariance Type: {rest}{robust=yes}¦Cond. No. {~overlap}
Omnibus: {~normality}¦Prob(Omnibus): {~normality}¦Skew: {~normality}¦Kurtosis: {~normality}
Jarque-Bera (JB): {~normality}¦Prob(JB): {~normality}¦Notes:{listing}¦Warnings:{listing}
Logit Regression Results{foreign}¦Generalized Linear Model Regression Results{foreign}
)~"};

constexpr PrintLayout gretl{Program::gretl, "", "G7", false, R"~(
Model 1: OLS, using {n} observations
Dependent variable: {response}

·coefficient{^estimate G6}·std. error{^stdError G6}·t-ratio{^t G4}·p-value{^p q4}·{^stars}
---
const{>intercept}
{>terms}

Mean dependent var·{meanY}¦S.D. dependent var·{sdY}
Sum squared resid·{ssResidual}¦S.E. of regression·{sigma}
R-squared·{rSquared f6}{constant=yes}¦Adjusted R-squared·{adjRSquared f6!}¦Uncentered R-squared·{rSquared f6}{constant=no}
F({dfModel}, {dfResidual})·{f}¦P-value(F)·{p q6}
Log-likelihood·{logLik}¦Akaike criterion·{aicWithoutSigma}
Schwarz criterion·{bicWithoutSigma}¦Hannan-Quinn·{hannanQuinn}
)~", R"~(
Model {~other}: OLS, using observations {rest}¦Model {~other}: OLS, using {n} observations
Model {~other}: WLS, {rest}{weighted=yes}¦Missing or incomplete observations dropped: {dropped}
Heteroskedasticity-robust standard errors, {rest}{robust=yes}¦HAC standard errors, {rest}{robust=yes}
Centered R-squared {~other_definition}¦rho {~other}¦Durbin-Watson {durbinWatson}
Statistics based on the original data:{foreign}
Модель {~other}: МНК, использованы наблюдения {rest}¦Модель {~other}: ВМНК, {rest}{weighted=yes}
Зависимая переменная: {response}¦Робастные оценки стандартных ошибок {rest}{robust=yes}
Стандартные ошибки HAC, {rest}{robust=yes}¦Статистика, полученная по исходным данным:{foreign}
Коэффициент{^estimate G6}·Ст. ошибка{^stdError G6}·t-статистика{^t G4}·P-значение{^p q4}
Среднее зав. перемен {meanY}¦Ст. откл. зав. перемен {sdY}¦Сумма кв. остатков {ssResidual}
Ст. ошибка модели {sigma}¦R-квадрат {rSquared f6}¦Испр. R-квадрат {adjRSquared f6!}
Р-значение (F) {p q6}¦P-значение (F) {p q6}¦Лог. правдоподобие {logLik}¦Крит. Акаике {aicWithoutSigma}
Крит. Шварца {bicWithoutSigma}¦Крит. Хеннана-Куинна {hannanQuinn}¦Параметр rho {~other}
Стат. Дарбина-Вотсона {durbinWatson}
R^2 = {ssModel} / {ssTotal} = {rSquared}
F({dfModel}, {dfResidual}) = {msModel} / {msResidual} = {f} [p-value {p}]
)~"};

constexpr PrintLayout eviews{Program::eviews, "", "W8", false, R"~(
Dependent Variable: {response}
Method: Least Squares
Included observations: {n}
===
Variable·Coefficient{^estimate}·Std. Error{^stdError}·t-Statistic{^t}·Prob.{^p f4}
---
C{>intercept own}
{>terms}
===
R-squared·{rSquared W8!}¦Mean dependent var·{meanY}
Adjusted R-squared·{adjRSquared W8!}¦S.D. dependent var·{sdY}
S.E. of regression·{sigma}¦Akaike info criterion·{aicPerRow}
Sum squared resid·{ssResidual}¦Schwarz criterion·{bicPerRow}
Log likelihood·{logLik}¦Hannan-Quinn criter.·{hannanQuinnPerRow}
F-statistic·{f W8!}¦Durbin-Watson stat·{durbinWatson}
Prob(F-statistic)·{p f6!}
===
)~", R"~(
Sample: {rest}¦Sample (adjusted): {rest}¦Included observations: {n} after {rest}
White heteroskedasticity-consistent {rest}{robust=yes}¦Huber-White-Hinkley {rest}{robust=yes}
HAC standard errors & covariance {rest}{robust=yes}¦Newey-West HAC {rest}{robust=yes}
Wald F-statistic {~other_definition}¦Prob(Wald F-statistic) {~other_definition}
Method: ML {rest}{foreign}¦Method: Two-Stage Least Squares{foreign}¦Unweighted Statistics{foreign}
)~"};

constexpr PrintLayout ti84{Program::ti84, "", "g10", true, R"~(
LinRegTTest{dfModel=1}
y=a+bx{dfModel=1}
β≠0 and ρ≠0
t={t[1]}
p={p[1]}
df={dfResidual}
a={estimate[0]}
b={estimate[1]}
s={sigma}
r²={rSquared}
r={r}
)~", R"~(
PwrReg{foreign}¦ExpReg{foreign}¦LnReg{foreign}¦QuadReg{foreign}¦CubicReg{foreign}
LinReg{dfModel=1}¦LinReg(a+bx){dfModel=1}¦LinReg(ax+b){dfModel=1}{line=ax+b}¦y=ax+b{dfModel=1}{line=ax+b}
)~"};

}  // namespace

std::span<const PrintLayout> layouts() {
  static constexpr std::array all{textbook, r,       excel, russian_excel, chinese_excel,
                                  spss,     minitab, stata, sas,           statsmodels,
                                  gretl,    eviews,  ti84};
  return all;
}

}  // namespace sumsq
