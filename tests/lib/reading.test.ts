import { expect, test } from "vitest";
import { forCommand, regress } from "../../lib/index.js";
import { fieldsOf, lessonOf } from "../../lib/lesson/fields.js";

const slope = async (...args) => (await regress(...args)).coefficients[1].estimate;

test("the options say where the table is, and what a column holds", async () => {
  const text = "a,b\nt,y\nnot,this\n2003-04,3\n2004-05,5\n2005-06,7\n0,0\n";
  expect(await slope(text, { header: 2, first: 4, last: 6, types: { t: "number" } })).toBe(2);
  await expect(regress(text, { types: { t: "integer" } })).rejects.toThrow(/^types takes/);
});

test("they are fields of a lesson too", () => {
  const fields = {
    data: "x",
    lang: "en",
    header: "2",
    first: "4",
    last: "6",
    types: "a=b=text\nt=date",
    shape: "lists",
    notes: "no",
    blocks: "no",
  };
  expect(fieldsOf(lessonOf(fields, "ru"))).toEqual(fields);
});

test("the command names the flags that answer a question", async () => {
  const flags = (text) => regress(text).catch(({ issue }) => forCommand.answeringFlags(issue));
  expect(await flags("a 1 2 3\nb 2 4 5\nc 1 1 2")).toEqual(["--shape table", "--shape lists"]);
  expect((await flags("my t,y\n2003-04,3\n2004-05,5"))[0]).toBe("--types 'my t=number'");
});

test("a lesson states a decimal mark that was only assumed, or else its readers are asked", async () => {
  const text = "x\ty\n1\t1,250\n2\t2,250\n";
  expect((await forCommand.lessonFields({}, {}, text)).decimal).toBe("point");
  expect(lessonOf({ data: text }, "ru").inputs.reading.usualMark).toBe(null);
});

test("new values are read as the fitted columns were", async () => {
  const at = async (text, formula, predict) =>
    (await regress(text, { formula, predict })).predictions[0].fit;
  expect(await at("k,y\n1,2\n1,4\n3+,8\n3+,10", "y ~ factor(k)", "k\n3+")).toBe(9);
  expect(await at("m,y\n1 g,3\n2 g,5\n3 g,7", "y ~ m", "m\n4 g")).toBe(9);
  await expect(at("m,y\n1 g,3\n2 g,5\n3 g,7", "y ~ m", "m\n4 kg")).rejects.toThrow(/same unit/);
  expect(await at("t,y\n2020Q1,1\n2020Q2,2\n2020Q3,3", "y ~ t", "2021Q1")).toBe(5);
  expect(await at("b,y\nTRUE,3\nFALSE,1\nTRUE,3", "y ~ I(2 * b)", "TRUE")).toBe(3);
});
