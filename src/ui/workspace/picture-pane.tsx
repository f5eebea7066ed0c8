import {
  untracked,
  useComputed,
  useSignal,
  useSignalEffect,
  type ReadonlySignal,
} from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useId, useMemo, useRef, useState } from "preact/hooks";
import { readPassages } from "../../checks/passages.ts";
import { countLoops, countPassages } from "../../maze/facts.ts";
import { formatCell, type Cell } from "../../maze/grid.ts";
import { describeCell } from "../../picture/describe/cell.ts";
import { describeTurtles } from "../../picture/describe/describe.ts";
import { canPreview, segmentsOf } from "../../trace/ink.ts";
import type { Trace } from "../../trace/trace.ts";
import { CellField } from "../common/fields.tsx";
import { lazyPart } from "../common/loading.tsx";
import { locale, t } from "../common/locale.ts";
import { Splitter } from "../common/splitter.tsx";
import { handleTimelineKey, showsMoreControls, Timeline } from "../player/timeline.tsx";
import type { Runner } from "../session/runner.ts";
import type { Session } from "../session/session.ts";
import { useDebounced } from "../stage/description.tsx";
import { Stage } from "../stage/stage.tsx";
import { INITIAL_CAMERA } from "../stage/view.ts";
import { ZoomButtons } from "../stage/zoom.tsx";
import { Controls } from "./controls.tsx";
import { ExportMenu } from "./export-menu.tsx";
import { OpenCalls } from "./open-calls.tsx";
import { sceneOf } from "./session-scene.ts";
import { CellCursor, handlersOf } from "./stage-input.ts";
import { VariablesList } from "./variables-list.tsx";
import { ViewTabs } from "./view-tabs.tsx";

const CallTree = lazyPart(async () => (await import("../call-tree/call-tree.tsx")).CallTree);

/** Counting passages is not worth holding up a large picture for. */
const MOST_CELLS_TO_COUNT = 3000;
const MOST_MARKS_TO_COUNT = 12_000;

export function PicturePane({ session }: { session: Session }): JSX.Element {
  const { draft, runner, inspector, calls } = session;
  const { player } = runner;
  const showsMore = showsMoreControls(draft.storage);
  const [view, viewId] = [calls.view.value, useId()];
  const camera = useSignal(INITIAL_CAMERA);
  // Whoever has zoomed by wheel or key needs the way back, and keeps it.
  const hasZoomed = useRef(false);
  const isZoomed = useComputed(() => camera.value !== INITIAL_CAMERA).value;
  hasZoomed.current ||= isZoomed;
  const handlers = useMemo(() => handlersOf(session), []);
  const cursor = useMemo(() => new CellCursor(player, handlers, camera), []);
  const scene = useMemo(() => sceneOf(session, cursor.cell), []);

  function handleKey(event: KeyboardEvent): void {
    if (cursor.handleKey(event)) event.preventDefault();
    else handleTimelineKey(player, event);
  }

  return (
    <section
      class={runner.isOutOfDate.value ? "picture-pane out-of-date" : "picture-pane"}
      aria-label={t("ui.picturePane")}
    >
      <div class="bar view-bar">
        <ViewTabs calls={calls} id={viewId} />
        <ExportMenu session={session} />
      </div>
      <Controls session={session} />
      {draft.checkCase.value && (
        <div class="banner">
          <span>{t("ui.inCheckCase")}</span>
          <button onClick={() => (draft.checkCase.value = undefined)}>
            {t("ui.leaveCheckCase")}
          </button>
        </div>
      )}
      <div id={viewId} class={`view ${view}-view`} role="tabpanel" aria-labelledby={viewId + view}>
        {view === "tree" && <CallTree session={session} />}
        {/* Beside the tree it is small, and shows what a call drew. */}
        <div class="stage-frame" hidden={view === "tree" && !calls.hasPicture.value}>
          <Stage
            label={t("ui.picture")}
            scene={scene}
            camera={camera}
            handlers={handlers}
            keys={keysOf(!!player.trace.value.board, !!cursor.cell.value)}
            onKey={handleKey}
            onBlur={() => cursor.putAway()}
          />
        </div>
        {view === "picture" && (
          <div class="bar caption">
            <Caption session={session} cursor={cursor.cell} />
            {showsMore && <PreviewSwitch session={session} />}
            {(showsMore || hasZoomed.current) && <ZoomButtons camera={camera} scene={scene} />}
          </div>
        )}
      </div>
      <Timeline player={player} />
      <StepAnnouncer runner={runner} />
      <Splitter pane="inspector" />
      <div
        class={
          view === "tree" && !inspector.hasMoreVariables.value
            ? "inspector only-calls"
            : "inspector"
        }
      >
        <OpenCalls inspector={inspector} player={player} />
        <Splitter pane="calls" />
        <VariablesList inspector={inspector} />
      </div>
    </section>
  );
}

