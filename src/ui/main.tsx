import { computed, effect } from "@preact/signals";
import { render, type JSX } from "preact";
import { course } from "virtual:course";
import type { Sandbox } from "../hosts/browser/sandbox.ts";
import { App, Page } from "./app/app.tsx";
import { themeOf } from "./app/header.tsx";
import { prepareForPageTranslation } from "./app/page-translation.ts";
import { afterFirstPicture } from "./common/loading.tsx";
import { locale } from "./common/locale.ts";
import { keepForOffline } from "./common/offline.ts";
import { route } from "./common/routes.tsx";
import { ServicesContext, type Services } from "./common/services.ts";
import { BrowserStorage, scratchStorage, type WorkStorage } from "./common/storage.ts";
import "./styles/index.css";

const isEmbed = computed((): boolean => route.value.page === "embed");

let sandbox: Sandbox | undefined;
let browserStorage: WorkStorage | undefined;
const embedStorage = scratchStorage(course.id);
/** An embed must not so much as read the browser's storage, so only another page opens that. */
const services = computed((): Services => ({
  storage: isEmbed.value ? embedStorage : (browserStorage ??= new BrowserStorage(course.id)),
  async loadSandbox() {
    const { createSandbox } = await import("../hosts/browser/sandbox.ts");
    return (sandbox ??= createSandbox(keepUnlessEmbed));
  },
}));

applySettings();
prepareForPageTranslation();
render(<Root />, document.getElementById("app")!);

// System fonts are used until the first picture is drawn, unless ours are in the offline cache.
const loadFonts = (): Promise<unknown> => import("./styles/fonts.css").catch(() => {});
if (!isEmbed.value && navigator.serviceWorker?.controller) void loadFonts();
void afterFirstPicture()
  .then(loadFonts)
  .then(() => keepUnlessEmbed());

/** An embed is a page alone, without the header and all else that surrounds the others. */
function Root(): JSX.Element {
  return (
    <ServicesContext value={services.value}>
      {isEmbed.value ? <Page route={route.value} /> : <App />}
    </ServicesContext>
  );
}

/** Makes the offline copy. In an embed, that waits until the reader goes to another page. */
function keepUnlessEmbed(language?: string): void {
  effect(function () {
    if (isEmbed.value) return;
    this.dispose();
    void keepForOffline(language);
  });
}

/** Keeps the locale, the theme and the size of the type as the reader has chosen them. */
function applySettings(): void {
  const root = document.documentElement;
  effect(() => {
    const { storage } = services.value;
    const isChinese = (storage.setting("language") ?? navigator.language).startsWith("zh");
    locale.value = isChinese ? "zh" : "en";
    root.lang = isChinese ? "zh-Hans" : "en";
    // The style sheet follows the system by itself, so the first paint need not wait for this.
    root.dataset.theme = themeOf(storage);
    root.toggleAttribute("data-large-type", storage.setting("type") === "large");
  });
}
