import { useSignal } from "@preact/signals";
import { Copy, Download, Pencil, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Example } from "../../course/course.ts";
import { LANGUAGES, type LanguageId } from "../../languages/list.ts";
import { draftKey } from "../../workbook/drafts.ts";
import {
  copySketch,
  freeName,
  readSketch,
  renameSketch,
  sketchFileName,
} from "../../workbook/named-sketches.ts";
import { PLAYGROUND_ID } from "../../workbook/work.ts";
import { Button } from "../common/buttons.tsx";
import { download } from "../common/download.ts";
import { focusOn } from "../common/focus.ts";
import { t } from "../common/locale.ts";
import { phrase } from "../common/say.tsx";
import { useServices } from "../common/services.ts";
import { NameDialog } from "./name-dialog.tsx";
import { sketchLink, titleOf } from "./sketch.ts";

export function SketchHeading({ id }: { id: string }): JSX.Element {
  const { storage } = useServices();
  const heading = useRef<HTMLHeadingElement>(null);
  // The link or the Undo button that led here has gone, and the focus with it.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focusOn(heading.current!);
  }, []);
  return (
    <h1 ref={heading} translate={false}>
      {titleOf(readSketch(storage.current, id))}
    </h1>
  );
}

interface Props {
  activity: Example;
  language: LanguageId;
}

/** The playground's own sketch can be copied and saved too, but is never renamed or deleted. */
export function SketchActions({ activity, language }: Props): JSX.Element {
  const { storage } = useServices();
  const { id } = activity;
  const isNamed = id !== PLAYGROUND_ID;
  const name = isNamed ? titleOf(readSketch(storage.current, id)) : t("ui.playground");
  const asking = useSignal<"rename" | "copy" | undefined>(undefined);
  const close = (): void => void (asking.value = undefined);
  const codeInSight = (): string =>
    storage.workOn(draftKey(id, language)).code ?? activity.code[language]!;

  function save(): void {
    // With a type of text, some browsers would add .txt to the name.
    const file = new Blob([codeInSight()], { type: "application/octet-stream" });
    download(sketchFileName(name, language), file);
  }

  function copy(copyName: string): void {
    const open = { language, code: codeInSight() };
    location.hash = sketchLink(storage.change((book) => copySketch(book, id, copyName, open)));
  }

  return (
    <div class="bar sketch-actions" role="group" aria-label={phrase("sketches.actions")}>
      {isNamed && (
        <Button
          icon={Pencil}
          label={phrase("sketches.rename")}
          onClick={() => (asking.value = "rename")}
        />
      )}
      <Button icon={Copy} label={phrase("sketches.copy")} onClick={() => (asking.value = "copy")} />
      <Button
        icon={Download}
        label={phrase("sketches.save", { extension: LANGUAGES[language].extension })}
        onClick={save}
      />
      {isNamed && (
        <Button
          icon={Trash2}
          label={phrase("sketches.delete")}
          onClick={() => storage.change((book) => book.remove(id))}
        />
      )}
      {asking.value === "rename" && (
        <NameDialog
          title={phrase("sketches.renameTitle")}
          action={phrase("sketches.rename")}
          suggestion={name}
          onName={(typed) => storage.change((book) => renameSketch(book, id, typed))}
          onClose={close}
        />
      )}
      {asking.value === "copy" && (
        <NameDialog
          title={phrase("sketches.copy")}
          action={phrase("sketches.create")}
          suggestion={freeName(storage.workbook, isNamed ? name : phrase("sketches.firstName"))}
          onName={copy}
          onClose={close}
        />
      )}
    </div>
  );
}