function PreviewSwitch({ session: { draft, runner } }: { session: Session }): JSX.Element | null {
  const { storage } = draft;
  if (!useComputed(() => canPreview(runner.player.trace.value)).value) return null;
  return (
    <label class="field" title={t("ui.previewTitle")}>
      <input
        type="checkbox"
        checked={storage.setting("preview") !== "off"}
        onChange={({ currentTarget }) =>
          storage.changeSetting("preview", currentTarget.checked ? undefined : "off")
        }
      />
      {t("ui.preview")}
    </label>
  );
}

function keysOf(hasBoard: boolean, hasCursor: boolean): string {
  if (hasCursor) return t("ui.cursorKeys");
  return [t("ui.stepKeys"), ...(hasBoard ? [t("ui.cursorOnKey")] : []), t("ui.zoomKeys")].join(
    " · ",
  );
}

interface CaptionProps {
  session: Session;
  /** The cell under the keyboard's cursor. */
  cursor: ReadonlySignal<Cell | undefined>;
}

/** The markers' cells, and a few facts about the maze or the cell under the pointer. */
function Caption({ session, cursor }: CaptionProps): JSX.Element {
  const { runner, draft, quiz, pointedCell } = session;
  const trace = runner.player.trace.value;
  // Counting can take as long as painting, so it waits until the picture is on the screen.
  const [facts, setFacts] = useState("");
  // They are of the finished maze, which a prediction asks about.
  useEffect(() => setFacts(quiz ? "" : factsOf(trace)), [trace, locale.value]);
  const cell = pointedCell.value;
  const underCursor = useComputed(() => {
    const { trace, position, direction } = runner.player;
    if (!cursor.value || direction.value !== 0) return "";
    return describeCell(trace.value, Math.floor(position.value.ink), cursor.value, locale.value);
  }).value;
  return (
    <>
      <fieldset class="bar" disabled={!!quiz}>
        {trace.markers
          .filter(({ isFixed }) => !isFixed)
          .map(({ name, cell }) => (
            <CellField
              key={name}
              label={name}
              visibleLabel={<b class="marker">{[...name][0].toUpperCase()}</b>}
              cell={cell}
              board={trace.board!}
              onChange={(typed) => draft.setParam(name, typed)}
            />
          ))}
      </fieldset>
      <p>
        <span aria-live="polite">{underCursor}</span>
        {!underCursor && <span>{cell ? t("ui.cellAt", { cell: formatCell(cell) }) : facts}</span>}
      </p>
    </>
  );
}

function factsOf(trace: Trace): string {
  const { board, given, marks } = trace;
  if (!board) return "";
  const size = t("ui.boardSize", { rows: board.rows, cols: board.cols });
  if (board.rows * board.cols > MOST_CELLS_TO_COUNT || marks.kind.length > MOST_MARKS_TO_COUNT)
    return size;
  const { maze, stray } = given
    ? { maze: { ...board, open: given }, stray: undefined }
    : readPassages(
        board,
        segmentsOf(trace).filter(({ decorative }) => !decorative),
      );
  const passages = countPassages(maze);
  return stray || passages === 0
    ? size
    : `${size} · ${t("ui.mazeFacts", { passages, loops: countLoops(maze) })}`;
}

/** Tells a screen reader where the timeline has come to rest. A new run is not announced here. */
function StepAnnouncer({ runner }: { runner: Runner }): JSX.Element {
  const { player } = runner;
  const moment = useComputed(() =>
    player.direction.value === 0 ? player.position.value : undefined,
  );
  const debounced = useDebounced(moment, undefined);
  const lastTrace = useRef<Trace>(undefined);
  const text = useSignal("");
  useSignalEffect(() => {
    if (!debounced.value) return;
    const trace = player.trace.peek();
    const isNewRun = trace !== lastTrace.current && player.isAtEnd.peek();
    text.value = isNewRun ? "" : untracked(() => describeMoment(runner));
    lastTrace.current = trace;
  });
  return (
    <p class="spoken" aria-live="polite" aria-atomic="true">
      {text}
    </p>
  );
}

function describeMoment({ player, shown }: Runner): string {
  const { source, trace } = shown.value;
  const frames = player.frames.value;
  const line = trace.sites[trace.steps[frames.at(-1)?.latest ?? -1]]?.line;
  const place = line
    ? t("ui.atLine", { line, depth: frames.length - 1, code: source.split("\n")[line - 1].trim() })
    : t("ui.atEnd");
  const turtles = describeTurtles(trace, Math.floor(player.position.value.ink), locale.value);
  return [place, ...turtles].join(" ");
}
