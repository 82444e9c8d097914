// The effect plots of a model with several predictors.
import type { JSX } from "preact";
import { listed } from "../../../lib/phrasing/phrasing.js";
import { levelPercent } from "../../../lib/tables/fit.js";
import type { Report } from "../../../wasm/workspace.js";
import { placeText, rangeOf } from "../../plots/frame.js";
import { ProfilePlot } from "../../plots/ProfilePlot.js";
import { useStyle } from "../context.js";
import { useReply } from "../useReply.js";

/** Plots the predicted response against each predictor, with the other predictors held constant. */
export function Profiles({ report }: { report: Report }): JSX.Element | null {
  const style = useStyle();
  const words = style.words.profiles;
  const answer = useReply("profiles", undefined, report);
  const all = answer?.reply ?? [];
  const drawn = all.filter(({ fit }) => fit.filter(Number.isFinite).length > 1);
  if (!answer || drawn.length === 0) return null;
  const { responseName, level, summary } = answer.context;
  const heights = rangeOf(
    drawn.flatMap(({ fit, lower, upper }) => [...fit, ...lower, ...upper]).filter(Number.isFinite),
  );
  const values = all.map(
    ({ held, isDate }) => `${held.name} = ${held.level ?? placeText(held.value, isDate, style)}`,
  );
  return (
    <>
      <h2>{words.title}</h2>
      <div>
        {drawn.map((profile) => (
          <ProfilePlot
            key={profile.held.name}
            profile={profile}
            response={responseName}
            heights={heights}
            height={drawn.length > 2 ? 170 : 220}
            style={style}
          />
        ))}
      </div>
      <p class="note">
        {summary.sigma ? words.limits(levelPercent(level, style)) : ""}{" "}
        {words.held(listed(values, "; "))} {drawn.length < all.length && words.more(drawn.length)}
      </p>
    </>
  );
}
