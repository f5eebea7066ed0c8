#!/usr/bin/env node
import { existsSync } from "node:fs";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { LANGUAGES } from "../languages/list.ts";
import { checkCommand } from "./check.ts";
import { runCommand } from "./run.ts";
import { serveCommand } from "./serve.ts";
import { UsageError } from "./usage.ts";

const SKETCH = `the sketch: ${Object.values(LANGUAGES)
  .map(({ name, extension }) => `.${extension} is ${name}`)
  .join(", ")}`;

const WARNING = `
These commands run a sketch on this computer with your rights. Use them for your own files:
other people's work belongs in the browser's sandbox.

Exit status: 0 done or passed, 1 any other outcome, 2 wrong usage.`;

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const number = /^-?\d+$/.test(text) ? Number(text) : NaN;
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function collectSetting(
  setting: string,
  earlier: Record<string, string> = {},
): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(setting) ?? [];
  if (!name) throw new InvalidArgumentError("Write it as NAME=VALUE, such as rows=10.");
  return { ...earlier, [name]: value };
}

const program = new Command("turtle-maze")
  .description("A notebook that teaches recursion by carving and solving mazes with a turtle.")
  .addHelpText("afterAll", WARNING)
  .exitOverride();

// `serve` may be left out before a course, but a plain word that names no folder is a command.
const [first = ""] = process.argv.slice(2);
const startsWithCommand = /^\w[\w-]*$/.test(first) && !existsSync(first);

program
  .command("serve", { isDefault: !startsWithCommand })
  .description("serve the notebook on 127.0.0.1 and print its address")
  .argument("[course]", "a course folder to preview as it is edited")
  .option("--port <n>", "the port; 0 takes any free one", wholeNumber(0, 65_535), 4280)
  .action(serveCommand);

program
  .command("run")
  .description("run a sketch and show what it prints")
  .argument("<file>", SKETCH)
  .option(
    "--seed <n>",
    "the random seed",
    wholeNumber(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
  )
  .option("--param <name=value>", "set a param or a marker (start=3,4); repeatable", collectSetting)
  .option("--input <text>", "the next answer to input(); repeatable", collect)
  .option("--maze <file>", "the maze for loadMaze() and mazeText()")
  .option("--svg <out>", "save the picture")
  .option("--json", "print the whole result as one JSON object")
  .addOption(
    new Option("--calls", "add every call of the sketch's functions to --json").implies({
      json: true,
    }),
  )
  .action(runCommand);

program
  .command("check")
  .description("check a sketch against an exercise")
  .argument("<exercise-id>", "such as three-paths")
  .argument("<file>", SKETCH)
  .option("--course <dir>", "a course folder to use in place of the built-in course")
  .option("--json", "print the verdict as one JSON object")
  .action(checkCommand);

program
  .command("new")
  .description("make a course folder to start from")
  .argument("<course>", "the folder to make")
  .option("--from-built-in", "start from a copy of the built-in course, not from one small lesson")
  .action(async (course, options) => (await import("./new.ts")).newCommand(course, options));

program
  .command("verify")
  .description("run each starter, solution and known mistake of a course")
  .argument("[course]", "a course folder to use in place of the built-in course")
  .action(async (course) => (await import("./verify.ts")).verifyCommand(course));

program
  .command("build")
  .description("publish a course, for any static host or as one file")
  .argument("[course]", "a course folder to use in place of the built-in course")
  .requiredOption("--out <dir>", "the folder to write to")
  .option("--single-file", "make one index.html that opens from a disk or a shared drive")
  .option("--no-solutions", "leave the answers out of the files")
  .action(async (course, options) => (await import("./build.ts")).buildCommand(course, options));

// Set last, or the commands would inherit it.
program.showHelpAfterError("No course folder has that name either. See turtle-maze --help.");

// A reader such as `head` may stop early, which is no failure of the command's.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});
try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && 2;
  else {
    console.error(`error: ${(error as Error).message}`);
    process.exitCode = error instanceof UsageError ? 2 : 1;
  }
}
