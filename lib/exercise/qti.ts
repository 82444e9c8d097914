// Exports an exercise as a Canvas quiz in QTI format. Each question becomes a question group, from
// which Canvas draws one variant.
import { strToU8, zipSync } from "fflate";
import { digest } from "../digest.js";
import { type Element, element, xmlDocument } from "../maths/markup.js";
import { bankHtml } from "./bank-html.js";
import { hasRetries, qtiItem } from "./qti-item.js";
import { questionsOf } from "./questions.js";
import type { Posed } from "./variant.js";

const leaves = (values: Record<string, string | number>): Element[] =>
  Object.entries(values).map(([tag, value]) => element(tag, {}, String(value)));

function assessment(id: string, title: string, variants: Posed[]): Element {
  const items = variants.map((posed) =>
    questionsOf(posed).map((question, i) =>
      qtiItem(question, posed, `${id}_q${i + 1}_v${posed.problem.seed}`),
    ),
  );
  const ordering = element(
    "selection_ordering",
    {},
    element(
      "selection",
      {},
      leaves({ selection_number: 1 }),
      element("selection_extension", {}, leaves({ points_per_item: 1 })),
    ),
  );
  const groups = (items[0] ?? []).map((_, i) =>
    element(
      "section",
      { ident: `${id}_q${i + 1}`, title: String(i + 1) },
      ordering,
      items.flatMap((each) => each[i] ?? []),
    ),
  );
  return element(
    "questestinterop",
    { xmlns: "http://www.imsglobal.org/xsd/ims_qtiasiv1p2" },
    element(
      "assessment",
      { ident: id, title },
      element("section", { ident: "root_section" }, groups),
    ),
  );
}

function settings(id: string, { title, questions, setting: { style }, problem }: Posed): Element {
  const note = problem.vary === "none" ? [] : [style.words.exercise.ownTables];
  return element(
    "quiz",
    { identifier: id, xmlns: "http://canvas.instructure.com/xsd/cccv1p0" },
    leaves({
      title,
      description: bankHtml(
        note.map((text) => ({ type: "text", prose: [text] })),
        style,
        "plain",
      ),
      quiz_type: "assignment",
      points_possible: questions.length,
      allowed_attempts: problem.attempts || 1,
      scoring_policy: "keep_highest",
      show_correct_answers: String(problem.solution !== "never"),
      show_correct_answers_last_attempt: String(hasRetries(problem)),
    }),
  );
}

function manifest(id: string, quiz: string, meta: string): Element {
  return element(
    "manifest",
    { identifier: `${id}_manifest`, xmlns: "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1" },
    element("metadata", {}, leaves({ schema: "IMS Content", schemaversion: "1.1.3" })),
    element("organizations", {}),
    element(
      "resources",
      {},
      element(
        "resource",
        { identifier: id, type: "imsqti_xmlv1p2" },
        element("file", { href: quiz }),
        element("dependency", { identifierref: `${id}_meta` }),
      ),
      element(
        "resource",
        {
          identifier: `${id}_meta`,
          type: "associatedcontent/imscc_xmlv1p1/learning-application-resource",
          href: meta,
        },
        element("file", { href: meta }),
      ),
    ),
  );
}

export function qtiPackage(variants: Posed[]): Uint8Array<ArrayBuffer> {
  const [first] = variants;
  if (!first) throw new RangeError("A quiz needs a variant");
  // The identifier is a hash of the content, because Canvas overwrites a quiz with the same
  // identifier.
  const id = `sumsq_${digest(JSON.stringify([first.problem, first.paper, variants.length]))}`;
  const [quiz, meta] = [`${id}/${id}.xml`, `${id}/assessment_meta.xml`];
  const file = (root: Element): Uint8Array => strToU8(xmlDocument(root));
  return zipSync({
    "imsmanifest.xml": file(manifest(id, quiz, meta)),
    [quiz]: file(assessment(id, first.title, variants)),
    [meta]: file(settings(id, first)),
  }) as Uint8Array<ArrayBuffer>;
}
