// Gathers the Chinese words that a first result needs. The Chinese is model-written, and has not
// been reviewed by a native speaker.
import type { words as english } from "../en/index.js";
import { zhNotices, zhReasons } from "./messages.js";
import { zhModel } from "./model.js";
import { zhPage } from "./page.js";
import { zhReading } from "./reading.js";
import { zhResults } from "./results.js";
import { zhShare } from "./share.js";

export const words: typeof english = {
  tag: "zh-Hans",
  decimalMark: ".",
  notices: zhNotices,
  reasons: zhReasons,
  page: zhPage,
  reading: zhReading,
  model: zhModel,
  share: zhShare,
  ...zhResults,
};
