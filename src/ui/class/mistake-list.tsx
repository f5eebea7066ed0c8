import { useSignal, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { findMistakes, type Table } from "../../classroom/table.ts";
import { t } from "../common/locale.ts";
import { say } from "../common/say.tsx";
import { MessageText } from "../common/words.tsx";
import type { ChosenCell } from "./work-dialog.tsx";

const SHOWN_AT_FIRST = 8;

interface Props {
  table: Table;
  chosen: Signal<ChosenCell | undefined>;
}

export function MistakeList({ table, chosen }: Props): JSX.Element | null {
  const showsAll = useSignal(false);
  const mistakes = findMistakes(table);
  if (mistakes.length === 0) return null;
  const shown = showsAll.value ? mistakes : mistakes.slice(0, SHOWN_AT_FIRST);

  return (
    <section class="mistakes">
      <h2>{t("class.mistakes")}</h2>
      <p class="note">{t("class.mistakesNote")}</p>
      <ol>
        {shown.map(({ column, example, students }, i) => (
          <li key={i}>
            <p class="count">
              <b>{students.length}</b>{" "}
              {t(students.length === 1 ? "class.oneStudent" : "class.students")}
            </p>
            <div>
              <h3>
                {t("ui.lessonNumber", { number: column.lesson })} · {say(column.title)}
              </h3>
              <p>
                <MessageText text={say(example)} />
              </p>
              <div class="bar">
                {students.map((student, n) => (
                  <button key={n} onClick={() => (chosen.value = { student, column })}>
                    <bdi>{student.name}</bdi>
                  </button>
                ))}
              </div>
            </div>
          </li>
        ))}
      </ol>
      {mistakes.length > SHOWN_AT_FIRST && (
        <button onClick={() => (showsAll.value = !showsAll.value)}>
          {t(showsAll.value ? "class.showFewer" : "class.showAll", { count: mistakes.length })}
        </button>
      )}
    </section>
  );
}
