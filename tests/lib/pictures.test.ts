// The figures behind the pictures. Expected values are R 4's.
import { expect, test } from "vitest";
import { hoursScore } from "../samples.js";
import { fitted, workspace } from "./fitted.js";

const near = (...values) => values.map((value) => expect.closeTo(value, 10));
const groups = "g,x,y\na,1,3.1\nb,2,5.2\nb,4,8.4\nc,3,4.9\na,6,9.7\nb,7,13.1\nc,9,12.2\nb,5,9.0";

test("a profile holds a number at its mean and a category at its commonest level", () => {
  fitted(groups, { formula: "y ~ g + x" });
  const [g, x] = ["g", "x"].map((name) =>
    workspace.ask("profiles").find(({ held }) => held.name === name),
  );
  expect(g.levels).toEqual(["a", "b", "c"]);
  expect([...g.fit]).toEqual(near(7.91163793103448, 9.09295977011494, 6.70244252873563));
  expect([...g.lower]).toEqual(near(6.68547005315707, 8.24949887920817, 5.45973758730654));
  const ends = (values) => [values[0], values.at(-1)];
  expect(ends(x.x)).toEqual([1, 9]);
  expect(ends(x.fit)).toEqual(near(4.22212643678161, 14.97155172413793));
  expect(ends(x.upper)).toEqual(near(5.45120436287634, 16.39746538013219));
});

test("the bar of terms has anova()'s sums", () => {
  fitted(groups, { formula: "y ~ g + x" });
  expect(workspace.ask("termsInOrder").map(({ ss }) => ss)).toEqual(
    near(8.8275, 78.53798850574718),
  );
});

test("the split falls short while the line turns, and holds at both ends", () => {
  fitted(hoursScore);
  const sums = (share) => {
    const { ssResidual, ssModel, cross } = workspace.ask("turned", { share });
    return [ssResidual, ssModel, cross];
  };
  expect(sums(0)).toEqual([316, 0, 0]);
  expect(sums(0.25)).toEqual(near(193.8365384615385, 17.4519230769231, 104.7115384615384));
  expect(sums(1)).toEqual(near(478 / 13, 3630 / 13, 0));
});

test("a dragged point gives the weighted fit of the moved data", () => {
  const weighted = "h,s,w\n1,68,1\n2,77,2\n2,81,1\n3,82,3\n4,88,1\n5,90,2";
  fitted(weighted, { formula: "s ~ h", weights: { by: "w" } });
  const { line, ssModel, ssResidual, rSquared } = workspace.ask("moved", { row: 2, x: 2.5, y: 60 });
  expect([line.intercept, line.slope, ssModel, ssResidual, rSquared]).toEqual(
    near(58.34375, 6.4375, 596.75625, 595.34375, 0.500592441909236),
  );
});
