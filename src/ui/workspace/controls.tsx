import { Download } from "lucide-preact";
import type { JSX } from "preact";
import type { Param } from "../../trace/trace.ts";
import { t } from "../common/language.ts";
import { Menu } from "../common/menu.tsx";
import type { Session } from "../session/session.ts";
import { exportPng, exportSvg } from "../stage/export.ts";
import { ParamControl } from "./param-control.tsx";
import { SeedControl } from "./seed-control.tsx";

export function Controls({ session }: { session: Session }): JSX.Element {
  const { draft, runner, quiz } = session;

  function save(exporter: typeof exportSvg): void {
    const name = `${draft.id.replace(/^.*[/#]/, "")}-${draft.inputs.value.seed}`;
    exporter(name, runner.player.trace.value, Math.floor(runner.player.position.value.ink));
  }

  return (
    <div class="bar toolbar">
      <fieldset class="bar controls" disabled={!!quiz}>
        {paramsOf(session).map((param) => (
          <ParamControl
            key={param.name}
            param={param}
            chosen={draft.inputs.value.params?.[param.name]}
            onChange={(value) => draft.setParam(param.name, value)}
          />
        ))}
        <SeedControl seed={draft.inputs.value.seed!} onChange={(seed) => draft.setSeed(seed)} />
      </fieldset>
      <Menu class="icon" label={t("ui.export")} face={<Download size={16} aria-hidden />}>
        <button onClick={() => save(exportPng)}>{t("ui.exportPng")}</button>
        <button onClick={() => save(exportSvg)}>{t("ui.exportSvg")}</button>
      </Menu>
    </div>
  );
}

/** A run that failed half-way keeps the controls that it did not reach. */
function paramsOf({ runner }: Session): Param[] {
  const { params, problem } = runner.shown.value.trace;
  const earlier = problem ? (runner.lastGood.value?.trace.params ?? []) : [];
  return [...params, ...earlier.filter(({ name }) => !params.some((param) => param.name === name))];
}
