import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Assignment } from "../../assignment/assignment.ts";
import { inputsOf, solutionOf } from "../../assignment/judging.ts";
import { isBlank } from "../../checks/picture/compare.ts";
import { Run } from "../../checks/run.ts";
import type { Exercise } from "../../course/course.ts";
import { spellNames } from "../../languages/spelling.ts";
import type { Trace } from "../../trace/trace.ts";
import { LatestTask } from "../common/latest-task.ts";
import { phrase } from "../common/say.tsx";
import { useServices } from "../common/services.ts";
import { Task } from "../common/task.tsx";
import { COURSE_AUTHOR } from "../session/checker.ts";
import { faultScene } from "../stage/layers.ts";
import { EMPTY_SCENE } from "../stage/scene.ts";
import { Stage } from "../stage/stage.tsx";
import { exampleCallsOf } from "./exercise.ts";

const MOST_SHOWN = 12;
/** A teacher who is typing the solution does not need every step of it drawn. */
const PAUSE_MILLISECONDS = 400;

interface Props {
  assignment: Assignment;
  exercise: Exercise;
}

/** The task as a student reads it, with what the answer should give. */
export function AssignmentTask({ assignment, exercise }: Props): JSX.Element {
  return (
    <section class="activity open assignment">
      <Task exercise={exercise}>
        {exercise.hasOwnCheck ? <Examples assignment={assignment} /> : <Goal of={assignment} />}
      </Task>
    </section>
  );
}

/** Only those whose results the teacher has written. The rest catch a sketch that memorises them. */
function Examples({ assignment }: { assignment: Assignment }): JSX.Element | null {
  const show = (value: unknown): string =>
    spellNames(assignment.language, JSON.stringify(value, null, 1).replace(/\n */g, " ")).replace(
      /("(?:\\.|[^"\\])*")|(?<=[[{]) | (?=[\]}])/g,
      "$1",
    );
  const lines = exampleCallsOf(assignment)
    .filter(({ result }) => result !== undefined)
    .slice(0, MOST_SHOWN)
    .map(({ name, args, result }) => `${name}(${args.map(show).join(", ")}) → ${show(result)}`);
  return lines.length > 0 ? <Lines heading={phrase("assigned.examples")} lines={lines} /> : null;
}

function Goal({ of: assignment }: { of: Assignment }): JSX.Element | null {
  const { loadSandbox } = useServices();
  const trace = useSignal<Trace | undefined>(undefined);
  const { language, solution, recorded, answers } = assignment;
  useEffect(() => {
    const task = new LatestTask();
    async function run(signal: AbortSignal): Promise<void> {
      const { host } = await loadSandbox();
      const options = { signal, owner: COURSE_AUTHOR };
      const plain = { ...assignment, examples: "" };
      trace.value = await solutionOf(plain, host, options)(inputsOf(assignment));
    }
    const timer = setTimeout(() => (solution || recorded) && task.start(run), PAUSE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      task.cancel();
    };
  }, [language, solution, recorded?.sketch, answers]);
  const scene = useComputed(() => (trace.value ? faultScene(trace.value) : EMPTY_SCENE));

  if (trace.value?.status !== "done" || !(solution || recorded)) return null;
  const run = new Run({}, trace.value);
  if (!isBlank(run))
    return (
      <figure class="goal">
        <Stage scene={scene} label={phrase("assigned.picture")} />
        <figcaption>{phrase("assigned.picture")}</figcaption>
      </figure>
    );
  const lines = run.output.slice(0, MOST_SHOWN).concat(run.output.length > MOST_SHOWN ? "…" : []);
  return lines.length > 0 ? <Lines heading={phrase("assigned.lines")} lines={lines} /> : null;
}

function Lines({ heading, lines }: { heading: string; lines: string[] }): JSX.Element {
  return (
    <>
      <p class="eyebrow">{heading}</p>
      <pre tabIndex={0} translate={false}>
        {lines.join("\n")}
      </pre>
    </>
  );
}
