import type { Catalogue } from "../text.ts";

export const publishMessages = {} satisfies Catalogue;
