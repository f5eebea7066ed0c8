import type { Api } from "../../../engine/api.ts";
import { LIMITS } from "../../../trace/limits.ts";

export interface Console {
  write(text: string): void;
  /** A line that `print` has left open is part of the question. */
  input(prompt: string): string;
  /** Prints a line that was left open. */
  flush(): void;
}

/** Turns Python's stream of text into the engine's lines. */
export function createConsole(api: Api): Console {
  let open = "";

  function write(text: string): void {
    const lines = (open + text).split("\n");
    // One character more than fits, so that the engine shows that it was cut short.
    open = lines.pop()!.slice(0, LIMITS.printedLineLength + 1);
    for (const line of lines) api.print(line);
  }

  function take(): string {
    const line = open;
    open = "";
    return line;
  }

  return {
    write,
    input(prompt) {
      write(prompt);
      return api.input(take());
    },
    flush: () => void (open && api.print(take())),
  };
}
