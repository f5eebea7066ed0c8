// How a page finds an interpreter's files. The browser fetches no script of a type that it cannot run.
import { createHash } from "node:crypto";
import type { Plugin } from "vite";
import type { Files } from "../course/package.ts";
import { readPackedInterpreter } from "../hosts/node.ts";
import { hasInterpreter, LANGUAGE_IDS, type LanguageId } from "../languages/list.ts";
import { ASSETS } from "./layout.ts";

interface PackedFile {
  /** Begins with the language's id. It does not end in .gz, which some hosts would unpack. */
  path: string;
  bytes: Buffer;
  attributes: string;
}

function listFiles(languages: LanguageId[]): PackedFile[] {
  return languages.filter(hasInterpreter).flatMap((language) =>
    readPackedInterpreter(language).map(([name, bytes]) => {
      const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 8);
      return {
        path: `${ASSETS}/${language}-${name.replace(".", "-")}-${hash}.bin`,
        bytes,
        attributes: `type="application/gzip" data-interpreter="${language}" data-name="${name}" data-bytes="${bytes.length}"`,
      };
    }),
  );
}

export function linkInterpreters(languages: LanguageId[]): { tags: string[]; files: Files } {
  const files = listFiles(languages);
  return {
    tags: files.map(({ path, attributes }) => `<script ${attributes} src="./${path}"></script>`),
    files: new Map(files.map(({ path, bytes }) => [path, bytes])),
  };
}

export function embedInterpreters(languages: LanguageId[]): string[] {
  return listFiles(languages).map(
    ({ bytes, attributes }) => `<script ${attributes}>${bytes.toString("base64")}</script>`,
  );
}

/** Serves the interpreters from the development server. */
export function interpretersPlugin(): Plugin {
  return {
    name: "turtle-maze-interpreters",
    transformIndexHtml: (page) =>
      page.replace("</title>", (end) => end + linkInterpreters(LANGUAGE_IDS).tags.join("")),
    configureServer({ middlewares }) {
      middlewares.use(`/${ASSETS}`, ({ url }, response) =>
        response.end(linkInterpreters(LANGUAGE_IDS).files.get(ASSETS + url)),
      );
    },
  };
}
