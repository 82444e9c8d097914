import { enIssues, enNotices, enReasons } from "./en/messages.js";
import { enPage } from "./en/page.js";
import { enResults } from "./en/results.js";

export const en = {
  decimalMark: ".",
  issues: enIssues,
  notices: enNotices,
  reasons: enReasons,
  page: enPage,
  ...enResults,
};

/** English sets the shape, so a missing translation fails the type check. */
export type Catalogue = typeof en;
