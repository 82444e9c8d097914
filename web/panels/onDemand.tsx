// Loads a panel only when it is needed, to keep the first download small.
import type { ComponentType, JSX } from "preact";
import { useCallback } from "preact/hooks";
import { download } from "../../lib/download.js";
import { isWhole } from "../../lib/languages/style.js";
import { useLoading } from "../ui/useLoading.js";
import { useStyle, useView } from "./context.js";
import { Failure } from "./issues/Failure.js";
import { loadMathsFont } from "./maths-font.js";

/**
 * Wraps the component `name` of a module, so that its code, the rest of the language's text and the
 * maths font are downloaded when it is first shown. `load` must do nothing but call `import()`, so
 * that a failed download can be retried.
 */
export function onDemand<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] {
  let Panel: ComponentType | undefined;
  const Loader = (props: object): JSX.Element => {
    const view = useView();
    const { words } = useStyle();
    const fetchAll = useCallback(async (): Promise<void> => {
      const [module] = await Promise.all([download(load), view.loadAllWords(), loadMathsFont()]);
      Panel = module[name] as ComponentType;
    }, [view]);
    const { error, retry } = useLoading(fetchAll);
    if (Panel && isWhole(words)) return <Panel {...props} />;
    return error ? (
      <Failure error={error} onRetry={retry} />
    ) : (
      <p class="note">{words.page.starting}</p>
    );
  };
  return Loader as Module[Name];
}
