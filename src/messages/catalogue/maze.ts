import type { Catalogue } from "../text.ts";

export const mazeMessages = {} satisfies Catalogue;
