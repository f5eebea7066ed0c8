import type { JSX } from "preact";
import { sentenceFor } from "../../checks/wording.ts";
import { message } from "../../messages/message.ts";
import { visitedSquares } from "../../trace/painted-maze.ts";
import type { Problem } from "../../trace/trace.ts";
import { formatCount, locale, t } from "../common/locale.ts";
import { Words } from "../common/words.tsx";
import type { Result } from "./lab.ts";
import { countOf } from "./measures.ts";

interface Props {
  result: Result;
  marksShown: number;
  isSolver: boolean;
}

/** A solver's squares are counted as they are visited. The other figures wait for the end. */
export function Figures({ result: { trace, measures }, marksShown, isSolver }: Props): JSX.Element {
  if (trace.status !== "done")
    return <Reason fault={trace.problem ?? { message: message("run.needsInput") }} />;
  if ("key" in measures) return <Reason fault={{ message: measures }} />;

  const isOver = marksShown === trace.marks.kind.length;
  function final(figure: number | undefined): string {
    if (!isOver) return "…";
    return figure === undefined ? t("ui.noPath") : formatCount(Math.round(figure * 10) / 10);
  }

  return (
    <dl>
      {isSolver ? (
        <Figure
          name={t("ui.squaresVisited")}
          value={formatCount(countOf(visitedSquares(trace, marksShown)))}
        />
      ) : (
        <Figure name={t("ui.averageDistance")} value={final(measures.averageDistance)} />
      )}
      <Figure name={t("ui.pathLength")} value={final(measures.pathLength)} />
      <Figure
        name={t(isSolver ? "ui.deadEndsEntered" : "ui.deadEnds")}
        value={final(measures.deadEnds)}
      />
      <Figure name={t("ui.loops")} value={final(measures.loops)} />
    </dl>
  );
}

/** Why there are no figures. */
function Reason({ fault }: { fault: Problem }): JSX.Element {
  return (
    <p class="verdict failed">
      <Words text={sentenceFor(fault, locale.value)} />
    </p>
  );
}

function Figure({ name, value }: { name: string; value: string }): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}
