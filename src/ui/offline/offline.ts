import { signal } from "@preact/signals";

/** "unavailable": the browser allows a service worker only over https, or on the same computer. */
export const offlineState = signal<"unasked" | "loading" | "ready" | "unavailable">("unasked");

/** Starts to keep the whole site in this browser. */
export async function keepForOffline(): Promise<void> {
  // A preview and a single file have no such link.
  const link = document.querySelector<HTMLLinkElement>('link[rel="offline-worker"]');
  if (!link || offlineState.peek() !== "unasked") return;
  offlineState.value = "loading";
  try {
    const { serviceWorker } = navigator;
    void serviceWorker.ready.then(() => (offlineState.value = "ready"));
    const { installing } = await serviceWorker.register(link.href);
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant") giveUp();
    });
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
