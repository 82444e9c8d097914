import { canvasQuiz, moodleBank, worksheet } from "sumsq";
import { expect, test } from "vitest";
import { all, html, readMoodle, readQti, tableIn } from "./bank-readers.js";
import { work } from "./student.mjs";

const data = "hours,score\n1,68\n2,77\n2,73\n3,82\n4,88\n5,90\n6,91\n7,99";
const ask = ["intercept", "slope", "prediction(24)", "p", "dfResidual", "upper", "decision"];
const options = { data, ask, vary: "errors", seed: 5, count: 6, title: "Week 3/4" };
const keys = ["intercept", "slope", "prediction", "p1", "dfResidual", "upper"];

function lineIn(text) {
  const column = (j) => tableIn(text).map((cells) => Number(cells[j].replace(",", ".")));
  return { x: column(1), y: column(2), at: 24 };
}

test.for(["en", "ru", "zh"])(
  "Moodle marks what follows from each question's own table: %s",
  async (lang) => {
    const { category, questions } = readMoodle(await moodleBank({ ...options, lang }));
    expect(category).toMatch(/^\$course\$\/top\/sumsq\/Week 3\/\/4 \[\w+\]$/);
    expect(new Set(questions.map(({ name }) => name)).size).toBe(6);
    for (const { type, text, gaps, solution } of questions) {
      const line = lineIn(text);
      const truth = work(line);
      expect([type, gaps.length]).toEqual(["cloze", ask.length]);
      for (const [i, key] of keys.entries()) {
        const { grade, alternatives } = gaps[i];
        expect(grade(Number(truth[key].toPrecision(3))).share, key).toBe(100);
        expect(grade(truth[key] * 1.1 + 0.01).share, key).toBe(0);
        for (const each of alternatives.slice(0, -1)) expect(grade(each.value)).toBe(each);
        expect(alternatives.at(-1).answer.textContent).toBe("*");
      }
      expect(solution.textContent).toContain("\\frac");
      if (lang !== "en") continue;
      expect(
        gaps[1].grade(work({ ...line, x: line.y, y: line.x }).slope).feedback.textContent,
      ).toMatch(/swapped/);
      expect(
        gaps[5].grade(work(line, { critical: () => 1.96 }).upper).feedback.textContent,
      ).toMatch(/normal/);
      expect(gaps[6].alternatives.find(({ share }) => share).answer.textContent).toMatch(
        /^Reject H₀, because the p-value is below/,
      );
    }
  },
);

test("Canvas marks only the key, in items that stand alone", async () => {
  const { title, points, groups } = readQti(await canvasQuiz(options));
  expect([title, points, groups.map(({ draws, items }) => [draws, items.length])]).toEqual([
    "Week 3/4",
    7,
    Array(7).fill([1, 6]),
  ]);
  for (const [i, key] of keys.entries()) {
    for (const { type, text, accepted, grade, feedback } of groups[i].items) {
      const truth = work(lineIn(text))[key];
      const [[value, low, high], ...others] = accepted;
      expect([type, others]).toEqual(["numerical_question", []]);
      expect([value, low, high].join(" ")).toMatch(/^[-\d. ]+$/);
      expect(high - value).toBeCloseTo(value - low, 10);
      expect([grade(Number(truth.toPrecision(3))), grade(truth * 1.1 + 0.01)]).toEqual([
        true,
        false,
      ]);
      expect(Object.keys(feedback)).toEqual(["general_fb", "correct_fb", "general_incorrect_fb"]);
    }
  }
  expect(groups[1].items[0].feedback.general_incorrect_fb.textContent).toMatch(
    /If you got 0\.\d+: The variables x and y were swapped/,
  );
  for (const { options: offered, accepted } of groups[6].items)
    expect(offered[accepted[0][0]]).toMatch(/^Reject H₀, because the p-value is below/);
});

const hostile = "<img src=x onerror=a()> ]]> {1:NM:=1} {#1} ~#}& \\(x\\) $$ @@PLUGINFILE@@ \\";
const column = "<b>}~#%5%&amp;\\";
const risky = {
  data: `"${column}",y\n1,3\n2,5\n3,6\n4,9\n5,10`,
  ask: ["slope", "slopeMeaning", "intercept"],
  title: `${hostile}\u0001`,
  text: `a ${hostile}\n\n*b* [ok](https://example.org/{a}) [no](javascript:a()) ![p](https://example.org/p.png)\n\n# c\n\n<script>a()</script>\n\n- d\n- \\end{document}`,
  wording: { intercept: hostile },
  units: { y: hostile },
};
const visible = (node) => node.textContent.replaceAll("\u2060", "");

function expectInert(node) {
  expect(["img", "script", "b", "h1"].flatMap((tag) => all(node, tag))).toEqual([]);
  expect(node.textContent).not.toMatch(/\\\(x\\\)|\$\$|@@/);
}

test("an author's text stays text in both banks", async () => {
  const [{ text, gaps, solution }] = readMoodle(await moodleBank(risky)).questions;
  expect(gaps.map(({ type }) => type)).toEqual(["NUMERICAL", "MULTICHOICE_V", "NUMERICAL"]);
  expect(gaps[1].alternatives.map(({ answer }) => visible(answer).includes(column))).toEqual(
    Array(4).fill(true),
  );
  expect(gaps[0].alternatives.at(-1).answer.textContent).toBe("*");
  const items = readQti(await canvasQuiz(risky)).groups.map((group) => group.items[0]);
  for (const statement of [text, items[2].text]) {
    expect(visible(statement).split(hostile)).toHaveLength(3);
    expect(visible(statement)).toContain("a <img src=x onerror=a()> ]]> {1:NM:=1} {#1}");
    expect(all(statement, "a").map((link) => link.getAttribute("href"))).toEqual([
      "https://example.org/{a}",
    ]);
    expect(all(statement, "em").map(visible)).toEqual(["b"]);
  }
  const inGaps = gaps.flatMap(({ alternatives }) =>
    alternatives.flatMap(({ answer, feedback }) => [answer, feedback]),
  );
  for (const node of [
    text,
    solution,
    ...inGaps,
    ...items.flatMap((item) => [item.text, ...Object.values(item.feedback)]),
  ])
    expectInert(node);
});

test("and on paper", async () => {
  const paper = (format) => worksheet({ ...risky, format });
  const page = html(/<main>.*<\/main>/s.exec(await paper("html"))[0]);
  expect(["img", "script"].flatMap((tag) => all(page, tag))).toEqual([]);
  expect(page.textContent).toContain("[no](javascript:a())");
  expect(await paper("markdown")).not.toMatch(/(?<!\\)<(img|script|b>)|(?<!\\)\]\(javascript/);
  expect((await paper("latex")).split("\\end{document}")).toHaveLength(2);
});

test("many variants get a page each, and one table of keys", async () => {
  const text = await worksheet({ ...options, ask: ["slope", "dfResidual"], count: 3 });
  expect(text.match(/Variant \d/g)).toEqual(["Variant 5", "Variant 6", "Variant 7"]);
  expect(text).toMatch(/Answer key\s+Variant +\(1\) +\(2\)(\s+\d +[\d.]+ \(±[\d.]+\) +6){3}\s*$/);
});
