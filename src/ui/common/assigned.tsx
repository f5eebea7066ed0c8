// What a student has been sent by their teacher: exercises, and feedback on any sketch.
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { ASSIGNED_PREFIX } from "../../workbook/work.ts";
import { t } from "./locale.ts";
import { useServices } from "./services.ts";

export interface AssignedOutline {
  id: string;
  title: string;
  /** The title of the set that it came in, which may be empty. */
  set: string;
  givenAt: number;
}

/** The newest set first, each in its own order. A keystroke does not render the caller again. */
export function useAssigned(): AssignedOutline[] {
  const { storage } = useServices();
  const json = useComputed(() => {
    const found = [...storage.current.allWork()].flatMap(([id, { name = "", assignment }]) => {
      if (!assignment || !id.startsWith(ASSIGNED_PREFIX)) return [];
      const { set, givenAt, place } = assignment;
      return { id, title: name, set, givenAt, place };
    });
    return JSON.stringify(found.sort((a, b) => b.givenAt - a.givenAt || a.place - b.place));
  });
  return JSON.parse(json.value);
}

export function FeedbackNote({ id }: { id: string }): JSX.Element | null {
  const { storage } = useServices();
  const { comment = "", mark } = storage.workOn(id).feedback ?? {};
  if (!comment.trim() && !mark) return null;
  return (
    <div class="feedback" role="note" aria-label={t("feedback.title")}>
      <p class="eyebrow">{t("feedback.title")}</p>
      {mark && <b class={mark}>{t("feedback.mark", { mark: t(`feedback.${mark}`) })}</b>}
      {comment && <p class="message">{comment}</p>}
    </div>
  );
}
