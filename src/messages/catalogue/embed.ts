import type { Catalogue } from "../text.ts";

export const embedMessages = {} satisfies Catalogue;
