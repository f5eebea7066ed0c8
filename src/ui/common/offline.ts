import { signal } from "@preact/signals";

/** "unavailable": the browser allows a service worker only over https, or on the same computer. */
export const offlineState = signal<"unasked" | "loading" | "ready" | "unavailable">("unasked");

/** Registers the service worker, which caches the whole site in this browser. */
export async function keepForOffline(): Promise<void> {
  // A preview and a single file have no such link.
  const link = document.querySelector<HTMLLinkElement>('link[rel="offline-worker"]');
  if (!link || offlineState.peek() !== "unasked") return;
  offlineState.value = "loading";
  try {
    // Not `serviceWorker.ready`, which the worker of a course higher up the path would settle.
    const { active, waiting, installing } = await navigator.serviceWorker.register(link.href);
    const worker = (active ?? waiting ?? installing)!;
    const follow = (): void => {
      if (worker.state === "activated") offlineState.value = "ready";
      if (worker.state === "redundant") giveUp();
    };
    worker.addEventListener("statechange", follow);
    follow();
  } catch {
    giveUp();
  }
}

function giveUp(): void {
  if (offlineState.peek() !== "ready") offlineState.value = "unavailable";
}

// A download that the network cut short goes on from where it was.
addEventListener("online", () => {
  if (offlineState.peek() !== "unavailable") return;
  offlineState.value = "unasked";
  void keepForOffline();
});
