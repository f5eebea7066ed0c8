import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { crc32, deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bundledMaze } from "../../src/maze/bundled.ts";
import { packPayload, readLink, unpackPayload, writeLink } from "../../src/workbook/link.ts";
import { AWKWARD_NAMES, damaged, misshapen, outcomeOf, PYTHON_SKETCH, SKETCH } from "./samples.ts";

const SAMPLE = readFileSync("tests/fixtures/formats/link-1.txt", "utf8").trim();
const SAMPLE_2 = readFileSync("tests/fixtures/formats/link-2.txt", "utf8").trim();

const opened = (payload) => outcomeOf(() => readLink(payload).sketch);
const sent = (change) => outcomeOf(() => opened(writeLink({ ...SKETCH, ...change }).payload));
const noise = (outputLength) => createHash("shake256", { outputLength }).digest();

/** A link with a right checksum round any bytes, made as the docs say and without our writer. */
function payloadOf(bytes) {
  const escapes = { Z: "Z0", "-": "Z1", _: "Z2" };
  const data = Buffer.from(bytes)
    .toString("base64url")
    .replace(/[Z_-]/g, (character) => escapes[character]);
  return `1.${data.length}.${crc32(data).toString(16).padStart(8, "0")}.${data}`;
}

test("a link of format 1 opens whole, under the id that its reader's edits were saved by", () => {
  expect(readLink(SAMPLE)).toEqual({
    payload: SAMPLE,
    id: `#shared-${SAMPLE.split(".")[2]}`,
    sketch: SKETCH,
  });
});

test("a link of format 2 opens whole, and is written only for what format 1 cannot hold", () => {
  expect(readLink(SAMPLE_2)).toMatchObject({ payload: SAMPLE_2, sketch: PYTHON_SKETCH });
  expect([SKETCH, PYTHON_SKETCH].map((each) => writeLink(each).payload)).toEqual([
    SAMPLE,
    SAMPLE_2,
  ]);
  expect(SAMPLE_2).toMatch(/^2\./);
});

test("any sketch comes out of its link as it went in", () => {
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.constant("\ud83d"));
  const value = fc.oneof(fc.integer(), text, fc.boolean(), fc.tuple(fc.nat(), fc.nat()));
  const name = fc.oneof(text, fc.constantFrom(...AWKWARD_NAMES));
  const params = fc.array(fc.tuple(name, value)).map(Object.fromEntries);
  const maze = fc.constantFrom("small", SKETCH.maze, { name: "left out" });
  const seed = fc.maxSafeInteger();
  const change = fc.record({
    language: fc.constantFrom("typescript", "python"),
    code: text,
    seed,
    params,
    answers: fc.array(text),
    maze,
  });
  const law = fc.property(change, (each) => {
    const { payload } = writeLink({ ...SKETCH, ...each });
    expect(payload).toMatch(/^[\da-z.]+[\da-z]$/i);
    const { params: read, ...rest } = opened(payload);
    expect(Object.entries(read)).toEqual(Object.entries(each.params));
    expect(rest).toEqual({ ...SKETCH, ...each, params: undefined });
  });
  fc.assert(law, { seed: 1, numRuns: 100 });
});

test.each([
  ["a full stop", `${SAMPLE}.`],
  ["a bracket and Chinese punctuation", `${SAMPLE})${encodeURI("。快看")}`],
  ["the rest of the message", `${SAMPLE}%20look%20at%20this`],
  ["a tracker", `${SAMPLE}?from=groupmessage&isappinstalled=0`],
  ["percent-encoding", SAMPLE.replace(/./g, (c) => `%${c.charCodeAt(0).toString(16)}`)],
  ["percent-encoding, twice", SAMPLE.replaceAll(".", "%252E")],
  ["wrapped and quoted lines", encodeURI(SAMPLE.replace(/.{9}/g, "$&\r\n> "))],
  ["invisible breaks", encodeURI(SAMPLE.replace(/.{30}/g, "$&\u200b\u00ad"))],
])("a link delivered with %s is the same link", (_how, payload) => {
  expect(readLink(payload)).toEqual(readLink(SAMPLE));
});

