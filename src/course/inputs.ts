import { BUNDLED_NAMES } from "../maze/bundled.ts";
import type { Inputs } from "../engine/request.ts";
import type { Embed } from "./markdown.ts";
import { faultAt, type Page } from "./page.ts";

const OUR_WORDS = ["seed", "input", "predict", "play", "code", "maze", "lab"];

/** Whatever in a link's query is not one of our own words sets a `param` or a marker. */
export function inputsOf(page: Page, link: Embed): Inputs {
  const { query } = link;
  const seed = query.has("seed") ? Number(query.get("seed")) : undefined;
  if (!Number.isSafeInteger(seed ?? 0))
    throw faultAt(page, link.raw, "seed= needs a whole number.");
  return {
    seed,
    params: Object.fromEntries([...query].filter(([name]) => !OUR_WORDS.includes(name))),
    answers: query.getAll("input"),
    maze: choiceOf(page, link, "maze", BUNDLED_NAMES),
  };
}

export function choiceOf<T extends string>(
  page: Page,
  { query, raw }: Embed,
  name: string,
  choices: readonly T[],
): T | undefined {
  const choice = choices.find((each) => each === query.get(name));
  if (choice || !query.has(name)) return choice;
  throw faultAt(page, raw, `${name}= needs one of: ${choices.join(", ")}.`);
}
