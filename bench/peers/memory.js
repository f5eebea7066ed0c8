import { readFileSync } from "node:fs";

const SAMPLE_MILLISECONDS = 15;

/**
 * Follows the resident bytes of the processes that hold a page and its frames, and so their workers
 * and the editor's language service. Chromium's own code is left out. Only Linux tells this.
 */
export async function watchMemory(page) {
  const ids = await processesOf(page);
  const read = () => ids.reduce((sum, id) => sum + bytesOf(id), 0);

  const memory = { atRest: read(), peak: 0, stop: () => clearInterval(timer) };
  const sample = () => (memory.peak = Math.max(memory.peak, read()));
  const timer = setInterval(sample, SAMPLE_MILLISECONDS).unref();
  return memory;
}

/** Chromium names each frame's process only at the start of a recording. */
async function processesOf(page) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { frames } = traceEvents.find(({ name }) => name === "TracingStartedInBrowser").args.data;
  return [...new Set(frames.map(({ processId }) => processId))];
}

function bytesOf(id) {
  if (process.platform !== "linux") return 0;
  const sizes = readFileSync(`/proc/${id}/status`, "utf8").matchAll(/Rss(?:Anon|Shmem):\s+(\d+)/g);
  return [...sizes].reduce((sum, [, kilobytes]) => sum + 1024 * kilobytes, 0);
}
