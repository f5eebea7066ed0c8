// What a student has been sent by their teacher: exercises, and feedback on any sketch.
import { computed, useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { ASSIGNED_PREFIX, isWritten } from "../../workbook/work.ts";
import { t } from "./locale.ts";
import { useServices } from "./services.ts";

export interface AssignedOutline {
  id: string;
  title: string;
  /** The title of the set that it came in, which may be empty. */
  set: string;
  /** When the set was given out, and this version of the exercise. */
  setAt: number;
  givenAt: number;
}

/** The newest set first, each in its own order. A keystroke does not render the caller again. */
export function useAssigned(): AssignedOutline[] {
  const { storage } = useServices();
  const json = useComputed(() => {
    const found = [...storage.current.allWork()].flatMap(([id, { name = "", assignment }]) => {
      if (!assignment || !id.startsWith(ASSIGNED_PREFIX)) return [];
      const { set, setAt, givenAt, place } = assignment;
      return { id, title: name, set, setAt, givenAt, place };
    });
    return JSON.stringify(found.sort((a, b) => b.setAt - a.setAt || a.place - b.place));
  });
  return JSON.parse(json.value);
}

/** For a list of exercises. */
export function FeedbackSign({ id }: { id: string }): JSX.Element | null {
  const { storage } = useServices();
  const hasFeedback = computed(() => isWritten(storage.workOn(id).feedback)).value;
  return hasFeedback ? <span class="pass-note feedback-sign">{t("feedback.title")}</span> : null;
}

export function FeedbackNote({ id }: { id: string }): JSX.Element | null {
  const { storage } = useServices();
  const { feedback } = storage.workOn(id);
  if (!isWritten(feedback)) return null;
  const { comment, mark } = feedback!;
  return (
    <div class="feedback" role="note" aria-label={t("feedback.title")}>
      <p class="eyebrow">{t("feedback.title")}</p>
      {mark && <b class={mark}>{t("feedback.mark", { mark: t(`feedback.${mark}`) })}</b>}
      {comment && <p class="message">{comment}</p>}
    </div>
  );
}
