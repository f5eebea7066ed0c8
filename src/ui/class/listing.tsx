import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { LIMITS } from "../../trace/limits.ts";
import type { Source } from "../../workbook/drafts.ts";
import { highlighted } from "../common/highlighted.tsx";

/** Colouring more than this would hold up the page. */
const LONGEST_COLORED = 20_000;

interface Props {
  source: Source;
  label: string;
  faultLine?: number;
}

/** Code to read, with line numbers. */
export function Listing({ source, label, faultLine }: Props): JSX.Element {
  const highlight = useRef<HTMLDivElement>(null);
  // Not a layout effect, which would come before the dialog is open.
  useEffect(() => highlight.current?.scrollIntoView({ block: "center" }), [faultLine]);
  const [numbers, code] = useMemo(() => {
    const text = source.code.slice(0, LIMITS.sourceLength).replace(/\r\n?/g, "\n");
    const lines = text.split("\n").map((_, i) => i + 1);
    return [
      lines.join("\n"),
      text.length > LONGEST_COLORED ? text : highlighted(text, source.language),
    ];
  }, [source]);

  return (
    <div class="listing" role="region" aria-label={label} tabIndex={0}>
      <div>
        {faultLine && <div ref={highlight} class="fault-line" style={{ "--line": faultLine }} />}
        <pre aria-hidden>{numbers}</pre>
        <pre>{code}</pre>
      </div>
    </div>
  );
}
