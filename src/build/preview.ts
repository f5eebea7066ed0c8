import { watch } from "chokidar";
import { lookup } from "mrmime";
import type { RequestListener, ServerResponse } from "node:http";
import { relative } from "node:path";
import type { Files } from "../course/package.ts";
import { PAGE } from "./layout.ts";
import { previewMain } from "./preview-script.ts";
import { assembleSite } from "./site.ts";

/** An editor's save, or a folder being copied, is many events. */
const SETTLE_MILLISECONDS = 80;
const NEWS = "preview-news";

/** Serves a course folder, and tells open pages whenever it changes or fails to build. */
export async function startPreview(folder: string): Promise<RequestListener> {
  const listeners = new Set<ServerResponse>();
  let fault: string | undefined;
  let edition = "";

  async function assemble(): Promise<Files> {
    const next = String(Date.now());
    const script = `<script>(${previewMain})("${NEWS}", "${next}")</script>`;
    const made = await assembleSite({ folder, withSolutions: true }, script);
    edition = next;
    return made;
  }

  function tell(listener: ServerResponse): void {
    listener.write(`data: ${JSON.stringify({ edition, fault })}\n\n`);
  }

  let files = await assemble();
  async function rebuild(): Promise<void> {
    try {
      files = await assemble();
      fault = undefined;
    } catch (error) {
      fault = (error as Error).message;
      console.error(`error: ${fault}`);
    }
    listeners.forEach(tell);
  }

  let timer: NodeJS.Timeout | undefined;
  let building = Promise.resolve();
  const ignored = (path: string): boolean =>
    /(^|[\\/])(\.|node_modules)/.test(relative(folder, path));
  const watcher = watch(folder, { ignoreInitial: true, persistent: false, ignored });
  watcher.on("all", () => {
    clearTimeout(timer);
    timer = setTimeout(() => (building = building.then(rebuild)), SETTLE_MILLISECONDS);
  });
  await new Promise<void>((resolve) => watcher.once("ready", resolve));

  return (request, response) => {
    const path = request.url!.split("?")[0].slice(1) || PAGE;
    if (path === NEWS) {
      response.writeHead(200, { "Content-Type": "text/event-stream" });
      listeners.add(response.on("close", () => listeners.delete(response)));
      return tell(response);
    }
    if (!files.has(path)) return void response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": lookup(path), "Cache-Control": "no-store" });
    response.end(files.get(path));
  };
}
