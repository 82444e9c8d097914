// Gathers the Russian words that a first result needs. The Russian is model-written, and has not
// been reviewed by a native speaker.
import type { words as english } from "../en/index.js";
import { ruNotices, ruReasons } from "./messages.js";
import { ruModel } from "./model.js";
import { ruPage } from "./page.js";
import { ruReading } from "./reading.js";
import { ruResults } from "./results.js";
import { ruShare } from "./share.js";

export const words: typeof english = {
  tag: "ru",
  decimalMark: ",",
  notices: ruNotices,
  reasons: ruReasons,
  page: ruPage,
  reading: ruReading,
  model: ruModel,
  share: ruShare,
  ...ruResults,
};
