import fc from "fast-check";
import { expect, test } from "vitest";
import { advanced } from "../../web/state/advance.js";

test("the bar never goes back or past its end, whatever passes come", () => {
  const reports = fc.array(
    fc.record({
      stage: fc.constantFrom("reading", "summing", "solving", "rows", "drawing"),
      share: fc.double({ min: 0, max: 1, noNaN: true }),
    }),
  );
  fc.assert(
    fc.property(reports, (heard) => {
      let advance = advanced(undefined, { stage: "reading", share: 0 });
      for (const progress of heard) {
        const before = advance.filled;
        advance = advanced(advance, progress);
        expect(advance.filled).toBeGreaterThanOrEqual(before);
        expect(advance.filled).toBeLessThanOrEqual(1);
      }
    }),
    { seed: 1 },
  );
});
