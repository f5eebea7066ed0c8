import { expect, test } from "vitest";
import { fileWith, turtleMaze } from "./command.ts";

const SKETCH = fileWith("");

test.each([[["--help"]], [["run", "--help"]], [["help", "check"]]])(
  "%j warns against running other people's work",
  async (args) => {
    const result = await turtleMaze(...args);
    expect(result).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("browser's sandbox"),
    });
  },
);

test.each([
  [["run"], "missing required argument"],
  [["run", "absent.ts"], "cannot read absent.ts: no such file"],
  [["run", "."], "cannot read ."],
  [["run", SKETCH, "extra"], "too many arguments"],
  [["run", SKETCH, "--fast"], "unknown option"],
  [["run", SKETCH, "--seed", "1.5"], "whole number"],
  [["run", SKETCH, "--param", "rows"], "NAME=VALUE"],
  [["run", SKETCH, "--maze", "absent.txt"], "cannot read absent.txt"],
  [["run", SKETCH, "--svg", "absent/out.svg"], "cannot write absent/out.svg"],
  [["check", "carve"], "missing required argument"],
  [["check", "carve", SKETCH, "--course", "absent"], "not a course folder"],
  [["check", "carve", SKETCH, "--course", `${SKETCH}/inside`], "not a course folder"],
  [["rnu"], "--help"],
])("%j is wrong usage", async (args, words) => {
  const result = await turtleMaze(...args);
  expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(words) });
});
