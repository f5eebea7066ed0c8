import { useComputed, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { sentenceFor } from "../../checks/wording.ts";
import type { InterfaceKey } from "../../messages/interface.ts";
import { message } from "../../messages/message.ts";
import { visitedSquares } from "../../trace/painted-maze.ts";
import { formatCount, language, t } from "../common/language.ts";
import { activityLink } from "../common/routes.ts";
import { say } from "../common/say.ts";
import { Words } from "../common/words.tsx";
import { EMPTY_SCENE } from "../stage/scene.ts";
import { Stage } from "../stage/stage.tsx";
import type { Camera } from "../stage/view.ts";
import type { Contestant, Lab, Result } from "./lab.ts";
import { countOf } from "./measures.ts";
import { resultScene } from "./scene.ts";

export function nameOf({ entrant: { name }, isOwn }: Contestant): string {
  return isOwn ? t("ui.ownVersion", { name }) : name;
}

interface Props {
  lab: Lab;
  contestant: Contestant;
  camera: Signal<Camera>;
}

export function ResultCard({ lab, contestant, camera }: Props): JSX.Element {
  const result = useComputed(() => lab.results.value.get(contestant.key));
  const ink = useComputed(() => (result.value ? lab.lockstep.inkOf(result.value) : 0));
  const scene = useComputed(() =>
    result.value ? resultScene(result.value, ink.value, lab.colorsByDistance.value) : EMPTY_SCENE,
  );
  const name = nameOf(contestant);
  return (
    <section class="result-card" aria-label={name} aria-busy={!result.value}>
      <h2>
        <a href={activityLink({ type: "exercise", id: contestant.entrant.id })}>{name}</a>
      </h2>
      <Stage label={name} scene={scene} camera={camera} handlers={{}} />
      {result.value ? (
        <Figures
          result={result.value}
          count={Math.floor(ink.value)}
          isSolver={contestant.entrant.role === "solver"}
        />
      ) : (
        <p class="verdict">{t("ui.running")}</p>
      )}
    </section>
  );
}

/** Squares are counted as they are visited. The other figures wait for the end. */
function Figures({
  result,
  count,
  isSolver,
}: {
  result: Result;
  count: number;
  isSolver: boolean;
}): JSX.Element {
  const { trace, measures } = result;
  if (trace.status !== "done" || !measures) {
    const why = trace.status === "needs-input" ? "run.needsInput" : "ui.noMazeToMeasure";
    return (
      <p class="verdict failed">
        <Words
          text={trace.problem ? sentenceFor(trace.problem, language.value) : say(message(why))}
        />
      </p>
    );
  }

  const isOver = count === trace.marks.kind.length;
  const final = (figure: number | undefined): string =>
    !isOver ? "…" : figure === undefined ? t("ui.noPath") : formatCount(figure);
  const figures = {
    "ui.squaresVisited":
      isOver || !trace.hasSquares
        ? final(measures.visited)
        : formatCount(countOf(visitedSquares(trace, count))),
    "ui.pathLength": final(measures.pathLength),
    [isSolver ? "ui.deadEndsEntered" : "ui.deadEnds"]: final(measures.deadEnds),
    "ui.loops": final(measures.loops),
  };
  return (
    <dl>
      {Object.entries(figures).map(([key, figure]) => (
        <div key={key}>
          <dt>{t(key as InterfaceKey)}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
