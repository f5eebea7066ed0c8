import { describe, test } from "vitest";
import { JAVASCRIPT_CASES } from "./javascript-cases.ts";
import { CONTEXTS, expectPlainMeaning } from "./plain.ts";
import { TYPESCRIPT_CASES } from "./typescript-cases.ts";

describe.each(Object.entries(CONTEXTS))("means what plain JavaScript means, %s", (_, wrap) => {
  test.each(Object.entries({ ...JAVASCRIPT_CASES, ...TYPESCRIPT_CASES }))("%s", (_, body) =>
    expectPlainMeaning(wrap(body)),
  );
});
