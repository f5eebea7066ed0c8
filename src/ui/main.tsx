import { render } from "preact";
import { course } from "virtual:course";
import type { Sandbox } from "../hosts/browser/sandbox.ts";
import { App } from "./app/app.tsx";
import { prepareForPageTranslation } from "./app/page-translation.ts";
import { applySettings } from "./app/view-menu.tsx";
import { afterFirstPicture } from "./common/first-picture.ts";
import { keepForOffline } from "./common/offline.ts";
import { ServicesContext, type Services } from "./common/services.ts";
import { BrowserStorage } from "./common/storage.ts";
import "./styles/index.css";

let sandbox: Sandbox | undefined;
const services: Services = {
  storage: new BrowserStorage(course.id),
  async loadSandbox() {
    const { createSandbox } = await import("../hosts/browser/sandbox.ts");
    return (sandbox ??= createSandbox());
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

// The computer's own fonts stand in until ours cost nothing: they are kept already, or can wait.
const loadFonts = (): Promise<unknown> => import("./styles/fonts.css").catch(() => {});
if (navigator.serviceWorker?.controller) void loadFonts();
void afterFirstPicture().then(loadFonts).then(keepForOffline);
