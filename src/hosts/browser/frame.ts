import runtimes from "virtual:runtimes";

/** No network of any kind. The frame's own origin is opaque, so it has no storage either. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

type ToFrame = { workerScript: string } | { start: number } | { end: number } | "ping";
export type FromFrame = { crashed: number } | "alive";

/** A sandboxed frame in which workers for one language can be started. */
export class SandboxFrame {
  readonly #element = document.createElement("iframe");
  readonly #listening = new AbortController();
  readonly #loaded: Promise<unknown>;

  constructor(language: string, onMessage: (report: FromFrame) => void) {
    const element = this.#element;
    element.hidden = true;
    element.sandbox.value = "allow-scripts";
    element.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${frameMain})()</script>`;
    this.#loaded = new Promise((resolve) => (element.onload = resolve));
    document.body.append(element);

    addEventListener(
      "message",
      ({ source, data }) => source === element.contentWindow && onMessage(data),
      { signal: this.#listening.signal },
    );
    const workerScript = `"use strict"; { const main = ${runtimes[language]};
      onmessage = ({ ports }) => main(ports[0]); }`;
    this.send({ workerScript });
  }

  /** Messages wait, in order, until the frame has loaded. */
  send(sent: ToFrame, ports: MessagePort[] = []): void {
    void this.#loaded.then(() => this.#element.contentWindow?.postMessage(sent, "*", ports));
  }

  remove(): void {
    this.#listening.abort();
    this.#element.remove();
  }
}

/**
 * Starts and ends workers, and hands each its own port to the page. It is sent into the frame as
 * text, so it may use nothing from outside.
 */
function frameMain(): void {
  const workers = new Map<number, Worker>();
  const tell = (report: FromFrame): void => parent.postMessage(report, "*");
  let url = "";

  onmessage = ({ data, ports, source }: MessageEvent<ToFrame>) => {
    if (source !== parent) return;
    if (data === "ping") tell("alive");
    else if ("workerScript" in data) {
      url = URL.createObjectURL(new Blob([data.workerScript], { type: "text/javascript" }));
    } else if ("start" in data) {
      const worker = new Worker(url);
      worker.onerror = () => tell({ crashed: data.start });
      worker.postMessage(null, [...ports]);
      workers.set(data.start, worker);
    } else {
      workers.get(data.end)?.terminate();
      workers.delete(data.end);
    }
  };
}
