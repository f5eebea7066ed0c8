// This function is published as text, so it may use nothing from outside.

/** One publication of a site. The page is here so that it always matches the files kept with it. */
interface Edition {
  id: string;
  page: string;
  /** Where the assets are, of this edition and of any other. */
  folder: string;
  assets: string[];
  otherFiles: string[];
}

/** The part of a service worker's scope that is used. TypeScript cannot load it beside the DOM. */
interface Scope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  oninstall(event: { waitUntil(work: Promise<unknown>): void }): void;
  onactivate(event: { waitUntil(work: Promise<unknown>): void }): void;
  onfetch(event: { request: Request; respondWith(response: Promise<Response>): void }): void;
}

/** The service worker. It takes over only once it has a whole edition, and never reloads a page. */
export function offlineMain(worker: Scope, edition: Edition): void {
  const PATIENCE_MILLISECONDS = 2000;
  const home = worker.registration.scope;
  // Other courses may share the host, and with it the caches.
  const family = `turtle-maze ${home} `;
  const cacheName = family + edition.id;

  /** One file at a time leaves a poor network to the page. After a failure, the next visit goes on. */
  async function keepEdition(): Promise<void> {
    const cache = await caches.open(cacheName);
    for (const asset of edition.assets) {
      const copy = await caches.match(asset);
      await (copy ? cache.put(asset, copy) : cache.add(asset));
    }
    await cache.addAll(edition.otherFiles);
    await worker.skipWaiting();
  }

  /** The edition before this one stays, for the tabs that are still open on it. */
  async function takeOver(): Promise<void> {
    const names = await caches.keys();
    const older = names.filter((name) => name.startsWith(family) && name !== cacheName);
    await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
    await worker.clients.claim();
  }

  /** The host's page if it comes soon, so that an update shows at the next visit. */
  async function findPage(request: Request): Promise<Response> {
    const fetched = await Promise.race([
      fetch(request, { cache: "no-cache" }).catch(() => undefined),
      new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS)),
    ]);
    if (fetched && fetched.status < 400) return fetched;
    return new Response(edition.page, { headers: { "Content-Type": "text/html" } });
  }

  async function findFile(request: Request): Promise<Response> {
    const { url } = request;
    const kept = (await caches.match(url, { cacheName })) ?? (await caches.match(url));
    return kept ?? fetch(request);
  }

  worker.oninstall = (event) => event.waitUntil(keepEdition());
  worker.onactivate = (event) => event.waitUntil(takeOver());
  worker.onfetch = (event) => {
    const path = event.request.url.replace(home, "").split(/[?#]/)[0];
    if (path === "" || path === "index.html") event.respondWith(findPage(event.request));
    else if (path.startsWith(edition.folder) || edition.otherFiles.includes(path))
      event.respondWith(findFile(event.request));
  };
}
