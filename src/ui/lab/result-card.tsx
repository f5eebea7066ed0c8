import { useComputed, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { LANGUAGES } from "../../languages/list.ts";
import { centreOf, type Board } from "../../maze/board.ts";
import { cellAt } from "../../maze/square-facts.ts";
import { packColor } from "../../picture/surface.ts";
import { visitedSquares } from "../../trace/painted-maze.ts";
import { squaresAt } from "../../trace/squares.ts";
import { Mark } from "../../trace/trace.ts";
import { rainbow } from "../../turtle/colors.ts";
import { isNamedSketch } from "../../workbook/named-sketches.ts";
import { formatCount, t } from "../common/locale.ts";
import { ProblemNote } from "../common/say.tsx";
import { markersLayer, turtlesLayer } from "../stage/layers.ts";
import { EMPTY_SCENE, type Layer, type Scene } from "../stage/scene.ts";
import { Stage } from "../stage/stage.tsx";
import type { Camera } from "../stage/view.ts";
import { RoleRules } from "./entry.tsx";
import type { Lab, LabResult, LabSketch } from "./lab.ts";
import { countOf } from "./measures.ts";
import { settings } from "./settings.ts";

/** Short of a full turn, so that the nearest and the farthest squares differ. */
const FARTHEST_TURN = 0.8;
const SHADES = Array.from({ length: 97 }, (_, n) => packColor(rainbow((n / 96) * FARTHEST_TURN)));
const ERASED = packColor("#87ceeb");
const PATH = packColor("#7d1a14");
const LEAST_PIXELS_FOR_DOTS = 5;

export const DISTANCE_GRADIENT = [0, 0.25, 0.5, 0.75, 1]
  .map((share) => rainbow(share * FARTHEST_TURN))
  .join();

export function labSketchName({ name, isOwn, language, hasTwin }: LabSketch): string {
  const whose = isOwn ? t("ui.ownVersion", { name }) : name;
  return hasTwin ? `${whose} · ${LANGUAGES[language].name}` : whose;
}

interface Props {
  lab: Lab;
  sketch: LabSketch;
  camera: Signal<Camera>;
}

export function ResultCard({ lab, sketch, camera }: Props): JSX.Element {
  const result = useComputed(() => lab.results.value.get(sketch.key));
  const ink = useComputed(() => (result.value ? lab.lockstep.inkOf(result.value) : 0));
  const scene = useComputed(() =>
    result.value
      ? resultScene(result.value, ink.value, settings.colorsByDistance.value)
      : EMPTY_SCENE,
  );
  const name = labSketchName(sketch);
  return (
    <section class="result-card" aria-label={name} aria-busy={!result.value}>
      <h2>
        <a href={sketch.link}>{name}</a>
      </h2>
      <Stage label={name} scene={scene} camera={camera} handlers={{}} />
      {result.value ? (
        <Figures result={result.value} marksShown={Math.floor(ink.value)} sketch={sketch} />
      ) : (
        <p class="verdict">{t("ui.running")}</p>
      )}
    </section>
  );
}

interface FiguresProps {
  result: LabResult;
  marksShown: number;
  sketch: LabSketch;
}

/** A solver's squares are counted as they are visited. The other figures wait for the end. */
function Figures({ result: { trace, measures }, marksShown, sketch }: FiguresProps): JSX.Element {
  if (trace.status !== "done") return <ProblemNote problem={trace.problem} />;
  if ("key" in measures) {
    return (
      <div>
        <ProblemNote problem={{ message: measures }} />
        {isNamedSketch(sketch.id) && <RoleRules role={sketch.role} language={sketch.language} />}
      </div>
    );
  }

  const isSolver = sketch.role === "solver";
  const isOver = marksShown === trace.marks.kind.length;
  function final(figure: number | undefined): string {
    if (!isOver) return "…";
    return figure === undefined ? t("ui.noPath") : formatCount(Math.round(figure * 10) / 10);
  }

  const figures = [
    isSolver
      ? [t("ui.squaresVisited"), formatCount(countOf(visitedSquares(trace, marksShown)))]
      : [t("ui.averageDistance"), final(measures.averageDistance)],
    [t("ui.pathLength"), final(measures.pathLength)],
    [t(isSolver ? "ui.deadEndsEntered" : "ui.deadEnds"), final(measures.deadEnds)],
    [t("ui.loops"), final(measures.loops)],
  ];
  return (
    <dl>
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function resultScene(result: LabResult, ink: number, colorsByDistance: boolean): Scene {
  const { trace } = result;
  const isOver = ink === trace.marks.kind.length;
  const layers = [
    ...(colorsByDistance ? distanceLayers : erasedLayers)(result, Math.floor(ink)),
    markersLayer(trace),
    ...(isOver ? [] : [turtlesLayer(trace, ink)]),
  ];
  return { scenery: trace, trace, ink, layers };
}

/** A solver that erases its dead ends would otherwise look as if it never went wrong. */
function erasedLayers({ trace }: LabResult, count: number): Layer[] {
  if (!trace.maze || !trace.marks.kind.includes(Mark.Erase)) return [];
  const { paint } = squaresAt(trace, count);
  const { road } = visitedSquares(trace, count);
  const colors = paint.map((pen, i) => (road[i] && !pen ? ERASED : 0));
  return [({ surface }) => surface.squares(trace.board!, colors)];
}

/** Colours the squares reached so far, and leaves those that wait in the stack or queue showing. */
function distanceLayers({ trace, measures }: LabResult, count: number): Layer[] {
  const { board, hasSquares, marks } = trace;
  const isOver = count === marks.kind.length;
  if (!board || "key" in measures || (!hasSquares && !isOver)) return [];
  const { maze, distances, farthest, path } = measures;
  const reached = hasSquares ? visitedSquares(trace, count).road : maze.road;
  const waiting = hasSquares ? squaresAt(trace, count).isWaiting : [];

  const colors = new Uint32Array(distances.length).map((_, i) => {
    if (isOver && path?.road[i]) return PATH;
    const isShown = reached[i] && !waiting[i] && distances[i] >= 0;
    return isShown ? SHADES[Math.round((distances[i] / (farthest || 1)) * (SHADES.length - 1))] : 0;
  });
  // A maze drawn with lines is measured in squares half a cell wide: cells and the gaps between.
  const grid = hasSquares
    ? board
    : { ...board, rows: maze.rows, cols: maze.cols, size: board.size / 2 };
  return [({ surface }) => surface.squares(grid, colors), pathDotsLayer(grid, colors)];
}

/** Without its dots, only its hue would tell the path from a wall. */
function pathDotsLayer(grid: Board, colors: Uint32Array): Layer {
  const { rows, cols, size } = grid;
  const centred = { ...grid, x0: ((1 - cols) * size) / 2, y0: ((rows - 1) * size) / 2 };
  return ({ surface, pixel }) => {
    if (size < LEAST_PIXELS_FOR_DOTS * pixel) return;
    colors.forEach((color, i) => {
      if (color === PATH)
        surface.disc(...centreOf(centred, cellAt(grid, i)), size * 0.4, "#ffffff");
    });
  };
}
