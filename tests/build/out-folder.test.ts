import * as fs from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { readFiles, writeFiles } from "../../src/course/package.ts";
import { replaceBuild } from "../../src/build/out-folder.ts";
import { folder } from "../cli/command.ts";

vi.mock("node:fs", { spy: true });
afterEach(() => vi.resetAllMocks());
const real = await vi.importActual("node:fs");

const siteOf = (edition) =>
  new Map(
    Object.entries({
      [`turtle-maze-files/${edition}.js`]: edition,
      "turtle-maze-offline.js": edition,
      "licenses.txt": `## p5 - ${edition}`,
      "index.html": `<meta name="generator" content="Turtle Maze">${edition}`,
    }).map(([path, text]) => [path, Buffer.from(text)]),
  );

function folderWithOldSite() {
  const out = fs.mkdtempSync(join(folder, "迷宫 "));
  writeFiles(out, siteOf("old"));
  return out;
}

test.each([
  ["writeFileSync", 4],
  ["renameSync", 8],
])("whichever %s fails, the earlier build stays as it was", (name, calls) => {
  const out = folderWithOldSite();
  for (let failing = 0; failing < calls; failing++) {
    let count = 0;
    fs[name].mockImplementation((...args) => {
      if (count++ === failing) throw new Error("The disk failed.");
      return real[name](...args);
    });
    expect(() => replaceBuild(out, siteOf("new"))).toThrow("The disk failed.");
    expect(readFiles(out)).toEqual(siteOf("old"));
    expect(fs.readdirSync(out)).toHaveLength(4);
  }
});

test("nothing stays of an earlier build, or of one that was killed", () => {
  const out = folderWithOldSite();
  writeFiles(join(out, ".turtle-maze-staging/new"), siteOf("killed"));
  replaceBuild(out, siteOf("new"));
  expect(readFiles(out)).toEqual(siteOf("new"));
});

test("a deletion that silently does nothing fails the build", () => {
  const out = folderWithOldSite();
  fs.unlinkSync.mockImplementation(() => {});
  expect(() => replaceBuild(out, siteOf("new"))).toThrow(/ENOTEMPTY/);
});
