import type { Token, Tokens } from "marked";
import { toHtml } from "../prose/markdown.ts";
import { fileAt } from "./markdown.ts";

/** A `##` section of course.md that ends with a list of links to lessons. */
export interface PartSection {
  title: string;
  /** As HTML. */
  text: string;
  folders: string[];
  /** Its list is numbered. */
  isOnRoute: boolean;
  /** Its links are bold. */
  isCore: boolean;
}

/** The parts of a course, and what is left of the page for its introduction. */
export function splitParts(body: Token[]): { parts: PartSection[]; rest: Token[] } {
  const sections: Token[][] = [[]];
  for (const token of body) {
    if (token.type === "heading" && token.depth === 2) sections.push([token]);
    else sections.at(-1)!.push(token);
  }
  const parts = sections.map(readPart);
  return {
    parts: parts.filter((part) => part !== undefined),
    rest: sections.filter((_, i) => !parts[i]).flat(),
  };
}

function readPart([heading, ...tokens]: Token[]): PartSection | undefined {
  const list = tokens.at(-1);
  if (heading?.type !== "heading" || list?.type !== "list") return undefined;
  const items = (list as Tokens.List).items.map(({ text }) =>
    /^(\*\*)?\[[^\]]*\]\(#\/lesson\/([^)/]+)\)\1$/.exec(text.trim()),
  );
  if (!items.every((item) => item !== null)) return undefined;
  return {
    title: heading.text,
    text: toHtml(tokens.slice(0, -1)),
    folders: items.map(([, , folder]) => fileAt(folder)),
    isOnRoute: list.ordered,
    isCore: items.every(([, bold]) => bold),
  };
}
