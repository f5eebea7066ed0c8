import type { Warning } from "../../../trace/trace.ts";
import { nodeAround } from "./nodes.ts";
import { analyse, SKETCH_FILE } from "./project.ts";
import { RULES } from "./rules.ts";

/** A student reads the first few, and each costs a walk through the sketch. */
const MOST_WARNINGS = 50;

/** The type errors that are surely mistakes, in the order of the source. */
export function findTypeWarnings(source: string): Warning[] {
  const analysis = analyse(source);
  const { service, file } = analysis;
  // The types of code that does not parse are guesses.
  if (service.getSyntacticDiagnostics(SKETCH_FILE).length > 0) return [];

  const warnings: Warning[] = [];
  for (const { code, start: from = 0, length = 0 } of service.getSemanticDiagnostics(SKETCH_FILE)) {
    const to = from + length;
    const message = RULES[code]?.(analysis, nodeAround(file, from, to));
    if (!message) continue;
    const { line, character } = file.getLineAndCharacterOfPosition(from);
    warnings.push({ message, place: { line: line + 1, column: character + 1, from, to } });
    if (warnings.length === MOST_WARNINGS) break;
  }
  return warnings;
}
