import type { Catalogue } from "../text.ts";

export const sketchesMessages = {} satisfies Catalogue;
