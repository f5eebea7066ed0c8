import { describe, expect, test } from "vitest";
import { LOST } from "../../src/hosts/worker-link.ts";
import { STARTERS } from "../../src/languages/starters.ts";
import { emptyTrace } from "../../src/trace/trace.ts";
import { languageToOpen } from "../../src/ui/common/language-to-open.ts";
import { WorkStorage } from "../../src/ui/common/storage.ts";
import { Draft } from "../../src/ui/session/draft.ts";
import { run } from "../support/sketch.ts";
import { createStore } from "../workbook/store.ts";
import { runSession } from "./open-session.ts";

const BOTH = ["typescript", "python"];
const STARTER = { typescript: "print(1);", python: "print(1)" };
const PYTHON = "for i in range(3):\n    print(i)\n";

const storageOn = (store = createStore()) => new WorkStorage("course", () => store);
const sketch = (code = STARTER, type = "exercise") => ({ type, id: "sketch", code, inputs: {} });
const draftsIn = (storage, code?) => BOTH.map((each) => new Draft(sketch(code), each, storage));
const earlierOf = ({ work }) => (work.earlier ?? []).map(({ code }) => code);

describe("drafts", () => {
  test("each language has its own code and versions, and they share the inputs", () => {
    const store = createStore();
    const [typescript, python] = draftsIn(storageOn(store));
    typescript.edit("f();");
    python.edit("f()");
    python.setSeed(7);
    python.reset();
    const later = draftsIn(storageOn(store));
    expect(later.map((each) => [each.code.value, earlierOf(each), each.inputs.value.seed])).toEqual(
      [
        ["f();", [], 7],
        [STARTER.python, ["f()"], 7],
      ],
    );
    python.undoReset();
    expect([typescript.code.value, python.code.value]).toEqual(["f();", "f()"]);
  });

  test("two tabs in different languages do not disturb each other", () => {
    const store = createStore();
    const tabs = BOTH.map((each) => new Draft(sketch(), each, storageOn(store)));
    for (const text of ["a", "ab"]) for (const tab of tabs) tab.edit(`${tab.language} ${text}`);
    expect(draftsIn(storageOn(store)).map((each) => [each.code.value, earlierOf(each)])).toEqual([
      ["typescript ab", []],
      ["python ab", []],
    ]);
  });

  test("with a full store, both drafts last for the visit", () => {
    const storage = storageOn(createStore([], 0));
    for (const draft of draftsIn(storage)) draft.edit(draft.language);
    expect(draftsIn(storage).map(({ code }) => code.value)).toEqual(BOTH);
    expect(storage.cannotSave.value).toBe(true);
  });

  test("a language without a starter begins with its blank one", () => {
    const [, python] = draftsIn(storageOn(), { typescript: "f();" });
    expect(python.code.value).toBe(STARTERS.python.blank.en);
  });

  test("the reader's sketches have one owner until the work is cleared, and each link its own", () => {
    const storage = storageOn();
    const ids = ["carve", "#playground", "#shared-1", "#shared-2", "#shared-1"];
    const owners = ids.map((id) => storage.ownerOf(id));
    expect(owners.map((owner) => owners.indexOf(owner))).toEqual([0, 0, 2, 3, 2]);
    storage.workbook.clear();
    expect(storage.ownerOf("carve")).not.toBe(owners[0]);
  });
});

test.each([
  ["with no choice made", sketch(), BOTH, {}, "typescript"],
  ["in the last choice", sketch(), BOTH, { chosen: "python" }, "python"],
  ["where it has code", sketch({ typescript: "" }), BOTH, { chosen: "python" }, "typescript"],
  ["where it was worked on", sketch(), BOTH, { chosen: "python", in: "typescript" }, "typescript"],
  ["at work without a starter", sketch({ typescript: "" }), BOTH, { in: "python" }, "python"],
  ["as offered", sketch(), ["typescript"], { chosen: "python", in: "python" }, "typescript"],
  ["as offered, even if blank", sketch({ typescript: "" }), ["python"], {}, "python"],
  ["as it was sent", sketch({ python: "" }, "example"), ["typescript"], {}, "python"],
])("a sketch opens %s", (_how, activity, offered, reader, language) => {
  const storage = storageOn();
  storage.changeSetting("sketch-language", reader.chosen);
  if (reader.in) new Draft(activity, reader.in, storage).edit("mine");
  expect(languageToOpen(activity, offered, storage)).toBe(language);
});

