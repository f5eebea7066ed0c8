import { Linter } from "eslint";
import { join } from "node:path";
import { build } from "vite";
import { expect, test } from "vitest";
import { readText, writeFiles } from "../../src/course/package.ts";
import { p5Plugin } from "../../src/build/p5-plugin.ts";
import { folder } from "../cli/command.ts";

test("the script that tells a browser it is too old parses as ES5", () => {
  const [, script] = /<script>(.*?too-old.*?)<\/script>/s.exec(readText("dist/app/index.html"));
  const languageOptions = { ecmaVersion: 5, sourceType: "script" };
  expect(new Linter().verify(script, { languageOptions })).toEqual([]);
});

test("the build names the patches that p5 no longer matches", async () => {
  writeFiles(folder, new Map([["p5/dist/core.js", "export default () => new Graphics();"]]));
  const failure = await build({
    configFile: false,
    logLevel: "silent",
    plugins: [p5Plugin()],
    build: { write: false, lib: { entry: join(folder, "p5/dist/core.js"), formats: ["es"] } },
  }).catch(String);
  expect(failure).toMatch(/no longer matches.*cdn.*Framebuffer/);
  expect(failure).not.toContain("Graphics");
});
