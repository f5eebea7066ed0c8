import type { JSX } from "preact";
import type { HandIn } from "../../workbook/hand-in.ts";
import { passOf } from "../../workbook/work.ts";
import { t } from "../common/locale.ts";

/** Whose work it is, and how much. */
export function Tally({ handIn: { student, work, mazes } }: { handIn: HandIn }): JSX.Element {
  const sketches = Object.values(work);
  const passes = sketches.flatMap((each) => passOf(each) ?? []);
  const changed = passes.filter((pass) => pass === "changed").length;
  const passed =
    changed > 0 ? t("myWork.someChanged", { count: passes.length, changed }) : passes.length;
  return (
    <>
      <b>
        <bdi>{student || t("myWork.noName")}</bdi>
      </b>{" "}
      · {t("myWork.tally", { sketches: sketches.length, passed, mazes: mazes.length })}
    </>
  );
}
