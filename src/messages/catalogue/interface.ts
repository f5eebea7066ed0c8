import type { Catalogue } from "../text.ts";

export const interfaceMessages = {} satisfies Catalogue;
