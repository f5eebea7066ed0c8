import { effect } from "@preact/signals";
import { options, render } from "preact";
import { course } from "virtual:course";
import type { Sandbox } from "../hosts/browser/sandbox.ts";
import { App } from "./app/app.tsx";
import { themeOf } from "./app/header.tsx";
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
    return (sandbox ??= createSandbox());
  },
};

/** Inside an SVG, Preact would set `textContent` as an attribute. */
const SVG_TEXT_TAGS = new Set(["text", "tspan", "title"]);

applySettings(services.storage);
prepareForPageTranslation();
render(
  <ServicesContext value={services}>
    <App />
  </ServicesContext>,
  document.getElementById("app")!,
);

// The computer's own fonts stand in until ours cost nothing: they are kept already, or can wait.
const loadFonts = (): Promise<unknown> => import("./styles/fonts.css").catch(() => {});
if (navigator.serviceWorker?.controller) void loadFonts();
void afterFirstPicture().then(loadFonts).then(keepForOffline);

const isText = (child: unknown): boolean => typeof child === "string" || typeof child === "number";

/**
 * A browser that translates the page swaps each text node for its own, and Preact goes on updating
 * the node that was taken out. So an element that holds only text gets it as `textContent`, which
 * replaces whatever is there. Text that changes must therefore have an element to itself.
 */
function prepareForPageTranslation(): void {
  const earlierHook = options.vnode;
  options.vnode = (vnode) => {
    const props: Record<string, unknown> = vnode.props;
    if (typeof vnode.type === "string" && !SVG_TEXT_TAGS.has(vnode.type)) {
      if (vnode.type === "code" || vnode.type === "pre") props.translate = false;
      const { children } = props;
      const parts = Array.isArray(children) ? children : [children];
      if (parts.length > 0 && parts.every(isText)) {
        props.textContent = parts.join("");
        props.children = undefined;
      }
    }
    earlierHook?.(vnode);
  };
}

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
