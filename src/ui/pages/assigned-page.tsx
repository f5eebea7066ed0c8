// A student's side of an exercise that their teacher has set.
import { useComputed, useSignal } from "@preact/signals";
import { ArrowLeft, ArrowRight } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Assignment } from "../../assignment/assignment.ts";
import { readSetLink } from "../../assignment/formats.ts";
import { parseAssigned, receive } from "../../assignment/stored.ts";
import { StudentError, type Message } from "../../messages/message.ts";
import { ASSIGNED_PREFIX } from "../../workbook/work.ts";
import type { Records } from "../../workbook/workbook.ts";
import { AssignmentTask } from "../assignments/assignment-text.tsx";
import { exerciseOf, loadParsers } from "../assignments/exercise.ts";
import { useAssigned } from "../common/assigned.tsx";
import { useLoaded } from "../common/loading.tsx";
import { t } from "../common/locale.ts";
import { assignedLink, PageLink } from "../common/routes.tsx";
import { phrase, say } from "../common/say.tsx";
import { useServices } from "../common/services.ts";
import { useSketchLanguage } from "../common/sketch-language.ts";
import { LazyWorkspace } from "./lazy-workspace.tsx";

/** Adds a link's exercises to the student's work, and goes on to the first. */
export function AssignmentLinkPage({ payload }: { payload: string }): JSX.Element {
  const { storage } = useServices();
  const refusal = useSignal<Message | undefined>(undefined);
  useEffect(() => {
    try {
      const set = readSetLink(payload);
      storage.change((book) => receive(book, set));
      location.replace(assignedLink(ASSIGNED_PREFIX + set.exercises[0].id));
    } catch (error) {
      if (!(error instanceof StudentError)) throw error;
      refusal.value = error.detail;
    }
  }, []);
  if (!refusal.value) return <main class="notice-page">{t("ui.loading")}</main>;
  return (
    <NoticePage title={t("shared.refused")}>
      <p role="alert">{say(refusal.value)}</p>
      <p>{t("shared.untouched")}</p>
    </NoticePage>
  );
}

export function AssignedPage({ name }: { name: string }): JSX.Element {
  const { storage } = useServices();
  const id = ASSIGNED_PREFIX + name;
  const outline = useAssigned().find((each) => each.id === id);
  const assignment = useMemo(() => parseAssigned(storage.workbook.read(id)), [outline?.givenAt]);
  const removed = useSignal<Records | undefined>(undefined);
  const remove = (): void => void (removed.value = storage.change((book) => book.remove(id)));

  if (assignment) return <Open key={outline?.givenAt} assignment={assignment} onRemove={remove} />;
  if (!removed.value)
    return (
      <NoticePage title={phrase("assigned.missing")}>
        <p>{phrase(outline ? "assigned.unreadable" : "assigned.missingText")}</p>
        <PageLink page="work" />
      </NoticePage>
    );
  return (
    <NoticePage title={phrase("assigned.removed")}>
      <button autofocus onClick={() => storage.change((book) => book.putBack(removed.value!))}>
        {t("ui.undo")}
      </button>
    </NoticePage>
  );
}

function Open({ assignment, onRemove }: { assignment: Assignment; onRemove(): void }): JSX.Element {
  const hasParsers = useLoaded(async () => /```|~~~/.test(textOf(assignment)) && loadParsers());
  const exercise = useMemo(() => exerciseOf(assignment), [hasParsers]);
  const language = useSketchLanguage(exercise);
  const [{ storage }, all] = [useServices(), useAssigned()];
  const isDue = useComputed(
    () => !!storage.workOn(exercise.id).assignment?.hasChanged && !storage.passOn(exercise.id),
  );
  const { set, setAt } = all.find(({ id }) => id === exercise.id) ?? {};
  const inSet = all.filter((each) => each.setAt === setAt);
  const at = inSet.findIndex(({ id }) => id === exercise.id);
  const [previous, next] = [inSet[at - 1], inSet[at + 1]];

  return (
    <main class="notebook">
      <article class="lesson">
        <p class="eyebrow">{[t("assigned.title"), set].filter(Boolean).join(" · ")}</p>
        <h1>{assignment.title}</h1>
        {isDue.value && <p class="verdict asking">{phrase("assigned.changed")}</p>}
        <AssignmentTask assignment={assignment} exercise={exercise} />
        <p class="note">
          {phrase("assigned.handIn")} <PageLink page="work" />
        </p>
        {inSet.length > 1 && (
          <nav class="neighbours" aria-label={phrase("assigned.inSet")}>
            {previous && (
              <a href={assignedLink(previous.id)} rel="prev">
                <ArrowLeft size={16} aria-hidden />
                {previous.title}
              </a>
            )}
            {next && (
              <a href={assignedLink(next.id)} rel="next">
                {next.title}
                <ArrowRight size={16} aria-hidden />
              </a>
            )}
          </nav>
        )}
        <button class="quiet remove-assigned" onClick={onRemove}>
          {phrase("assigned.remove")}
        </button>
      </article>
      <LazyWorkspace activity={exercise} language={language} />
    </main>
  );
}

function textOf({ task, hints }: Assignment): string {
  return [task, ...hints].join("\n");
}

function NoticePage(props: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <main class="notice-page refused-link">
      <h1>{props.title}</h1>
      {props.children}
      <a class="button primary" href="#/">
        {t("ui.allLessons")}
      </a>
    </main>
  );
}
