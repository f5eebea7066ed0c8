import type { JSX } from "preact";
import { highlighted } from "../common/highlighted.tsx";
import { t } from "../common/locale.ts";
import { say } from "../common/say.ts";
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
