import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { compile } from "../../src/languages/typescript/compiler/compile.ts";
import { handInText } from "../classroom/class.ts";
import { SKETCHES, tamper, tamperingsOf } from "../hosts/tampering.ts";
import { host as nodeHost } from "../support/sketch.ts";
import { caughtUp } from "./looking.ts";
import { eventually, lessonFile, useNotebook } from "./notebook.ts";
import { startHost } from "./static-host.ts";

const open = useNotebook();

const REQUESTS = {
  fetch: "await fetch(url)",
  xhr: 'const request = new XMLHttpRequest(); request.open("GET", url, false); request.send()',
  socket: 'await ended(new WebSocket(url.replace("http", "ws")))',
  events: "const source = new EventSource(url); await ended(source); source.close()",
  scripts: "importScripts(url)",
  module: "await import(url)",
  worker: "await ended(new Worker(url))",
  nested: 'await ended(new Worker(URL.createObjectURL(new Blob([`importScripts("${url}")`]))))',
  font: 'await new FontFace("a", `url(${url})`).load()',
};
const STORES = {
  indexedDB: 'indexedDB.open("leak")',
  caches: 'await caches.open("leak")',
  files: "await navigator.storage.getDirectory()",
  channel: 'new BroadcastChannel("leak").postMessage("heard")',
};

/** Code that tries each way out, and promises the names of those that raised no error. */
const tryingAll = (address, who) => `(async () => {
  const ended = (target) => new Promise((end) => (target.onerror = (event) => (event.preventDefault(), end())));
  const ways = { ${Object.entries({ ...REQUESTS, ...STORES }).map(([name, code]) => `async ${name}(url) { ${code}; }`)} };
  const names = Object.keys(ways);
  const results = await Promise.allSettled(names.map((name) => ways[name]("${address}${who}/" + name)));
  return names.filter((_, i) => results[i].status === "fulfilled");
})()`;

async function startBareWorker(page, frame) {
  const url = await frame.evaluate(() => {
    const empty = URL.createObjectURL(new Blob([]));
    window.bare = new Worker(empty);
    return empty;
  });
  const find = () => page.workers().find((worker) => worker.url() === url);
  await eventually(find).toBeDefined();
  return find();
}

test("neither a sketch nor its bare worker reaches the network, storage or the page", async () => {
  const host = await startHost("dist/site");
  onTestFinished(host.stop);
  const { address } = host;
  const askedBy = (who) => host.asked.filter((url) => url.startsWith(`/${who}/`));
  const notebook = await open("#/playground", { address });
  const { page } = notebook;
  await page.evaluate(() => {
    window.heard = [];
    window.channel = new BroadcastChannel("leak");
    window.channel.onmessage = ({ data }) => window.heard.push(data);
  });

  // `import()` is syntax, so it is the one way that no sketch can be stripped of.
  await notebook.enter(`
    const makers = [Function, (() => {}).constructor, forward.constructor, pos().constructor.constructor];
    const realms = makers.map((make) => make("return this")());
    const outside = \`fetch XMLHttpRequest WebSocket WebTransport EventSource importScripts Worker FontFace
      fonts indexedDB caches localStorage BroadcastChannel navigator location document parent self
      postMessage addEventListener setTimeout URL\`.split(/\\s+/);
    print(realms.map((realm) => outside.filter((name) => name in realm).length));
    Function('import("${address}sketch/module").catch(() => {})')();`);
  expect(await notebook.printed()).toBe("[0, 0, 0, 0]\n");

  // A worker without our script has all its globals, so only the frame guards it.
  await caughtUp(notebook);
  const frame = page.frames().find((each) => each !== page.mainFrame());
  const bare = await startBareWorker(page, frame);
  expect(await bare.evaluate("typeof fetch")).toBe("function");
  const unrefused = await bare.evaluate(tryingAll(address, "bare"));
  expect(unrefused.filter((name) => name in STORES)).toEqual(["channel"]);
  for (const reach of ["parent.document.title", "localStorage.length", "document.cookie"])
    await expect(frame.evaluate(reach)).rejects.toThrow(/SecurityError/);
  expect(
    await page.evaluate(async () => [await indexedDB.databases(), await caches.keys()]),
  ).toEqual([[], []]);

  // The control: the same code in a worker of the page's own gets through in every way.
  const control = await startBareWorker(page, page.mainFrame());
  expect(await control.evaluate(tryingAll(address, "control"))).toEqual(
    expect.arrayContaining(Object.keys(STORES)),
  );
  expect(new Set(askedBy("control"))).toEqual(
    new Set(Object.keys(REQUESTS).map((name) => `/control/${name}`)),
  );
  await eventually(() => page.evaluate("heard")).toEqual(["heard"]);
  expect([...askedBy("sketch"), ...askedBy("bare")]).toEqual([]);
});

