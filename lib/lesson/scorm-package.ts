// Packs a practice problem as a SCORM 1.2 package, which is a zip of the one-file page and a
// manifest.
import { strToU8, zipSync } from "fflate";
import { element, xmlDocument } from "../maths/markup.js";
import { lessonFile } from "./documents.js";
import type { Fields } from "./fields.js";

function manifest(title: string): string {
  const page = "index.html";
  const tree = element(
    "manifest",
    {
      identifier: "sumsq-practice",
      version: 1,
      xmlns: "http://www.imsproject.org/xsd/imscp_rootv1p1p2",
      "xmlns:adlcp": "http://www.adlnet.org/xsd/adlcp_rootv1p2",
    },
    element(
      "metadata",
      {},
      element("schema", {}, "ADL SCORM"),
      element("schemaversion", {}, "1.2"),
    ),
    element(
      "organizations",
      { default: "course" },
      element(
        "organization",
        { identifier: "course" },
        element("title", {}, title),
        element(
          "item",
          { identifier: "problem", identifierref: "page" },
          element("title", {}, title),
        ),
      ),
    ),
    element(
      "resources",
      {},
      element(
        "resource",
        { identifier: "page", type: "webcontent", "adlcp:scormtype": "sco", href: page },
        element("file", { href: page }),
      ),
    ),
  );
  return xmlDocument(tree);
}

/**
 * Returns the zipped package. `page` is dist/sumsq.html. The lesson is made read-only, because a
 * score means little if the student can change the problem.
 */
export function scormPackage(page: string, fields: Fields, title: string): Uint8Array<ArrayBuffer> {
  const lesson = { ...fields, panels: "practice", editable: "no", scorm: "yes" };
  return zipSync({
    "imsmanifest.xml": strToU8(manifest(title)),
    "index.html": strToU8(lessonFile(page, lesson)),
  }) as Uint8Array<ArrayBuffer>;
}
