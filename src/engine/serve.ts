import type { Column, Trace } from "../trace/trace.ts";
import { execute, type Interpreter } from "./execute.ts";
import type { Program, Request, RunInputs } from "./request.ts";

/** A single run, the first of a series of one program, or a later one. */
export type RunMessage<P extends Program = Program> =
  { is: "single" | "first"; request: Request<P> } | { is: "later"; request: RunInputs };
/** A warm-up gets no answer. */
export type ToWorker<P extends Program = Program> = RunMessage<P> | { is: "warm-up"; program: P };

/** The files of a language's interpreter, by name. Those that end in .wasm come compiled. */
export type RuntimeFiles = Record<string, Uint8Array | WebAssembly.Module>;

/** Enough for the browser to see that each run brings new functions, and to compile for that. */
const WARM_UP_RUNS = 3;
/** Up to this many bytes, copying a column costs less than a message of its own. */
const MOST_COPIED_BYTES = 2 ** 20;

// Taken now, since a sketch may replace them with functions that record steps.
const { slice } = Object.getPrototypeOf(Uint8Array.prototype);
const { transfer } = ArrayBuffer.prototype;
const { apply, construct } = Reflect;
const { keys } = Object;

/**
 * A worker's whole life. It answers each run message with a trace, or with "dirty" if an earlier run has
 * changed the realm. The port stays in this closure, out of the sketch's reach.
 */
export function serve<P extends Program>(interpreter: Interpreter<P>, port: MessagePort): void {
  let program: P;
  let isClean = (): boolean => true;

  port.onmessage = ({ data }: MessageEvent<ToWorker<P>>) => {
    if (data.is === "warm-up") {
      for (let seed = 0; seed < WARM_UP_RUNS; seed++)
        execute(interpreter, { program: data.program, inputs: { seed } });
      return;
    }
    if (!isClean()) return port.postMessage("dirty");
    if (data.is !== "later") {
      program = data.request.program;
      interpreter.load(program);
      if (data.is === "first") isClean = interpreter.guardRealm(program);
    }
    const report = (progress: number): void => port.postMessage({ progress });
    const trace = execute(interpreter, { ...data.request, program }, report);
    // The host has the program's own sites already.
    send(trace.sites === program.sites ? { ...trace, sites: [] } : trace, port);
  };
  port.start();
}

/**
 * A run records into columns with room to spare, which must not travel with them. Large ones go
 * ahead, one to a message, so that no second copy of them all is made and the page takes them in
 * short tasks.
 */
function send(trace: Trace, port: MessagePort): void {
  function trim<Name extends string>(owner: Record<Name, Column>, name: Name): void {
    const column = owner[name];
    // Node 20 cannot transfer.
    const goesAhead = column.byteLength > MOST_COPIED_BYTES && !!transfer;
    owner[name] = apply(slice, column, [0, goesAhead ? 0 : column.length]);
    if (!goesAhead) return;
    // Unlike a copy, this frees the old buffer at once.
    const buffer = apply(transfer, column.buffer, [column.byteLength]);
    port.postMessage({ ahead: { [name]: construct(column.constructor, [buffer]) } }, [buffer]);
  }

  trim(trace, "steps");
  trim(trace, "callCells");
  const names = keys(trace.marks) as (keyof Trace["marks"])[];
  for (let i = 0; i < names.length; i++) trim(trace.marks, names[i]);
  port.postMessage(trace);
}
