import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { fileWith, start, turtleMaze } from "./command.ts";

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
  [["biuld", "x"], "unknown command 'biuld'\n(Did you mean build?)"],
  [["biuld", "x", "--out", "site"], "unknown command 'biuld'"],
  [["./absent"], "not a course folder"],
])("%j is wrong usage", async (args, words) => {
  const result = await turtleMaze(...args);
  expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(words) });
});

test("with no command it serves, and sends the whole file whatever range is asked for", async () => {
  const server = start("--port", "0");
  onTestFinished(() => void server.kill());
  const [address] = /http:\S+/.exec(await once(server.stdout, "data"));
  for (const range of ["bytes=5-2", "bytes=-5", "bytes=0-0", "lines"]) {
    const response = await fetch(address, { headers: { range } });
    expect(response.status).toBe(200);
    expect(await response.text()).toMatch(/^<!doctype.*<.html>\s*$/s);
  }
});
