// p5 by module, to leave out what is not used. Its core does not work without `accessibility`.
import type P5 from "p5";
import accessibility from "p5/accessibility";
import color from "p5/color";
import core from "p5/core";
import events from "p5/events";
import math from "p5/math";
import shape from "p5/shape";

export const p5 = core as typeof P5;
export type { P5 };

for (const addModule of [shape, accessibility, color, math, events]) addModule(p5);
// Its loading animation would flash over the stage.
Object.assign(p5, { loadingAnimation: false });
