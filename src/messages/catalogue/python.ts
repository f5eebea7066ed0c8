import type { Catalogue } from "../text.ts";

export const pythonMessages = {
  "python.error": { en: "{error}", zh: "{error}" },
} satisfies Catalogue;
