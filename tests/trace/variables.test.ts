import { expect, test } from "vitest";
import { inspect } from "../../src/languages/sketch.ts";
import { findLoggedCall } from "../../src/trace/call-log.ts";
import { findEndedCall, framesAt } from "../../src/trace/calls.ts";
import { RETURN } from "../../src/trace/trace.ts";
import { host, run } from "../support/sketch.ts";

/** Looks at a sketch where it first prints, or else at its end. `rerun` is what runs the second time. */
async function look(source, { frame = -1, rerun = source, ...lists } = {}) {
  const trace = await run(source);
  const stopAt = trace.output[0]?.step ?? trace.steps.length;
  const steps = framesAt(trace, stopAt).map(({ latest }) => latest);
  const watch = { stopAt, steps, selected: steps.at(frame), opened: [], overlaid: [], ...lists };
  return inspect(host, { language: "typescript", source: rerun, inputs: {}, trace }, watch);
}

const shown = (variables) => variables.map(({ name, preview }) => `${name} = ${preview}`);

test("an outer frame shows its own locals, as they are now", async () => {
  const source = `function outer(a) { let n = 1; const inner = (b) => { n++; print(); }; inner(7); }
    outer("x");`;
  const snapshot = await look(source, { frame: 1 });
  expect(shown(snapshot.locals).sort()).toEqual(['a = "x"', "n = 2"]);
  expect(shown(snapshot.frames[2])).toContain("b = 7");
});

test("as each call ends, the globals are those of that moment, and its result is shown", async () => {
  const source = `let ended = 0;
    function sum(n) { const rest = n > 0 ? sum(n - 1) : 0; ended++; return n + rest; }
    sum(3);`;
  const trace = await run(source);
  const seen = [];
  for (const [stopAt, site] of trace.steps.entries()) {
    if (site !== RETURN) continue;
    const start = findEndedCall(trace, stopAt);
    const watch = { stopAt, steps: [], opened: [], overlaid: [], calls: [start] };
    const { globals, calls } = await inspect(
      host,
      { language: "typescript", source, inputs: {}, trace },
      watch,
    );
    seen.push(`${shown(globals)}: ${findLoggedCall(calls, start).result}`);
  }
  expect(seen).toEqual(["ended = 1: 0", "ended = 2: 1", "ended = 3: 3", "ended = 4: 6"]);
});

test("a variable whose declaration has not run is left out", async () => {
  expect(shown((await look("const a = 1; print(); const b = 2;")).globals)).toEqual(["a = 1"]);
});

test("a run that goes another way the second time shows nothing, and not the wrong thing", async () => {
  const source = "let n = 1; if (n > 0) print(n); else n--;";
  expect(await look(source, { rerun: source.replace("1", "0") })).toBeUndefined();
});

test("grids the size of the board and lists of cells can be laid over it", async () => {
  const { globals, overlays } = await look(
    `makeBoard(2, 3);
    const grid = [[0, 4, 0], [false, 0, 4]], small = [[0, 0, 0, 0]].map(String), words = ["a"];
    const pairs = [[1, 2], [0, 0]], keys = new Set(["1,1"]), objects = [{ row: 0, col: 2 }];`,
    { overlaid: ["global/grid", "global/pairs", "global/keys", "global/objects"] },
  );
  const offered = globals.filter(({ canOverlay }) => canOverlay).map(({ name }) => name);
  expect(offered).toEqual(["grid", "pairs", "keys", "objects"]);
  expect(overlays.map(({ strengths, cells }) => [...(strengths ?? cells)])).toEqual([
    [0, 1, 0, 0, 0, 1],
    [1, 2, 0, 0],
    [1, 1],
    [0, 2],
  ]);
});

test("a grid of cells points at each or names it, and a grid of lists counts them", async () => {
  const { overlays } = await look(
    `makeBoard(2, 3);
    const parent = [[null, [0, 0], "1,2"], [{ r: 0, c: 0 }, [1, 2], [0, 0]]];
    const route = [[[[0, 1], [1, 0]], [], []], [[], [], []]];`,
    { overlaid: ["global/parent", "global/route"] },
  );
  expect(overlays.map(({ texts }) => texts)).toEqual([
    ["", "←", "↓", "↑", "→", "0,0"],
    ["[2]", "", "", "", "", ""],
  ]);
});
