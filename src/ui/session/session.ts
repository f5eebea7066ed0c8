import { signal, type ReadonlySignal } from "@preact/signals";
import type { Check } from "../../checks/check.ts";
import type { Activity } from "../../course/course.ts";
import type { Sandbox } from "../../hosts/browser/sandbox.ts";
import type { Fix, Place, Warning } from "../../trace/trace.ts";
import { withFix } from "../../trace/warnings.ts";
import type { WorkStorage } from "../common/storage.ts";
import { Checker } from "./checker.ts";
import { Draft } from "./draft.ts";
import { Inspector } from "./inspector.ts";
import { Quiz } from "./quiz.ts";
import { Runner } from "./runner.ts";
import { Typing } from "./typing.ts";
import { followTypeWarnings, warningsFor, type TypeWarnings } from "./warnings.ts";

/** All that a session needs from outside, so that it runs without a browser too. */
export interface SessionServices {
  storage: WorkStorage;
  sandbox: Sandbox;
  /** Called only for an exercise. */
  loadCheck(): Promise<Check>;
}

/** All the state of one open example, prediction or exercise. */
export class Session {
  readonly typing = new Typing();
  readonly warnings: ReadonlySignal<Warning[]>;
  readonly draft: Draft;
  readonly runner: Runner;
  readonly inspector: Inspector;
  readonly checker?: Checker;
  readonly quiz?: Quiz;
  /** The line of code under the pointer, whose strokes are lit. */
  readonly pointedLine = signal<number | undefined>(undefined);
  /** Set to make the editor show a place, and put the cursor there. */
  readonly placeToShow = signal<Pick<Place, "from"> | undefined>(undefined);

  readonly #types: TypeWarnings;

  constructor(activity: Activity, { storage, sandbox, loadCheck }: SessionServices) {
    this.draft = new Draft(activity, storage);
    this.#types = followTypeWarnings(this.draft.language, this.draft.code);
    this.runner = new Runner(this.draft, this.typing, sandbox);
    this.inspector = new Inspector(this.runner);
    if (activity.type === "exercise")
      this.checker = new Checker(this.draft, activity, sandbox, loadCheck);
    if (activity.type === "prediction") this.quiz = new Quiz(this.runner.player, activity.move);
    this.warnings = warningsFor(this, this.#types.warnings);
  }

  /** Whether the run on the stage is of the code in the editor, so that their lines agree. */
  get isCurrent(): boolean {
    return this.runner.shown.value.source === this.draft.code.value;
  }

  /** Fixes are offered only while the code is the one that they were found in. */
  applyFix(fix: Fix): void {
    this.draft.edit(withFix(this.draft.code.value, fix));
    // The button that was pressed is about to vanish.
    this.placeToShow.value = { from: fix.changes[0].from };
  }

  stop(): void {
    this.runner.stop();
    this.checker?.stop();
  }

  dispose(): void {
    this.stop();
    this.typing.finish();
    this.#types.dispose();
    this.runner.dispose();
    this.inspector.dispose();
    this.quiz?.dispose();
  }
}
