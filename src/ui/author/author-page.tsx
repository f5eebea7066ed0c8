import { signal, useSignal } from "@preact/signals";
import { Copy, History, Plus, Send, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { MOST, type Assignment, type AssignmentSet } from "../../assignment/assignment.ts";
import { readSetFile } from "../../assignment/formats.ts";
import {
  importAuthored,
  listAuthored,
  parseAuthored,
  saveAuthored,
} from "../../assignment/stored.ts";
import type { Sandbox } from "../../hosts/browser/sandbox.ts";
import { StudentError } from "../../messages/message.ts";
import { randomId } from "../../workbook/schemas.ts";
import { AUTHORED_PREFIX } from "../../workbook/work.ts";
import type { Records } from "../../workbook/workbook.ts";
import { Button, FileButton, IconButton, Menu } from "../common/buttons.tsx";
import { DropTarget } from "../common/drop-target.tsx";
import { useLoaded } from "../common/loading.tsx";
import { formatTime, t } from "../common/locale.ts";
import { showNotice } from "../common/notice.tsx";
import { authorLink, PageLink } from "../common/routes.tsx";
import { phrase, say } from "../common/say.tsx";
import { useModel, useServices } from "../common/services.ts";
import { useProseLanguage } from "../common/sketch-language.ts";
import type { WorkStorage } from "../common/storage.ts";
import { Authoring } from "./authoring.ts";
import { AuthorForm } from "./form.tsx";
import { GiveDialog } from "./give-dialog.tsx";
import { StudentView } from "./student-view.tsx";

/** The exercise that was last deleted, for Undo. It outlasts the change of address that follows. */
const deleted = signal<{ draft: Assignment; records: Records } | undefined>(undefined);

/** Without a name, it opens the exercise that was last changed. */
export function AuthorPage({ name }: { name: string }): JSX.Element {
  const { storage, loadSandbox } = useServices();
  const sandbox = useLoaded(loadSandbox);
  const id = useMemo(() => (/^[\da-z]{1,40}$/.test(name) ? name : findLatest(storage)), [name]);
  if (!sandbox) return <main class="notice-page">{t("ui.loading")}</main>;
  return <Editing key={id} id={id} sandbox={sandbox} />;
}

function findLatest({ workbook }: WorkStorage): string {
  const savedAt = ({ id }: Assignment): number => workbook.read(AUTHORED_PREFIX + id).savedAt ?? 0;
  return listAuthored(workbook).sort((a, b) => savedAt(b) - savedAt(a))[0]?.id ?? randomId();
}

function Editing({ id, sandbox }: { id: string; sandbox: Sandbox }): JSX.Element {
  const [{ storage }, language] = [useServices(), useProseLanguage()];
  const authoring = useModel(() => new Authoring(id, language, storage, sandbox));
  const [draft, drafts] = [authoring.draft.value, listAuthored(storage.current)];
  const isGiving = useSignal(false);
  const isFull = drafts.length >= MOST.stored;
  const go = (to: string): void => void (location.hash = authorLink(to));

  async function open(files: File[]): Promise<void> {
    try {
      const sets: AssignmentSet[] = await Promise.all(files.map(readSetFile));
      const [kept] = sets.flatMap((set) => storage.change((book) => importAuthored(book, set)));
      if (kept) showNotice(phrase("author.keptOwn", { title: kept.title }));
      else go(sets[0].exercises[0].id);
    } catch (error) {
      if (!(error instanceof StudentError)) throw error;
      showNotice(say(error.detail));
    }
  }

  function copy(): void {
    const title = phrase("author.copyOf", { title: draft.title }).slice(0, MOST.title);
    const twin = { ...draft, id: randomId(), title };
    storage.change((book) => saveAuthored(book, twin, "whole"));
    go(twin.id);
  }

  function remove(): void {
    deleted.value = { draft, records: storage.change((book) => book.remove(authoring.key)) };
    go(findLatest(storage));
  }

  return (
    <main class="author">
      <DropTarget promptFor={() => "author.dropHere"} onFiles={open} />
      <header class="bar">
        <h1>{t("ui.author")}</h1>
        {drafts.some((each) => each.id !== id) && (
          <select
            aria-label={phrase("author.yours")}
            value={id}
            onChange={({ currentTarget }) => go(currentTarget.value)}
          >
            {[...drafts, ...(authoring.isStored.value ? [] : [draft])].map((each) => (
              <option key={each.id} value={each.id}>
                {each.title || phrase("author.untitled")}
              </option>
            ))}
          </select>
        )}
        {authoring.isStored.value && (
          <>
            <Button
              icon={Plus}
              label={phrase("author.new")}
              disabled={isFull}
              onClick={() => go(randomId())}
            />
            <IconButton
              icon={Copy}
              label={phrase("author.copy")}
              disabled={isFull}
              onClick={copy}
            />
            <IconButton icon={Trash2} label={phrase("author.delete")} onClick={remove} />
            <EarlierVersions authoring={authoring} />
          </>
        )}
        <FileButton multiple label={phrase("author.open")} onFiles={open} />
        <span class="spacer" />
        <Readiness authoring={authoring} />
        <Button
          icon={Send}
          class="primary"
          label={phrase("author.give")}
          disabled={!authoring.isStored.value}
          onClick={() => (isGiving.value = true)}
        />
      </header>
      <Deleted onBack={go} />
      <div class="author-form">
        {draft.recorded ? (
          <p class="verdict">{phrase("author.onlyRecorded")}</p>
        ) : (
          <AuthorForm authoring={authoring} />
        )}
        <p class="note">
          {phrase("author.afterwards")} <PageLink page="class" />
        </p>
      </div>
      <StudentView assignment={draft} sandbox={sandbox} />
      {isGiving.value && (
        <GiveDialog {...{ drafts, sandbox }} first={id} onClose={() => (isGiving.value = false)} />
      )}
    </main>
  );
}

function Readiness({ authoring }: { authoring: Authoring }): JSX.Element {
  const { fault, judgedBy } = authoring.review.value ?? {};
  const isBusy = authoring.isReviewing.value;
  const words = fault
    ? phrase("author.notReady", { field: phrase(`author.${fault.field}`) })
    : judgedBy && phrase(`author.ready.${judgedBy}`);
  return (
    <p
      role="status"
      aria-label={phrase("author.readiness")}
      aria-busy={isBusy}
      class={fault ? "readiness" : "readiness passed"}
    >
      {words ?? (isBusy ? t("ui.checking") : "")}
    </p>
  );
}

function Deleted({ onBack }: { onBack(id: string): void }): JSX.Element | null {
  const { storage } = useServices();
  if (!deleted.value) return null;
  const { draft, records } = deleted.value;
  // The next student at this computer must not be able to bring it back.
  storage.workbook.onForget(forgetDeleted);

  function undo(): void {
    storage.change((book) => book.putBack(records));
    forgetDeleted();
    onBack(draft.id);
  }
  return (
    <div class="banner" role="alert">
      <span>{phrase("author.deleted", { title: draft.title || phrase("author.untitled") })}</span>
      <button onClick={undo}>{t("ui.undo")}</button>
    </div>
  );
}

function forgetDeleted(): void {
  deleted.value = undefined;
}

function EarlierVersions({ authoring }: { authoring: Authoring }): JSX.Element | null {
  const { earlier = [] } = useServices().storage.workOn(authoring.key);
  const versions = earlier.flatMap(({ code, savedAt }) => {
    const draft = parseAuthored(code);
    return draft ? { draft, savedAt } : [];
  });
  if (versions.length === 0) return null;
  return (
    <Menu class="icon" label={t("ui.earlierVersions")} content={<History size={16} aria-hidden />}>
      <p class="note">{t("ui.earlierVersionsText")}</p>
      {versions.map(({ draft, savedAt }, i) => (
        <button
          key={i}
          onClick={() => authoring.change({ recorded: undefined, ...draft }, "whole")}
        >
          <span>{formatTime(savedAt)}</span>
          <small>{draft.title}</small>
        </button>
      ))}
    </Menu>
  );
}