test("a link cut off at any place says so", () => {
  const cuts = [SAMPLE, SAMPLE_2].flatMap((link) =>
    [...link].flatMap((_, at) => [link.slice(0, at), `${link.slice(0, at)}...`]),
  );
  expect(new Set(cuts.map(opened))).toEqual(new Set(["link.cutOff"]));
});

test("a link with any one character of its data changed is called damaged", () => {
  const start = SAMPLE.lastIndexOf(".") + 1;
  const changed = [...SAMPLE]
    .map((old, at) => SAMPLE.slice(0, at) + (old === "a" ? "b" : "a") + SAMPLE.slice(at + 1))
    .slice(start);
  expect(new Set(changed.map(opened))).toEqual(new Set(["link.damaged"]));
});

test("a damaged link opens right or is refused", () => {
  const law = fc.property(damaged(SAMPLE), (payload) => {
    const outcome = opened(payload);
    if (typeof outcome !== "string") expect(outcome).toEqual(SKETCH);
  });
  fc.assert(law, { seed: 2, numRuns: 1000 });
});

test("a right checksum round the wrong content is refused, or opens as a sketch that can be sent on", () => {
  const contents = misshapen(JSON.parse(unpackPayload(SAMPLE).text));
  const payloads = fc.oneof(
    contents.map((content) => packPayload(JSON.stringify(content))),
    fc.uint8Array().map(payloadOf),
  );
  const law = fc.property(payloads, (payload) => {
    const outcome = opened(payload);
    if (typeof outcome === "string") expect(outcome).toBe("link.damaged");
    else expect(sent(outcome)).toEqual(outcome);
  });
  fc.assert(law, { seed: 3, numRuns: 500 });
});

test("a link from a newer version says so, whatever follows the version", () => {
  expect([`3${SAMPLE.slice(1)}`, "10.x"].map(opened)).toEqual(["link.newer", "link.newer"]);
  expect(sent({ language: "ruby" })).toBe("link.newer");
});

test("a bomb, too much code and too long a link are refused on opening", () => {
  const withCode = (code) => deflateRawSync(JSON.stringify({ ...SKETCH, maze: "small", code }));
  expect(opened(payloadOf(withCode("x".repeat(100_000)))).code).toHaveLength(100_000);
  const tooLarge = [
    withCode("x".repeat(100_001)),
    deflateRawSync(Buffer.alloc(20_000_000, " ")),
    withCode(noise(30_000).toString("hex")),
  ];
  expect(tooLarge.map(payloadOf).map(opened)).toEqual(Array(3).fill("link.tooLarge"));
});

test("no link is made that could not be opened", () => {
  expect(sent({ code: "x".repeat(100_000) }).code).toHaveLength(100_000);
  expect(sent({ code: "x".repeat(100_001) })).toBe("link.tooMuchCode");
  expect(sent({ code: noise(30_000).toString("hex") })).toBe("link.tooMuch");
  expect(sent({ answers: ["x".repeat(1_000_000)] })).toBe("link.tooMuch");
});

test("an own maze goes in the link if it fits, and otherwise only its name", () => {
  const fitting = { name: "mine", squares: bundledMaze("large", 1) };
  expect(sent({ maze: fitting }).maze).toEqual(fitting);

  const road = Uint8Array.from(noise(501 * 501), (byte) => byte & 1);
  const squares = { rows: 501, cols: 501, road, entrance: [0, 0], exit: [1, 1] };
  const { payload, isMazeLeftOut } = writeLink({ ...SKETCH, maze: { name: "huge", squares } });
  expect([isMazeLeftOut, opened(payload)]).toEqual([true, { ...SKETCH, maze: { name: "huge" } }]);
});
