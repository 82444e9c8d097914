// Serialises JSON in chunks, so that a large report never has to be in memory at once.

/**
 * A placeholder for an array that is too long to keep in memory. `parts` produces the elements in
 * chunks while the JSON is being written.
 */
export class LongArray {
  constructor(readonly parts: () => Iterable<unknown[]>) {}
}

function* joined<T>(items: Iterable<T>, pieces: (item: T) => Iterable<string>): Generator<string> {
  let separator = "";
  for (const item of items) {
    yield separator;
    yield* pieces(item);
    separator = ",";
  }
}

function* filled(parts: Iterable<unknown[]>): Generator<unknown[]> {
  for (const part of parts) if (part.length > 0) yield part;
}

/**
 * Yields, in chunks, the text that `JSON.stringify` would return if each `LongArray` in `value`
 * were an ordinary array.
 */
export function* jsonTexts(value: unknown): Generator<string> {
  if (value instanceof LongArray) {
    yield "[";
    yield* joined(filled(value.parts()), (part) => [JSON.stringify(part).slice(1, -1)]);
    yield "]";
  } else if (Array.isArray(value) && value[0] instanceof LongArray) {
    yield "[";
    yield* joined(value, jsonTexts);
    yield "]";
  } else if (value && typeof value === "object" && !Array.isArray(value)) {
    yield "{";
    yield* joined(
      Object.entries(value).filter(([, field]) => field !== undefined),
      function* ([name, field]) {
        yield `${JSON.stringify(name)}:`;
        yield* jsonTexts(field);
      },
    );
    yield "}";
  } else {
    yield JSON.stringify(value);
  }
}
