import type { RequestListener, ServerResponse } from "node:http";
import { relative } from "node:path";
import { watch } from "chokidar";
import { lookup } from "mrmime";
import type { Files } from "../course/package.ts";
import { PAGE } from "./layout.ts";
import { assembleSite } from "./site.ts";

/** An editor's save, or a folder being copied, is many events. */
const DEBOUNCE_MILLISECONDS = 80;
const EVENTS_PATH = "preview-events";

/** Serves a course folder, and tells open pages whenever it changes or fails to build. */
export async function startPreview(folder: string): Promise<RequestListener> {
  const listeners = new Set<ServerResponse>();
  let fault: string | undefined;
  let version = "";

  async function assemble(): Promise<Files> {
    const next = String(Date.now());
    const script = `<script>(${previewMain})("${EVENTS_PATH}", "${next}")</script>`;
    const made = await assembleSite({ folder, withSolutions: true }, script);
    version = next;
    return made;
  }

  function notify(listener: ServerResponse): void {
    listener.write(`data: ${JSON.stringify({ version, fault })}\n\n`);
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
    listeners.forEach(notify);
  }

  let timer: NodeJS.Timeout | undefined;
  let building = Promise.resolve();
  const ignored = (path: string): boolean =>
    /(^|[\\/])(\.|node_modules)/.test(relative(folder, path));
  const watcher = watch(folder, { ignoreInitial: true, persistent: false, ignored });
  watcher.on("all", () => {
    clearTimeout(timer);
    timer = setTimeout(() => (building = building.then(rebuild)), DEBOUNCE_MILLISECONDS);
  });
  await new Promise<void>((resolve) => watcher.once("ready", resolve));

  return (request, response) => {
    const path = request.url!.split("?")[0].slice(1) || PAGE;
    if (path === EVENTS_PATH) {
      response.writeHead(200, { "Content-Type": "text/event-stream" });
      listeners.add(response.on("close", () => listeners.delete(response)));
      return notify(response);
    }
    if (!files.has(path)) return void response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": lookup(path), "Cache-Control": "no-store" });
    response.end(files.get(path));
  };
}

/**
 * Reloads the page, at the same scroll position, when the course changes, or shows why it could not
 * be built. It is put in the page as text, so it may use nothing from outside itself.
 */
function previewMain(eventsAddress: string, shownVersion: string): void {
  // An embed stores nothing, and a page of them would use up the browser's connections.
  if (location.hash.startsWith("#/embed/")) return;
  const SCROLL_KEY = "turtle-maze-preview-place";
  const findLesson = (): Element | null => document.querySelector(".lesson");
  const banner = document.createElement("pre");
  banner.role = "alert";
  banner.style.cssText =
    "position: fixed; inset: auto 0 0; z-index: 99; padding: 1em; white-space: pre-wrap;" +
    "background: #b3261e; color: white";

  new EventSource(eventsAddress).onmessage = ({ data }) => {
    const { version, fault } = JSON.parse(data);
    banner.textContent = fault;
    if (fault) document.body.append(banner);
    else if (version !== shownVersion) {
      sessionStorage.setItem(SCROLL_KEY, String(findLesson()?.scrollTop ?? 0));
      location.reload();
    }
  };

  const place = Number(sessionStorage.getItem(SCROLL_KEY));
  sessionStorage.removeItem(SCROLL_KEY);
  if (place === 0) return;
  // The lesson's text arrives after the page.
  new MutationObserver((_changes, observer) => {
    if (!document.querySelector(".neighbours")) return;
    observer.disconnect();
    setTimeout(() => findLesson()?.scrollTo({ top: place, behavior: "instant" }), 100);
  }).observe(document, { childList: true, subtree: true });
}
