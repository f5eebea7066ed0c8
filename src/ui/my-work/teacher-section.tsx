import { useSignal, useSignalEffect } from "@preact/signals";
import { FolderOpen } from "lucide-preact";
import type { JSX } from "preact";
import { course } from "virtual:course";
import { readSetFile } from "../../assignment/formats.ts";
import { receive } from "../../assignment/stored.ts";
import { StudentError, type Message } from "../../messages/message.ts";
import { formatOf } from "../../workbook/envelope.ts";
import {
  addFeedback,
  isOwnFeedback,
  isSameName,
  readFeedbackFile,
  type FeedbackFile,
} from "../../workbook/feedback.ts";
import { ASSIGNED_PREFIX, isWritten } from "../../workbook/work.ts";
import { FeedbackNote } from "../common/assigned.tsx";
import { Button } from "../common/buttons.tsx";
import { SmallDialog } from "../common/dialog.tsx";
import { t } from "../common/locale.ts";
import { assignedLink } from "../common/routes.tsx";
import { phrase, say } from "../common/say.tsx";
import { useServices } from "../common/services.ts";
import { locateSketch, SketchName } from "./sketch-name.tsx";
import { FILE_INPUT_ID, fileFromTeacher } from "./work-file.tsx";

type State =
  | { step: "refused"; file: string; why: Message }
  | { step: "asking" | "added"; content: FeedbackFile };

/** Opens a file of exercises, or of feedback. */
export function TeacherSection(): JSX.Element {
  const { storage } = useServices();
  const state = useSignal<State | undefined>(undefined);
  const now = state.value;
  const cancel = (): void => void (state.value = undefined);

  function add(content: FeedbackFile): void {
    storage.change((book) => addFeedback(book, content));
    state.value = { step: "added", content };
  }

  async function open(file: File): Promise<void> {
    try {
      if ((await formatOf(file)) === "exercises") {
        const set = await readSetFile(file);
        storage.change((book) => receive(book, set));
        location.hash = assignedLink(ASSIGNED_PREFIX + set.exercises[0].id);
        return;
      }
      const content = await readFeedbackFile(file, course.id);
      if (isOwnFeedback(storage.workbook, content)) add(content);
      else state.value = { step: "asking", content };
    } catch (error) {
      if (!(error instanceof StudentError)) throw error;
      state.value = { step: "refused", file: file.name, why: error.detail };
    }
  }
  useSignalEffect(() => {
    const file = fileFromTeacher.value;
    if (!file) return;
    fileFromTeacher.value = undefined;
    void open(file);
  });

  return (
    <section>
      <h2>{t("assigned.title")}</h2>
      <p>{phrase("assigned.openText")}</p>
      <Button
        icon={FolderOpen}
        label={phrase("assigned.open")}
        onClick={() => document.getElementById(FILE_INPUT_ID)!.click()}
      />
      {now?.step === "refused" && (
        <p class="verdict failed" role="alert">
          <b>{phrase("assigned.refused", { file: now.file })}</b> <span>{say(now.why)}</span>
        </p>
      )}
      <div role="status">{now?.step === "added" && <Added content={now.content} />}</div>
      {now?.step === "asking" && (
        <SmallDialog title={phrase("feedback.question")} onClose={cancel}>
          <p>
            {phrase(
              isSameName(storage.workbook, now.content)
                ? "feedback.isForNamesake"
                : "feedback.isFor",
              { student: now.content.student },
            )}
          </p>
          <div class="bar">
            <button autofocus onClick={cancel}>
              {t("ui.cancel")}
            </button>
            <button onClick={() => add(now.content)}>{phrase("feedback.isMine")}</button>
          </div>
        </SmallDialog>
      )}
    </section>
  );
}

function Added({ content }: { content: FeedbackFile }): JSX.Element {
  const written = Object.entries(content.feedback).filter(([, piece]) => isWritten(piece));
  return (
    <>
      <p class="verdict met">{phrase("feedback.added")}</p>
      {written.map(([id]) => (
        <div key={id}>
          <a href={locateSketch(id)?.link}>
            <SketchName id={id} />
          </a>
          <FeedbackNote id={id} />
        </div>
      ))}
    </>
  );
}