describe("pasted Python", () => {
  test.each([
    [PYTHON, "python"],
    ["import turtle\nturtle.forward(10)", "python"],
    [`import turtle\nsizes = {\n  1: 2}\n${PYTHON}`, "python"],
    ["let n = 3;\ndef f(n):\n    if n == 0:\n        return 1", "python"],
    ["import turtle\nturtle.forward(10);", undefined],
    ["let n = 3;\nif n > 1:\n  print(n);\nif n > 2:\n  print(n);", undefined],
    ["let n = 3;\ndef f(n):\n  return n;", undefined],
    ["# a comment\nforward(10);", undefined],
  ])("%j is refused as seeming to be %s", async (source, language) => {
    const { status, problem } = await run(source);
    expect([status, problem.language]).toEqual(["error", language]);
  });

  /** Opens the TypeScript draft, with a way to replace a stretch of it as the editor does. */
  async function openToPaste(store?) {
    const opened = await runSession(STARTER.typescript, { store });
    const { draft, paste, finishRun, storage } = opened;
    async function put(text, from = 0, to = draft.code.value.length) {
      const code = draft.code.value.slice(0, from) + text + draft.code.value.slice(to);
      paste.watch(code, { from, to });
      draft.edit(code);
      await finishRun();
    }
    function move() {
      paste.moveTo(paste.language.value);
      return [draft.work.code, python.code.value];
    }
    const [, python] = draftsIn(storage);
    return { ...opened, put, move, python };
  }

  test("moves to its draft, whose old code is kept, and the code that it replaced is back", async () => {
    const { put, move, python, draft, paste, storage } = await openToPaste();
    python.edit("old()");
    await put("forward(5);");
    expect(paste.language.value).toBeUndefined();
    await put(PYTHON);
    expect(move()).toEqual(["forward(5);", PYTHON]);
    expect([earlierOf(draft), earlierOf(python)]).toEqual([[], ["old()"]]);
    expect(storage.workbook.findLanguage("sketch")).toBe("python");
  });

  test("leaves behind the TypeScript around it, and takes along later edits of it", async () => {
    const { put, move } = await openToPaste();
    await put(`import math\n${PYTHON}`, 0, 0);
    await put("random", 7, 11);
    expect(move()).toEqual([undefined, `import random\n${PYTHON}`]);
  });

  test("goes whole if the text around it has changed too", async () => {
    const { put, move, draft } = await openToPaste();
    await put(`import math\n${PYTHON}`, 0, 0);
    await put("// mine", draft.code.value.length);
    const whole = draft.code.value;
    expect(move()).toEqual([undefined, whole]);
  });

  test("brings back what was cleared for it, however often it was pasted", async () => {
    const { put, move } = await openToPaste();
    for (const text of ["forward(5);", "", PYTHON, PYTHON.repeat(2)]) await put(text);
    expect(move()).toEqual(["forward(5);", PYTHON.repeat(2)]);
  });

  test("from an earlier visit gives way to the version before it", async () => {
    const mine = "forward(5);\n".repeat(10);
    const first = await openToPaste();
    for (const text of [mine, PYTHON]) await first.put(text);
    expect((await openToPaste(first.store)).move()).toEqual([mine, PYTHON]);
  });
});

describe("an interpreter's download", () => {
  test("stays in sight while typing replaces the run, and ends with a result", async () => {
    const { draft, runner, sandbox, finishRun } = await runSession("print(1);");
    sandbox.intercept = (_request, { onLoading, signal }) => {
      onLoading(0.4);
      return new Promise((_, reject) => signal.addEventListener("abort", reject));
    };
    const running = runner.run();
    draft.edit("print(2);");
    await running;
    expect([runner.loading.value, runner.isBusy]).toEqual([0.4, true]);
    sandbox.intercept = undefined;
    await finishRun();
    expect(runner.loading.value).toBeUndefined();
  });

  test("that fails is not blamed on the sketch at the next visit", async () => {
    const { runner, sandbox, store } = await runSession("print(1);");
    sandbox.intercept = async (_request, { onLoading }) => {
      onLoading(0);
      return emptyTrace("limit", { message: LOST });
    };
    await runner.run();
    expect((await runSession("print(1);", { store })).printed()).toEqual(["1"]);
  });
});
