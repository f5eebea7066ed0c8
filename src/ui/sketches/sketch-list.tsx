import { effect, signal, useSignal, type ReadonlySignal } from "@preact/signals";
import { Plus, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { LANGUAGES } from "../../languages/list.ts";
import {
  createSketch,
  freeName,
  listSketches,
  Trash,
  type NamedSketch,
} from "../../workbook/named-sketches.ts";
import { PLAYGROUND_ID } from "../../workbook/work.ts";
import { Button, FileButton } from "../common/buttons.tsx";
import { focusOn } from "../common/focus.ts";
import { t } from "../common/locale.ts";
import { PageLink, pageLink } from "../common/routes.tsx";
import { phrase } from "../common/say.tsx";
import { useServices } from "../common/services.ts";
import type { WorkStorage } from "../common/storage.ts";
import { NameDialog } from "./name-dialog.tsx";
import { openSketchFiles } from "./open-files.ts";
import { sketchLink, titleOf } from "./sketch.ts";

interface Deleted {
  sketches: ReadonlySignal<NamedSketch[]>;
  bringBack(id: string): void;
}

let deleted: Deleted | undefined;

/** It watches for the rest of the visit, so that Undo outlasts a look at another page. */
function watchDeleted(storage: WorkStorage): Deleted {
  const trash = new Trash(storage.workbook);
  const sketches = signal<NamedSketch[]>([]);
  effect(() => {
    void storage.current;
    sketches.value = trash.look();
  });
  return { sketches, bringBack: (id) => storage.change(() => trash.putBack(id)) };
}

function useDeleted(): Deleted {
  const { storage } = useServices();
  return (deleted ??= watchDeleted(storage));
}

export function SketchList({ openId }: { openId: string }): JSX.Element {
  const { storage } = useServices();
  const { sketches: allGone, bringBack } = useDeleted();
  const sketches = listSketches(storage.current);
  const gone = allGone.value.filter(({ id }) => id !== openId);
  const isNaming = useSignal(false);
  const titleId = useId();
  const section = useRef<HTMLElement>(null);
  // A long list scrolls, and the open sketch should be in sight in it.
  useLayoutEffect(() => {
    const link = section.current!.querySelector<HTMLElement>("[aria-current]");
    const list = link?.closest("ul");
    if (link && list) list.scrollTop = link.offsetTop - (list.clientHeight - link.offsetHeight) / 2;
  }, []);

  function create(name: string): void {
    location.hash = sketchLink(storage.change((book) => createSketch(book, name)));
  }

  function row(id: string, link: string, name: string): JSX.Element {
    const language = storage.workbook.findLanguage(id);
    return (
      <li key={id}>
        <a href={link} aria-current={id === openId ? "page" : undefined}>
          <bdi translate={id === PLAYGROUND_ID}>{name}</bdi>
        </a>
        {language && <small translate={false}>{LANGUAGES[language].name}</small>}
      </li>
    );
  }

  return (
    <section ref={section} class="sketch-list" aria-labelledby={titleId}>
      <h2 id={titleId} class="eyebrow">
        {phrase("sketches.title")}
      </h2>
      {sketches.length + gone.length === 0 && openId === PLAYGROUND_ID ? (
        <p class="note">{phrase("sketches.none")}</p>
      ) : (
        <ul>
          {row(PLAYGROUND_ID, pageLink("playground"), t("ui.playground"))}
          {sketches.map((sketch) => row(sketch.id, sketchLink(sketch.id), titleOf(sketch)))}
          {gone.map((sketch) => (
            <li key={`gone ${sketch.id}`}>
              <del translate={false}>{titleOf(sketch)}</del>
              <button
                class="quiet"
                aria-label={phrase("sketches.bringBackNamed", { name: titleOf(sketch) })}
                onClick={() => {
                  bringBack(sketch.id);
                  location.hash = sketchLink(sketch.id);
                }}
              >
                {phrase("sketches.bringBack")}
              </button>
            </li>
          ))}
        </ul>
      )}
      <div class="bar">
        <Button
          icon={Plus}
          label={phrase("sketches.new")}
          onClick={() => (isNaming.value = true)}
        />
        <FileButton
          label={phrase("sketches.open")}
          multiple
          onFiles={(files) => void openSketchFiles(storage, files)}
        />
      </div>
      {isNaming.value && (
        <NameDialog
          title={phrase("sketches.new")}
          action={phrase("sketches.create")}
          suggestion={freeName(storage.workbook, phrase("sketches.firstName"))}
          onName={create}
          onClose={() => (isNaming.value = false)}
        />
      )}
    </section>
  );
}

/** Stands in for a sketch that this tab or another has deleted, or that was never in this browser. */
export function AbsentSketch({ id }: { id: string }): JSX.Element {
  const { sketches, bringBack } = useDeleted();
  const sketch = sketches.value.find((each) => each.id === id);
  const heading = useRef<HTMLHeadingElement>(null);
  // Not on Undo, which a space typed into the vanished editor would press.
  useLayoutEffect(() => focusOn(heading.current!), []);
  return (
    <>
      <h1 ref={heading}>
        {sketch
          ? phrase("sketches.deletedTitle", { name: titleOf(sketch) })
          : phrase("sketches.missingTitle")}
      </h1>
      <p>{phrase(sketch ? "sketches.deletedText" : "sketches.missingText")}</p>
      {sketch ? (
        <Button icon={Undo2} label={t("ui.undo")} class="primary" onClick={() => bringBack(id)} />
      ) : (
        <PageLink page="work" class="button" />
      )}
      <SketchList openId={id} />
    </>
  );
}
