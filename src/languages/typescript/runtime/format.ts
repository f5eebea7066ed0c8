import { shorten } from "../../../messages/text.ts";
import { isList } from "../../../turtle/arguments.ts";

/** A value on one line, cut off with … past `room` characters. Runs none of the sketch's code. */
export function formatValue(value: unknown, room: number): string {
  const open = new Set<object>();
  let text = "";

  function writeList<T>(
    opening: string,
    items: Iterable<T>,
    each: (item: T) => void,
    closing: string,
  ): void {
    text += opening;
    let separator = "";
    for (const item of items) {
      if (text.length > room) return;
      text += separator;
      separator = ", ";
      each(item);
    }
    text += closing;
  }

  function writeEntry([key, item]: [unknown, unknown]): void {
    write(key);
    text += " => ";
    write(item);
  }

  function writeField([key, item]: [string, unknown]): void {
    text += `${/^[\p{L}_$][\p{L}\p{N}_$]*$/u.test(key) ? key : JSON.stringify(key)}: `;
    write(item);
  }

  function write(item: unknown): void {
    if (typeof item !== "object" || item === null) text += formatSimple(item, room);
    else if (item instanceof Error || item instanceof RegExp) text += String(item);
    else if (item instanceof Date) text += item.toJSON();
    else if (open.has(item) || open.size >= DEEPEST) text += Array.isArray(item) ? "[…]" : "{…}";
    else {
      open.add(item);
      if (isList(item)) writeList("[", item, write, "]");
      else if (item instanceof Set) writeList("Set {", item, write, "}");
      else if (item instanceof Map) writeList("Map {", item, writeEntry, "}");
      else writeList(`${classNameOf(item)} {`.trimStart(), fieldsOf(item), writeField, "}");
      open.delete(item);
    }
  }

  write(value);
  return shorten(text, room);
}

const DEEPEST = 50;

/** An object's own fields, leaving out getters. */
export function* fieldsOf(object: object): Generator<[string, unknown]> {
  for (const key of Object.keys(object)) {
    const field = Object.getOwnPropertyDescriptor(object, key);
    if (field && "value" in field) yield [key, field.value];
  }
}

function classNameOf(object: object): string {
  const name: unknown = Object.getPrototypeOf(object)?.constructor?.name;
  return typeof name === "string" && name !== "Object" ? name : "";
}

function formatSimple(value: unknown, room: number): string {
  if (typeof value === "string") return JSON.stringify(shorten(value, room));
  if (typeof value === "function") return `function ${value.name}`.trim();
  return typeof value === "bigint" ? `${value}n` : String(value);
}
