import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Printed, Question } from "../../trace/trace.ts";
import { Field } from "../common/fields.tsx";
import { t } from "../common/locale.ts";
import type { Session } from "../session/session.ts";

const LINES_PER_GROUP = 100;
const CHARACTERS_PER_GROUP = 5000;
const MOST_ROWS = 12;

/** What had been printed by the player's step, and the sketch's questions with their answers. */
export function ConsolePanel({
  session: { runner, draft },
}: {
  session: Session;
}): JSX.Element | null {
  const { player } = runner;
  const { output, questions } = player.trace.value;
  const count = useComputed(() => {
    const step = player.isAtEnd.value ? Infinity : player.step.value;
    return player.trace.value.output.findLastIndex((line) => line.step < step) + 1;
  }).value;

  const log = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = log.current;
    if (!element) return;
    // It reports at once, and again when a check's result takes some of the console's room.
    const observer = new ResizeObserver(() => element.scrollTo(0, element.scrollHeight));
    observer.observe(element);
    return () => observer.disconnect();
  }, [count, output]);
  if (output.length + questions.length === 0) return null;

  return (
    <section class="panel console">
      <h2 class="eyebrow">{t("ui.console")}</h2>
      {questions.length > 0 && (
        <div class="questions">
          {questions.map((question, i) => (
            <Answer key={i} question={question} onAnswer={(answer) => draft.setAnswer(i, answer)} />
          ))}
        </div>
      )}
      {output.length > 0 && (
        <div
          ref={log}
          role="log"
          aria-live={player.direction.value === 0 ? "polite" : "off"}
          aria-label={t("ui.console")}
          tabIndex={0}
          style={{ "--lines": rowsNeeded(output) }}
        >
          {groupsOf(output.slice(0, count)).map((text, i) => (
            <pre key={i}>{text}</pre>
          ))}
        </div>
      )}
    </section>
  );
}

/** The browser lays out only the groups in view. */
function groupsOf(output: Printed[]): string[] {
  const groups: string[] = [];
  for (let next = 0; next < output.length;) {
    const end = Math.min(next + LINES_PER_GROUP, output.length);
    let group = "";
    while (next < end && group.length < CHARACTERS_PER_GROUP) group += `${output[next++].text}\n`;
    groups.push(group);
  }
  return groups;
}

/** The console is as tall as the whole run needs, so that it does not grow while playing. */
function rowsNeeded(output: Printed[]): number {
  const rows = output.slice(0, MOST_ROWS).flatMap(({ text }) => text.split("\n"));
  return Math.min(MOST_ROWS, rows.length);
}

function Answer({
  question,
  onAnswer,
}: {
  question: Question;
  onAnswer(answer: string): void;
}): JSX.Element {
  const { prompt, answer } = question;
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Never takes the cursor from the code, from a control, or from a page that embeds this one.
    const isBusyElsewhere =
      document.activeElement?.matches(".editor *, .picture-pane *") ||
      (window !== top && !document.hasFocus());
    if (answer === undefined && !isBusyElsewhere)
      element.current!.querySelector("input")!.focus({ preventScroll: true });
  }, []);
  return (
    <div ref={element} class={answer === undefined ? "question open" : "question"}>
      <Field
        label={prompt || t("ui.answer")}
        value={answer ?? ""}
        placeholder={t("ui.answerHere")}
        onCommit={(text) => void onAnswer(text)}
      />
    </div>
  );
}
