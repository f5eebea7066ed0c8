import { computed, effect, signal } from "@preact/signals";
import type { Check } from "../../checks/check.ts";
import type { Activity } from "../../course/course.ts";
import type { Sandbox } from "../../hosts/browser/sandbox.ts";
import type { LanguageId } from "../../languages/list.ts";
import type { Cell } from "../../maze/grid.ts";
import { isAboutCalls } from "../../trace/prediction.ts";
import type { Fix, Place, Warning } from "../../trace/trace.ts";
import { withFix } from "../../trace/warnings.ts";
import type { WorkStorage } from "../common/storage.ts";
import { CallExplorer } from "./call-explorer.ts";
import { Checker } from "./checker.ts";
import { Draft } from "./draft.ts";
import { Inspector } from "./inspector.ts";
import { languageServiceFor } from "./language-service.ts";
import { Paste } from "./paste.ts";
import { Quiz } from "./quiz.ts";
import { Runner } from "./runner.ts";
import { Typing } from "./typing.ts";

/** Longer than the runner's pause, so that the picture comes first. */
const TYPE_CHECK_DELAY_MILLISECONDS = 400;

/** All that a session needs from outside, so that it runs without a browser too. */
interface SessionServices {
  storage: WorkStorage;
  sandbox: Sandbox;
  /** Called only for an exercise. */
  loadCheck(): Promise<Check>;
}

/** All the state of one open example, prediction or exercise, in one language. */
export class Session {
  readonly typing = new Typing();
  readonly draft: Draft;
  readonly runner: Runner;
  readonly inspector: Inspector;
  readonly calls: CallExplorer;
  readonly paste: Paste;
  readonly checker?: Checker;
  readonly quiz?: Quiz;
  /** The line of code under the pointer, whose strokes are highlighted. */
  readonly pointedLine = signal<number | undefined>(undefined);
  /** The cell of the board under the pointer. */
  readonly pointedCell = signal<Cell | undefined>(undefined);
  /** Set to make the editor show a place, and put the cursor there. */
  readonly placeToShow = signal<Pick<Place, "from"> | undefined>(undefined);

  /** The warnings about the code as it stands, in order, but none about the line being typed. */
  readonly warnings = computed(() => this.#findWarnings());

  /** `source` is the code that they were found in, which may lag behind the editor's. */
  readonly #typeWarnings = signal({ source: "", list: [] as Warning[] });
  readonly #stopCheckingTypes: () => void;

  constructor(
    activity: Activity,
    language: LanguageId,
    { storage, sandbox, loadCheck }: SessionServices,
  ) {
    this.draft = new Draft(activity, language, storage);
    this.#stopCheckingTypes = effect(() => this.#checkTypesSoon(this.draft.code.value));
    this.runner = new Runner(this.draft, this.typing, sandbox);
    this.inspector = new Inspector(this.runner);
    const question = activity.type === "prediction" ? activity.question : undefined;
    this.calls = new CallExplorer(this.runner, !!question && isAboutCalls(question));
    this.paste = new Paste(this.draft, this.runner);
    if (activity.type === "exercise")
      this.checker = new Checker(this.draft, activity, sandbox, loadCheck);
    if (question) this.quiz = new Quiz(this.runner.player, question, this.calls.log);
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
    this.#stopCheckingTypes();
    this.runner.dispose();
    this.inspector.dispose();
    this.calls.dispose();
    this.quiz?.dispose();
  }

  /** Returns a way to call it off. There is no answer until the service has been needed. */
  #checkTypesSoon(source: string): () => void {
    let isWanted = true;
    const timer = setTimeout(async () => {
      const list = await languageServiceFor(this.draft.language).ask("findTypeWarnings", source);
      if (list && isWanted) this.#typeWarnings.value = { source, list };
    }, TYPE_CHECK_DELAY_MILLISECONDS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }

  #findWarnings(): Warning[] {
    const code = this.draft.code.value;
    const latest = this.runner.latest.value;
    // A prediction may be about the very slip that a warning would name.
    if (latest?.source !== code || this.quiz) return [];
    const { warnings, problem, steps } = latest.trace;

    // The check's case may have run into a mistake that the student's own inputs miss.
    const verdict = this.checker?.result.value;
    const fromCheck = (verdict?.source === code && verdict.picture?.warnings) || [];
    const types = this.#typeWarnings.value;
    const fromTypes = steps.length > 0 && types.source === code ? types.list : [];

    const all = [...warnings];
    const isOnNewLine = ({ place: { line } }: Warning): boolean =>
      line !== problem?.place?.line && !all.some(({ place }) => place.line === line);
    for (const warning of [...fromCheck, ...fromTypes]) if (isOnNewLine(warning)) all.push(warning);
    return all
      .filter(({ place }) => place.line !== this.typing.line.value)
      .sort((a, b) => a.place.from - b.place.from);
  }
}
