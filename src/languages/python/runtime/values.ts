// Copies values between Python and JavaScript. A result that is handed to Python is a new reference.
import type { CPython, Pointer } from "./cpython.ts";

/** Stands for one of Python's functions, so that a message can say what was passed. */
const A_FUNCTION = (): void => {};
/** `Py_TPFLAGS_HEAPTYPE` */
const DEFINED_BY_CLASS = 1 << 9;
const FOUR_BYTES_A_CHARACTER = 4;

export interface Values {
  none(): Pointer;
  /** Item `index` of a C array of objects, such as a native function's arguments. */
  at(array: Pointer, index: number): Pointer;
  /** An int from 0 to 2 ** 30, such as a site. It is not checked, since each step reads one. */
  readIndex(object: Pointer): number;
  /** Tuples and lists become arrays, and a dict an object if its keys allow, or else a Map. */
  read(object: Pointer, forFunction?: unknown): unknown;
  readText(object: Pointer, most?: number): string;
  /** A number, a pair of them, or an instance's numbers. It copies nothing else, and so is quick. */
  readSmall(object: Pointer): unknown;
  /** The same, but a longer sequence gives its first two numbers, as `(r, c, path)` does. */
  readCell(object: Pointer): unknown;
  /** The items of a list, a deque or the like, which stay in Python. */
  listItems(collection: Pointer): Pointer[];
  /** The length of a built-in collection, and whether it must be searched item by item. */
  measure(object: Pointer): { length: number; isSequence: boolean };
  /** Arrays become tuples. */
  write(value: unknown): Pointer;
  /** Calls a function of lib/_sketch/main.py. A `Reference` is passed as the object that it holds. */
  call(name: string, ...args: unknown[]): Pointer;
}

/** An object that stays in Python. */
export class Reference {
  constructor(readonly pointer: Pointer) {}
}

