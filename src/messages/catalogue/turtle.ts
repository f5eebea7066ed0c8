import type { Catalogue } from "../text.ts";

export const turtleMessages = {} satisfies Catalogue;
