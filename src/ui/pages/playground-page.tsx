import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Example } from "../../course/course.ts";
import { LANGUAGE_IDS } from "../../languages/list.ts";
import { STARTERS } from "../../languages/starters.ts";
import type { InterfaceKey } from "../../messages/interface.ts";
import { PLAYGROUND_ID } from "../../workbook/work.ts";
import { t } from "../common/locale.ts";
import { showPane } from "../common/panes.ts";
import { pageLink } from "../common/routes.tsx";
import { useSketchLanguage } from "../common/sketch-language.ts";
import { LazyWorkspace } from "./lazy-workspace.tsx";

const SKETCH: Example = {
  type: "example",
  id: PLAYGROUND_ID,
  title: "",
  code: Object.fromEntries(LANGUAGE_IDS.map((each) => [each, STARTERS[each].playground])),
  inputs: {},
};

const REMINDERS: [InterfaceKey, string[]][] = [
  [
    "ui.remindMove",
    ["forward(100)", "back(50)", "left(90)", "right(90)", "goto(x, y)", "circle(40)", "home()"],
  ],
  ["ui.remindPen", ["penup()", "pendown()", "pensize(5)", 'pencolor("red")', 'bgcolor("navy")']],
  [
    "ui.remindPaint",
    ['fillcolor("gold")', "begin_fill()", "end_fill()", "dot(20)", "stamp()", 'write("Hi")'],
  ],
  ["ui.remindChance", ["random.randint(1, 6)", "random.choice(list)", "random.shuffle(list)"]],
  ["ui.remindAsk", ["print(value)", 'input("Name?")', 'param("size", 10)']],
];

export function PlaygroundPage(_: { name: string }): JSX.Element {
  useEffect(() => showPane("code"), []);
  const language = useSketchLanguage(SKETCH);
  const reminders = REMINDERS.concat([["ui.remindMaze", STARTERS[language.value].mazeReminders]]);
  return (
    <main class="notebook">
      <article class="lesson">
        <h1>{t("ui.playground")}</h1>
        <p>{t("ui.playgroundText")}</p>
        {reminders.map(([heading, examples]) => (
          <section key={heading} class="reminders">
            <h2 class="eyebrow">{t(heading)}</h2>
            {examples.map((example) => (
              <code key={example}>{example}</code>
            ))}
          </section>
        ))}
        <p>
          <a href={pageLink("reference")}>{t("reference.link")}</a>
        </p>
      </article>
      <LazyWorkspace activity={SKETCH} language={language} />
    </main>
  );
}