export function createValues(python: CPython): Values {
  const { c, addressOf } = python;
  const [NONE, TRUE, FALSE] = ["None", "True", "False"].map((name) =>
    addressOf(`_Py_${name}Struct`),
  );
  const [INT, FLOAT, STR, BYTES, TUPLE, LIST, SET, DICT] =
    "Long Float Unicode Bytes Tuple List Set Dict"
      .split(" ")
      .map((name) => addressOf(`Py${name}_Type`));

  const at = (array: Pointer, index: number): Pointer => python.words[(array >>> 2) + index];
  /** An object begins with its count of references, and then its type. */
  const typeOf = (object: Pointer): Pointer => at(object, 1);

  /** An int has its sign and size next, and then its digits. */
  const readIndex = (object: Pointer): number => at(object, 3);

  function readNumber(object: Pointer): number | undefined {
    const type = typeOf(object);
    if (type === FLOAT) return c._PyFloat_AsDouble(object);
    if (type !== INT) return undefined;
    const number = c._PyLong_AsDouble(object);
    if (number !== -1 || !c._PyErr_Occurred()) return number;
    c._PyErr_Clear();
    return c._PyLong_IsNegative(object) ? -Infinity : Infinity;
  }

  function readText(object: Pointer, most = Infinity): string {
    const length = Math.min(most, c._PyUnicode_GetLength(object));
    let text = "";
    for (let i = 0; i < length; i++) text += String.fromCodePoint(c._PyUnicode_ReadChar(object, i));
    return text;
  }

  function itemsOf(sequence: Pointer): Pointer[] {
    const getItem = typeOf(sequence) === TUPLE ? c._PyTuple_GetItem : c._PyList_GetItem;
    const items: Pointer[] = [];
    for (let i = 0, length = c._PyObject_Size(sequence); i < length; i++)
      items.push(getItem(sequence, i));
    return items;
  }

  function listItems(collection: Pointer): Pointer[] {
    const list = c._PySequence_List(collection);
    const items = itemsOf(list);
    c._Py_DecRef(list);
    return items;
  }

  function readSmall(object: Pointer): unknown {
    const type = typeOf(object);
    if (type === INT || type === FLOAT) return readNumber(object);
    if (type === TUPLE || type === LIST)
      return c._PyObject_Size(object) === 2 ? itemsOf(object).map(readNumber) : undefined;
    if (!(c._PyType_GetFlags(type) & DEFINED_BY_CLASS)) return undefined;
    const numbers = call("find_numbers", new Reference(object));
    const copy = read(numbers);
    c._Py_DecRef(numbers);
    return copy;
  }

  function readCell(object: Pointer): unknown {
    if (typeOf(object) === STR) return readText(object);
    const isSequence = c._PyType_IsSubtype(typeOf(object), TUPLE) || typeOf(object) === LIST;
    return isSequence ? listItems(object).slice(0, 2).map(readNumber) : readSmall(object);
  }

  function read(root: Pointer, forFunction: unknown = A_FUNCTION): unknown {
    return (
      readNumber(root) ?? (typeOf(root) === STR ? readText(root) : readDeep(root, forFunction))
    );
  }

  function readDeep(root: Pointer, forFunction: unknown): unknown {
    /** Keeps cycles and shared parts. */
    const copies = new Map<Pointer, unknown>();
    /** Kept until the end, so that no address in `copies` is used again. */
    const temporaries: Pointer[] = [];
    const temporary = (object: Pointer): Pointer => (temporaries.push(object), object);

    function remember<T>(original: Pointer, copy: T): T {
      copies.set(original, copy);
      return copy;
    }

    function copy(object: Pointer, original = object): unknown {
      const type = typeOf(object);
      if (type === INT || type === FLOAT) return readNumber(object);
      if (type === STR) return readText(object);
      if (object === NONE) return null;
      if (object === TRUE || object === FALSE) return object === TRUE;
      if (copies.has(original)) return copies.get(original);
      if (type === TUPLE || type === LIST) {
        const array = remember<unknown[]>(original, []);
        for (const item of itemsOf(object)) array.push(copy(item));
        return array;
      }
      if (type === SET) {
        const set = remember(original, new Set());
        for (const item of itemsOf(temporary(c._PySequence_List(object)))) set.add(copy(item));
        return set;
      }
      if (type === DICT) return copyDict(object, original);
      if (type === BYTES) {
        const start = c._PyBytes_AsString(object);
        return c.HEAPU8.slice(start, start + c._PyObject_Size(object));
      }
      if (c._PyCallable_Check(object)) return forFunction;
      return copy(temporary(call("to_plain", new Reference(object))), original);
    }

    function copyDict(dict: Pointer, original: Pointer): object {
      const entries = itemsOf(temporary(c._PyDict_Items(dict))).map(itemsOf);
      if (entries.some(([key]) => typeOf(key) !== STR)) {
        const map = remember(original, new Map());
        for (const [key, item] of entries) map.set(copy(key), copy(item));
        return map;
      }
      const object = remember(original, {});
      // Not by assignment, to which "__proto__" is special.
      for (const [key, item] of entries) {
        const field = { value: copy(item), enumerable: true, writable: true, configurable: true };
        Object.defineProperty(object, readText(key), field);
      }
      return object;
    }

    const value = copy(root);
    for (const object of temporaries) c._Py_DecRef(object);
    return value;
  }

  function measure(object: Pointer): ReturnType<Values["measure"]> {
    const type = typeOf(object);
    const isSequence = type === LIST || type === TUPLE || type === STR;
    const isKnown = isSequence || type === SET || type === DICT;
    return { length: isKnown ? c._PyObject_Size(object) : 0, isSequence };
  }

  function keep(object: Pointer): Pointer {
    c._Py_IncRef(object);
    return object;
  }

  function withBytes(bytes: Uint8Array, use: (at: Pointer) => Pointer): Pointer {
    const buffer = c._malloc(bytes.length + 1);
    c.HEAPU8.set(bytes, buffer);
    const object = use(buffer);
    c._free(buffer);
    return object;
  }

  function writeText(text: string): Pointer {
    const characters = Uint32Array.from(text, (character) => character.codePointAt(0)!);
    return withBytes(new Uint8Array(characters.buffer), (buffer) =>
      c._PyUnicode_FromKindAndData(FOUR_BYTES_A_CHARACTER, buffer, characters.length),
    );
  }

  function write(value: unknown): Pointer {
    if (value === undefined || value === null) return NONE;
    if (typeof value === "boolean") return value ? TRUE : FALSE;
    if (typeof value === "number")
      return Number.isInteger(value) ? c._PyLong_FromDouble(value) : c._PyFloat_FromDouble(value);
    if (typeof value === "string") return writeText(value);
    if (value instanceof Reference) return keep(value.pointer);
    if (value instanceof Uint8Array)
      return withBytes(value, (buffer) => c._PyBytes_FromStringAndSize(buffer, value.length));
    if (Array.isArray(value)) {
      const tuple = c._PyTuple_New(value.length);
      for (let i = 0; i < value.length; i++) c._PyTuple_SetItem(tuple, i, write(value[i]));
      return tuple;
    }
    if (value instanceof Set) return c._PySet_New(write([...value]));
    const dict = c._PyDict_New();
    for (const [key, item] of value instanceof Map ? value : Object.entries(value))
      c._PyDict_SetItem(dict, write(key), write(item));
    return dict;
  }

  function call(name: string, ...args: unknown[]): Pointer {
    const [moduleName, functionName, tuple] = [write("_sketch.main"), write(name), write(args)];
    const main = c._PyImport_AddModuleObject(moduleName);
    const result = c._PyObject_CallObject(c._PyObject_GetAttr(main, functionName), tuple);
    for (const object of [moduleName, functionName, tuple]) c._Py_DecRef(object);
    if (result) return result;
    throw new Error(readText(c._PyObject_Repr(c._PyErr_GetRaisedException()), 200));
  }

  return {
    none: () => NONE,
    at,
    readIndex,
    read,
    readText,
    readSmall,
    readCell,
    listItems,
    measure,
    write,
    call,
  };
}
