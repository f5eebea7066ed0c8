import { unmetered } from "../meter.ts";
import { withOwnBuiltins } from "../realm.ts";

const CELL = /^(-?\d+)(?:\s*[,、]\s*|\s+)(-?\d+)$/;

/** Spells an answer that is two whole numbers with the separator that the sketch will split it at. */
export function respell(answer: string, separator: string): string {
  const cell = unmetered(() => withOwnBuiltins(() => CELL.exec(answer.normalize("NFKC").trim())));
  return cell ? cell[1] + separator + cell[2] : answer;
}
