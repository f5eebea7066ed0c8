import { computed, type ReadonlySignal } from "@preact/signals";
import type { FinishedRun } from "../../languages/sketch.ts";
import { findCell } from "../../maze/board.ts";
import { isSameCell, type Cell } from "../../maze/grid.ts";
import { marksOfLine } from "../../trace/lines.ts";
import { threadAt } from "../../trace/thread.ts";
import type { Trace } from "../../trace/trace.ts";
import { poseAt } from "../../trace/turtles.ts";
import type { Session } from "../session/session.ts";
import {
  crossLayer,
  cursorLayer,
  highlightLayer,
  markersLayer,
  spotsLayer,
  threadLayer,
  turtlesLayer,
} from "../stage/layers.ts";
import { tintLayer, valuesLayer } from "../stage/overlay.ts";
import type { Layer, Scene } from "../stage/scene.ts";

const RIGHT_COLOR = "#1fa463";

/** What a session's stage shows. `cursor` is the cell under the keyboard's cursor. */
export function sceneOf(
  session: Session,
  cursor: ReadonlySignal<Cell | undefined>,
): ReadonlySignal<Scene> {
  const { runner, pointedLine } = session;
  const { player } = runner;

  const highlightedMarks = computed(() => {
    const line = pointedLine.value;
    return line && session.isCurrent ? marksOfLine(player.trace.value, line) : undefined;
  });

  return computed((): Scene => {
    const trace = player.trace.value;
    const position = player.position.value;
    const { ink } = position;
    const earlier = findEarlierRun(session, trace)?.trace;
    const scenery = earlier && (!trace.board || (earlier.given && !trace.given)) ? earlier : trace;
    const hasMoreToDraw = ink < trace.marks.kind.length && !player.barrier.value;

    const overlays = overlayLayers(session, trace);
    const layers = [
      ...(highlightedMarks.value ? [highlightLayer(trace, highlightedMarks.value, ink)] : []),
      ...overlays.map(({ tint }) => tint),
      threadLayer(threadAt(trace, player.frames.value, position), trace.board),
      ...overlays.map(({ values }) => values),
      markersLayer(scenery),
      ...(player.isAtEnd.value && endsOnMarker(trace) ? [] : [turtlesLayer(trace, ink)]),
      ...faultLayers(session, trace),
      ...quizLayers(session, trace),
      cursorLayer(cursor.value, trace.board),
    ];
    const ghost = earlier ?? (hasMoreToDraw ? trace : undefined);
    return { scenery, ghost, trace, ink, highlightedMarks: highlightedMarks.value, layers };
  });
}

/** A turtle that has finished would only hide the marker that it stands on. */
function endsOnMarker(trace: Trace): boolean {
  const { x, y } = poseAt(trace, trace.marks.kind.length);
  const cell = trace.board && findCell(trace.board, x, y);
  return !!cell && trace.markers.some((marker) => isSameCell(marker.cell, cell));
}

/** The last good picture stays, faintly, behind a run that crashed or hit a limit before it drew. */
export function findEarlierRun({ runner }: Session, trace: Trace): FinishedRun | undefined {
  const isBroken =
    trace.status === "error" || (trace.status === "limit" && trace.marks.kind.length === 0);
  return isBroken ? runner.lastGood.value : undefined;
}

function overlayLayers({ inspector }: Session, { board }: Trace): { tint: Layer; values: Layer }[] {
  const overlaid = inspector.overlaid.value;
  if (!board || overlaid.length === 0) return [];
  return (inspector.snapshot.value?.overlays ?? [])
    .filter(({ path }) => overlaid.includes(path))
    .map((overlay) => ({
      tint: tintLayer(overlay, board, overlaid.indexOf(overlay.path)),
      values: valuesLayer(overlay, board),
    }));
}

/** A check's fault is shown only while the stage has the very case and code that failed. */
function faultLayers({ checker, draft, runner }: Session, { board }: Trace): Layer[] {
  const { failure, source } = checker?.result.value ?? {};
  const isThatRun =
    failure && draft.checkCase.value === failure.inputs && runner.shown.value.source === source;
  return isThatRun ? [spotsLayer(failure.spots, board)] : [];
}

function quizLayers({ quiz, pointedCell }: Session, { board }: Trace): Layer[] {
  if (!quiz || !board) return [];
  if (quiz.isWaiting.value) return [cursorLayer(pointedCell.value, board)];
  if (!quiz.guess.value) return [];
  const answer = spotsLayer({ cells: [quiz.asked.value!.to] }, board, RIGHT_COLOR);
  return quiz.isRight.value ? [answer] : [crossLayer(quiz.guess.value, board), answer];
}
