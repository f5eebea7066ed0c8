import type { Probe } from "../../engine/request.ts";
import { allCells, formatCell, isSameCell, type Cell } from "../../maze/grid.ts";
import { message } from "../../messages/message.ts";
import { describeValue } from "../../turtle/describe.ts";
import type { Tools } from "../check.ts";
import type { Run } from "../run.ts";
import { GENERATOR_CASES, roomOf } from "./rooms.ts";

/** One call of a sketch's `take()`. */
export interface Take {
  /** The rooms that it could choose from, oldest first. */
  waiting: Cell[];
  /** The place in `waiting` of the one that it gave back. */
  place: number;
}

/**
 * Tries the sketch's `add(room)` and `take()` once it has ended. In a round, `+` adds a room and `-`
 * takes one; it must leave none, and add at most 88. Fails unless each room comes out exactly once.
 */
export async function tryContainer(
  tools: Tools,
  round: string,
  times: number,
): Promise<{ run: Run; rounds: Take[][] }> {
  const rooms = allCells({ rows: 8, cols: 11 }).map(roomOf);
  const script = [...round].map((sign) => (sign === "+" ? rooms.shift() : undefined));
  const probes = script.map((room): Probe =>
    room ? { call: "add", args: [room] } : { call: "take", args: [] },
  );
  const run = await tools.run(GENERATOR_CASES[0], Array(times).fill(probes).flat());
  const { values } = run;

  const rounds = Array.from({ length: times }, (_, done) => {
    let waiting: Cell[] = [];
    const takes: Take[] = [];
    for (const [n, room] of script.entries()) {
      if (room) waiting = [...waiting, room];
      else {
        const place = indexOfTaken(run, values[done * script.length + n], waiting);
        takes.push({ waiting, place });
        waiting = waiting.toSpliced(place, 1);
      }
    }
    return takes;
  });
  return { run, rounds };
}

function indexOfTaken(run: Run, value: unknown, waiting: Cell[]): number {
  const place = waiting.findIndex(
    (room) => Array.isArray(value) && isSameCell(room, value as Cell),
  );
  if (place >= 0) return place;
  const values = {
    waiting: waiting.map(formatCell).join(", "),
    value: run.spell(describeValue(value)),
  };
  // What a missing `return` gives depends on the language.
  const key =
    values.value === run.spell("undefined") ? "generating.tookNothing" : "generating.tookStranger";
  return run.fail(message(key, values), { cells: waiting });
}

/**
 * Whether something with this chance could come up `count` times in `trials`. By Chernoff's bound,
 * a fair count is refused less than twice in a thousand million.
 */
export function isBelievable(count: number, trials: number, chance: number): boolean {
  const divergence = (got: number, due: number): number => got && got * Math.log(got / due);
  return (
    divergence(count, trials * chance) + divergence(trials - count, trials * (1 - chance)) < 21
  );
}
