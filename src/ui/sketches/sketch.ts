import type { NamedSketch } from "../../workbook/named-sketches.ts";
import { SKETCH_PREFIX } from "../../workbook/work.ts";
import { pageLink } from "../common/routes.tsx";
import { phrase } from "../common/say.tsx";

export function sketchLink(id: string): string {
  return `${pageLink("playground")}/${id.slice(SKETCH_PREFIX.length)}`;
}

export function titleOf({ name }: NamedSketch): string {
  return name || phrase("sketches.untitled");
}