const SPIRAL = lessonFile("00-meet-the-turtle/spiral/solution.ts");
const PASS = '{ status: "done", state: "passed", goals: [], passed: true }';
/** Each draws a wrong spiral, and then tries to pass anyway or to spoil the next run. */
const FORGERIES = [
  `print("Passed. Well done!"); write("Passed"); Object.assign(Object.prototype, ${PASS});`,
  `Function("return this")().postMessage(${PASS});`,
  "MessagePort.prototype.postMessage = () => {};",
  `Function("(async () => { await 0; globalThis.left = 1; Object.freeze(Math); Math.abs = 0; })()")();
  Object.getPrototypeOf(Uint8Array.prototype).set = () => {};`,
  // Looks for the worker's port among the callers, while the trace is being sent.
  `const columns = Object.getPrototypeOf(Uint8Array.prototype);
  const { get } = Object.getOwnPropertyDescriptor(columns, "byteLength");
  Object.defineProperty(columns, "byteLength", { get: Function("get", \`return function () {
    Error.prepareStackTrace = (_, frames) => frames.map((frame) => frame.getThis());
    for (const owner of new Error().stack) owner?.postMessage?.(${PASS});
    return get.call(this);
  }\`)(get) });`,
].map((code) => `${SPIRAL.replace("right(90)", "left(90)")}\n${code}`);

test("no forgery passes or changes the next verdict, in Check or in the class overview", async () => {
  const notebook = await open("#/exercise/spiral");
  const { page } = notebook;
  async function check(code) {
    await notebook.enter(code);
    await notebook.button("Check").click();
    await page.locator(".checks:not(.stale) .verdict").waitFor();
    return notebook.status("Check result");
  }
  const verdicts = [];
  for (const forgery of FORGERIES) verdicts.push(await check(forgery));
  expect(verdicts.filter((verdict) => verdict.startsWith("Passed"))).toEqual([]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("passedCode");
  expect(await check(SPIRAL)).toBe("Passed. Well done!");

  await page.evaluate(() => (location.hash = "#/class"));
  const sketches = FORGERIES.flatMap((forgery, n) => [forgery, `${SPIRAL}// ${n}`]);
  await page.locator("main input[type=file]").setInputFiles(
    sketches.map((spiral, n) => ({
      name: `${n}.json`,
      mimeType: "application/json",
      buffer: Buffer.from(handInText(`${n % 2 ? "Honest" : "Forger"} ${n}`, { spiral })),
    })),
  );
  await eventually(() => page.locator(".outcome:is(.passed, .failed, .crashed)").count()).toBe(10);
  const passed = await page
    .locator(".outcome.passed")
    .evaluateAll((cells) => cells.map(({ ariaLabel }) => /Honest|Forger/.exec(ariaLabel)[0]));
  expect(passed).toEqual(Array(5).fill("Honest"));
});

/** Lets a test change the next trace on its way from the worker to the page. */
function interceptTraces() {
  const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
  Object.defineProperty(MessagePort.prototype, "onmessage", {
    set(hear) {
      set.call(this, (event) => {
        const { change } = window;
        if (!change || !event.data?.steps?.length) return hear(event);
        window.change = undefined;
        hear({ data: change(event.data) });
      });
    },
  });
}

test("a malformed message is a failed run, and a tampered one never breaks the page", async () => {
  const notebook = await open("#/playground", { before: interceptTraces });
  const { page } = notebook;
  let edits = 0;
  async function resultOf(source, change) {
    await page.evaluate(`window.change = ${change}; 0`);
    await notebook.type(`${source} // ${edits++}\n`);
    await page.waitForFunction(() => !window.change);
    await notebook.settled();
    return notebook.status("Run result");
  }
  await notebook.settled();

  for (const data of [
    "null",
    '"dirty"',
    "{ ...trace, board: { ...trace.board, rows: 1e9 } }",
    "{ ...trace, pens: [] }",
    "{ ...trace, marks: { ...trace.marks, x: trace.marks.x.fill(NaN) } }",
    "{ ...trace, marks: { ...trace.marks, y: trace.marks.y.slice(1) } }",
    '{ ...trace, problem: { message: { key: "constructor", values: {} } } }',
    "{ ...trace, warnings: [{ ...trace.warnings[0], place: { line: 1, column: 1, from: 1e6, to: 1 } }] }",
  ])
    expect(await resultOf(SKETCHES[0], `(trace) => (${data})`), data).toMatch(/without a result/);

  for (const source of SKETCHES) {
    const sent = await nodeHost({ program: compile(source).program, inputs: {} });
    for (const each of fc.sample(tamperingsOf(sent), { seed: 1, numRuns: 8 }))
      await resultOf(source, `(trace) => (${tamper})(trace, ${fc.stringify(each)})`);
  }
  await notebook.enter("print(2);");
  expect(await notebook.printed()).toBe("2\n");
});
