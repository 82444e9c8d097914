// JSON that goes out a piece at a time.

/** Stands for an array that is too long to hold, and gives its parts when it is written. */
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

/** What `JSON.stringify` would give if every `LongArray` were the array that it stands for. */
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
