import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Reference } from "../../course/course.ts";
import type { Inputs } from "../../runtime/request.ts";
import { findParting } from "../../trace/moves.ts";
import type { ParamValue } from "../../trace/trace.ts";
import { Lockstep, runSide, type Side } from "../player/lockstep.ts";
import { Latest } from "../session/host.ts";

/** A sketch and a reference, run on the same inputs and played together, move for move. */
export class Comparison {
  readonly chosen = signal(0);
  /** Values for the controls that only the reference has. */
  readonly extraParams = signal<Record<string, ParamValue>>({});
  readonly sides = signal<[mine: Side, theirs: Side] | undefined>(undefined);
  readonly lockstep = new Lockstep(this.sides);
  /** The first move, from 0, at which the two differ. */
  readonly parting = computed(
    () => this.sides.value && findParting(this.sides.value[0].trace, this.sides.value[1].trace),
  );

  readonly #running = new Latest();
  readonly #stopFollowing: () => void;

  constructor(source: string, inputs: Inputs, references: Reference[]) {
    this.#stopFollowing = effect(() => {
      const [{ code }, extraParams] = [references[this.chosen.value], this.extraParams.value];
      void untracked(() =>
        this.#running.start(async (signal) => {
          const mine = this.sides.value?.[0] ?? (await runSide(source, inputs, signal));
          // The student may have changed a default, so the reference gets the values really used.
          const used = [
            ...mine.trace.params.map(({ name, value }) => [name, value]),
            ...mine.trace.markers.map(({ name, cell }) => [name, cell]),
          ];
          const params = { ...inputs.params, ...extraParams, ...Object.fromEntries(used) };
          const theirs = await runSide(code, { ...inputs, params }, signal);
          batch(() => {
            this.sides.value = [mine, theirs];
            this.lockstep.seek(Infinity);
          });
        }),
      );
    });
  }

  dispose(): void {
    this.#stopFollowing();
    this.lockstep.seek(Infinity);
    this.#running.abandon();
  }
}
