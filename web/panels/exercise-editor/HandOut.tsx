// The part of the exercise editor that exports an exercise as a quiz, a worksheet, a SCORM package
// or a link.
import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { moodleXml } from "../../../lib/exercise/moodle.js";
import { qtiPackage } from "../../../lib/exercise/qti.js";
import {
  exerciseFields,
  type Posed,
  poseMany,
  type Source,
} from "../../../lib/exercise/variant.js";
import { worksheetBlocks } from "../../../lib/exercise/worksheet.js";
import { Style } from "../../../lib/languages/style.js";
import { scormPackage } from "../../../lib/lesson/scorm-package.js";
import { mostVariants } from "../../../lib/options/exercise.js";
import type { Block } from "../../../lib/steps/blocks.js";
import { useLatest } from "../../ui/useLoading.js";
import { usePrinting } from "../../ui/usePrinting.js";
import type { Home } from "../context.js";
import { NoVariant, useAsk } from "../exercise/useVariant.js";
import { CountField } from "../figures/CountField.js";
import { Solution } from "../figures/Solution.js";
import { Routes } from "../share/Routes.js";
import { type Parcel, useDelivery } from "../useDelivery.js";

const usualCount = 30;

interface Props {
  home: Home;
  posed: Posed;
  /**
   * The exercise's own starting seed, which may differ from the seed of the variant in the preview.
   */
  seed: number;
  source: Source;
}

export function HandOut({ home, posed, seed, source }: Props): JSX.Element {
  const ask = useAsk();
  const {
    problem,
    title,
    setting: { style },
  } = posed;
  const words = style.words.editor;
  const [deliver, outcome] = useDelivery();
  const [printing, startPrinting] = usePrinting();
  const [paper, setPaper] = useState<Block[]>([]);
  const [isBusy, setBusy] = useState(false);
  const [wanted, setCount] = useState<number | null>(null);
  const count =
    problem.vary === "none" ? 1 : (wanted ?? (problem.vary || problem.personal ? usualCount : 1));
  const lesson = useLatest(
    useCallback(
      () => exerciseFields(ask, { ...posed, problem: { ...problem, seed } }, source),
      [ask, posed, seed, source],
    ),
  );
  const fields = lesson.value;
  if (!fields) return <NoVariant {...lesson} />;

  const stem =
    title
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "")
      .slice(0, 60) || "exercise";
  const file = (ending: string, content: BlobPart): Parcel[] => [
    { name: `${stem}-${ending}`, content: new Blob([content]) },
  ];
  // The variants use a style without thousands separators, which a student would otherwise copy
  // into an answer.
  const variants = (): Promise<Posed[]> =>
    poseMany(count, ask, { ...problem, ask: posed.paper.ask }, source, new Style(style.choices));
  const action = (name: string, make: () => Promise<Parcel[] | undefined>): JSX.Element => (
    <button
      type="button"
      aria-disabled={isBusy}
      onClick={() => {
        if (isBusy) return;
        setBusy(true);
        void deliver(make).finally(() => setBusy(false));
      }}
    >
      {name}
    </button>
  );
  const print = async (): Promise<undefined> => {
    setPaper(await worksheetBlocks(ask, await variants()));
    startPrinting();
  };
  return (
    <>
      <p class="note">{words.notSecret}</p>
      {problem.vary !== "none" && (
        <CountField
          label={words.count(problem.seed)}
          value={count}
          onEnter={(chosen) => setCount(chosen && Math.min(mostVariants, chosen))}
        />
      )}
      <div class="buttons">
        {action(words.moodle, async () =>
          file("moodle.xml", await moodleXml(ask, await variants())),
        )}
        {action(words.qti, async () => file("canvas.zip", qtiPackage(await variants())))}
        {action(words.print, print)}
        {action(words.scorm, async () =>
          file("scorm.zip", scormPackage(await home.page(), fields, title)),
        )}
      </div>
      <p class="note" role="status">
        {isBusy && words.making}
      </p>
      {outcome}
      {printing === "denied" && (
        <p class="notice" role="alert">
          {words.notPrinted}
        </p>
      )}
      <Routes home={home} fields={fields} fileName={stem} />
      {printing === "underWay" && (
        <div class="worksheet">
          <h2>{title}</h2>
          <Solution blocks={paper} style={style} />
        </div>
      )}
    </>
  );
}
