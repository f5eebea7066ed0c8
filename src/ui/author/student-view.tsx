import { useSignal } from "@preact/signals";
import { Play } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Assignment } from "../../assignment/assignment.ts";
import type { Exercise } from "../../course/course.ts";
import type { Sandbox } from "../../hosts/browser/sandbox.ts";
import { AssignmentTask } from "../assignments/assignment-text.tsx";
import { exerciseOf, loadParsers } from "../assignments/exercise.ts";
import { Button } from "../common/buttons.tsx";
import { CloseButton, LargeDialog } from "../common/dialog.tsx";
import { highlighted } from "../common/highlighted.tsx";
import { useLoaded } from "../common/loading.tsx";
import { t } from "../common/locale.ts";
import { phrase } from "../common/say.tsx";
import { Scratch } from "../common/scratch.tsx";
import { useSketchLanguage } from "../common/sketch-language.ts";
import { Workspace } from "../workspace/workspace.tsx";

interface Props {
  assignment: Assignment;
  sandbox: Sandbox;
}

/** The exercise as a student will find it, and a way to try it as one. */
export function StudentView({ assignment, sandbox }: Props): JSX.Element {
  const hasParsers = useLoaded(loadParsers);
  const exercise = useMemo(() => exerciseOf(assignment), [assignment, hasParsers]);
  const isTrying = useSignal(false);
  const { title, starter, language } = assignment;

  return (
    <section class="student-view" aria-labelledby="student-view">
      <div class="bar">
        <h2 id="student-view" class="eyebrow spacer">
          {phrase("author.studentView")}
        </h2>
        <Button icon={Play} label={phrase("author.try")} onClick={() => (isTrying.value = true)} />
      </div>
      <div class="lesson" role="group" aria-labelledby="student-view" tabIndex={0}>
        <p class="title">{title || phrase("author.untitled")}</p>
        {assignment.task || assignment.solution ? (
          <Scratch>
            <AssignmentTask assignment={assignment} exercise={exercise} />
          </Scratch>
        ) : (
          <p>{phrase("author.introduction")}</p>
        )}
        {starter && (
          <>
            <p class="eyebrow">{t("view.starter")}</p>
            <pre tabIndex={0} translate={false}>
              <code>{highlighted(starter, language)}</code>
            </pre>
          </>
        )}
      </div>
      {isTrying.value && (
        <Scratch>
          <Trial {...{ assignment, exercise, sandbox }} onClose={() => (isTrying.value = false)} />
        </Scratch>
      )}
    </section>
  );
}

function Trial(props: Props & { exercise: Exercise; onClose(): void }): JSX.Element {
  const { assignment, exercise, sandbox, onClose } = props;
  const language = useSketchLanguage(exercise);
  return (
    <LargeDialog class="trial" aria-label={phrase("author.try")} onClose={onClose}>
      <div class="bar toolbar">
        <h2>{assignment.title || phrase("author.untitled")}</h2>
        <p class="note spacer">{phrase("author.notKept")}</p>
        <CloseButton autofocus onClick={onClose} />
      </div>
      <div class="notebook">
        <div class="lesson" role="group" aria-label={phrase("author.task")} tabIndex={0}>
          <AssignmentTask assignment={assignment} exercise={exercise} />
        </div>
        <Workspace activity={exercise} language={language} sandbox={sandbox} />
      </div>
    </LargeDialog>
  );
}
