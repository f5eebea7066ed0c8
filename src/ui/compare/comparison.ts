import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { parse } from "devalue";
import type { Case } from "../../checks/verdict.ts";
import type { Exercise, Solution } from "../../course/course.ts";
import type { Inputs } from "../../engine/request.ts";
import type { LanguageId } from "../../languages/list.ts";
import type { Host } from "../../languages/sketch.ts";
import { findDivergence, movesOf } from "../../trace/moves.ts";
import type { ParamValue, Trace } from "../../trace/trace.ts";
import { LatestTask } from "../common/latest-task.ts";
import { Lockstep, runForLockstep, type LockstepRun } from "../player/lockstep.tsx";
import { COURSE_AUTHOR } from "../session/checker.ts";
import type { Draft } from "../session/draft.ts";

/** A sketch and a solution, run on the same inputs and played together, move for move. */
export class Comparison {
  readonly solutions: Solution[];
  readonly chosen = signal(0);
  /** Values for the controls that only the solution has. */
  readonly extraParams = signal<Record<string, ParamValue>>({});
  readonly sides = signal<[mine: LockstepRun, theirs: LockstepRun] | undefined>(undefined);
  readonly lockstep = new Lockstep(this.sides);
  /** The first move, from 0, at which the two differ. */
  readonly divergence = computed(
    () => this.sides.value && findDivergence(this.sides.value[0].trace, this.sides.value[1].trace),
  );

  /** The student's own inputs or, if there is only a recording of the solution, its case. */
  readonly inputs: Inputs;

  readonly #running = new LatestTask();
  readonly #stopFollowing: () => void;
  /** A click can come while the solution is still running for the value just typed. */
  #wantsDivergence = false;

  constructor(host: Host, draft: Draft, { solutions, recordings }: Exercise) {
    const { language, owner } = draft;
    const [source, ownInputs] = [{ language, code: draft.code.value }, draft.inputs.value];
    this.solutions = solutionsFor(language, solutions);
    const recording = recordings?.[0];
    const recorded = recording && (parse(recording.trace) as Trace);
    const inputs = recording ? { ...(parse(recording.inputs) as Case), lenient: true } : ownInputs;
    this.inputs = recorded ? { ...inputs, params: valuesUsed(recorded) } : inputs;

    this.#stopFollowing = effect(() => {
      const [solution, extraParams] = [this.solutions[this.chosen.value], this.extraParams.value];
      void untracked(() =>
        this.#running.start(async (signal) => {
          this.#wantsDivergence = false;
          this.lockstep.seek(Infinity);
          const mine =
            this.sides.value?.[0] ??
            (await runForLockstep(host, source, this.inputs, { signal, owner }));
          const params = { ...inputs.params, ...extraParams, ...valuesUsed(mine.trace) };
          const theirs = recorded
            ? { language, code: "", trace: recorded, moves: movesOf(recorded) }
            : await runForLockstep(
                host,
                solution,
                { ...inputs, params },
                { signal, owner: COURSE_AUTHOR },
              );
          batch(() => {
            this.sides.value = [mine, theirs];
            if (this.#wantsDivergence) this.goToDivergence();
          });
        }),
      );
    });
  }

  goToDivergence(): void {
    this.#wantsDivergence = true;
    this.lockstep.seek((this.divergence.value ?? Infinity) + 1);
  }

  dispose(): void {
    this.#stopFollowing();
    this.lockstep.seek(Infinity);
    this.#running.cancel();
  }
}

/** Those in the student's language, and then any others that have no counterpart in it. */
function solutionsFor(language: LanguageId, solutions: Solution[]): Solution[] {
  const same = solutions.filter((each) => each.language === language);
  const others = solutions.filter((each) => !same.some(({ title }) => title === each.title));
  return [...same, ...others];
}

/** The student may have changed a default, so one side gets the values that the other really used. */
function valuesUsed({ params, markers }: Trace): Inputs["params"] {
  return Object.fromEntries([
    ...params.map(({ name, value }) => [name, value]),
    ...markers.filter(({ isFixed }) => !isFixed).map(({ name, cell }) => [name, cell]),
  ]);
}
