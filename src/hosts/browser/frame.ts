import runtime from "virtual:runtime";
import { frameMain, serve, type FromFrame, type ToFrame } from "./inside.ts";

/** No network of any kind. The frame's own origin is opaque, so it has no storage either. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

/** A sandboxed frame in which workers can be started. */
export class Frame {
  readonly #element = document.createElement("iframe");
  readonly #listening = new AbortController();
  readonly #loaded: Promise<unknown>;

  constructor(hear: (news: FromFrame) => void) {
    const element = this.#element;
    element.hidden = true;
    element.sandbox.value = "allow-scripts";
    element.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${frameMain})()</script>`;
    this.#loaded = new Promise((resolve) => (element.onload = resolve));
    document.body.append(element);

    addEventListener(
      "message",
      ({ source, data }) => source === element.contentWindow && hear(data),
      {
        signal: this.#listening.signal,
      },
    );
    const workerScript = `"use strict"; { const runtime = ${runtime};
      onmessage = ({ ports }) => (${serve})(runtime, ports[0]); }`;
    this.send({ workerScript });
  }

  /** Messages wait, in order, until the frame has loaded. */
  send(order: ToFrame, ports: MessagePort[] = []): void {
    void this.#loaded.then(() => this.#element.contentWindow?.postMessage(order, "*", ports));
  }

  remove(): void {
    this.#listening.abort();
    this.#element.remove();
  }
}
