// Downloads and shows the licences of the third-party code.
import type { JSX } from "preact";
import { Scroller } from "../../ui/Scroller.js";
import { useLoading } from "../../ui/useLoading.js";
import type { Home } from "../context.js";
import { Failure } from "../issues/Failure.js";

export function Licences({ home, label }: { home: Home; label: string }): JSX.Element {
  const { value: text, error, retry } = useLoading(home.licences);
  if (error) return <Failure error={error} onRetry={retry} />;
  return (
    <Scroller label={label}>
      <pre lang="en">{text}</pre>
    </Scroller>
  );
}
