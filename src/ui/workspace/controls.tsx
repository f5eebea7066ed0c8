import type { JSX } from "preact";
import { LANGUAGES } from "../../languages/list.ts";
import { DEFAULT_MAZE } from "../../maze/bundled.ts";
import type { Param } from "../../trace/trace.ts";
import type { Source } from "../../workbook/drafts.ts";
import { ParamControl, SeedControl } from "../common/fields.tsx";
import { MazePicker } from "../mazes/maze-picker.tsx";
import type { Session } from "../session/session.ts";

export function Controls({ session }: { session: Session }): JSX.Element {
  const { draft, quiz } = session;

  return (
    <div class="bar toolbar">
      <fieldset class="bar controls" disabled={!!quiz}>
        {readsMaze(session) && (
          <MazePicker
            choice={draft.mazeChoice.value}
            seed={draft.inputs.value.seed!}
            caseMaze={draft.checkCase.value && (draft.checkCase.value.maze ?? DEFAULT_MAZE)}
            disabled={!!quiz}
            onChoose={(choice) => draft.chooseMaze(choice)}
          />
        )}
        {paramsOf(session).map((param) => (
          <ParamControl
            key={param.name}
            param={param}
            chosen={draft.inputs.value.params?.[param.name]}
            onChange={(value) => draft.setParam(param.name, value)}
          />
        ))}
        {mayUseSeed(session) && (
          <SeedControl
            seed={draft.inputs.value.seed!}
            hasMaze={hasMaze(session)}
            onChange={(seed) => draft.setSeed(seed)}
          />
        )}
      </fieldset>
    </div>
  );
}

/** Searches the source, so that it works while the code is broken or has yet to be written. */
function mayUseSeed(session: Session): boolean {
  const { language, code } = session.draft;
  const activity = session.draft.activity.value;
  const solutions = activity.type === "exercise" ? activity.solutions : [];
  const sketches = [{ language, code: code.value }, ...solutions];
  return readsMaze(session) || sketches.some(usesChance);
}

/** In a line comment, "random" is just a word. The `#` of a colour follows a quote, and starts none. */
function usesChance({ language, code }: Source): boolean {
  const comments = new RegExp(`(^|[\\s;])${LANGUAGES[language].comment}.*`, "gm");
  return /\b(random|givenRoute|given_route)\b/.test(code.replace(comments, ""));
}

function hasMaze(session: Session): boolean {
  const { shown, lastGood } = session.runner;
  return !!(shown.value.trace.board ?? lastGood.value?.trace.board) || readsMaze(session);
}

function readsMaze({ runner, draft }: Session): boolean {
  const { trace } = runner.shown.value;
  const lastGood = runner.lastGood.value?.trace;
  if (trace.readsMaze) return true;
  if (lastGood) return !!lastGood.readsMaze;
  // No run has ended well, perhaps because of the maze, so the way to change it must stay open.
  return draft.hasChosenMaze;
}

/** A run that failed half-way keeps the controls that it did not reach. */
function paramsOf({ runner }: Session): Param[] {
  const { params, problem } = runner.shown.value.trace;
  const earlier = problem ? (runner.lastGood.value?.trace.params ?? []) : [];
  return [...params, ...earlier.filter(({ name }) => !params.some((param) => param.name === name))];
}
