import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Example } from "../../course/course.ts";
import type { InterfaceKey } from "../../messages/interface.ts";
import { PLAYGROUND_ID } from "../../workbook/work.ts";
import { t } from "../common/locale.ts";
import { showPane } from "../common/panes.ts";
import { pageLink } from "../common/routes.tsx";
import { LazyWorkspace } from "./lazy-workspace.tsx";

const STARTER = `const depth = param("depth", 8, { min: 1, max: 14 });
const angle = param("angle", 24, { min: 0, max: 90 });

function shrink(length) {
  return length * random.uniform(0.7, 0.8);
}

function branch(length, levels) {
  if (levels === 0) {
    dot(9, random.choice(["hotpink", "pink"]));
    return;
  }
  pensize(levels);
  forward(length);
  left(angle);
  branch(shrink(length), levels - 1);
  right(2 * angle);
  branch(shrink(length), levels - 1);
  left(angle);
  penup();
  back(length);
  pendown();
}

penup();
goto(0, -250);
pendown();
left(90);
pencolor("saddlebrown");
branch(130, depth);
`;

const SKETCH: Example = {
  type: "example",
  id: PLAYGROUND_ID,
  title: "",
  code: STARTER,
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
  ["ui.remindMaze", ["makeBoard(rows, cols)", "givenRoute()", 'pickCell("start")']],
];

export function PlaygroundPage(): JSX.Element {
  useEffect(() => showPane("code"), []);
  return (
    <main class="notebook">
      <article class="lesson">
        <h1>{t("ui.playground")}</h1>
        <p>{t("ui.playgroundText")}</p>
        {REMINDERS.map(([heading, examples]) => (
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
      <LazyWorkspace activity={SKETCH} />
    </main>
  );
}
