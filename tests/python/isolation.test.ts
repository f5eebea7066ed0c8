import { expect, test } from "vitest";
import { createInterpreterHost } from "../../src/hosts/interpreter-host.ts";
import { prepareSketch } from "../../src/languages/sketch.ts";
import { emptyTrace } from "../../src/trace/trace.ts";
import { printed, run } from "./run.ts";

const LOOK = `import builtins, math, os, random, sys, turtle
class Cell: pass
print("mine" in globals(), len("ab"), math.pi, sys.getrecursionlimit(), "statistics" in sys.modules)
print(random.random(), random.Random().random(), os.listdir(), os.getcwd(), turtle.pos())
print({"a", "b", "c", "d"}, id(Cell()))`;

test.each([
  "mine = 1",
  "import builtins, math\nbuiltins.len = None\nmath.pi = 3",
  "import random, sys, statistics\nrandom.seed(5)\nsys.setrecursionlimit(50)\nsys.stdout = None",
  "import turtle\nturtle.fd(9)\nturtle.pos = None\n1 / 0",
  "open('kept.txt', 'w').write('x')",
  "import os\nos.chdir('/')",
  "import os\nos.remove('/lib/python314.zip')",
  "big = bytearray(200_000_000)",
  "def f(): input()\nf()",
])("a run finds nothing left by %j", async (source) => {
  const before = await printed(LOOK);
  await run(source);
  expect(await printed(LOOK)).toEqual(before);
});

test("a sketch can write a file and read it back", async () => {
  const source = "with open('maze.txt', 'a') as f: f.write('迷宫')\nprint(open('maze.txt').read())";
  expect([await printed(source), await printed(source)]).toEqual([["迷宫"], ["迷宫"]]);
});

test.each([
  "import js",
  "import pyodide_js",
  "import pyodide.code",
  "import _pyodide_core",
  "import ctypes",
])("%s finds no way to JavaScript", async (source) =>
  expect((await run(source)).message).toContain("ModuleNotFoundError"),
);

test("no socket can be made, and the computer's files are not there", async () => {
  expect((await run("import socket\nsocket.socket()")).message).toContain("PermissionError");
  const source = `import os\nprint(os.path.exists(${JSON.stringify(import.meta.filename)}))`;
  expect(await printed(source)).toEqual(["False"]);
});

/** A host whose workers note what they are asked, and answer when told to. */
function openHost() {
  const [workers, answers] = [[], []];
  const host = createInterpreterHost(() => {
    const worker = {
      sources: [],
      isEnded: false,
      end: () => (worker.isEnded = true),
      ask: ({ request }, { signal }) =>
        new Promise((resolve, reject) => {
          worker.sources.push(request.program?.source ?? "again");
          answers.push(() => resolve({ data: emptyTrace(), ahead: {} }));
          signal.onabort = reject;
        }),
    };
    workers.push(worker);
    return worker;
  });
  async function answer() {
    await expect.poll(() => answers.length).toBe(1);
    answers.pop()();
  }
  return {
    workers,
    answer,
    sketch: (source, options?) => prepareSketch(host, "python", source, options),
  };
}

test("an owner's sketches share a worker in turn, which nobody else's ever use", async () => {
  const { workers, answer, sketch } = openHost();
  const [ann, bo] = [{}, {}];
  const [a1, a2, nobodys] = [
    sketch("a1", { owner: ann }),
    sketch("a2", { owner: ann }),
    sketch("n"),
  ];
  await Promise.all([a1(), a2(), answer().then(answer)]);
  for (const each of [sketch("a1", { owner: bo }), nobodys, nobodys, sketch("n"), a1])
    await Promise.all([each(), answer()]);
  expect(workers.map(({ sources }) => sources)).toEqual([
    ["a1", "a2", "a1"],
    ["a1"],
    ["n", "again"],
    ["n"],
  ]);
});

test("an abandoned run that does not end soon loses its worker, and holds up no other", async () => {
  const { workers, sketch } = openHost();
  const [owner, stop] = [{}, new AbortController()];
  const endless = sketch("endless", { owner, signal: stop.signal })();
  await expect.poll(() => workers.length).toBe(1);
  stop.abort();
  void sketch("next", { owner })();
  await expect(endless).rejects.toThrow("aborted");
  await expect
    .poll(() => workers, { timeout: 60_000 })
    .toMatchObject([{ isEnded: true }, { sources: ["next"] }]);
});
