import { describe, expect, test } from "vitest";
import { NoVerdict } from "../../src/checks/verdict.ts";
import { samePictureCheck } from "../../src/checks/vocabulary.ts";
import { LOST } from "../../src/hosts/worker-link.ts";
import { emptyTrace } from "../../src/trace/trace.ts";
import { createStore } from "../workbook/store.ts";
import { runSession } from "./open-session.ts";

describe("saving", () => {
  test("an edit is saved at once, and the next visit opens with it", async () => {
    const { draft, store } = await runSession("print('starter');");
    draft.edit("print('mine');");
    const { printed } = await runSession("print('starter');", { store });
    expect(printed()).toEqual(["mine"]);
  });

  test("another tab's edit arrives and runs", async () => {
    const first = await runSession("print(1);");
    const second = await runSession("print(1);", { store: first.store });
    first.draft.edit("print(2);");
    second.storage.reportOutsideChange();
    await second.finishRun();
    expect(second.printed()).toEqual(["2"]);
  });

  test("with a full store, an edit runs and is known to be unsaved", async () => {
    const { draft, store, storage, printed, finishRun } = await runSession("print(1);");
    expect(storage.cannotSave.value).toBe(false);
    store.isFull = true;
    draft.edit("print(2);");
    await finishRun();
    expect([printed(), storage.cannotSave.value]).toEqual([["2"], true]);
  });

  test("a setting lasts for the visit with a full store, and for later visits otherwise", async () => {
    const { storage, store } = await runSession("");
    storage.changeSetting("theme", "dark");
    store.isFull = true;
    storage.changeSetting("theme", "light");
    expect(storage.setting("theme")).toBe("light");
    expect((await runSession("", { store })).storage.setting("theme")).toBe("dark");
  });
});

describe("inputs", () => {
  const sized = (size) => `print(param("size", ${size}));`;

  test("a control's value is used until its default is edited", async () => {
    const { draft, printed, finishRun } = await runSession(sized(1));
    draft.setParam("size", 5);
    await finishRun();
    expect(printed()).toEqual(["5"]);
    draft.edit(sized(2));
    await finishRun();
    await finishRun();
    expect([printed(), draft.work.params]).toEqual([["2"], {}]);
  });

  test("a question waits for its answer", async () => {
    const { draft, runner, printed, finishRun } = await runSession("print(input('Name?'));");
    expect(runner.latest.value.trace.status).toBe("needs-input");
    draft.setAnswer(0, "Ada");
    await finishRun();
    expect(printed()).toContain("Ada");
  });

  test("a check's case stands in for the student's inputs without replacing them", async () => {
    const { draft, printed, finishRun } = await runSession(sized(1));
    draft.setParam("size", 5);
    draft.checkCase.value = { params: { size: 7 } };
    draft.setParam("size", 8);
    await finishRun();
    expect([printed(), draft.work.params]).toEqual([["8"], { size: 5 }]);
    draft.checkCase.value = undefined;
    await finishRun();
    expect(printed()).toEqual(["5"]);
  });

  test("Reset brings back the starter and its defaults, and Undo takes that back", async () => {
    const { draft, printed, finishRun } = await runSession(sized(1));
    const mine = `${sized(1)} print("mine");`;
    draft.edit(mine);
    draft.setParam("size", 5);
    draft.reset();
    draft.reset();
    await finishRun();
    expect(printed()).toEqual(["1"]);
    draft.undoReset();
    await finishRun();
    expect([printed(), draft.beforeReset.value]).toEqual([["5", "mine"], undefined]);
  });

  test("an edit after Reset ends the offer to undo, but the old code is kept", async () => {
    const { draft } = await runSession("print(1);");
    draft.edit("print(2);");
    draft.reset();
    draft.edit("print(3);");
    draft.undoReset();
    expect(draft.code.value).toBe("print(3);");
    expect(draft.work.earlier.map(({ code }) => code)).toEqual(["print(2);"]);
  });
});

test("a warning is hidden while its line is typed, and its fix mends the code", async () => {
  const { session, draft, typing, warnings, finishRun } = await runSession("forward(9);\npenup;");
  expect(warnings.value.map(({ place }) => place.line)).toEqual([2]);
  typing.typeOn(2);
  expect(warnings.value).toEqual([]);
  typing.finish();
  session.applyFix(warnings.value[0].fix);
  await finishRun();
  expect([draft.code.value, warnings.value]).toEqual(["forward(9);\npenup();", []]);
});

describe("checking", () => {
  const SOLUTION = "forward(100);";

  function openExercise(store = createStore(), loadCheck = async () => samePictureCheck([{}])) {
    const activity = {
      type: "exercise",
      solutions: [{ title: "", language: "typescript", code: SOLUTION }],
    };
    return runSession("forward(10);", { store, activity, loadCheck });
  }

  test("a wrong answer gets a failure, and no pass", async () => {
    const { checker, storage } = await openExercise();
    await checker.run();
    expect(checker.result.value.failure).toBeDefined();
    expect(checker.result.value.source).toBe("forward(10);");
    expect([checker.isChecking.value, storage.passOn("sketch")]).toEqual([false, undefined]);
  });

  test("a pass is saved with its code, and is shown on the next visit", async () => {
    const { draft, checker, store, storage } = await openExercise();
    draft.edit(SOLUTION);
    await checker.run();
    expect(storage.passOn("sketch")).toBe("passed");
    const later = await openExercise(store);
    expect(later.checker.result.value).toEqual(checker.result.value);
    later.draft.edit("forward(99);");
    expect(later.storage.passOn("sketch")).toBe("changed");
    expect(later.checker.result.value).toBeUndefined();
  });

  test("the student's runs have one owner, and the solution's another", async () => {
    const { checker, draft, sandbox, snapshot } = await openExercise();
    await snapshot();
    await checker.run();
    const owners = [...sandbox.runs, ...sandbox.inspections].map(({ request, owner }) => [
      request.program.source === SOLUTION ? "solution" : request.watch ? "variables" : "run",
      owner === draft.owner,
      typeof owner,
    ]);
    expect(new Set(owners.map(String))).toEqual(
      new Set(["run,true,object", "variables,true,object", "solution,false,object"]),
    );
  });

  test("a saved pass is withdrawn if the same code now fails", async () => {
    const { checker, storage } = await openExercise();
    storage.update("sketch", { code: "forward(5);", passedCode: "forward(5);" });
    await checker.run();
    expect(storage.passOn("sketch")).toBeUndefined();
  });

  test("a run that is lost gives no verdict, and the next check does", async () => {
    const { checker, sandbox } = await openExercise();
    sandbox.intercept = async () => emptyTrace("limit", { message: LOST });
    await checker.run();
    expect(checker.fault.value).toBeInstanceOf(NoVerdict);
    expect([checker.result.value, checker.isChecking.value]).toEqual([undefined, false]);
    sandbox.intercept = undefined;
    await checker.run();
    expect(checker.fault.value).toBeUndefined();
    expect(checker.result.value.failure).toBeDefined();
  });

  test("Stop ends a check without a verdict or a fault", async () => {
    const { session, draft, checker, storage } = await openExercise();
    draft.edit(SOLUTION);
    const checking = checker.run();
    expect(checker.isChecking.value).toBe(true);
    session.stop();
    await checking;
    expect(checker.isChecking.value).toBe(false);
    expect(checker.result.value ?? checker.fault.value ?? storage.passOn("sketch")).toBeUndefined();
  });

  test("a check that cannot be loaded is reported", async () => {
    const { checker } = await openExercise(createStore(), () => Promise.reject("offline"));
    expect(checker.fault.value).toBe("offline");
  });
});
