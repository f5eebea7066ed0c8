import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { parse } from "devalue";
import type { Case } from "../../checks/verdict.ts";
import type { Exercise } from "../../course/course.ts";
import type { Inputs } from "../../engine/request.ts";
import type { Host } from "../../languages/sketch.ts";
import { findDivergence, movesOf } from "../../trace/moves.ts";
import type { ParamValue, Trace } from "../../trace/trace.ts";
import { LatestTask } from "../common/latest-task.ts";
import { Lockstep, runForLockstep, type LockstepRun } from "../player/lockstep.tsx";

/** A sketch and a solution, run on the same inputs and played together, move for move. */
export class Comparison {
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

  constructor(host: Host, source: string, ownInputs: Inputs, { solutions, recordings }: Exercise) {
    const recording = recordings?.[0];
    const recorded = recording && (parse(recording.trace) as Trace);
    const inputs = recording ? { ...(parse(recording.inputs) as Case), lenient: true } : ownInputs;
    this.inputs = recorded ? { ...inputs, params: valuesUsed(recorded) } : inputs;

    this.#stopFollowing = effect(() => {
      const [solution, extraParams] = [solutions[this.chosen.value], this.extraParams.value];
      void untracked(() =>
        this.#running.start(async (signal) => {
          this.#wantsDivergence = false;
          this.lockstep.seek(Infinity);
          const mine =
            this.sides.value?.[0] ?? (await runForLockstep(host, source, this.inputs, signal));
          const params = { ...inputs.params, ...extraParams, ...valuesUsed(mine.trace) };
          const theirs = recorded
            ? { source: "", trace: recorded, moves: movesOf(recorded) }
            : await runForLockstep(host, solution.code, { ...inputs, params }, signal);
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

/** The student may have changed a default, so one side gets the values that the other really used. */
function valuesUsed({ params, markers }: Trace): Inputs["params"] {
  return Object.fromEntries([
    ...params.map(({ name, value }) => [name, value]),
    ...markers.filter(({ isFixed }) => !isFixed).map(({ name, cell }) => [name, cell]),
  ]);
}
