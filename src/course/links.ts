import { readFileSync, statSync } from "node:fs";
import { extname } from "node:path";
import { LANGUAGES } from "../languages/list.ts";
import { CourseError } from "./faults.ts";
import { fileAt, isEmbeddable } from "./markdown.ts";
import { faultAt, pathOf, type Page, type ReadContext } from "./page.ts";

const MOST_PICTURE_BYTES = 1_000_000;
const PICTURE_TYPES: Record<string, string> = {
  ".png": "png",
  ".jpg": "jpeg",
  ".jpeg": "jpeg",
  ".svg": "svg+xml",
  ".gif": "gif",
  ".webp": "webp",
};

const SKETCH_ENDING = Object.values(LANGUAGES)
  .map(({ extension }) => extension)
  .join("|");

/** Links, images and unparsed markdown links; also comments and code, so as to skip what is in them. */
const PIECES = new RegExp(
  String.raw`(<!--.*?-->|<code\b.*?</code>|<(?:img|a)\b[^>]*>|\]\([^()\n]*\.(?:${SKETCH_ENDING}|md|png|jpe?g|svg|gif|webp)\b[^()\n]*\))`,
  "is",
);
const ADDRESS = /(?<=\s(?:src|href)=)(?:"([^"]*)"|'([^']*)'|([^\s>]+))/i;
const EXTERNAL = /^(?!file:)([a-z][a-z\d+.-]+:|\/\/)/i;

/** Puts a page's pictures into its HTML, and reports the links that would lead nowhere. */
export async function resolveLinks(
  html: string,
  page: Page,
  context: ReadContext,
): Promise<string> {
  const pieces = html.split(PIECES);
  for (let i = 1; i < pieces.length; i += 2)
    pieces[i] = (await context.faults.attempt(() => resolveLink(pieces[i], page, context))) ?? "";
  return pieces.join("");
}

function resolveLink(piece: string, page: Page, { routes }: ReadContext): string {
  if (piece.startsWith("]"))
    throw faultAt(page, piece, "has a link that cannot be read. Write a space in a name as %20.");
  const address = /^<(img|a)\b/i.test(piece) && ADDRESS.exec(piece)?.slice(1).join("");
  if (!address) return piece;
  const file = fileAt(address.replaceAll("&amp;", "&"));
  const raw = page.text.includes(file) ? file : address;

  if (/^<img/i.test(piece)) {
    const source = EXTERNAL.test(address) ? address : dataAddress(page, file, raw);
    return piece.replace(ADDRESS, () => `"${source}" style="max-width: 100%"`);
  }
  if (/^#\/(lesson|exercise)\//.test(address)) {
    const route = `#${fileAt(address.slice(1)).split("/").slice(0, 3).join("/")}`;
    if (routes?.has(route) === false)
      throw faultAt(page, route, `links to ${route}, which is not in the course.`);
  }
  if (EXTERNAL.test(address) || /^[#/]/.test(address)) return piece;
  pathOf(page, { file, raw });
  throw misplaced(page, file, raw);
}

function dataAddress(page: Page, file: string, raw: string): string {
  const path = pathOf(page, { file, raw });
  const type = PICTURE_TYPES[extname(file).toLowerCase()];
  if (!type) throw misplaced(page, file, raw);
  const { size } = statSync(path);
  if (size > MOST_PICTURE_BYTES) {
    const [has, limit] = [size, MOST_PICTURE_BYTES].map((bytes) => Math.ceil(bytes / 1e5) / 10);
    throw new CourseError(path, `is ${has} MB, and a picture may be ${limit} MB. Make it smaller.`);
  }
  return `data:image/${type};base64,${readFileSync(path, "base64")}`;
}

function misplaced(page: Page, file: string, raw: string): CourseError {
  const cause = isEmbeddable(file)
    ? `the link to ${file} must be a paragraph of its own, with an empty line above and below.`
    : `${file} would not be published. Show a picture (${Object.keys(PICTURE_TYPES).join(" ")}) as ![Words](file), and link a lesson as #/lesson/FOLDER.`;
  return faultAt(page, raw, cause);
}
