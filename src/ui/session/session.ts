import { signal, type ReadonlySignal } from "@preact/signals";
import type { Activity } from "../../course/course.ts";
import type { Fix, Place, Warning } from "../../trace/trace.ts";
import { withFix } from "../../trace/warnings.ts";
import { followTypeWarnings, type TypeWarnings } from "../help/type-warnings.ts";
import { Inspector } from "../inspector/inspector.ts";
import { warningsFor } from "./advice.ts";
import { Checker } from "./checker.ts";
import { Draft } from "./draft.ts";
import { Quiz } from "./quiz.ts";
import { Runner } from "./runner.ts";
import { Typing } from "./typing.ts";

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

  constructor(activity: Activity) {
    this.draft = new Draft(activity);
    this.#types = followTypeWarnings(this.draft.language, this.draft.code);
    this.runner = new Runner(this.draft, this.typing);
    this.inspector = new Inspector(this.runner);
    if (activity.type === "exercise") this.checker = new Checker(this.draft, activity);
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
