import { effect } from "@preact/signals";
import { render } from "preact";
import { course } from "virtual:course";
import type { Sandbox } from "../hosts/browser/sandbox.ts";
import { App } from "./app/app.tsx";
import { themeOf } from "./app/header.tsx";
import { prepareForPageTranslation } from "./app/page-translation.ts";
import { afterFirstPicture } from "./common/loading.tsx";
import { locale } from "./common/locale.ts";
import { keepForOffline } from "./common/offline.ts";
import { ServicesContext, type Services } from "./common/services.ts";
import { BrowserStorage, type WorkStorage } from "./common/storage.ts";
import "./styles/index.css";

let sandbox: Sandbox | undefined;
const services: Services = {
  storage: new BrowserStorage(course.id),
  async loadSandbox() {
    const { createSandbox } = await import("../hosts/browser/sandbox.ts");
    return (sandbox ??= createSandbox(keepForOffline));
  },
};

applySettings(services.storage);
prepareForPageTranslation();
render(
  <ServicesContext value={services}>
    <App />
  </ServicesContext>,
  document.getElementById("app")!,
);

// System fonts are used until the first picture is drawn, unless ours are in the offline cache.
const loadFonts = (): Promise<unknown> => import("./styles/fonts.css").catch(() => {});
if (navigator.serviceWorker?.controller) void loadFonts();
void afterFirstPicture()
  .then(loadFonts)
  .then(() => keepForOffline());

/** Keeps the locale, the theme and the size of the type as the reader has chosen them. */
function applySettings(storage: WorkStorage): void {
  const root = document.documentElement;
  effect(() => {
    const isChinese = (storage.setting("language") ?? navigator.language).startsWith("zh");
    locale.value = isChinese ? "zh" : "en";
    root.lang = isChinese ? "zh-Hans" : "en";
    // The style sheet follows the system by itself, so the first paint need not wait for this.
    root.dataset.theme = themeOf(storage);
    root.toggleAttribute("data-large-type", storage.setting("type") === "large");
  });
}
