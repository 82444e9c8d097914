// Gathers the English words that a first result needs. The other languages must have the same keys,
// because their types are taken from the English.
import { enNotices, enReasons } from "./messages.js";
import { enModel } from "./model.js";
import { enPage } from "./page.js";
import { enReading } from "./reading.js";
import { enResults } from "./results.js";
import { enShare } from "./share.js";

export const words = {
  tag: "en",
  decimalMark: ".",
  notices: enNotices,
  reasons: enReasons,
  page: enPage,
  reading: enReading,
  model: enModel,
  share: enShare,
  ...enResults,
};
