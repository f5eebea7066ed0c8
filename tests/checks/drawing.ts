import { CheckFailed, Run } from "../../src/checks/run.ts";
import { translate } from "../../src/messages/message.ts";
import { sketchOf } from "../support/sketch.ts";

const HELPERS = `
  const { size, x0, y0 } = makeBoard(3, 4);
  function line(...cells) {
    penup();
    for (const [r, c] of cells) {
      goto(x0 + c * size, y0 - r * size);
      pendown();
    }
  }
`;

export async function runOf(source, inputs = {}) {
  return new Run(inputs, await sketchOf(source)(inputs)).checkFinished();
}

/** Runs code on a 3×4 board, where `line([r, c], …)` draws through cells. */
export function runOnBoard(code, inputs?) {
  return runOf(HELPERS + code, inputs);
}

/** What a student would be told and shown. Throws if the action does not fail a check. */
export function failureOf(action) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof CheckFailed)) throw error;
    const { message, spots } = error.failure;
    return { key: message.key, text: translate(message, "en"), ...spots };
  }
  throw new Error("The check passed");
}

/** Reads "00 01 11" as cells. */
export function cellsIn(text) {
  return text.split(" ").map((cell) => [...cell].map(Number));
}

/** Code that draws lines written as "00 01, 10 11". */
export function drawing(text) {
  const lines = text.split(", ").filter(Boolean);
  return lines.map((line) => `line(...${JSON.stringify(cellsIn(line))});`).join("\n");
}
