// Pyodide's build of CPython, driven through Python's C API. Pyodide's own JavaScript layer is never
// started: it would give a sketch `import js`, and would turn a limit into an exception that the
// sketch can catch. These exports are not a promised interface, so the version is pinned.

/** An address in the interpreter's memory, mostly that of a Python object. */
export type Pointer = number;

export type Emscripten = {
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  ENV: Record<string, string>;
  FS: FileSystem;
  wasmTable: WebAssembly.Table;
  addFunction(implementation: (...args: number[]) => number, signature: string): number;
  stringToNewUTF8(text: string): Pointer;
  stackSave(): Pointer;
  stackRestore(pointer: Pointer): void;
} & Record<`_${string}`, (...args: number[]) => number>;

interface FileSystem {
  streams: unknown[];
  cwd(): string;
  chdir(path: string): void;
  mkdirTree(path: string): void;
  writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
  readdir(path: string): string[];
  lstat(path: string): { mode: number; size: number; mtime: Date };
  isDir(mode: number): boolean;
}

/** The default export of Pyodide's pyodide.asm.mjs. */
export type CreateModule = (settings: object) => Promise<Emscripten>;

/** The functions of the module `_engine`. lib/_engine.pyi describes them. */
export const NATIVE_NAMES = [
  "step",
  "enter",
  "leave",
  "suspend",
  "unwind",
  "locate",
  "charge",
  "call",
  "write",
] as const;

/** Takes the address of an array of arguments, and their number. Returns an object, or 0 to raise. */
export type Native = (args: Pointer, count: number) => Pointer;

/** What the interpreter calls. They may throw, which no Python code can catch. */
export interface Hooks {
  /** In the order of `NATIVE_NAMES`. */
  natives: Native[];
  /** Called after each 50 calls and rounds of loops in any Python code. */
  onWork(): void;
  onMemoryNeeded(bytes: number): void;
  randomByte(): number;
}

export interface CPython {
  c: Emscripten;
  /** The memory, as words. Reading it from here is far quicker than from `c`, which is huge. */
  words: Uint32Array;
  /** Replaced for each run. */
  hooks: Hooks;
  /** Where in the table of functions the natives begin. */
  firstNative: number;
  /** Runs Python code of our own amid a sketch's, with other hooks, and uncounted by `onWork`. */
  aside<T>(hooks: Hooks, work: () => T): T;
  /** The address of an exported variable. */
  addressOf(name: string): Pointer;
  /** The memory as an image: its difference from that of a new interpreter. */
  saveImage(): Uint8Array;
  /** Takes over `image`, and returns a function that puts the memory back to it. */
  loadImage(image: Uint8Array): () => void;
  /** Changes whenever a file is written or left open, which an image does not undo. */
  describeFiles(): string;
}

const HOME = "/home/student";
const ENVIRONMENT = { HOME, LANG: "C.UTF-8", PYTHONHOME: "/", PYTHONHASHSEED: "0" };
/** Beyond Pyodide's own entries, whose number differs between browsers. */
const FIRST_NATIVE = 2 ** 14;
const SIGNAL_INTERVAL = 50;
const NOT_PERMITTED = -63;

