import "@fontsource-variable/inter";
import "@fontsource-variable/jetbrains-mono";
import { render } from "preact";
import { App } from "./app/app.tsx";
import { keepForOfflineSoon } from "./offline/offline.ts";
import "./styles/index.css";

render(<App />, document.getElementById("app")!);
keepForOfflineSoon();
