import { readFileSync } from "node:fs";

const SAMPLE_MILLISECONDS = 15;

/**
 * Follows the bytes that the browser's renderer processes hold, which are those of the one open
 * page, its frames and its workers. Chromium's own code is left out. Only Linux tells this.
 */
export async function watchMemory(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const read = () => ids.reduce((sum, id) => sum + bytesOf(id), 0);

  const memory = { atRest: read(), peak: 0, stop: () => clearInterval(timer) };
  const sample = () => (memory.peak = Math.max(memory.peak, read()));
  const timer = setInterval(sample, SAMPLE_MILLISECONDS).unref();
  return memory;
}

function bytesOf(id) {
  try {
    const sizes = readFileSync(`/proc/${id}/status`, "utf8").matchAll(
      /Rss(?:Anon|Shmem):\s+(\d+)/g,
    );
    return [...sizes].reduce((sum, [, kilobytes]) => sum + 1024 * kilobytes, 0);
  } catch {
    // The process was one of a page that has been closed.
    return 0;
  }
}
