import { join } from "node:path";
import type { Plugin } from "vite";
import { PACKAGE_FOLDER, readText } from "../course/package.ts";
import { LICENCES } from "./layout.ts";
import { P5_PATCHES } from "./p5-plugin.ts";

/** Vite's list leaves out what only a worker or a style sheet imports. */
const UNLISTED = {
  "@fontsource-variable/inter": ["LICENSE"],
  "@fontsource-variable/jetbrains-mono": ["LICENSE"],
  gifenc: ["LICENSE.md"],
  typescript: ["LICENSE.txt", "ThirdPartyNoticeText.txt"],
};

/** Completes the list of licences that vite writes. */
export function noticesPlugin(): Plugin {
  return {
    name: "turtle-maze-notices",
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        const list = bundle[LICENCES];
        if (list?.type !== "asset") return this.error(`The build has no ${LICENCES}.`);
        let text = String(list.source).replace(/^## p5 - (\S+).*\n/m, describeP5);
        for (const [name, files] of Object.entries(UNLISTED)) {
          const read = (file: string): string =>
            readText(join(PACKAGE_FOLDER, "node_modules", name, file));
          const { version, license } = JSON.parse(read("package.json"));
          text += `\n## ${name} - ${version} (${license})\n\n${files.map(read).join("\n")}`;
        }
        list.source = text + describePyodide();
      },
    },
  };
}

/** The LGPL asks a modified copy to say so, and to lead to its source. */
function describeP5(heading: string, version: string): string {
  const patches = P5_PATCHES.map(([pattern, text]) => `    ${pattern} -> ${JSON.stringify(text)}`);
  return `${heading}
This copy of p5.js is modified: it fetches no translations, and leaves out the WebGL, file and
video code. The source of the original is at https://github.com/processing/p5.js/tree/v${version}.
Turtle Maze's src/build/p5-plugin.ts makes the replacements below in it, where LeftOut is a class
that throws when it is used. To use another p5, install it in Turtle Maze's source and build again.

${patches.join("\n")}
`;
}

/** Its package has no licence file. Both licences ask a copy to lead to its source. */
function describePyodide(): string {
  const { version, license } = JSON.parse(
    readText(join(PACKAGE_FOLDER, "node_modules/pyodide/package.json")),
  );
  return `
## pyodide - ${version} (${license})

A course that offers Python includes Pyodide, under the Mozilla Public License 2.0
(https://mozilla.org/MPL/2.0/). Its source, and the list of the libraries built into it, are at
https://github.com/pyodide/pyodide/tree/${version}. Turtle Maze's src/build/python-interpreter.ts
turns its module into a classic script, and changes nothing else.

Pyodide includes CPython and its standard library, Copyright (c) 2001 Python Software Foundation;
All Rights Reserved, under the licences at https://docs.python.org/3/license.html.
`;
}
