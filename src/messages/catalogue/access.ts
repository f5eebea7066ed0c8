import type { Catalogue } from "../text.ts";

export const accessMessages = {} satisfies Catalogue;
