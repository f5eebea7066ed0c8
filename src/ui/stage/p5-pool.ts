// p5 never lets go of an instance: it stays reachable from its Color class and from the window, and
// with it everything that its callbacks hold. So instances are lent out again instead of removed.
import type P5 from "p5";
import accessibility from "p5/accessibility";
import color from "p5/color";
import core from "p5/core";
import events from "p5/events";
import math from "p5/math";
import shape from "p5/shape";

export type { P5 };

// p5 is loaded by module, to leave out what is not used. Its core needs `accessibility`.
const p5 = core as typeof P5;
for (const addModule of [shape, accessibility, color, math, events]) addModule(p5);
// Its loading animation would flash over the stage.
Object.assign(p5, { loadingAnimation: false });

const CALLBACKS = [
  "draw",
  "windowResized",
  "mousePressed",
  "mouseMoved",
  "mouseDragged",
  "mouseReleased",
  "mouseWheel",
] as const;

export type Callbacks = Partial<Pick<P5, (typeof CALLBACKS)[number]>>;

interface Slot {
  holder: HTMLElement;
  ready: Promise<{ p: P5; canvas: HTMLElement }>;
  callbacks: Callbacks;
}

const idle: Slot[] = [];

/** Puts a p5 canvas in an element and runs it with the callbacks from `start`, until given back. */
export function borrowCanvas(
  element: HTMLElement,
  start: (p: P5, canvas: HTMLElement) => Callbacks,
): () => void {
  const slot = idle.pop() ?? createSlot();
  let isBorrowed = true;
  element.append(slot.holder);
  void slot.ready.then(({ p, canvas }) => isBorrowed && (slot.callbacks = start(p, canvas)));

  return () => {
    isBorrowed = false;
    slot.callbacks = {};
    slot.holder.remove();
    void slot.ready.then(({ p }) => {
      p.noLoop();
      p.resizeCanvas(1, 1, true);
      idle.push(slot);
    });
  };
}

function createSlot(): Slot {
  const holder = document.createElement("div");
  const ready: Slot["ready"] = new Promise((resolve) => {
    new p5((p) => {
      p.setup = () => {
        // p5 would otherwise skip a frame that comes a little early.
        p.frameRate(Infinity);
        resolve({ p, canvas: p.createCanvas(1, 1).elt });
      };
      for (const name of CALLBACKS)
        p[name] = (event?: unknown) => slot.callbacks[name]?.(event as never);
    }, holder);
  });
  const slot: Slot = { holder, ready, callbacks: {} };
  return slot;
}
