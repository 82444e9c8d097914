// The section of a worked solution in which a student checks their own answers.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { titleOf } from "../../../lib/given/names.js";
import { keyOf } from "../../../lib/numbers/quantities.js";
import type { QuantityId } from "../../../wasm/workspace.js";
import { Select } from "../../ui/Choice.js";
import { Section } from "../Section.js";
import { CheckAnswer, type Checked } from "./CheckAnswer.js";

/** Lets the student pick any of the figures in `ids`, and check their own value against it. */
export function CheckAny({
  ids,
  setting,
  given,
}: Omit<Checked, "id"> & { ids: QuantityId[] }): JSX.Element | null {
  const { homework, route } = setting.style.words;
  const [wanted, setWanted] = useState<string>();
  const offered = new Map(ids.map((id) => [keyOf(id), id]));
  const slope = ids.find(({ kind }) => kind === "estimate");
  const id = offered.get(wanted ?? "") ?? slope ?? ids[0];
  if (!id) return null;
  return (
    <Section name="check" title={homework.check.title}>
      <div class="check-any">
        <Select
          label={route.figure}
          options={[...offered].map(([key, each]) => [key, titleOf(each, setting)])}
          value={keyOf(id)}
          onChoose={setWanted}
        />
        <CheckAnswer key={keyOf(id)} id={id} setting={setting} given={given} />
      </div>
    </Section>
  );
}
