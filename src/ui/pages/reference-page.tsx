import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Example } from "../../course/course.ts";
import { cardOf, exampleCodeOf } from "../../reference/card.ts";
import { fullName, type Entry } from "../../reference/entry.ts";
import { ENTRIES, GROUPS } from "../../reference/groups.ts";
import { searchEntries } from "../../reference/search.ts";
import { t } from "../common/locale.ts";
import { showPane } from "../common/panes.ts";
import { pageLink } from "../common/routes.tsx";
import { useSketchLanguage } from "../common/sketch-language.ts";
import { CardView } from "../help/card-view.tsx";
import { LazyWorkspace } from "./lazy-workspace.tsx";

/** `name` is the entry whose example is in the workspace. */
export function ReferencePage({ name }: { name: string }): JSX.Element {
  const asked = ENTRIES.find((entry) => fullName(entry) === name);
  const open = asked ?? ENTRIES[0];
  const example = useMemo(() => exampleOf(open), [open]);
  const language = useSketchLanguage(example);
  const query = useSignal("");
  const found = query.value.trim() ? searchEntries(query.value) : undefined;
  const column = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!asked) return;
    const show = (): void =>
      column.current?.querySelector(".open")?.scrollIntoView({ block: "nearest" });
    show();
    // The fonts make the entries above it taller.
    void document.fonts.ready.then(show);
  }, [asked]);

  function search(text: string): void {
    query.value = text;
    column.current!.scrollTop = 0;
  }

  const list = (entries: Entry[]): JSX.Element[] =>
    entries.map((entry) => (
      <EntryLink key={fullName(entry)} entry={entry} isOpen={entry === open} />
    ));

  return (
    <main class="notebook handout">
      <article ref={column} class="lesson reference">
        <h1>{t("reference.title")}</h1>
        <p>{t("reference.intro")}</p>
        <div class="reference-search">
          <input
            type="search"
            aria-label={t("reference.search")}
            placeholder={t("reference.searchHint")}
            autocapitalize="off"
            spellcheck={false}
            onInput={(event) => event.isComposing || search(event.currentTarget.value)}
            onCompositionEnd={(event) => search(event.currentTarget.value)}
          />
        </div>
        <p class="note" role="status">
          {found &&
            t(found.length > 0 ? "reference.found" : "reference.nothing", { count: found.length })}
        </p>
        {found ? list(found) : <Topics />}
        {!found &&
          GROUPS.map(({ title, entries }) => (
            <section key={title} id={title}>
              <h2>{t(title)}</h2>
              {list(entries)}
            </section>
          ))}
      </article>
      <LazyWorkspace activity={example} language={language} />
    </main>
  );
}

/** Each has an id of its own, so that changes to it are kept apart from all other work. */
function exampleOf(entry: Entry): Example {
  const code = exampleCodeOf(entry);
  return {
    type: "example",
    id: `#reference/${fullName(entry)}`,
    title: "",
    code: { typescript: code },
    inputs: {},
  };
}

function Topics(): JSX.Element {
  return (
    <nav class="reference-topics" aria-label={t("reference.groups")}>
      {GROUPS.map(({ title }) => (
        <button key={title} onClick={() => document.getElementById(title)!.scrollIntoView()}>
          {t(title)}
        </button>
      ))}
    </nav>
  );
}

function EntryLink({ entry, isOpen }: { entry: Entry; isOpen: boolean }): JSX.Element {
  const aliases = entry.names.slice(1);
  return (
    <div class={isOpen ? "activity open" : "activity"}>
      <a
        href={`${pageLink("reference")}/${fullName(entry)}`}
        aria-current={isOpen}
        onClick={() => showPane("code")}
      >
        <CardView card={cardOf(entry)} />
        {aliases.length > 0 && (
          <span class="note">
            {t("reference.aliases")} <code>{aliases.join(", ")}</code>
          </span>
        )}
      </a>
    </div>
  );
}
