import { useComputed, useSignal, type ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { findCell } from "../../maze/board.ts";
import { describeDifference } from "../../picture/describe/describe.ts";
import { outline } from "../../picture/surface.ts";
import { differenceOf, hasLength, toleranceFor, type Difference } from "../../trace/difference.ts";
import { segmentsOf } from "../../trace/ink.ts";
import { stretchOf } from "../../trace/moves.ts";
import { squareDifferenceOf } from "../../trace/square-difference.ts";
import { t } from "../common/locale.ts";
import { ProblemNote } from "../common/say.tsx";
import type { LockstepRun } from "../player/lockstep.tsx";
import { markersLayer, spotsLayer, turtlesLayer } from "../stage/layers.ts";
import { EMPTY_SCENE, type Layer, type Scene } from "../stage/scene.ts";
import { Stage } from "../stage/stage.tsx";
import { INITIAL_CAMERA } from "../stage/view.ts";
import type { Comparison } from "./comparison.ts";

/** More lines than this would hold up the page, and could not be told apart anyway. */
const MOST_MOVES_TO_OVERLAY = 100_000;
const LINES_PER_PATH = 256;

/** The student's extra ink is solid and the solution's is dotted, so colour is not the only sign. */
const DIFFERENCE_STYLES = {
  shared: { color: "#9aa5b1", width: 0.7, isDotted: false },
  onlyFirst: { color: "#f5591f", width: 1.2, isDotted: false },
  onlySecond: { color: "#1a8cff", width: 1.2, isDotted: true },
};

interface Props {
  comparison: Comparison;
  difference: ReadonlySignal<Difference | undefined>;
}

/** The two drawings and their overlay, which zoom and pan as one. */
export function ComparePictures({ comparison, difference }: Props): JSX.Element {
  const { sides } = comparison;
  const camera = useSignal(INITIAL_CAMERA);
  const mine = useComputed(() => sideScene(comparison, 0));
  const theirs = useComputed(() => sideScene(comparison, 1));
  const overlay = useComputed(() =>
    sides.value ? differenceScene(sides.value, difference.value) : EMPTY_SCENE,
  );
  const trace = sides.value?.[0].trace;

  return (
    <div class="compare-pictures">
      <figure>
        <figcaption class="eyebrow">{t("ui.yours")}</figcaption>
        <Stage label={t("ui.yourPicture")} scene={mine} camera={camera} handlers={{}} />
        {trace && trace.status !== "done" && <ProblemNote problem={trace.problem} />}
      </figure>
      <figure>
        <figcaption class="eyebrow">{t("ui.differences")}</figcaption>
        <Stage label={t("ui.differences")} scene={overlay} camera={camera} handlers={{}} />
        <Legend hasSquares={sides.value?.[1].trace.hasSquares ?? false} />
      </figure>
      <figure>
        <figcaption class="eyebrow">{t("ui.reference")}</figcaption>
        <Stage label={t("ui.solutionPicture")} scene={theirs} camera={camera} handlers={{}} />
      </figure>
    </div>
  );
}

/** Explains the overlay, which shows squares as dots and anything else as lines. */
function Legend({ hasSquares }: { hasSquares: boolean }): JSX.Element {
  return (
    <ul class="legend">
      {(["onlyFirst", "shared", "onlySecond"] as const).map((kind) => {
        const { color, width, isDotted } = DIFFERENCE_STYLES[kind];
        return (
          <li key={kind}>
            {hasSquares ? (
              <b style={{ color, fontSize: `${width}em` }} aria-hidden>
                {isDotted ? "○" : "●"}
              </b>
            ) : (
              <i
                style={{ borderTop: `${5 * width}px ${isDotted ? "dotted" : "solid"} ${color}` }}
              />
            )}
            {t(`ui.${kind}`)}
          </li>
        );
      })}
    </ul>
  );
}

function sideScene(comparison: Comparison, index: number): Scene {
  const side = comparison.sides.value?.[index];
  if (!side) return EMPTY_SCENE;
  const { trace, moves } = side;
  const ink = comparison.lockstep.inkOf(side);
  const layers = [markersLayer(trace)];
  const move = comparison.lockstep.move.value;
  if (move < comparison.lockstep.total.value) layers.push(turtlesLayer(trace, ink));

  const diverged = moves[move - 1];
  if (move - 1 === comparison.divergence.value && diverged !== undefined) {
    const stretch = stretchOf(trace, diverged);
    const spots = hasLength(stretch)
      ? { stretches: [stretch] }
      : { cells: [findCell(trace.board!, ...stretch.to)!] };
    layers.push(spotsLayer(spots, trace.board));
  }
  return {
    scenery: trace,
    alongside: comparison.sides.value?.map((each) => each.trace),
    ghost: ink < trace.marks.kind.length ? trace : undefined,
    trace,
    ink,
    layers,
  };
}

export function findDifference(sides: LockstepRun[]): Difference | undefined {
  if (sides.some(({ moves }) => moves.length > MOST_MOVES_TO_OVERLAY)) return undefined;
  const [mine, theirs] = sides.map(({ trace }) =>
    segmentsOf(trace).filter(({ decorative }) => !decorative),
  );
  const lines = differenceOf(mine, theirs, toleranceFor(sides[1].trace.board));
  const squares = squareDifferenceOf(sides[0].trace, sides[1].trace);
  for (const kind of ["shared", "onlyFirst", "onlySecond"] as const)
    lines[kind] = lines[kind].concat(squares[kind]);
  return lines;
}

function differenceScene(
  [{ trace: mine }, { trace: scenery }]: LockstepRun[],
  difference: Difference | undefined,
): Scene {
  const lines: Layer = ({ p, surface, pixel }) => {
    const unit = scenery.board
      ? scenery.board.size * (scenery.hasSquares ? 0.62 : 0.26)
      : 3.5 * pixel;
    for (const [kind, { color, width, isDotted }] of Object.entries(DIFFERENCE_STYLES)) {
      (p.drawingContext as CanvasRenderingContext2D).setLineDash(isDotted ? [0, unit * 1.6] : []);
      difference?.[kind as keyof Difference].forEach((stretch, i) => {
        // A square: the student's extra ones are large dots and the solution's are rings.
        if (!hasLength(stretch)) {
          surface.disc(...stretch.to, unit * width * 1.3, color);
          if (isDotted) surface.disc(...stretch.to, unit * width * 0.7, "#ffffff");
          return;
        }
        outline(surface, [stretch.from, stretch.to]);
        if (i % LINES_PER_PATH === 0) surface.stroke(color, unit * width);
      });
      surface.stroke(color, unit * width);
    }
  };
  const describe: Scene["describe"] =
    difference && ((locale) => describeDifference(difference, scenery.board, locale));
  const layers = [lines, markersLayer(scenery)];
  return { ...EMPTY_SCENE, scenery, alongside: [mine], layers, describe };
}
