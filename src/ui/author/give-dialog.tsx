import { useSignal } from "@preact/signals";
import { strToU8, zipSync } from "fflate";
import { Download, FolderDown } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { MOST, type Assignment, type AssignmentSet } from "../../assignment/assignment.ts";
import { courseFolderOf } from "../../assignment/course-folder.ts";
import { setFileName, writeSet, writeSetLink } from "../../assignment/formats.ts";
import { withoutSolution, type Fault } from "../../assignment/review.ts";
import type { Sandbox } from "../../hosts/browser/sandbox.ts";
import { message } from "../../messages/message.ts";
import { safeName } from "../../workbook/hand-in.ts";
import { renderSafely } from "../assignments/exercise.ts";
import { Button } from "../common/buttons.tsx";
import { SmallDialog } from "../common/dialog.tsx";
import { download } from "../common/download.ts";
import { Checkbox } from "../common/fields.tsx";
import { LatestTask } from "../common/latest-task.ts";
import { t } from "../common/locale.ts";
import { assignmentLink } from "../common/routes.tsx";
import { phrase } from "../common/say.tsx";
import { MessageText } from "../common/words.tsx";
import { COURSE_AUTHOR } from "../session/checker.ts";
import { LinkField } from "../share/link-field.tsx";
import { reviewIn } from "./authoring.ts";
import { faultText } from "./form.tsx";

interface Props {
  drafts: Assignment[];
  /** The id of the one that is open. */
  first: string;
  sandbox: Sandbox;
  onClose(): void;
}

/** The chosen exercises as they will be given out, unless any is refused. */
interface Prepared {
  exercises: Assignment[];
  refusals: { title: string; fault: Fault }[];
  givenAt: number;
}

export function GiveDialog({ drafts, first, sandbox, onClose }: Props): JSX.Element {
  const ids = useSignal([first]);
  const [title, hasSolution] = [useSignal(""), useSignal(false)];
  const prepared = useSignal<Prepared | undefined>(undefined);
  const chosen = drafts.filter(({ id }) => ids.value.includes(id));
  const canHaveSolution = chosen.every(({ solution }) => solution);

  useEffect(() => {
    prepared.value = undefined;
    const task = new LatestTask();
    void task.start(async (signal) => {
      const result = await prepare(chosen, hasSolution.value, sandbox, signal);
      if (!signal.aborted) prepared.value = result;
    });
    return () => task.cancel();
  }, [JSON.stringify(chosen), hasSolution.value]);

  const { exercises = [], refusals = [], givenAt = 0 } = prepared.value ?? {};
  const set = { title: chosen.length > 1 ? title.value.trim() : "", givenAt, exercises };
  const isReady = exercises.length > 0 && refusals.length === 0;

  return (
    <SmallDialog title={phrase("author.giveTitle")} onClose={onClose}>
      {drafts.length > 1 && (
        <fieldset class="set">
          <legend class="note">{phrase("author.choose", { most: MOST.inSet })}</legend>
          {drafts.map(({ id, title: name }) => (
            <Checkbox
              key={id}
              class="field"
              label={<bdi>{name || phrase("author.untitled")}</bdi>}
              checked={ids.value.includes(id)}
              onChange={(isOn) => {
                const others = ids.value.filter((each) => each !== id);
                ids.value = isOn ? [id, ...others].slice(0, MOST.inSet) : others;
              }}
            />
          ))}
        </fieldset>
      )}
      {chosen.length > 1 && (
        <label class="set-title">
          {phrase("author.setTitle")}
          <input
            class="line-field"
            maxLength={MOST.title}
            value={title}
            onInput={({ currentTarget }) => (title.value = currentTarget.value)}
          />
        </label>
      )}
      {canHaveSolution && (
        <div>
          <Checkbox
            class="field"
            label={phrase("author.withSolution")}
            checked={hasSolution.value}
            onChange={(isOn) => (hasSolution.value = isOn)}
          />
          <p class="note">{phrase(hasSolution.value ? "author.isIn" : "author.isOut")}</p>
        </div>
      )}
      <div role="status" aria-busy={!prepared.value}>
        {!prepared.value && <p class="verdict">{t("ui.checking")}</p>}
        {refusals.map(({ title: name, fault }, i) => (
          <p key={i} class="verdict failed">
            <b>{phrase("author.refused", { title: name || phrase("author.untitled") })}</b>{" "}
            <MessageText text={faultText(fault)} />
          </p>
        ))}
      </div>
      {isReady && <Link set={set} />}
      <div class="bar">
        {isReady && canHaveSolution && (
          <Button
            icon={FolderDown}
            label={phrase("author.export")}
            onClick={() => saveFolder({ ...set, exercises: chosen })}
          />
        )}
        <span class="spacer" />
        <button onClick={onClose}>{t("ui.close")}</button>
        {isReady && (
          <Button icon={Download} label={phrase("author.saveFile")} onClick={() => saveFile(set)} />
        )}
      </div>
    </SmallDialog>
  );
}

async function prepare(
  chosen: Assignment[],
  hasSolution: boolean,
  sandbox: Sandbox,
  signal: AbortSignal,
): Promise<Prepared> {
  const prepared: Prepared = { exercises: [], refusals: [], givenAt: Date.now() };
  for (const draft of chosen) {
    const refuse = (fault: Fault): number => prepared.refusals.push({ title: draft.title, fault });
    const { fault } = await reviewIn(sandbox, draft, signal);
    const exercise =
      fault || hasSolution
        ? draft
        : await withoutSolution(draft, sandbox.host, { signal, owner: COURSE_AUTHOR });
    if (fault) refuse(fault);
    else if (exercise) prepared.exercises.push(exercise);
    else refuse({ field: "solution", message: message("author.needsSolution") });
  }
  return prepared;
}

function Link({ set }: { set: AssignmentSet }): JSX.Element {
  const payload = writeSetLink(set);
  if (!payload) return <p class="verdict">{phrase("author.tooLongForLink")}</p>;
  return <LinkField label={phrase("author.link")} route={assignmentLink(payload)} />;
}

function saveFile(set: AssignmentSet): void {
  download(setFileName(set), new Blob([writeSet(set)], { type: "application/json" }));
}

function saveFolder(set: AssignmentSet): void {
  const name = safeName(set.title || set.exercises[0].title) || "course";
  const files = Object.entries(courseFolderOf(set, renderSafely));
  const zip = zipSync({ [name]: Object.fromEntries(files.map(([at, it]) => [at, strToU8(it)])) });
  download(`${name}.zip`, new Blob([zip as BlobPart], { type: "application/zip" }));
}
