import type { JSX } from "preact";
import type { Difference } from "../../trace/difference.ts";
import { t } from "../common/locale.ts";
import { DIFFERENCE_STYLES } from "./scenes.ts";

/** Explains the overlay, which shows squares as dots and anything else as lines. */
export function Legend({ hasSquares }: { hasSquares: boolean }): JSX.Element {
  const Sample = hasSquares ? Dot : Line;
  return (
    <ul class="legend">
      {(["onlyFirst", "shared", "onlySecond"] as const).map((kind) => (
        <li key={kind}>
          <Sample {...DIFFERENCE_STYLES[kind]} />
          {t(`ui.${kind}`)}
        </li>
      ))}
    </ul>
  );
}

type Style = (typeof DIFFERENCE_STYLES)[keyof Difference];

function Dot({ color, width, isDotted }: Style): JSX.Element {
  return (
    <b style={{ color, fontSize: `${width}em` }} aria-hidden>
      {isDotted ? "○" : "●"}
    </b>
  );
}

function Line({ color, width, isDotted }: Style): JSX.Element {
  return <i style={{ borderTop: `${5 * width}px ${isDotted ? "dotted" : "solid"} ${color}` }} />;
}
