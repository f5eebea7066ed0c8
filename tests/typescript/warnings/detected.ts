import { parse } from "../../../src/languages/typescript/compiler/parse.ts";
import { detectMistakes } from "../../../src/languages/typescript/warnings/detect.ts";

/** All that the detectors see in a sketch without running it. */
export function detectedIn(source) {
  return detectMistakes(source, parse(source)).staticWarnings.map(({ warning }) => warning);
}
