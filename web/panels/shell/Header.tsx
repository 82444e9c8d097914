// The header of the calculator, with its menus.
import type { ComponentType, JSX } from "preact";
import { useState } from "preact/hooks";
import { keysOf } from "../../../lib/keys.js";
import { isFinal } from "../../../lib/options/lesson.js";
import { isUnderWay } from "../../state/attempt.js";
import { intentOf } from "../../state/intent.js";
import { Disclosure } from "../../ui/Disclosure.js";
import { Menu } from "../../ui/Menu.js";
import { useConfirm } from "../../ui/useConfirm.js";
import { type Placement, useHasGlossary, useStores, useStyle } from "../context.js";
import { examples } from "../data/examples.js";
import { onDemand } from "../onDemand.js";
import { Help } from "./Help.js";
import { Settings } from "./Settings.js";
import { takeWay, Ways, wayOnShow } from "./Ways.js";

const ExportMenu = onDemand(() => import("../export/ExportMenu.js"), "ExportMenu");
const ShareDialog = onDemand(() => import("../share/ShareDialog.js"), "ShareDialog");

// The least widths, in pixels, at which the header's row has room for the switch between data, an
// exercise without data and practice, and then for the menus too. They suit the wordiest language.
const roomForWays = 700;
const roomForMenus = { lesson: 1060, site: 1200 };

function Examples(): JSX.Element {
  const stores = useStores();
  const { exampleNames } = useStyle().words.page;
  return (
    <div class="options">
      {keysOf(examples).map((name) => (
        <button
          key={name}
          type="button"
          data-closes
          onClick={() => {
            const { text, formula } = examples[name];
            takeWay(stores, "data");
            stores.calculator.dispatch({ type: "example", text, formula });
          }}
        >
          {exampleNames[name]}
        </button>
      ))}
    </div>
  );
}

/**
 * Draws the header as one row, and moves whatever does not fit into a single menu. `Preview` is the
 * component that draws the calculator in the Share dialog.
 */
export function Header({ Preview }: { Preview: ComponentType<Placement> }): JSX.Element {
  const stores = useStores();
  const { view, calculator, lesson, home, authored } = stores;
  const { page, share } = useStyle().words;
  const [sharing, setSharing] = useState(false);
  const [confirm, question] = useConfirm();
  const [Banner, Brand] = home ? (["header", "h1"] as const) : (["div", "b"] as const);
  const width = view.width.value;
  const isCompact = width < roomForMenus[authored ? "lesson" : "site"];
  const Fold = isCompact ? Disclosure : Menu;
  const shares = home && lesson.panels.includes("share") && !view.writing.value;
  const restart = (): void =>
    confirm(isUnderWay(calculator.homework.peek().attempt) && page.discard, () =>
      calculator.dispatch({ type: "restart", intent: intentOf(lesson) }),
    );

  const first = (
    <>
      {authored ? (
        !isFinal(lesson) && (
          <button type="button" data-closes onClick={restart}>
            {share.restart}
          </button>
        )
      ) : (
        <Fold title={page.examples}>
          <Examples />
        </Fold>
      )}
      {lesson.panels.includes("export") && wayOnShow(stores) === "data" && (
        <Fold title={page.exports.title}>
          <ExportMenu />
        </Fold>
      )}
      {shares && !authored && (
        <button
          type="button"
          data-closes
          onClick={() => {
            view.writing.value = true;
          }}
        >
          {page.makeExercise}
        </button>
      )}
    </>
  );
  const last = (
    <>
      {useHasGlossary() && (
        <Fold title={page.help.title}>
          <Help />
        </Fold>
      )}
      <Fold title={page.settings}>
        <Settings />
      </Fold>
    </>
  );
  return (
    <Banner class="masthead">
      <div class="row">
        <Brand class="brand">sumsq</Brand>
        {width >= roomForWays && <Ways />}
        <div class="menus">
          {!isCompact && first}
          {shares && (
            <button type="button" aria-haspopup="dialog" onClick={() => setSharing(true)}>
              {share.title}
            </button>
          )}
          {isCompact ? (
            <Menu title={page.menu}>
              {width < roomForWays && <Ways />}
              {first}
              {last}
            </Menu>
          ) : (
            last
          )}
        </div>
      </div>
      {!authored && <p class="note tagline">{page.tagline}</p>}
      {question}
      {home && sharing && (
        <ShareDialog home={home} Preview={Preview} onClose={() => setSharing(false)} />
      )}
    </Banner>
  );
}
