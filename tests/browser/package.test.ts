import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { folder } from "../cli/command.ts";
import { eventually, useNotebook } from "./notebook.ts";
import { serveWith } from "./server.ts";

const open = useNotebook();
const source = join(folder, "source");

/** As in a teacher's terminal, without the settings that `npm test` passes down. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|config_(local|global)_prefix)|NODE_ENV|VITEST)/.test(name),
  ),
);

async function run(cwd, command, ...args) {
  return (await promisify(execFile)(command, args, { cwd, env })).stdout;
}

// A repository of the files as they are now, with nothing installed or built.
beforeAll(async () => {
  cpSync(".", source, {
    recursive: true,
    filter: (path) => !/^(node_modules|dist|\.git)$/.test(path),
  });
  await run(source, "git", "init");
  await run(source, "git", "add", ".");
  await run(source, "git", "-c", "user.name=test", "-c", "user.email=", "commit", "-m", "Test");
});

async function useInstalled(command, home) {
  writeFileSync(join(home, "sketch.ts"), "forward(50);\nprint(random.randint(1, 100));\n");
  const result = JSON.parse(await run(home, command, "run", "sketch.ts", "--seed", "42", "--json"));
  expect(result).toMatchObject({ output: ["82"], segments: [[0, 0, 50, 0, "black", 1]] });

  const { address, stop } = await serveWith(command);
  onTestFinished(stop);
  const notebook = await open("#/playground", { address });
  await notebook.enter("print(6 * 7);");
  await eventually(() => notebook.printed()).toBe("42\n");

  await run(home, command, "new", "my course");
  await run(home, command, "verify", "my course");
  await run(home, command, "build", "my course", "--out", "out", "--single-file");
  expect(readFileSync(join(home, "out/index.html"), "utf8")).toContain("01-shapes");
}

test("the file that npm pack makes installs in a project, and works", async () => {
  const home = join(folder, "project");
  mkdirSync(home);
  writeFileSync(join(home, "package.json"), "{}");
  const [{ filename }] = JSON.parse(await run(source, "npm", "pack", "--json"));
  await run(home, "npm", "install", "--prefer-offline", "--no-audit", join(source, filename));
  await useInstalled(join(home, "node_modules/.bin/turtle-maze"), home);
});

test("a git address installs globally, and works", async () => {
  const home = join(folder, "global");
  mkdirSync(home);
  const address = `git+${pathToFileURL(source)}`;
  await run(home, "npm", "install", "--global", "--prefix", home, "--no-audit", address);
  await useInstalled(join(home, "bin/turtle-maze"), home);
});
