import type { Rolldown } from "vite";

const LEFT_OUT = `class LeftOut {
  constructor() { throw new Error("The build leaves this part of p5 out."); }
}`;

const CUTS: [pattern: RegExp, replacement: string][] = [
  // Each module would add itself to a global p5, if there were one.
  [/typeof p5 !== "undefined"/g, "false"],
  [/^p5\.registerAddon\(graphics\);/gm, ""],
  [/\b(new|instanceof) (Graphics|Framebuffer|FilterRenderer2D|MediaElement)\b/g, "$1 LeftOut"],
];

/**
 * p5's core reaches all of its WebGL, file and video code through a few classes that the stage never
 * makes. Without those references, the bundler can leave that code out.
 */
export function leanP5Plugin(): Rolldown.Plugin {
  return {
    name: "turtle-maze-lean-p5",
    transform: {
      filter: { id: /[\\/]p5[\\/]dist[\\/]/ },
      handler: (code) => ({
        code: CUTS.reduce((rest, cut) => rest.replace(...cut), `${code}\n${LEFT_OUT}`),
        moduleSideEffects: false,
      }),
    },
  };
}
