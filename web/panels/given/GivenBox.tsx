// The text box of an exercise without data.
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Disclosure } from "../../ui/Disclosure.js";
import { useDispatch, useHomework, useStyle } from "../context.js";

/** Holds the exercise's whole text: any printout, and lines such as `n=20` that the form writes. */
export function GivenBox({ startsOpen }: { startsOpen: boolean }): JSX.Element {
  const dispatch = useDispatch();
  const words = useStyle().words.homework;
  const id = useId();
  return (
    <Disclosure title={words.box} startsOpen={startsOpen}>
      <textarea
        rows={6}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        value={useHomework().given}
        aria-label={words.box}
        aria-describedby={id}
        onInput={({ currentTarget: { value } }) =>
          dispatch({ type: "give", given: value, run: `given ${value.split("\n").length}` })
        }
      />
      <p id={id} class="note">
        {words.boxHint}
      </p>
    </Disclosure>
  );
}
