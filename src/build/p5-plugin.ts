import type { Rolldown } from "vite";

const NO_NETWORK = '(() => Promise.reject(new Error("offline")))';
const LEFT_OUT = `class LeftOut {
  constructor() { throw new Error("The build leaves this part of p5 out."); }
}`;

type Patch = [pattern: RegExp, replacement: string];

export const P5_PATCHES: Patch[] = [
  // p5 fetches translations of its error messages when it is imported, and has no setting against it.
  [/\bfetch(?=\(`\.\/\$\{defaultLanguage\})/g, NO_NETWORK],
  [/\bfetch(?=\(`https:\/\/cdn\.)/g, NO_NETWORK],
  // Each module would add itself to a global p5, if there were one.
  [/typeof p5 !== "undefined"/g, "false"],
  // p5's core reaches its WebGL, file and video code through a few classes that the stage never
  // makes. Without those references, the bundler can leave that code out.
  [/^p5\.registerAddon\(graphics\);/gm, ""],
  ...["Graphics", "Framebuffer", "FilterRenderer2D", "MediaElement"].map((name): Patch => [
    new RegExp(`\\b(new|instanceof) ${name}\\b`, "g"),
    "$1 LeftOut",
  ]),
];

/** Patches p5 as it is bundled, and fails the build if a patch finds nothing to change. */
export function p5Plugin(): Rolldown.Plugin {
  const unmatched = new Set(P5_PATCHES.map(([pattern]) => pattern));
  return {
    name: "turtle-maze-p5",
    transform: {
      filter: { id: /[\\/]p5[\\/]dist[\\/]/ },
      handler(code) {
        for (const [pattern, replacement] of P5_PATCHES) {
          if (code.search(pattern) >= 0) unmatched.delete(pattern);
          code = code.replace(pattern, replacement);
        }
        return { code: `${code}\n${LEFT_OUT}`, moduleSideEffects: false };
      },
    },
    renderStart() {
      if (unmatched.size > 0)
        this.error(`p5 no longer matches these patches: ${[...unmatched].join(" ")}`);
    },
  };
}
