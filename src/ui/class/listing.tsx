import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { LIMITS } from "../../trace/limits.ts";
import { highlighted } from "../common/highlighted.tsx";
import { t } from "../common/locale.ts";

/** Colouring more than this would hold up the page. */
const LONGEST_COLORED = 20_000;

/** Code to read, with line numbers. */
export function Listing({
  source,
  faultLine,
}: {
  source: string;
  faultLine?: number;
}): JSX.Element {
  const mark = useRef<HTMLDivElement>(null);
  // Not a layout effect, which would come before the dialog is open.
  useEffect(() => mark.current?.scrollIntoView({ block: "center" }), [faultLine]);
  const [numbers, code] = useMemo(() => {
    const text = source.slice(0, LIMITS.sourceLength).replace(/\r\n?/g, "\n");
    const lines = text.split("\n").map((_, i) => i + 1);
    return [lines.join("\n"), text.length > LONGEST_COLORED ? text : highlighted(text)];
  }, [source]);

  return (
    <div class="listing" role="region" aria-label={t("class.code")} tabIndex={0}>
      <div>
        {faultLine && <div ref={mark} class="fault-line" style={{ "--line": faultLine }} />}
        <pre aria-hidden>{numbers}</pre>
        <pre>{code}</pre>
      </div>
    </div>
  );
}
