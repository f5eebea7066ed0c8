import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { build, type Rolldown } from "vite";
import { PACKAGE_FOLDER, readFiles, readText, type Files } from "../course/package.ts";
import { readLanguages } from "../course/settings.ts";
import { hasInterpreter, LANGUAGE_IDS } from "../languages/list.ts";
import { coursePlugin } from "./course-plugin.ts";
import { embedInterpreters, linkInterpreters } from "./interpreter-tags.ts";
import {
  APP_FOLDER,
  ASSETS,
  COURSE_GLOBAL,
  COURSE_ID,
  LICENCES,
  OFFLINE_WORKER,
  PAGE,
  WHOLE_APP_FOLDER,
} from "./layout.ts";
import { offlineMain } from "./offline-worker.ts";

/** A browser loads no modules from a disk, so the page would stay blank. */
const ADVICE_ON_DISK = `<script>
      if (location.protocol === "file:") {
        onload = () => (document.body.innerText =
          "This copy needs a web server. For a disk or a shared drive, build it with --single-file.\\n" +
          "这份副本需要通过网站服务器打开。要从磁盘或共享文件夹打开，请用 --single-file 生成。");
      }
    </script>`;

/** Nor does a frame that is denied its origin, unless the host lets every origin read its files. */
const ADVICE_IN_SANDBOX = `<script>
      if (origin === "null" && location.host) {
        addEventListener("error", (event) => event.target.type === "module" && (document.body.innerText =
          "This frame's sandbox needs allow-same-origin.\\n这个框架的 sandbox 需要 allow-same-origin。"), true);
      }
    </script>`;

/** The app and a course as files, for any static host and any path. `tags` go in the page's head. */
export async function assembleSite(course: CourseSource, ...tags: string[]): Promise<Files> {
  const names = `${ASSETS}/[name]-[hash].js`;
  const chunks = await bundleCourse(course, { entryFileNames: names, chunkFileNames: names });
  const entry = `./${chunks[0].fileName}`;
  const interpreters = linkInterpreters(readLanguages(course.folder));
  const page = addToHead(
    readAppText(APP_FOLDER, PAGE),
    `<script type="importmap">${JSON.stringify({ imports: { [COURSE_ID]: entry } })}</script>`,
    `<link rel="modulepreload" href="${entry}" />`,
    `<link rel="license" href="./${LICENCES}" />`,
    ...interpreters.tags,
    ...tags,
  );
  return new Map([
    ...interpreters.files,
    ...readFiles(join(PACKAGE_FOLDER, APP_FOLDER)),
    ...chunks.map(({ fileName, code }) => [fileName, code] as const),
    [PAGE, page],
  ]);
}

/** The site with a service worker, which keeps all of it for when there is no network. */
export async function assembleOfflineSite(course: CourseSource): Promise<Files> {
  const link = `<link rel="offline-worker" href="./${OFFLINE_WORKER}" />`;
  const files = await assembleSite(course, link, ADVICE_ON_DISK, ADVICE_IN_SANDBOX);
  const page = String(files.get(PAGE));
  const version = {
    // Any change to a file changes a hashed name, and in the end one that the page holds.
    id: createHash("sha256").update(page).digest("hex"),
    page,
    folder: ASSETS,
    assets: [...files.keys()].filter((path) => path.startsWith(ASSETS)),
    optional: LANGUAGE_IDS.filter(hasInterpreter),
    otherFiles: [LICENCES],
  };
  return files.set(OFFLINE_WORKER, `(${offlineMain})(self, ${JSON.stringify(version)});\n`);
}

/** The app and a course as one page that loads no other file. */
export async function assembleSingleFile(course: CourseSource): Promise<Files> {
  const read = (name: string): string => readAppText(WHOLE_APP_FOLDER, name);
  const [{ code }] = await bundleCourse(course, { format: "iife", name: COURSE_GLOBAL });
  const licences = `data:text/plain;charset=utf-8,${encodeURIComponent(read(LICENCES))}`;
  const page = addToHead(
    read(PAGE).replace(/\s*<[^<]*"\.\/app\.\w+".*/g, ""),
    `<style>${read("app.css")}</style>`,
    `<link rel="license" href="${licences}" />`,
    `<script>${inScriptTag(code)}</script>`,
    `<script type="module">${inScriptTag(read("app.js"))}</script>`,
    ...embedInterpreters(readLanguages(course.folder)),
  );
  return new Map([[PAGE, page]]);
}

/** Escapes what would end the tag. That occurs only in strings and patterns, where `\x3C` is `<`. */
function inScriptTag(code: string): string {
  return code.replace(/<(?=\/script|!--)/gi, "\\x3C");
}

/** A check only names its messages. The app has their words, so the bundler may leave them out. */
const MESSAGES = /[\\/]src[\\/]messages[\\/]/;

interface CourseSource {
  folder: string;
  withSolutions: boolean;
}

/** A course's lessons and checks as scripts, the entry first. */
export async function bundleCourse(
  { folder, withSolutions }: CourseSource,
  output: Rolldown.OutputOptions,
): Promise<Rolldown.OutputChunk[]> {
  const bundle = (await build({
    configFile: false,
    root: PACKAGE_FOLDER,
    base: "./",
    logLevel: "silent",
    publicDir: false,
    plugins: [coursePlugin(folder, { withSolutions })],
    build: {
      write: false,
      target: "es2022",
      modulePreload: false,
      rolldownOptions: {
        input: { course: COURSE_ID },
        preserveEntrySignatures: "strict",
        treeshake: { moduleSideEffects: (id) => !MESSAGES.test(id) },
        output,
      },
    },
  }).catch((report) => {
    // The bundler wraps what a plugin throws in a report with a stack, which is no use to a teacher.
    throw report.errors?.[0] ?? report;
  })) as Rolldown.RolldownOutput;
  return bundle.output.filter((file) => file.type === "chunk");
}

function readAppText(folder: string, name: string): string {
  const path = join(PACKAGE_FOLDER, folder, name);
  if (!existsSync(path)) throw new Error(`${path} is missing. Run npm run build first.`);
  return readText(path);
}

/** Adds tags before the app's own script. The replacer is a function, since `$` in text is special. */
function addToHead(page: string, ...tags: string[]): string {
  return page.replace("</title>", (end) => [end, ...tags].join("\n    "));
}
