import { computed, type ReadonlySignal } from "@preact/signals";
import type { FinishedRun } from "../../languages/sketch.ts";
import { findCell } from "../../maze/board.ts";
import { isSameCell, type Cell } from "../../maze/grid.ts";
import { canPreview, marksBefore } from "../../trace/ink.ts";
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
  const { draft, runner, calls, pointedLine } = session;
  const { player } = runner;

  /** `until` is how far a call's marks go, which are shown even if the player has yet to reach them. */
  const highlight = computed((): { marks: Uint8Array; until: number } | undefined => {
    const [trace, call, line] = [player.trace.value, calls.pointed.value, pointedLine.value];
    if (!call)
      return line && session.isCurrent ? { marks: marksOfLine(trace, line), until: 0 } : undefined;
    const [from, to] = [marksBefore(trace, call.start), marksBefore(trace, call.end)];
    const marks = new Uint8Array(trace.marks.kind.length).fill(1, from, to);
    return { marks, until: player.barrier.value ? 0 : to };
  });
  const showsPreview = computed(
    () => draft.storage.setting("preview") !== "off" && canPreview(player.trace.value),
  );

  return computed((): Scene => {
    const trace = player.trace.value;
    const position = player.position.value;
    const { ink } = position;
    const earlier = findEarlierRun(session, trace)?.trace;
    const scenery = earlier && (!trace.board || (earlier.given && !trace.given)) ? earlier : trace;
    const hasMoreToDraw = ink < trace.marks.kind.length && !player.barrier.value;

    const lit = highlight.value && {
      ...highlight.value,
      until: Math.max(ink, highlight.value.until),
    };

    const overlays = overlayLayers(session, trace);
    const layers = [
      ...(lit ? [highlightLayer(trace, lit.marks, lit.until)] : []),
      ...overlays.map(({ tint }) => tint),
      threadLayer(threadAt(trace, player.frames.value, position), trace.board),
      ...overlays.map(({ values }) => values),
      markersLayer(scenery),
      ...(player.isAtEnd.value && endsOnMarker(trace) ? [] : [turtlesLayer(trace, ink)]),
      ...faultLayers(session, trace),
      ...quizLayers(session, trace),
      cursorLayer(cursor.value, trace.board),
    ];
    const ghost = earlier ?? (hasMoreToDraw && showsPreview.value ? trace : undefined);
    return { scenery, ghost, trace, ink, highlight: lit, layers };
  });
}

/** A turtle that has finished would only hide the marker that it stands on. */
export function endsOnMarker(trace: Trace): boolean {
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
  if (quiz?.question.about !== "move" || !board) return [];
  if (quiz.isWaiting.value) return [cursorLayer(pointedCell.value, board)];
  const [guess, right] = [quiz.guess.value, quiz.rightAnswer.value];
  if (typeof guess !== "object" || typeof right !== "object") return [];
  const answer = spotsLayer({ cells: [right] }, board, RIGHT_COLOR);
  return quiz.isRight.value ? [answer] : [crossLayer(guess, board), answer];
}
