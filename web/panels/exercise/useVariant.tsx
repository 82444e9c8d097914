// Asks the core for one variant of an exercise, which is one student's numbers and questions.
import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { type Ask, type Posed, pose, type Source } from "../../../lib/exercise/variant.js";
import { issueIn } from "../../../lib/issue.js";
import type { ExerciseSettings } from "../../../lib/options/exercise.js";
import { issueMessage } from "../../../lib/tables/messages.js";
import { type Loading, useLatest } from "../../ui/useLoading.js";
import { useAnalyser, useStyle } from "../context.js";
import { Failure } from "../issues/Failure.js";

export function useAsk(): Ask {
  const analyser = useAnalyser();
  return useCallback<Ask>((name, request) => analyser.ask(name, request), [analyser]);
}

export function useVariant(problem: ExerciseSettings | undefined, source: Source): Loading<Posed> {
  const ask = useAsk();
  const style = useStyle();
  const work = useCallback(
    () => pose(ask, problem as ExerciseSettings, source, style),
    [ask, problem, source, style],
  );
  return useLatest(problem && work);
}

/** Is shown in place of an exercise, to say that it is loading or why it could not be made. */
export function NoVariant({ error, retry }: Loading<unknown>): JSX.Element {
  const style = useStyle();
  const issue = issueIn(error);
  if (issue)
    return (
      <p class="problem" role="alert">
        {issueMessage(issue, style)}
      </p>
    );
  return error === undefined ? (
    <p class="note">{style.words.page.starting}</p>
  ) : (
    <Failure error={error} onRetry={retry} />
  );
}
