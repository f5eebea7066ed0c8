import type { Catalogue } from "../text.ts";

export const checkMessages = {} satisfies Catalogue;
