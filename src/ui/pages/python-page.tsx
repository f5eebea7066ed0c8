import { highlightCode } from "@lezer/highlight";
import { parser } from "@lezer/javascript";
import type { ComponentChild, JSX } from "preact";
import { highlighter } from "../../course/highlighter.ts";
import { say, t } from "../common/language.ts";
import { Words } from "../common/words.tsx";
import { PYTHON_GUIDE } from "./python-guide.ts";

export function PythonPage(): JSX.Element {
  return (
    <main class="lesson guide">
      <h1>{t("ui.pythonGuide")}</h1>
      <p>{t("ui.pythonGuideText")}</p>
      {PYTHON_GUIDE.map(({ title, note, python, typescript }) => (
        <section key={title.en}>
          <div>
            <h2>{say(title)}</h2>
            <p>
              <Words text={say(note)} />
            </p>
          </div>
          <figure>
            <figcaption class="eyebrow">Python</figcaption>
            <pre class="python">
              <code>{python}</code>
            </pre>
          </figure>
          <figure>
            <figcaption class="eyebrow">TypeScript</figcaption>
            <pre>
              <code>{highlighted(typescript)}</code>
            </pre>
          </figure>
        </section>
      ))}
    </main>
  );
}

function highlighted(code: string): ComponentChild[] {
  const parts: ComponentChild[] = [];
  const write = (text: string, classes: string): number =>
    parts.push(<span class={classes}>{text}</span>);
  highlightCode(code, parser.parse(code), highlighter, write, () => parts.push("\n"));
  return parts;
}
