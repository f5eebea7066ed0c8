import { RotateCw } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Figure, Prose } from "../../course/course.ts";
import { IconButton } from "../common/buttons.tsx";
import { t } from "../common/locale.ts";
import { CourseHtml } from "../common/words.tsx";

export function ProseBlock({ block }: { block: Prose }): JSX.Element {
  return block.type === "html" ? (
    <CourseHtml as="div" html={block.html} />
  ) : (
    <FigureBlock figure={block} />
  );
}

function FigureBlock({ figure: { svg, caption, plays } }: { figure: Figure }): JSX.Element {
  const [replays, setReplays] = useState(0);
  return (
    <figure class={plays ? "plays" : undefined}>
      <div key={replays} class="drawing" aria-hidden>
        <CourseHtml as="div" html={svg} />
      </div>
      {plays && (
        <IconButton
          icon={RotateCw}
          label={t("ui.drawAgain")}
          onClick={() => setReplays(replays + 1)}
        />
      )}
      <CourseHtml as="figcaption" html={caption} />
    </figure>
  );
}
