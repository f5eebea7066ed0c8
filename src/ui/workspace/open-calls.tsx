import { CornerLeftDown, Repeat, X } from "lucide-preact";
import type { JSX } from "preact";
import type { MessageKey } from "../../messages/message.ts";
import { Outcome } from "../../trace/call-log.ts";
import { abridge, labelOfCall } from "../../trace/call-text.ts";
import { findPeriod, type StackFrame } from "../../trace/calls.ts";
import type { Trace } from "../../trace/trace.ts";
import { t } from "../common/locale.ts";
import type { Player } from "../player/player.ts";
import type { Inspector } from "../session/inspector.ts";

const ENDLESS_RECURSIONS: unknown[] = [
  "limit.depth",
  "limit.depthWithoutBoard",
  "limit.printingInRecursion",
  "limit.marksInRecursion",
] satisfies MessageKey[];

interface Props {
  inspector: Inspector;
  player: Player;
}

/** Each open call with its variables and the statement that it is at, innermost first. */
export function OpenCalls({ inspector, player }: Props): JSX.Element {
  const trace = player.trace.value;
  const { outer, folded, inner } = inspector.stack.value;
  const depth = player.frames.value.length - 1;
  const labelOf = ({ start }: StackFrame): string =>
    start < 0 ? t("ui.sketchFrame") : labelOfCall(trace, start, inspector.findCall(start));

  const innermostFirst = inner.toReversed();
  const isEndless = player.isAtEnd.value && ENDLESS_RECURSIONS.includes(trace.problem?.message.key);
  const cycle = isEndless ? findCycle(trace, innermostFirst, labelOf) : [];

  const row = (frame: StackFrame): JSX.Element => (
    <li key={frame.start} class={cycle.includes(frame) ? "repeats" : undefined}>
      <button
        aria-pressed={frame === inspector.selected.value}
        onClick={() => inspector.choose(frame)}
      >
        <b translate={frame.start < 0}>{labelOf(frame)}</b>{" "}
        <FrameVariables inspector={inspector} frame={frame} />{" "}
        {frame.latest >= 0 && (
          <span class="statement">
            <small>{t("ui.onLine", { line: trace.sites[trace.steps[frame.latest]].line })}</small>{" "}
            <code translate={false}>
              {inspector.statementOf(frame).map(({ kind, text }, i) => (
                <span key={`${i}${kind}`} class={kind}>
                  {text}
                </span>
              ))}
            </code>
          </span>
        )}
      </button>
    </li>
  );

  return (
    <section class="calls" aria-label={t("ui.calls")} aria-busy={inspector.isBehind.value}>
      <h2 class="eyebrow">
        {t("ui.calls")} {depth > 0 && <span class="aside">{t("ui.depth", { depth })}</span>}
      </h2>
      <EndedCall inspector={inspector} player={player} />
      {cycle.length > 0 && (
        <p class="note repeats">
          <Repeat size={14} aria-hidden /> {t("ui.callsRepeat")}
        </p>
      )}
      {inner.length === 0 && <p class="note">{t("ui.noCalls")}</p>}
      <ol>
        {innermostFirst.map(row)}
        {folded > 0 && (
          <li>
            <button class="folded" onClick={() => inspector.unfold()}>
              {t("ui.moreCalls", { count: folded })}
            </button>
          </li>
        )}
        {outer.toReversed().map(row)}
      </ol>
    </section>
  );
}

function FrameVariables({
  inspector,
  frame,
}: {
  inspector: Inspector;
  frame: StackFrame;
}): JSX.Element | null {
  const variables = inspector.variablesOf(frame);
  if (variables.length === 0) return null;
  return (
    <span class="own-variables" translate={false}>
      {variables.map(({ name, preview }, i) => (
        <span key={name}>
          {i > 0 && ", "}
          <var>{name}</var> = {abridge(preview)}
        </span>
      ))}
    </span>
  );
}

/** One round of an endless recursion: with its arguments if they repeat too, else by its lines. */
function findCycle(
  trace: Trace,
  innermostFirst: StackFrame[],
  labelOf: (frame: StackFrame) => string,
): StackFrame[] {
  const siteOf = (frame: StackFrame): number => trace.steps[frame.start];
  const recurs = (frame: StackFrame): boolean =>
    innermostFirst.some((other) => other !== frame && siteOf(other) === siteOf(frame));
  const frames = innermostFirst.filter(recurs);
  const period = findPeriod(frames.map(labelOf)) ?? findPeriod(frames.map(siteOf));
  return frames.slice(0, period);
}

const ENDINGS = {
  [Outcome.Open]: "ui.ended",
  [Outcome.Returned]: "ui.returnedValue",
  [Outcome.ReturnedNothing]: "ui.returned",
  [Outcome.Threw]: "ui.threw",
  [Outcome.Yielded]: "ui.yielded",
} as const;

function EndedCall({ inspector, player }: Props): JSX.Element | null {
  const start = inspector.endedCall.value;
  if (start === undefined) return null;
  const logged = inspector.findCall(start);
  const { outcome = Outcome.Open, result = "" } = logged ?? {};
  const call = labelOfCall(player.trace.value, start, logged);
  const Icon = outcome === Outcome.Threw ? X : CornerLeftDown;
  return (
    <p class={outcome === Outcome.Threw ? "note threw" : "note returned"}>
      <Icon size={14} aria-hidden />
      <span>{t(ENDINGS[outcome] ?? "ui.ended", { call, value: result })}</span>
    </p>
  );
}
