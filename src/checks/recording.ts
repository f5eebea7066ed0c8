import { parse, stringify } from "devalue";
import type { Probe } from "../engine/request.ts";
import type { Sketch } from "../languages/sketch.ts";
import { message, translate } from "../messages/message.ts";
import type { Locale } from "../messages/text.ts";
import type { Case } from "./verdict.ts";

/**
 * What a solution did in one case, for a course that is published without its code. The parts are
 * written by devalue, which unlike JSON keeps `Infinity`, sets, maps and typed arrays.
 */
export interface Recording {
  /** From `keyOf`. */
  key: string;
  inputs: string;
  trace: string;
}

/** Equal only for the same case and probes. Cloning makes a class's instance plain, as a run does. */
export function keyOf(inputs: Case = {}, probes: Probe[] = []): string {
  // A case that reaches the page as JSON has lost its undefined fields.
  const given = Object.entries(inputs).filter(([, value]) => value !== undefined);
  return stringify(structuredClone([given, probes]));
}

/** Stands in for the solution, in the cases that were recorded. */
export function replay(recordings: Recording[], locale: Locale): Sketch {
  return async (inputs, probes) => {
    const wanted = keyOf(inputs, probes);
    const recording = recordings.find(({ key }) => key === wanted);
    if (!recording) throw new Error(translate(message("check.notRecorded"), locale));
    return parse(recording.trace);
  };
}
