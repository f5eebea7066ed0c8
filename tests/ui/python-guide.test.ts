import { expect, test } from "vitest";
import { COMPARISONS } from "../../src/ui/pages/guide-page.tsx";
import { run } from "../support/sketch.ts";

test.each(COMPARISONS)(
  "the guide's $title.en prints what it should, with no warning",
  async ({ typescript, prints }) => {
    expect(await run(typescript)).toMatchObject({ status: "done", printed: prints, warnings: [] });
  },
);
