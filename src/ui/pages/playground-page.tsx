import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Example } from "../../course/course.ts";
import { LANGUAGE_IDS } from "../../languages/list.ts";
import { STARTERS } from "../../languages/starters.ts";
import type { InterfaceKey } from "../../messages/interface.ts";
import { draftKey } from "../../workbook/drafts.ts";
import { NO_WORK, PLAYGROUND_ID, SKETCH_PREFIX } from "../../workbook/work.ts";
import { FeedbackNote } from "../common/assigned.tsx";
import { lazyPart } from "../common/loading.tsx";
import { locale, localize, t } from "../common/locale.ts";
import { showPane } from "../common/panes.ts";
import { HAS_LAB, pageLink } from "../common/routes.tsx";
import { useServices } from "../common/services.ts";
import { useSketchLanguage } from "../common/sketch-language.ts";
import { LazyWorkspace } from "./lazy-workspace.tsx";

const SketchHeading = lazyPart(
  async () => (await import("../sketches/sketch-actions.tsx")).SketchHeading,
);
const SketchActions = lazyPart(
  async () => (await import("../sketches/sketch-actions.tsx")).SketchActions,
);
const SketchList = lazyPart(async () => (await import("../sketches/sketch-list.tsx")).SketchList);
const AbsentSketch = lazyPart(
  async () => (await import("../sketches/sketch-list.tsx")).AbsentSketch,
);
const LabEntry = lazyPart(async () => (await import("../lab/entry.tsx")).LabEntry);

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

/** `name` is the end of a named sketch's id, or empty for the playground's own sketch. */
export function PlaygroundPage({ name }: { name: string }): JSX.Element {
  const { storage } = useServices();
  const id = name ? SKETCH_PREFIX + name : PLAYGROUND_ID;
  const isHere = useComputed(
    () => !name || LANGUAGE_IDS.some((each) => storage.workOn(draftKey(id, each)) !== NO_WORK),
  );
  if (isHere.value) return <OpenSketch id={id} />;
  return (
    <main class="notebook">
      <article class="lesson playground">
        <AbsentSketch id={id} />
      </article>
    </main>
  );
}

function activityFor(id: string): Example {
  const code = LANGUAGE_IDS.map((each) => {
    const { playground, blank } = STARTERS[each];
    return [each, id === PLAYGROUND_ID ? playground : localize(blank)];
  });
  return { type: "example", id, title: "", code: Object.fromEntries(code), inputs: {} };
}

function OpenSketch({ id }: { id: string }): JSX.Element {
  useEffect(() => showPane("code"), []);
  const isNamed = id !== PLAYGROUND_ID;
  const activity = useMemo(() => activityFor(id), [locale.value]);
  const language = useSketchLanguage(activity);
  const reminders = REMINDERS.concat([["ui.remindMaze", STARTERS[language.value].mazeReminders]]);
  return (
    <main class="notebook">
      <article class="lesson playground">
        {isNamed ? (
          <SketchHeading id={id} />
        ) : (
          <>
            <h1>{t("ui.playground")}</h1>
            <p>{t("ui.playgroundText")}</p>
          </>
        )}
        <FeedbackNote id={id} />
        <SketchActions activity={activity} language={language.value} />
        {isNamed && HAS_LAB && <LabEntry id={id} language={language.value} />}
        <SketchList openId={id} />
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
      <LazyWorkspace activity={activity} language={language} />
    </main>
  );
}
