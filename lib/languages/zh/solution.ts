// The text of a worked solution: its headings, its connecting sentences and "Why this works".
import { letter, prose } from "../../maths/maths.js";
import type { Subject } from "../../phrasing/subject.js";
import {
  adjustment,
  chiSquared,
  errorVariance,
  residualDf,
  sampleVariance,
  studentRatio,
  trueSpread,
  varianceOfRow,
} from "../../phrasing/theory.js";
import type { enSolution } from "../en/solution.js";
import { named } from "./messages.js";

const hasSeveral = ({ shape }: Subject): boolean => shape === "line" || shape === "matrix";

export const zhSolution: typeof enSolution = {
  title: (formula) => `详细解答：${formula}`,
  headings: {
    sums: { line: "散点图与计算表", origin: "计算表", mean: "样本均值", matrix: "平方和与乘积和" },
    equation: "估计的回归方程",
    correlation: "相关系数与判定系数",
    residuals: "拟合值与残差",
    squares: "平方和分解与方差分析表",
    fit: "拟合优度",
    assumptions: "回归模型的基本假定",
    fTest: "回归方程的显著性检验（F 检验）",
    tests: "回归系数的显著性检验（t 检验）",
    intervals: "置信区间",
    why: "公式的推导与原理",
  },
  tables: {
    deviations: "离差计算表",
    rawSums: "平方与乘积计算表",
    means: "合计与均值计算表",
    partition: "平方和分解表",
  },
  clickHint: "点击任一数字，即可查看计算过程。",
  byMeans: "用乘积的均值计算",
  meansRow: "均值",
  meanOf: "均值",
  beforeSymbol: " ",
  opening: (s, n, legend) =>
    prose`样本共有 ${n} 个观测值。对第 ${letter("i")} 个观测值，用 ${s.symbol("y")} ${named`表示${s.y}`}${legend.flatMap(([symbol, name]) => prose`，用 ${symbol} ${named`表示${name}`}`)}。计算过程中不作舍入，数字只在显示时四舍五入。`,
  aboutSums: (s) =>
    s.shape === "matrix"
      ? prose`把各自变量的取值按列排成矩阵 ${letter("X")}${s.intercept ? "，并在最前面加上全为 1 的一列，与截距对应" : ""}。将各列两两相乘并求和，就得到计算回归系数所需的平方和与乘积和。`
      : {
          deviations: "为求回归直线，先计算两个变量的均值，再列表计算离差。",
          rawSums: "为求回归直线，先列表计算各观测值的平方与乘积，并求出每一列的合计。",
          means: "所需的合计与均值都列在下表中。从 ŷ 开始的各列，在求出回归方程之后填写。",
        }[s.method],
  inverting: (vector, solved) =>
    prose`回归系数的最小二乘估计 ${vector} 等于 ${solved}。先求逆矩阵，并用 ${letter("c")} 表示其中的元素。`,
  otherTerms: "其余回归系数同理可得。",
  theLine: "因此，估计的回归方程为：",
  rSquaredRange:
    "判定系数的取值在 0 与 1 之间。R² = 0 表示模型完全不能解释因变量的变差，R² = 1 表示模型完全拟合了所有观测值。",
  sameRSquared: "在一元线性回归中，用平方和算出的判定系数恰好等于相关系数的平方。",
  everyRow: "对其余观测值作同样的计算，结果见下表。",
  inWorkingTable: "各观测值的拟合值和残差见前面的计算表。",
  anovaTable: "把以上结果汇总，得到方差分析表。表中最后两列用于回归方程的 F 检验。",
  populationModel: prose`进行假设检验和区间估计时，假定数据来自下面的总体回归模型，其中各个 ${letter("β")} 是未知的总体回归系数，${letter("ε")} 是误差项。`,
  assumptions: (s) =>
    prose`对误差项作如下假定：（1）期望为 0；（2）相互独立；（3）${s.precisions ? prose`在加权回归中，权重为 ${letter("w")} 时方差为 ${varianceOfRow(s)}` : prose`方差都等于 ${varianceOfRow(s)}，即同方差`}；（4）服从正态分布。样本量较大时，正态性假定的影响较小。${s.robust ? "稳健标准误不需要假定（3），但 F 检验和预测区间仍然需要。" : ""}`,
  covariance: "用残差均方乘以逆矩阵，得到回归系数协方差矩阵的估计：",
  intervalRule: (s) =>
    `系数的 ${s.percent}% 置信区间等于估计值加减边际误差。边际误差等于双侧临界值乘以该系数的标准误。`,
  criterion: () =>
    prose`回归系数的计算公式是怎样得到的？最小二乘法选取使残差平方和达到最小的系数。对残差取平方，是为了避免正负残差相互抵消：`,
  matrixCriterion: prose`回归系数的计算公式是怎样得到的？最小二乘法选取使残差平方和达到最小的系数。残差平方和的矩阵形式为：`,
  derivatives: (s) =>
    `根据极值的必要条件，令残差平方和对${hasSeveral(s) ? "各系数的偏导数" : "系数的导数"}等于 0：`,
  normalEquations: (s) => `两边除以 −2 并整理，得到正规方程${hasSeveral(s) ? "组" : ""}：`,
  withOurNumbers: "下面用本题的数据求出正规方程中的各个总和，并代入方程。",
  solving: (s) =>
    prose`由第一个方程解出 ${s.symbol("estimate", { term: 0 })}，再代入第二个方程，就得到前面所用的回归系数和截距的公式。`,
  expanding: (s) =>
    prose`为什么 ${s.symbol("ssTotal")} 等于 ${s.symbol("ssModel")} 与 ${s.symbol("ssResidual")} 之和？${s.intercept ? "每个观测值与均值之差，都等于回归解释的部分加上残差" : "模型不含截距时，离差从 0 算起，每个观测值都等于拟合值加上残差"}。把这个等式两边平方，右边得到三项：`,
  crossColumn:
    "第三项称为交叉项。单个观测值的交叉项一般不为 0，但由正规方程可知，所有观测值的交叉项之和等于 0。",
  withoutIntercept: (s) =>
    s.intercept
      ? "于是等式右边只剩下回归平方和与残差平方和。这两部分都不小于 0，所以 R² 在 0 与 1 之间。已知三个平方和中的任意两个，就可以求出第三个。"
      : s.spansConstant
        ? "本模型中某些项可以组合成常数（例如全部类别的虚拟变量之和恒为 1），起到了截距的作用，所以残差之和仍等于 0。但模型公式不含截距，因此本计算器与 R 软件一样，以 0 为基准计算离差。"
        : "模型不含截距时，残差之和不一定为 0，以均值为基准的平方和分解不再成立。因此这里以 0 为基准计算离差。",
  whyUnbiased: (s) =>
    prose`${s.intercept ? "" : "本模型不含截距。"}为什么残差平方和要除以 ${residualDf(s)}，而不是除以 ${letter("n")}？每估计一个系数，就失去一个自由度。这里 ${letter("k")} 是自变量的个数${s.shape === "line" ? prose`，所以在一元线性回归中，${residualDf(s)} 就是 ${letter("n")} − 2` : ""}。在基本假定下，残差平方和的期望是 ${errorVariance} 的 ${residualDf(s)} 倍。因此 ${sampleVariance} 是 ${errorVariance} 的无偏估计。`,
  whyAdjusted: (s) =>
    prose`为什么要调整 R²？增加一个自变量，即使该变量毫无作用，R² 也不会减小。为消除这种影响，先把 1 − R²（总变差中未被解释的比例）乘以 ${adjustment(s)}，再用 1 减去所得的积。所乘的因子大于 1，所以除完全拟合的情形外，调整的判定系数总小于 R²。`,
  whyT: (s) =>
    s.robust
      ? prose`为什么使用 t 分布？采用稳健标准误时，检验统计量只是近似服从自由度为 ${residualDf(s)} 的 t 分布。样本量越大，近似程度越好。`
      : prose`为什么 t 统计量服从 t 分布？我们已假定误差项相互独立且服从正态分布。系数的估计量是误差项的线性函数，因而也服从正态分布。用估计量除以其真实的标准差，把商记作 ${letter("Z")}。原假设成立时，${letter("Z")} 服从标准正态分布。由于 ${trueSpread} 未知，实际计算时用 ${letter("s")} 代替，于是 ${studentRatio}。根号内的比值与 ${letter("Z")} 相互独立，且等于一个 ${chiSquared} 变量除以其自由度 ${residualDf(s)}。根据 t 分布的定义，t 统计量服从自由度为 ${residualDf(s)} 的 t 分布。`,
  whyF: (s) =>
    prose`为什么 F 统计量服从 F 分布？如果误差项满足正态性等基本假定，且原假设成立，那么 ${s.symbol("ssModel")}/${errorVariance} 与 ${s.symbol("ssResidual")}/${errorVariance} 相互独立，分别服从自由度为 ${letter("k")} 和 ${residualDf(s)} 的 ${chiSquared} 分布。把这两个变量分别除以各自的自由度，再求比值，就得到 F 统计量。根据 F 分布的定义，这个比值服从 F 分布。原假设成立时，两个均方都是 ${errorVariance} 的估计，所以 F 值远大于 1 就是不利于原假设的证据。`,
  laws: {
    t: "图中为 t 分布的密度曲线。",
    f: "图中为 F 分布的密度曲线。",
    chiSquared: "图中为 χ² 分布的密度曲线。",
  },
  tailPicture: (cut, side, inView) => {
    const where = { both: `±${cut} 以外`, below: `${cut} 左侧`, above: `${cut} 右侧` }[side];
    return inView
      ? `阴影部分是 ${where}的区域。`
      : `${where}的区域离中心太远、面积太小，图中无法显示。`;
  },
  statisticMarked: "三角形标出了检验统计量的位置。",
  asDate: (date) => `计算时，日期用自 1970-01-01 起的天数表示。所得的天数对应的日期是 ${date}。`,
  digitsLost:
    "这一步要把两个非常接近的数相减，只用显示出来的几位数字验算，会得到不同的结果。实际计算时保留了更多的位数。",
  aboutWeights: (by, frequencies) =>
    named`每一行都有一个由${by}给出的权重 w，求和时各项都要乘以相应的权重。` +
    (frequencies
      ? "权重表示该行代表的观测值个数，所以 n 等于权重之和。"
      : "模型假定误差项的方差为 σ²/w，即权重越大，观测值越精确。"),
  weightMatrix: "W 是以各权重为对角元素的对角矩阵。",
  jointStatistic: (estimates, claims) =>
    prose`为了同时检验这几个等式，把各估计值记为向量 ${estimates}，把各假设值记为向量 ${claims}。设 ${letter("V")} 是这些估计量的协方差矩阵的估计，${letter("q")} 是等式的个数，则检验统计量为：`,
  withDiagnostics: "包含回归诊断",
};
