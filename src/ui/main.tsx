import { render } from "preact";
import { App } from "./app/app.tsx";
import { prepareForPageTranslation } from "./app/page-translation.ts";
import { afterFirstPicture } from "./common/first-picture.ts";
import { keepForOffline } from "./offline/offline.ts";
import "./styles/index.css";

prepareForPageTranslation();
render(<App />, document.getElementById("app")!);

// The computer's own fonts stand in until ours cost nothing: they are kept already, or can wait.
const loadFonts = (): Promise<unknown> => import("./styles/fonts.css").catch(() => {});
if (navigator.serviceWorker?.controller) void loadFonts();
void afterFirstPicture().then(loadFonts).then(keepForOffline);
