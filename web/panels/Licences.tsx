import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Home } from "./context.js";
import { Scroller } from "./Scroller.js";

export function Licences({ home, label }: { home: Home; label: string }): JSX.Element {
  const [text, setText] = useState("");
  useEffect(() => void home.licences().then(setText), [home]);
  return (
    <Scroller label={label}>
      <pre lang="en">{text}</pre>
    </Scroller>
  );
}
