import { Download } from "lucide-preact";
import type { JSX } from "preact";
import type { Student } from "../../classroom/roster.ts";
import { isWritten, MOST_COMMENT_CHARACTERS, type Feedback } from "../../workbook/work.ts";
import { Button } from "../common/buttons.tsx";
import { t } from "../common/locale.ts";
import { phrase } from "../common/say.tsx";
import type { Marking } from "./marking.ts";

interface Props {
  marking: Marking;
  student: Student;
  id: string;
  /** Whether a check gives it a verdict. */
  isExercise: boolean;
}

/** A teacher's comment and mark on one piece of work. Each change is saved as it is made. */
export function FeedbackForm({ marking, student, id, isExercise }: Props): JSX.Element {
  const entries = marking.entriesOf(student);
  const entry = entries.get(id);
  const hasAny = [...entries.values()].some(isWritten);
  const namesakes = entries.size > 0 ? [] : marking.current.findNamesakes(student);
  const write = (change: Partial<Feedback>): void =>
    marking.change((gradebook) => gradebook.write(student, id, change), student);

  return (
    <div class="feedback-form">
      {namesakes.length === 1 && (
        <p class="note">
          {phrase("marking.namesake")}{" "}
          <button onClick={() => marking.change((book) => book.copy(namesakes[0], student))}>
            {phrase("marking.sameStudent")}
          </button>
        </p>
      )}
      <textarea
        class="text-field"
        rows={2}
        aria-label={phrase("marking.comment")}
        placeholder={phrase("marking.commentFor", { name: student.name })}
        maxLength={MOST_COMMENT_CHARACTERS}
        value={entry?.comment ?? ""}
        onInput={({ currentTarget }) => write({ comment: currentTarget.value })}
      />
      <div class="marks">
        <label class="field">
          {phrase("marking.mark")}
          <select
            value={entry?.mark ?? ""}
            onChange={({ currentTarget }) =>
              write({ mark: (currentTarget.value || undefined) as Feedback["mark"] })
            }
          >
            <option value="">{phrase(isExercise ? "marking.asChecked" : "marking.noMark")}</option>
            <option value="passed">{t("feedback.passed")}</option>
            <option value="failed">{t("feedback.failed")}</option>
          </select>
        </label>
        <Button
          icon={Download}
          label={phrase("marking.saveOne")}
          disabled={!hasAny}
          onClick={() => marking.save(student)}
        />
      </div>
    </div>
  );
}
