// A run records into arrays with room to spare. A view would take that room to the page with it.
import type { Column, Trace } from "../trace/trace.ts";

/** Takes a large column, which is a view of a buffer that the runtime has finished with. */
export type SendAhead = (name: string, column: Column) => void;

/** Up to this many bytes, copying a column costs less than a message of its own. */
const MOST_COPIED_BYTES = 2 ** 20;

// Taken now, since a sketch may replace them with functions that record steps.
const { slice } = Object.getPrototypeOf(Uint8Array.prototype);
const { apply } = Reflect;
const { keys } = Object;

/**
 * The capacity for a column that is full. A large one gets all that it could ever need: memory that
 * is never written costs nothing, whereas each outgrown copy stays until it is collected.
 */
export function nextCapacity(capacity: number, most: number): number {
  return capacity * 32 < most ? capacity * 4 : most;
}

/** Swaps each of a trace's columns for an exact copy, or for an empty one if it is sent ahead. */
export function trimColumns(trace: Trace, sendAhead?: SendAhead): void {
  trim(trace, "steps", sendAhead);
  trim(trace, "callCells", sendAhead);
  const names = keys(trace.marks) as (keyof Trace["marks"])[];
  for (let i = 0; i < names.length; i++) trim(trace.marks, names[i], sendAhead);
}

function trim<Name extends string>(
  owner: Record<Name, Column>,
  name: Name,
  sendAhead?: SendAhead,
): void {
  const column = owner[name];
  const isSent = sendAhead && column.byteLength > MOST_COPIED_BYTES;
  owner[name] = apply(slice, column, [0, isSent ? 0 : column.length]);
  if (isSent) sendAhead(name, column);
}
