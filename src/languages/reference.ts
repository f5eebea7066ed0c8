import type { Language } from "./language.ts";
import type { LanguageId } from "./list.ts";

export const LOAD_TOPICS: Record<LanguageId, () => Promise<Language["topics"]>> = {
  typescript: async () => (await import("./typescript/topics.ts")).TOPICS,
  python: async () => (await import("./python/reference/topics.ts")).TOPICS,
};
