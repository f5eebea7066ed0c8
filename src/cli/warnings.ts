import { translate } from "../messages/message.ts";
import type { Warning } from "../trace/trace.ts";

/** As `--json` gives them. */
export function listWarnings(warnings: Warning[]): { line: number; message: string }[] {
  return warnings.map(({ place, message }) => ({
    line: place.line,
    message: translate(message, "en"),
  }));
}

export function describeWarning({ place, message }: Warning, file: string): string {
  return `${file}:${place.line}:${place.column}: warning: ${translate(message, "en")}`;
}
