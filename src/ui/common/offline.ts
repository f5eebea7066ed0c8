import { signal } from "@preact/signals";

/** "unavailable": the browser allows a service worker only over https, or on the same computer. */
export const offlineState = signal<"unasked" | "loading" | "ready" | "unavailable">("unasked");

/** The languages whose interpreters this visit has fetched. */
const languages = new Set<string>();
let latestAttempt: object | undefined;

/**
 * Registers the service worker, which caches the site in this browser. It leaves out a language's
 * interpreter until that is named here.
 */
export async function keepForOffline(language?: string): Promise<void> {
  // A preview and a single file have no such link.
  const link = document.querySelector<HTMLLinkElement>('link[rel="offline-worker"]');
  if (!link) return;
  if (language) languages.add(language);
  const attempt = (latestAttempt = {});
  offlineState.value = "loading";
  const isKept = await keep(link.href).catch(() => false);
  if (attempt === latestAttempt) offlineState.value = isKept ? "ready" : "unavailable";
}

async function keep(address: string): Promise<boolean> {
  // Not `serviceWorker.ready`, which the worker of a course higher up the path would settle.
  const { active, waiting, installing } = await navigator.serviceWorker.register(address);
  const newest = (installing ?? waiting ?? active)!;
  // An older worker does not know this page's files, so only the newest can keep a language.
  const worker = languages.size > 0 ? newest : (active ?? newest);
  while (worker.state !== "activated") {
    if (worker.state === "redundant") return false;
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  for (const language of languages) {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(language, [port2]);
    const { data } = await new Promise<MessageEvent>((resolve) => (port1.onmessage = resolve));
    if (!data) return false;
  }
  return true;
}

// A download that the network cut short goes on from where it was.
addEventListener("online", () => {
  if (offlineState.peek() === "unavailable") void keepForOffline();
});
