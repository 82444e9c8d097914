// Readers of Moodle XML and of Canvas's QTI, written from those programs' rules and not from ours.
import { DOMParser } from "@xmldom/xmldom";
import { strFromU8, unzipSync } from "fflate";

function parsed(xml, type = "text/xml") {
  const onError = (_, message) => {
    if (!message.includes("replacement character")) throw new Error(message);
  };
  if (/[^\P{Cc}\t\n\r]/u.test(xml)) throw new Error("XML has no such character");
  return new DOMParser({ onError }).parseFromString(xml, type).documentElement;
}

export const all = (node, tag) => [...node.getElementsByTagName(tag)];
const first = (node, tag) => all(node, tag)[0];
export const html = (text) => parsed(`<div>${text}</div>`, "text/html");

export const tableIn = (node) =>
  all(first(node, "tbody"), "tr").map((row) => all(row, "td").map((cell) => cell.textContent));

const decoded = (text) =>
  text
    .replace(/&(?:#(\d+)|(amp|lt|gt));/g, (_, code, name) =>
      code ? String.fromCharCode(code) : { amp: "&", lt: "<", gt: ">" }[name],
    )
    .replace(/\\([}#])/g, "$1");

function number(text) {
  if (!/^-?\d+(\.\d+)?(e[-+]?\d+)?$/.test(text)) throw new Error(`Moodle cannot read ${text}`);
  return Number(text);
}

function gapOf(type, body) {
  const alternatives = body.split(/(?<!\\)~/).map((text) => {
    const [, credit, answer, feedback] = /^(=|%\d+%|)(.+?)(?<![\\&])#(.*)$/s.exec(text);
    const [value, margin] =
      type === "NUMERICAL" && answer !== "*" ? answer.split(":").map(number) : [];
    const share = credit === "=" ? 100 : Number(credit.replaceAll("%", ""));
    return {
      share,
      answer: html(decoded(answer)),
      value,
      margin,
      feedback: html(decoded(feedback)),
    };
  });
  if (!alternatives.some(({ share }) => share === 100)) throw new Error("A gap needs a key");
  const grade = (typed) =>
    alternatives.find(
      ({ value, margin }) => value === undefined || Math.abs(typed - value) <= margin,
    );
  return { type, alternatives, grade };
}

export function readMoodle(xml) {
  const [category, ...questions] = all(parsed(xml), "question");
  return {
    category: category.textContent,
    questions: questions.map((question) => {
      const gaps = [];
      const text = first(question, "questiontext").textContent.replace(
        /\{\d+:([A-Z_]+):(.*?)(?<!\\)\}/gs,
        (_, type, body) => gaps.push(gapOf(type, body)) && "",
      );
      if (/[{}]/.test(text)) throw new Error("A brace stands outside the gaps");
      const part = (tag) => first(question, tag).textContent;
      return {
        type: question.getAttribute("type"),
        name: part("name"),
        text: html(text),
        gaps,
        solution: html(part("generalfeedback")),
      };
    }),
  };
}

function itemOf(item) {
  const fields = Object.fromEntries(
    all(item, "qtimetadatafield").map((field) => [
      first(field, "fieldlabel").textContent,
      first(field, "fieldentry").textContent,
    ]),
  );
  const shown = (node) => html(first(node, "mattext").textContent);
  // Every number that a condition names gets full marks, with a margin of its upper end less itself.
  const accepted = all(item, "respcondition")
    .filter((each) => first(each, "varequal"))
    .map((each) => ["varequal", "vargte", "varlte"].map((tag) => first(each, tag)?.textContent));
  return {
    type: fields.question_type,
    text: shown(first(item, "presentation")),
    accepted,
    grade: (typed) => accepted.some(([value, , high]) => Math.abs(typed - value) <= high - value),
    options: Object.fromEntries(
      all(item, "response_label")
        .filter((each) => first(each, "mattext"))
        .map((each) => [each.getAttribute("ident"), shown(each).textContent]),
    ),
    feedback: Object.fromEntries(
      all(item, "itemfeedback").map((each) => [each.getAttribute("ident"), shown(each)]),
    ),
  };
}

export function readQti(bytes) {
  const files = unzipSync(bytes);
  const file = (name) => parsed(strFromU8(files[name]));
  const resources = all(file("imsmanifest.xml"), "resource");
  const own = resources.find((each) => each.getAttribute("type") === "imsqti_xmlv1p2");
  const meta = resources.find(
    (each) =>
      each.getAttribute("identifier") === first(own, "dependency").getAttribute("identifierref"),
  );
  const [quiz, settings] = [own, meta].map((each) =>
    file(first(each, "file").getAttribute("href")),
  );
  if (settings.getAttribute("identifier") !== first(quiz, "assessment").getAttribute("ident"))
    throw new Error("The settings are another quiz's");
  const idents = all(quiz, "item").map((item) => item.getAttribute("ident"));
  if (new Set(idents).size < idents.length) throw new Error("Two items have one name");
  return {
    title: first(settings, "title").textContent,
    points: Number(first(settings, "points_possible").textContent),
    groups: all(first(quiz, "section"), "section").map((group) => ({
      draws: Number(first(group, "selection_number").textContent),
      items: all(group, "item").map(itemOf),
    })),
  };
}
