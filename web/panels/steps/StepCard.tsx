// The card that opens when the user chooses a number, and shows how that number was calculated.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { keyOf } from "../../../lib/numbers/quantities.js";
import { stepBlock } from "../../../lib/steps/step.js";
import { auxiliaryModelOf } from "../../../lib/tables/cells.js";
import type { AuxiliaryModel } from "../../../wasm/workspace.js";
import type { Fit } from "../../engine/calculator-session.js";
import { describedIn, type Result } from "../../state/analyser.js";
import type { Trail } from "../../state/view.js";
import { CheckAnswer } from "../check/CheckAnswer.js";
import { Card } from "../figures/Card.js";
import { useReply } from "../useReply.js";
import { useSetting } from "../useSetting.js";

/** The largest number of rows for which the user can expand a sum or a table in full. */
export const mostRowsOpened = 1000;

function FitCard(props: {
  fit: Pick<Fit, "report" | "plan">;
  trail: Trail;
  auxiliary?: AuxiliaryModel;
}): JSX.Element | null {
  const { fit, trail, auxiliary } = props;
  const setting = useSetting(fit);
  const steps = trail.ids.slice(-1);
  const request = {
    method: setting.style.choices.method,
    steps,
    values: [],
    mostTerms: steps.map(keyOf)[0] === trail.whole ? mostRowsOpened : null,
    auxiliary: auxiliary ?? null,
  };
  const answer = useReply("explain", request, setting);
  const step = answer?.reply.steps[0];
  const block = useMemo(() => answer && step && stepBlock(step, answer.context), [answer, step]);
  if (!block) return null;
  return (
    <Card block={block} trail={trail}>
      {step?.formula && (
        <CheckAnswer key={keyOf(block.id)} id={block.id} setting={setting} auxiliary={auxiliary} />
      )}
    </Card>
  );
}

function AuxiliaryCard({
  auxiliary,
  trail,
}: {
  auxiliary: AuxiliaryModel;
  trail: Trail;
}): JSX.Element | null {
  const fit = useReply("auxiliary", auxiliary)?.reply;
  return fit ? <FitCard fit={fit} trail={trail} auxiliary={auxiliary} /> : null;
}

/** Displays the worked step for the number that the user chose, in a card beside that number. */
export function StepCard({ result, trail }: { result: Result; trail: Trail }): JSX.Element | null {
  const { auxiliary } = trail;
  if (auxiliary)
    return (
      <AuxiliaryCard
        key={auxiliary.formula}
        auxiliary={auxiliaryModelOf(auxiliary, describedIn(result))}
        trail={trail}
      />
    );
  return result.fit ? <FitCard fit={result.fit} trail={trail} /> : null;
}
