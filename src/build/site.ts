import { createHash } from "node:crypto";
import { join } from "node:path";
import { COURSE_ID } from "./site-modules.ts";
import { PACKAGE_FOLDER, readFiles, type Files } from "../course/package.ts";
import { addToHead, readAppText } from "./app-files.ts";
import { bundleCourse, type CourseSource } from "./bundle-course.ts";
import { offlineMain } from "./offline-worker.ts";
import { APP_FOLDER, ASSETS, LICENCES, OFFLINE_WORKER, PAGE } from "./layout.ts";

/** A browser loads no modules from a disk, so the page would stay blank. */
const ADVICE_ON_DISK = `<script>
      if (location.protocol === "file:") {
        onload = () => (document.body.innerText =
          "This copy needs a web server. For a disk or a shared drive, build it with --single-file.\\n" +
          "这份副本需要通过网站服务器打开。要从磁盘或共享文件夹打开，请用 --single-file 生成。");
      }
    </script>`;

/** The notebook round a course, for any static host and any path. `tags` join the page's head. */
export async function assembleSite(course: CourseSource, ...tags: string[]): Promise<Files> {
  const names = `${ASSETS}/[name]-[hash].js`;
  const chunks = await bundleCourse(course, { entryFileNames: names, chunkFileNames: names });
  const entry = `./${chunks[0].fileName}`;
  const page = addToHead(
    readAppText(APP_FOLDER, PAGE),
    `<script type="importmap">${JSON.stringify({ imports: { [COURSE_ID]: entry } })}</script>`,
    `<link rel="modulepreload" href="${entry}" />`,
    `<link rel="license" href="./${LICENCES}" />`,
    ...tags,
  );
  return new Map([
    ...readFiles(join(PACKAGE_FOLDER, APP_FOLDER)),
    ...chunks.map(({ fileName, code }) => [fileName, code] as const),
    [PAGE, page],
  ]);
}

/** The site with a service worker, which keeps all of it for when there is no network. */
export async function assembleOfflineSite(course: CourseSource): Promise<Files> {
  const link = `<link rel="offline-worker" href="./${OFFLINE_WORKER}" />`;
  const files = await assembleSite(course, link, ADVICE_ON_DISK);
  const page = String(files.get(PAGE));
  const edition = {
    // The page names the entries by their hashes, and they name all the rest.
    id: createHash("sha256").update(page).digest("hex"),
    page,
    folder: ASSETS,
    assets: [...files.keys()].filter((path) => path.startsWith(ASSETS)),
    otherFiles: [LICENCES],
  };
  return files.set(OFFLINE_WORKER, `(${offlineMain})(self, ${JSON.stringify(edition)});\n`);
}
