import type { RuntimeFiles } from "../../engine/serve.ts";
import type { PackedFiles } from "./interpreter-files.ts";

/** No network of any kind. The frame's own origin is opaque, so it has no storage either. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

/** A worker's script, or an interpreter's files, of which main.js is that script. */
export type Runtime = { script: string } | { packed: PackedFiles };

type ToFrame = Runtime | { start: number } | { end: number } | "ping";
export type FromFrame = { crashed: number } | "alive" | "unpacking";

/** A sandboxed frame in which workers for one language can be started. */
export class SandboxFrame {
  readonly #element = document.createElement("iframe");
  readonly #listening = new AbortController();
  readonly #loaded: Promise<unknown>;

  constructor(runtime: Runtime, onMessage: (report: FromFrame) => void) {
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
    this.send(runtime);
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
  const files: RuntimeFiles = {};
  let url = "";
  let isUnpacking = false;
  /** Keeps messages in order while the runtime is being unpacked. */
  let latest = Promise.resolve();

  /** WebAssembly is compiled here, once, and every worker shares the result. */
  async function unpack([name, packed]: [string, Blob]): Promise<void> {
    const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
    const bytes = await new Response(stream).arrayBuffer();
    files[name] = name.endsWith(".wasm") ? await WebAssembly.compile(bytes) : new Uint8Array(bytes);
  }

  async function handle(data: Exclude<ToFrame, "ping">, ports: MessagePort[]): Promise<void> {
    if ("start" in data) {
      if (!url) return tell({ crashed: data.start });
      const worker = new Worker(url);
      worker.onerror = () => tell({ crashed: data.start });
      worker.postMessage(files, ports);
      workers.set(data.start, worker);
    } else if ("end" in data) {
      workers.get(data.end)?.terminate();
      workers.delete(data.end);
    } else {
      if ("packed" in data) {
        isUnpacking = true;
        const unpacking = Promise.all(Object.entries(data.packed).map(unpack));
        await unpacking.finally(() => (isUnpacking = false));
      }
      const script = "script" in data ? data.script : (files["main.js"] as BlobPart);
      const parts = [
        '"use strict"; { const main = ',
        script,
        "; const fail = reportError.bind(self);",
        "onmessage = ({ data, ports }) => main(ports[0], data)?.catch(fail); }",
      ];
      url = URL.createObjectURL(new Blob(parts, { type: "text/javascript" }));
    }
  }

  onmessage = ({ data, ports, source }: MessageEvent<ToFrame>) => {
    if (source !== parent) return;
    if (data === "ping") tell(isUnpacking ? "unpacking" : "alive");
    else latest = latest.then(() => handle(data, [...ports])).catch(reportError);
  };
}
