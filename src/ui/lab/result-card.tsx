import { useComputed, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { visitedSquares } from "../../trace/painted-maze.ts";
import { formatCount, t } from "../common/locale.ts";
import { activityLink } from "../common/routes.tsx";
import { ProblemNote } from "../common/say.tsx";
import { EMPTY_SCENE } from "../stage/scene.ts";
import { Stage } from "../stage/stage.tsx";
import type { Camera } from "../stage/view.ts";
import { settings, type Lab, type LabResult, type LabSketch } from "./lab.ts";
import { countOf } from "./measures.ts";
import { resultScene } from "./scene.ts";

export function labSketchName({ exercise: { name }, isOwn }: LabSketch): string {
  return isOwn ? t("ui.ownVersion", { name }) : name;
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
        <a href={activityLink({ type: "exercise", id: sketch.exercise.id })}>{name}</a>
      </h2>
      <Stage label={name} scene={scene} camera={camera} handlers={{}} />
      {result.value ? (
        <Figures
          result={result.value}
          marksShown={Math.floor(ink.value)}
          isSolver={sketch.exercise.role === "solver"}
        />
      ) : (
        <p class="verdict">{t("ui.running")}</p>
      )}
    </section>
  );
}

interface FiguresProps {
  result: LabResult;
  marksShown: number;
  isSolver: boolean;
}

/** A solver's squares are counted as they are visited. The other figures wait for the end. */
function Figures({ result: { trace, measures }, marksShown, isSolver }: FiguresProps): JSX.Element {
  if (trace.status !== "done") return <ProblemNote problem={trace.problem} />;
  if ("key" in measures) return <ProblemNote problem={{ message: measures }} />;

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
