import { batch, useSignal, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { course } from "virtual:course";
import type { Code, Example } from "../../course/course.ts";
import { LANGUAGES, type LanguageId } from "../../languages/list.ts";
import { LOAD_TOPICS } from "../../languages/reference.ts";
import type { Article, Topic } from "../../reference/article.ts";
import { searchArticles } from "../../reference/search.ts";
import { useLoaded } from "../common/loading.tsx";
import { phrase } from "../common/say.tsx";
import { showPane } from "../common/panes.ts";
import { pageLink } from "../common/routes.tsx";
import { useServices } from "../common/services.ts";
import { useSketchLanguage } from "../common/sketch-language.ts";
import { CardView } from "../help/card-view.tsx";
import { LazyWorkspace } from "./lazy-workspace.tsx";

/** `name` is the entry whose example is in the workspace. */
export function ReferencePage({ name }: { name: string }): JSX.Element {
  const language = useLanguageOnArrival(name);
  const shown = language.value;
  const loaded = useLoaded(async () => ({ shown, topics: await LOAD_TOPICS[shown]() }), shown);
  const topics = loaded?.shown === shown ? loaded.topics : [];
  const articles = topics.flatMap((topic) => topic.articles);
  const asked = articles.find(({ id, prefix, names }) => [id, prefix + names[0]].includes(name));
  const open = asked ?? articles.at(0);
  const example = useMemo(() => open && exampleOf(open.id, { [shown]: open.sketch }), [open]);
  const query = useSignal("");
  const found = open && query.value.trim() ? searchArticles(articles, query.value) : undefined;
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

  const list = (listed: Article[]): JSX.Element[] =>
    listed.map((each) => (
      <ArticleLink key={each.id} article={each} language={shown} isOpen={each === open} />
    ));

  return (
    <main class="notebook handout">
      <article ref={column} class="lesson reference">
        <h1>{phrase("reference.title")}</h1>
        <p>{phrase("reference.intro")}</p>
        <div class="reference-search">
          <input
            type="search"
            aria-label={phrase("reference.search")}
            placeholder={phrase("reference.searchHint")}
            autocapitalize="off"
            spellcheck={false}
            onInput={(event) => event.isComposing || search(event.currentTarget.value)}
            onCompositionEnd={(event) => search(event.currentTarget.value)}
          />
          <LanguageSelect language={language} openId={example?.id} />
        </div>
        <p class="note" role="status">
          {found &&
            phrase(found.length > 0 ? "reference.found" : "reference.nothing", {
              count: found.length,
            })}
        </p>
        {found ? list(found) : <TopicButtons topics={topics} />}
        {!found &&
          topics.map(({ title, articles: listed }) => (
            <section key={title} id={title}>
              <h2>{phrase(title)}</h2>
              {list(listed)}
            </section>
          ))}
      </article>
      <LazyWorkspace activity={example} language={language} />
    </main>
  );
}

/** Each has an id of its own, so that changes to it are kept apart from all other work. */
function exampleOf(id: string, code: Code): Example {
  return { type: "example", id: `#reference/${id}`, title: "", code, inputs: {} };
}

/** Chosen as for any sketch, but only once: going from entry to entry must not change it. */
function useLanguageOnArrival(name: string): Signal<LanguageId> {
  const inEachLanguage = Object.fromEntries(course.languages.map((each) => [each, ""]));
  return useSketchLanguage(useMemo(() => exampleOf(name, inEachLanguage), []));
}

interface SelectProps {
  language: Signal<LanguageId>;
  openId?: string;
}

/** It switches the list and the workspace together, so the workspace's own is hidden. */
function LanguageSelect({ language, openId }: SelectProps): JSX.Element | null {
  const { storage } = useServices();
  if (course.languages.length < 2) return null;

  function switchTo(chosen: LanguageId): void {
    batch(() => {
      storage.changeSetting("sketch-language", chosen);
      if (openId) storage.workbook.noteLanguage(openId, chosen);
      language.value = chosen;
    });
  }

  return (
    <select
      aria-label={phrase("ui.sketchLanguage")}
      translate={false}
      value={language.value}
      onChange={({ currentTarget }) => switchTo(currentTarget.value as LanguageId)}
    >
      {course.languages.map((each) => (
        <option key={each} value={each}>
          {LANGUAGES[each].name}
        </option>
      ))}
    </select>
  );
}

function TopicButtons({ topics }: { topics: Topic[] }): JSX.Element {
  return (
    <nav class="reference-topics" aria-label={phrase("reference.groups")}>
      {topics.map(({ title }) => (
        <button key={title} onClick={() => document.getElementById(title)!.scrollIntoView()}>
          {phrase(title)}
        </button>
      ))}
    </nav>
  );
}

interface LinkProps {
  article: Article;
  language: LanguageId;
  isOpen: boolean;
}

function ArticleLink({ article, language, isOpen }: LinkProps): JSX.Element {
  const aliases = article.names.slice(1);
  return (
    <div class={isOpen ? "activity open" : "activity"}>
      <a
        href={`${pageLink("reference")}/${article.id}`}
        aria-current={isOpen}
        onClick={() => showPane("code")}
      >
        <CardView card={article.card} language={language} />
        {aliases.length > 0 && (
          <span class="note">
            {phrase("reference.aliases")} <code>{aliases.join(", ")}</code>
          </span>
        )}
      </a>
    </div>
  );
}
