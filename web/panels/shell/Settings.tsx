// The reader's choices of language, notation and digits.
import type { JSX } from "preact";
import { keysOf } from "../../../lib/keys.js";
import {
  digitRange,
  type Language,
  languages,
  usualNotation,
} from "../../../lib/languages/style.js";
import { deviationNotations, lineNotations, sumNotations } from "../../../lib/maths/notation.js";
import { Radios, Select } from "../../ui/Choice.js";
import { useCalculator, useDispatch, useStores, useStyle } from "../context.js";

export function Settings(): JSX.Element {
  const dispatch = useDispatch();
  const { words, choices } = useStyle();
  const chosenLanguage = useCalculator().choices.value.language;
  const { authored } = useStores();
  // The notation follows the language, unless the reader or a lesson's author has chosen it.
  const chooseLanguage = (language: Language): void => {
    const usual = usualNotation(chosenLanguage);
    const follows = !authored && keysOf(usual).every((part) => choices[part] === usual[part]);
    dispatch({ type: "choose", changes: { language, ...(follows && usualNotation(language)) } });
  };
  const { least, most } = digitRange;
  const counts = Array.from({ length: most - least + 1 }, (_, i) => String(least + i));
  const spelled = (name: keyof typeof sumNotations): JSX.Element => (
    <span>
      {(["total", "model", "residual"] as const).map((sum, i) => (
        <span key={sum}>
          {["", " = ", " + "][i]}
          <span class={sum}>
            {sumNotations[name][sum]} <small>{words.symbols[sum]}</small>
          </span>
        </span>
      ))}
    </span>
  );
  return (
    <>
      <Select
        label={words.page.language}
        options={keysOf(languages).map((language) => [language, languages[language].name])}
        value={chosenLanguage}
        onChoose={chooseLanguage}
      />
      <Radios
        label={words.page.notation.sums}
        options={keysOf(sumNotations).map((name) => [name, spelled(name)])}
        value={choices.sums}
        onChoose={(sums) => dispatch({ type: "choose", changes: { sums } })}
      />
      <Radios
        label={words.page.notation.line}
        options={keysOf(lineNotations).map((name) => [name, lineNotations[name]])}
        value={choices.line}
        onChoose={(line) => dispatch({ type: "choose", changes: { line } })}
      />
      <Radios
        label={words.page.notation.deviations}
        options={keysOf(deviationNotations).map((name) => [
          name,
          `${deviationNotations[name]}xx, ${deviationNotations[name]}xy`,
        ])}
        value={choices.deviations}
        onChoose={(deviations) => dispatch({ type: "choose", changes: { deviations } })}
      />
      <Select
        label={words.page.notation.digits}
        options={counts.map((count) => [count, count])}
        value={String(choices.digits)}
        onChoose={(digits) => dispatch({ type: "choose", changes: { digits: Number(digits) } })}
      />
    </>
  );
}