/** An interpreter that has its standard library, but has not been initialised. */
export async function instantiate(
  createModule: CreateModule,
  wasm: WebAssembly.Module,
  standardLibrary: Uint8Array,
  hooks: Hooks,
): Promise<CPython> {
  // Under Node it was compiled in another realm, and Pyodide tests it with `instanceof`.
  Object.setPrototypeOf(wasm, WebAssembly.Module.prototype);
  let instance!: WebAssembly.Instance;
  let pristine!: Uint8Array;
  let signalClock = 0;

  async function link(imports: Record<string, WebAssembly.ModuleImports>): Promise<void> {
    const resize = imports.env.emscripten_resize_heap as (bytes: number) => boolean;
    Object.assign(imports.env, {
      // Only Pyodide's JavaScript layer calls these two.
      Jsv_GetError_import: () => null,
      JsvError_Check: () => 0,
      __syscall_socket: () => NOT_PERMITTED,
      _Py_CheckEmscriptenSignals_Helper(): number {
        // C code looks for signals too, as `str` does each time, without winding up the clock.
        if (python.words[signalClock] === SIGNAL_INTERVAL) python.hooks.onWork();
        return 0;
      },
      emscripten_resize_heap(bytes: number): boolean {
        python.hooks.onMemoryNeeded(bytes >>> 0);
        const hasGrown = resize(bytes);
        python.words = c.HEAPU32;
        return hasGrown;
      },
      random_get(at: Pointer, length: number): number {
        for (let i = 0; i < length; i++) c.HEAPU8[at + i] = python.hooks.randomByte();
        return 0;
      },
    });
    instance = await WebAssembly.instantiate(wasm, imports);
    const { buffer } = instance.exports.memory as WebAssembly.Memory;
    pristine = new Uint8Array(buffer).slice(0, addressOf("__stack_low"));
  }

  const addressOf = (name: string): Pointer => (instance.exports[name] as WebAssembly.Global).value;

  const c = await new Promise<Emscripten>((resolve, reject) => {
    createModule({
      noInitialRun: true,
      API: { config: {}, runtimeEnv: {} },
      preRun: [({ ENV }: Emscripten) => Object.assign(ENV, ENVIRONMENT)],
      instantiateWasm: (imports: Parameters<typeof link>[0], done: (...args: unknown[]) => void) =>
        link(imports)
          .then(() => done(instance, wasm))
          .catch(reject),
    }).then(resolve, reject);
  });
  signalClock = addressOf("_Py_emscripten_signal_clock") / 4;

  c.FS.mkdirTree("/lib/python3.14/lib-dynload");
  c.FS.writeFile("/lib/python314.zip", standardLibrary, { canOwn: true });
  c.FS.mkdirTree(HOME);
  c.FS.chdir(HOME);

  c.wasmTable.grow(FIRST_NATIVE - c.wasmTable.length);
  for (const i of NATIVE_NAMES.keys())
    c.addFunction((_module, args, count) => python.hooks.natives[i](args, count), "iiii");

  // Memory holds variables, then the stack, then the heap. An image leaves out the stack.
  const stackTop = c.stackSave();
  const variablesEnd = pristine.length;

  function togglePristine(image: Uint8Array): void {
    const words = new Uint32Array(image.buffer, image.byteOffset, variablesEnd / 4);
    const others = new Uint32Array(pristine.buffer);
    for (let i = 0; i < words.length; i++) words[i] ^= others[i];
    pristine = new Uint8Array();
  }

  function saveImage(): Uint8Array {
    const heap = c.HEAPU8.subarray(stackTop, c._sbrk(0));
    const image = new Uint8Array(variablesEnd + heap.length);
    image.set(c.HEAPU8.subarray(0, variablesEnd));
    image.set(heap, variablesEnd);
    togglePristine(image);
    return image;
  }

  function loadImage(image: Uint8Array): () => void {
    togglePristine(image);
    // How CPython calls a C function depends on the browser, so this one word is not the image's.
    const offset = c.HEAPU32[addressOf("_PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET") / 4];
    const trampoline = addressOf("_PyRuntime") + offset;
    image.set(c.HEAPU8.subarray(trampoline, trampoline + 4), trampoline);
    return () => {
      c.stackRestore(stackTop);
      c.HEAPU8.set(image.subarray(0, variablesEnd));
      c.HEAPU8.set(image.subarray(variablesEnd), stackTop);
    };
  }

  function describeFolder(path: string): string {
    const names = c.FS.readdir(path).filter((name) => !/^(\.\.?|proc)$/.test(name));
    const describe = (name: string): string => {
      const { mode, size, mtime } = c.FS.lstat(path + name);
      const inside = c.FS.isDir(mode) ? describeFolder(`${path}${name}/`) : "";
      return `${name} ${mode} ${size} ${mtime.getTime()} (${inside})`;
    };
    return names.map(describe).join();
  }

  function aside<T>(others: Hooks, work: () => T): T {
    const [usual, clock] = [python.hooks, python.words[signalClock]];
    python.hooks = others;
    const result = work();
    python.hooks = usual;
    python.words[signalClock] = clock;
    return result;
  }

  const python: CPython = {
    ...{ c, hooks, aside, addressOf, saveImage, loadImage },
    words: c.HEAPU32,
    firstNative: FIRST_NATIVE,
    describeFiles: () =>
      [c.FS.cwd(), c.FS.streams.filter(Boolean).length, describeFolder("/")].join(),
  };
  return python;
}

/** For when no sketch is running. */
export const IDLE_HOOKS: Hooks = {
  natives: NATIVE_NAMES.map((name) => () => {
    throw new Error(`_engine.${name} was called outside a run.`);
  }),
  onWork() {},
  onMemoryNeeded() {},
  randomByte: () => 0,
};
