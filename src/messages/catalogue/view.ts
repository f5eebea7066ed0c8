import type { Catalogue } from "../text.ts";

export const viewMessages = {} satisfies Catalogue;
