import { expect, test } from "vitest";
import { PYTHON_GUIDE } from "../../src/ui/pages/python-guide.ts";
import { run } from "../support/sketch.ts";

test.each(PYTHON_GUIDE)(
  "the guide's $title.en prints what it should, with no warning",
  async ({ typescript, prints }) => {
    expect(await run(typescript)).toMatchObject({ status: "done", printed: prints, warnings: [] });
  },
);
