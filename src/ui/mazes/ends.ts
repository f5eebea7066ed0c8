import type { Ends } from "../../maze/file/ends.ts";
import type { Roads } from "../../maze/square-facts.ts";

export const ENDS = ["entrance", "exit"] as const;
export const OTHER_END = { entrance: "exit", exit: "entrance" } as const;

/** A maze whose ends may not be placed yet. */
export type MazeSoFar = Roads & Partial<Ends>;
