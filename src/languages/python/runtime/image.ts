// Used by the build, not by a worker.
import { SCREEN_COMMANDS, TURTLE_COMMANDS } from "../../../turtle/module.ts";
import { IDLE_HOOKS, instantiate, NATIVE_NAMES, type CreateModule } from "./cpython.ts";

const MODULES_FOLDER = "/turtle-maze";
/** `METH_FASTCALL`: a C function that takes an array of arguments and their number. */
const FAST_CALL = 0x80;

/** Starts Python, imports our `modules`, and returns the memory that every run will start from. */
export default async function makeImage(
  createModule: CreateModule,
  wasm: WebAssembly.Module,
  standardLibrary: Uint8Array,
  modules: Map<string, string | Uint8Array>,
): Promise<Uint8Array> {
  const python = await instantiate(createModule, wasm, standardLibrary, IDLE_HOOKS);
  const { c } = python;
  for (const [path, content] of modules) {
    c.FS.mkdirTree(`${MODULES_FOLDER}/${path}`.replace(/[^/]*$/, ""));
    c.FS.writeFile(`${MODULES_FOLDER}/${path}`, content as Uint8Array);
  }
  c._Py_Initialize();

  // An array of `PyMethodDef`: a name, a function, flags and no docstring. Zeros end it.
  const definitions = NATIVE_NAMES.flatMap((name, i) => [
    ...[c.stringToNewUTF8(name), python.firstNative + i],
    ...[FAST_CALL, 0],
  ]);
  const table = c._calloc(definitions.length + 4, 4);
  c.HEAPU32.set(definitions, table / 4);
  c._PyModule_AddFunctions(c._PyImport_AddModule(c.stringToNewUTF8("_engine")), table);

  const commands = {
    turtle: TURTLE_COMMANDS.flatMap(({ names }) => names),
    screen: SCREEN_COMMANDS.flatMap(({ names }) => names),
  };
  const script = [
    "import sys, _engine",
    "sys.dont_write_bytecode = True",
    `_engine.COMMANDS = ${JSON.stringify(commands)}`,
    `sys.path.insert(0, "${MODULES_FOLDER}")`,
    "import _sketch.main",
    "_sketch.main.prepare()",
  ];
  if (c._PyRun_SimpleString(c.stringToNewUTF8(script.join("\n"))) !== 0)
    throw new Error("Python could not import the modules in src/languages/python/lib.");
  // Has the interpreter call `onWork`, in the belief that it is looking for signals.
  c.HEAPU32[python.addressOf("Py_EMSCRIPTEN_SIGNAL_HANDLING") / 4] = 1;
  return python.saveImage();
}
