// This function is published as text, so it may use nothing from outside.

/** One publication of a site. The page is here so that it always matches the files kept with it. */
interface SiteVersion {
  id: string;
  page: string;
  /** Where the assets are, of this version and of any other. */
  folder: string;
  assets: string[];
  /** The languages whose assets, named after them, are kept only once the reader has used them. */
  optional: string[];
  otherFiles: string[];
}

/** The part of a service worker's scope that is used. TypeScript cannot load it beside the DOM. */
interface Scope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  oninstall(event: { waitUntil(work: Promise<unknown>): void }): void;
  onactivate(event: { waitUntil(work: Promise<unknown>): void }): void;
  onmessage(event: {
    data: string;
    ports: MessagePort[];
    waitUntil(work: Promise<unknown>): void;
  }): void;
  onfetch(event: { request: Request; respondWith(response: Promise<Response>): void }): void;
}

/** The service worker. It takes over only once it has a whole version, and never reloads a page. */
export function offlineMain(worker: Scope, version: SiteVersion): void {
  const TIMEOUT_MILLISECONDS = 2000;
  const home = worker.registration.scope;
  // Other courses may share the host, and with it the caches.
  const cachePrefix = `turtle-maze ${home} `;
  const cacheName = cachePrefix + version.id;

  const isFor = (language: string, path: string): boolean =>
    path.includes(`${version.folder}/${language}`);

  /** One file at a time leaves a poor network to the page. After a failure, the next visit goes on. */
  async function cacheAssets(assets: string[]): Promise<void> {
    const cache = await caches.open(cacheName);
    for (const asset of assets) {
      if (await cache.match(asset)) continue;
      const copy = await caches.match(asset);
      await (copy ? cache.put(asset, copy) : cache.add(asset));
    }
  }

  async function cacheVersion(): Promise<void> {
    const names = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
    const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    const unused = version.optional.filter(
      (language) => !kept.flat().some(({ url }) => isFor(language, url)),
    );
    await cacheAssets(version.assets.filter((path) => !unused.some((each) => isFor(each, path))));
    await (await caches.open(cacheName)).addAll(version.otherFiles);
    await worker.skipWaiting();
  }

  /** The version before this one stays, for the tabs that are still open on it. */
  async function activate(): Promise<void> {
    const names = await caches.keys();
    const older = names.filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
    await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
    await worker.clients.claim();
  }

  /** The host's page if it comes soon, so that an update shows at the next visit. */
  async function findPage(request: Request): Promise<Response> {
    const fetched = await Promise.race([
      fetch(request, { cache: "no-cache" }).catch(() => undefined),
      new Promise<undefined>((resolve) => setTimeout(resolve, TIMEOUT_MILLISECONDS)),
    ]);
    if (fetched && fetched.status < 400) return fetched;
    return new Response(version.page, { headers: { "Content-Type": "text/html" } });
  }

  async function findFile(request: Request): Promise<Response> {
    const { url } = request;
    const kept = (await caches.match(url, { cacheName })) ?? (await caches.match(url));
    return kept ?? fetch(request);
  }

  worker.oninstall = (event) => event.waitUntil(cacheVersion());
  worker.onactivate = (event) => event.waitUntil(activate());
  // The page names a language that is in use, and is told whether that now works offline.
  worker.onmessage = (event) => {
    const caching = cacheAssets(version.assets.filter((path) => isFor(event.data, path)));
    const tell = (isKept: boolean) => (): void => event.ports[0].postMessage(isKept);
    event.waitUntil(caching.then(tell(true), tell(false)));
  };
  worker.onfetch = (event) => {
    const path = event.request.url.replace(home, "").split(/[?#]/)[0];
    if (path === "" || path === "index.html") event.respondWith(findPage(event.request));
    else if (path.startsWith(version.folder) || version.otherFiles.includes(path))
      event.respondWith(findFile(event.request));
  };
}
