import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readText, writeFiles } from "../../src/course/package.ts";
import { asJson, fileWith, folder, turtleMaze } from "./command.ts";

const GUIDE = readText("docs/your-own-course.md");

test("the guide installs the file that npm pack makes", () => {
  const { name, version } = JSON.parse(readText("package.json"));
  expect(GUIDE).toContain(`    npm pack\n    npm install --global ./${name}-${version}.tgz\n`);
});

test("the guide's files make a sound course, whose probe judges as the guide says", async () => {
  await turtleMaze("new", "my-course");
  const listings = GUIDE.matchAll(/^`(my-course\/\S+)`.*\n\n```\w+\n([^]*?)^```/gm);
  writeFiles(folder, new Map([...listings].map(([, path, text]) => [path, text])));
  const [, link] = /Add `(.*?)` to the lesson/.exec(GUIDE);
  appendFileSync(join(folder, "my-course/02-stars/lesson.md"), `\n${link}\n`);
  expect(await turtleMaze("verify", "my-course")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("No faults in 2 lessons, 4 exercises"),
  });

  const check = (file) => asJson("check", "turn", file, "--course", "my-course");
  const [, told] = /The starter is told “(.*?)”/.exec(GUIDE);
  expect((await check("my-course/02-stars/turn/starter.ts")).message).toContain(told);
  expect(await check(fileWith("print(160);"))).toMatchObject({
    passed: false,
    message: expect.stringContaining("`turn`"),
  });
  const python = fileWith("def turn(points):\n    return 180 * (points - 1) / points\n", "py");
  expect(await check(python)).toMatchObject({ passed: true });
});
