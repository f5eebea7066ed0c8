import type { JSX } from "preact";
import { DEFAULT_MAZE } from "../../maze/bundled.ts";
import type { Param } from "../../trace/trace.ts";
import { t } from "../common/language.ts";
import { Menu } from "../common/menu.tsx";
import { workOn } from "../common/work.ts";
import { exportMaze } from "../mazes/export.ts";
import { MazePicker } from "../mazes/maze-picker.tsx";
import type { Session } from "../session/session.ts";
import { exportPng, exportSvg } from "../stage/export.ts";
import { ParamControl } from "./param-control.tsx";
import { SeedControl } from "./seed-control.tsx";

export function Controls({ session }: { session: Session }): JSX.Element {
  const { draft, runner, quiz } = session;
  const name = `${draft.id.replace(/^.*[/#]/, "")}-${draft.inputs.value.seed}`;

  function save(exporter: typeof exportSvg): void {
    exporter(name, runner.player.trace.value, Math.floor(runner.player.position.value.ink));
  }

  return (
    <div class="bar toolbar">
      <fieldset class="bar controls" disabled={!!quiz}>
        {readsMaze(session) && (
          <MazePicker
            choice={draft.mazeChoice.value}
            seed={draft.inputs.value.seed!}
            trialMaze={draft.trial.value && (draft.trial.value.maze ?? DEFAULT_MAZE)}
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
          <SeedControl seed={draft.inputs.value.seed!} onChange={(seed) => draft.setSeed(seed)} />
        )}
      </fieldset>
      <Menu face={t("ui.export")}>
        <button onClick={() => save(exportPng)}>{t("ui.exportPng")}</button>
        <button onClick={() => save(exportSvg)}>{t("ui.exportSvg")}</button>
        <button onClick={() => exportMaze(name, runner.shown.value)}>{t("ui.exportMaze")}</button>
      </Menu>
    </div>
  );
}

/** Read from the text, so that it holds while the code is broken, or has yet to be written. */
function mayUseSeed(session: Session): boolean {
  const activity = session.draft.activity.value;
  const answers = activity.type === "exercise" ? activity.references.map(({ code }) => code) : [];
  const codes = [session.draft.code.value, ...answers];
  return readsMaze(session) || codes.some((code) => /\b(random|givenRoute)\b/.test(code));
}

function readsMaze({ runner, draft }: Session): boolean {
  const { trace } = runner.shown.value;
  const lastGood = runner.lastGood.value?.trace;
  if (trace.readsMaze) return true;
  if (lastGood) return !!lastGood.readsMaze;
  // No run has ended well, perhaps because of the maze, so the way to change it must stay open.
  return !!(workOn(draft.id).maze ?? draft.activity.value.inputs.maze);
}

/** A run that failed half-way keeps the controls that it did not reach. */
function paramsOf({ runner }: Session): Param[] {
  const { params, problem } = runner.shown.value.trace;
  const earlier = problem ? (runner.lastGood.value?.trace.params ?? []) : [];
  return [...params, ...earlier.filter(({ name }) => !params.some((param) => param.name === name))];
}
