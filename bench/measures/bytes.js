import { readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";

const LOCALES = ["en-GB", "zh-CN"];
const GOALS = [
  { Before: "a lesson's text shows", Target: "100 KB", moment: "text" },
  { Before: "its first drawing", Target: "500 KB", moment: "drawing" },
];

export const title = "Gzipped bytes requested on a first visit, over every lesson and locale";

export async function measure(open) {
  const lessons = readdirSync("lessons").filter((name) => !name.startsWith("course."));
  // An exercise brings its check as well.
  const routes = [...lessons.map((name) => `#/lesson/${name}`), "#/exercise/carve"];
  const sizes = new Map();
  async function sizeOf(url) {
    if (!sizes.has(url)) sizes.set(url, gzipSync(await (await fetch(url)).arrayBuffer()).length);
    return sizes.get(url);
  }

  const visits = [];
  for (const locale of LOCALES) {
    for (const route of routes) {
      const visit = { name: `${route}, ${locale}` };
      for (const [moment, urls] of Object.entries(await requestsOf(open, route, locale))) {
        visit[moment] = 0;
        for (const url of urls) visit[moment] += await sizeOf(url);
      }
      visits.push(visit);
    }
  }
  return GOALS.map(({ moment, ...goal }) => {
    const sorted = visits.toSorted((a, b) => a[moment] - b[moment]);
    const [Least, Most] = [0, -1].map((at) => `${Math.round(sorted.at(at)[moment] / 1000)} KB`);
    return { ...goal, Least, Most, "Most for": sorted.at(-1).name };
  });
}

/** The files that had been asked for by each moment, whether or not they had arrived. */
async function requestsOf(open, route, locale) {
  const page = await open.blank({ locale });
  await page.addInitScript(noteMoments);
  const asked = [];
  page.on("request", (request) => request.url().startsWith("http") && asked.push(request));
  await page.goto(open.address + route);
  await page.waitForFunction(() => window.moments.drawing);
  // The page lists a file only once it has arrived.
  await Promise.all(asked.map(async (request) => (await request.response())?.finished()));
  const requests = await page.evaluate(() => {
    const files = performance.getEntries().filter(({ name }) => name.startsWith("http"));
    const before = (time) => files.filter((file) => file.startTime < time).map(({ name }) => name);
    return { text: before(window.moments.text), drawing: before(window.moments.drawing) };
  });
  await page.context().close();
  return requests;
}

function noteMoments() {
  const moments = (window.moments = {});
  const has = (selector) => document.querySelector(selector) !== null;
  const isDone = (part) => has(`${part}[aria-busy="false"]`);
  new MutationObserver(() => {
    if (has(".lesson .neighbours")) moments.text ??= performance.now();
    if (isDone(".run-status p") && isDone(".stage-frame .stage"))
      moments.drawing ??= performance.now();
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
}
