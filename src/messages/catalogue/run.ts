import type { Catalogue } from "../text.ts";

export const runMessages = {} satisfies Catalogue;
