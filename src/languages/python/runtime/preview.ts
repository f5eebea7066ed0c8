import type { Shown } from "../../../engine/call-logger.ts";
import { shorten } from "../../../messages/text.ts";
import type { CPython, Pointer } from "./cpython.ts";
import type { Values } from "./values.ts";

/** `Py_tp_repr` */
const REPR_SLOT = 66;
/** An int's tag holds its number of digits above three bits, of which the lowest two are its sign. */
const TWO_DIGITS = 2 << 3;
/** Room for what `PyDict_Next` writes: a position, a key and a value. */
const SCRATCH_BYTES = 16;

/**
 * Makes a function that gives a value's `repr`, cut off with … past `room` characters. It runs no
 * Python for the built-in types or an object without a `__repr__`, and leaves the rest to `inPython`.
 */
export function createPreview(
  python: CPython,
  { at, readText, none }: Values,
  room: number,
  inPython: (value: Pointer, room: number) => string,
): (value: Pointer) => Shown {
  const { c, addressOf } = python;
  const [INT, BOOL, FLOAT, STR, TUPLE, LIST, SET, DICT, OBJECT] =
    "Long Bool Float Unicode Tuple List Set Dict BaseObject"
      .split(" ")
      .map((name) => addressOf(`Py${name}_Type`));
  const plainRepr = c._PyType_GetSlot(OBJECT, REPR_SLOT);
  const open: Pointer[] = [];
  let text = "";

  function readSmallInt(value: Pointer): number | undefined {
    if (at(value, 1) !== INT || at(value, 2) >= TWO_DIGITS) return undefined;
    return (1 - (at(value, 2) & 3)) * at(value, 3);
  }

  /** Takes over the reference. */
  function writeString(string: Pointer): void {
    if (!string) {
      // An int with too many digits to be written out.
      c._PyErr_Clear();
      text += "…".repeat(room + 1);
      return;
    }
    text += readText(string, room + 1);
    c._Py_DecRef(string);
  }

  function writeSequence(sequence: Pointer, getItem: typeof c._PyList_GetItem): void {
    for (let i = 0, length = at(sequence, 2); i < length && text.length <= room; i++) {
      if (i > 0) text += ", ";
      write(getItem(sequence, i));
    }
  }

  function writeTable(table: Pointer, isDict: boolean): void {
    const top = c.stackSave();
    const scratch = top - SCRATCH_BYTES;
    c.stackRestore(scratch);
    python.words[scratch >>> 2] = 0;
    const next = isDict ? c._PyDict_Next : c.__PySet_NextEntry;
    for (let i = 0; text.length <= room && next(table, scratch, scratch + 4, scratch + 8); i++) {
      if (i > 0) text += ", ";
      write(at(scratch, 1));
      if (!isDict) continue;
      text += ": ";
      write(at(scratch, 2));
    }
    c.stackRestore(top);
  }

  function writeCollection(value: Pointer, type: Pointer): void {
    const [opening, closing] = type === LIST ? "[]" : type === TUPLE ? "()" : "{}";
    text += opening;
    if (open.includes(value)) text += "...";
    else {
      open.push(value);
      if (type === SET || type === DICT) writeTable(value, type === DICT);
      else writeSequence(value, type === LIST ? c._PyList_GetItem : c._PyTuple_GetItem);
      open.pop();
    }
    text += type === TUPLE && at(value, 2) === 1 ? ",)" : closing;
  }

  function write(value: Pointer): void {
    const [small, type] = [readSmallInt(value), at(value, 1)];
    if (small !== undefined) text += small;
    else if (value === none()) text += "None";
    else if (type === BOOL) text += at(value, 3) ? "True" : "False";
    else if (type === INT || type === FLOAT || (type === STR && at(value, 2) <= room))
      writeString(c._PyObject_Repr(value));
    else if (type === SET && c._PyObject_Size(value) === 0) text += "set()";
    else if (type === LIST || type === TUPLE || type === SET || type === DICT)
      writeCollection(value, type);
    else if (c._PyType_GetSlot(type, REPR_SLOT) === plainRepr) {
      text += "<";
      writeString(c._PyType_GetName(type));
      text += " object>";
    } else text += inPython(value, room);
  }

  return (value) => {
    const small = readSmallInt(value);
    if (small !== undefined) return small;
    text = "";
    write(value);
    return shorten(text, room);
  };
}
