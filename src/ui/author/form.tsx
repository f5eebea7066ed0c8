import { Plus, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { course } from "virtual:course";
import { MOST, type Field } from "../../assignment/assignment.ts";
import type { Fault } from "../../assignment/review.ts";
import { sentenceFor } from "../../checks/wording.ts";
import { LANGUAGES, type LanguageId } from "../../languages/list.ts";
import { STARTERS } from "../../languages/starters.ts";
import { Button, IconButton } from "../common/buttons.tsx";
import { Checkbox } from "../common/fields.tsx";
import { locale, t } from "../common/locale.ts";
import { phrase, say } from "../common/say.tsx";
import { MessageText } from "../common/words.tsx";
import type { Authoring } from "./authoring.ts";
import { CodeField } from "./code-field.tsx";

const EXAMPLE_CALLS = "factorial(0) -> 1\nfactorial(3) -> 6\nfactorial(10)";

export function faultText({ message, cause }: Fault): string {
  return [say(message), cause && sentenceFor(cause, locale.value)].filter(Boolean).join(" ");
}

export function AuthorForm({ authoring }: { authoring: Authoring }): JSX.Element {
  const draft = authoring.draft.value;
  const { language, hints } = draft;
  const { fault, trace } = authoring.review.value ?? {};
  const asksForInput = draft.answers !== "" || !!trace?.questions.length;
  const [lastHint, isHintNew] = [useRef<HTMLTextAreaElement>(null), useRef(false)];
  useLayoutEffect(() => {
    if (isHintNew.current) lastHint.current?.focus();
    isHintNew.current = false;
  }, [hints.length]);

  /** A labelled part of the form, with whatever is wrong with it. */
  const part = (field: Field, control: ComponentChildren): JSX.Element => (
    <div class="form-part">
      <label for={`author-${field}`}>{phrase(`author.${field}`)}</label>
      {field !== "title" && (
        <p class="note">
          <MessageText text={phrase(`author.${field}.note`)} />
        </p>
      )}
      {control}
      {fault?.field === field && (
        <p class="verdict failed">
          <MessageText text={faultText(fault)} />
        </p>
      )}
    </div>
  );
  const textPart = (field: "task" | "examples" | "answers", example = ""): JSX.Element =>
    part(
      field,
      <textarea
        id={`author-${field}`}
        class={field === "task" ? "text-field" : "text-field code"}
        rows={4}
        spellcheck={field === "task"}
        placeholder={example}
        value={draft[field]}
        onInput={({ currentTarget }) => authoring.change({ [field]: currentTarget.value })}
      />,
    );
  const codePart = (field: "starter" | "solution"): JSX.Element =>
    part(
      field,
      <CodeField
        key={language}
        label={phrase(`author.${field}`)}
        language={language}
        example={STARTERS[language].exercise[field]}
        value={draft[field]}
        onChange={(code) => authoring.change({ [field]: code })}
      />,
    );
  function changeHint(at: number, ...texts: string[]): void {
    const changed = [...hints.slice(0, at), ...texts, ...hints.slice(at + 1)];
    authoring.change({ hints: changed }, texts.length > 0 ? "typed" : "whole");
  }

  return (
    <>
      <div class="title-row">
        {part(
          "title",
          <input
            id="author-title"
            class="line-field"
            autocomplete="off"
            maxLength={MOST.title}
            placeholder={phrase("author.title.example")}
            value={draft.title}
            onInput={({ currentTarget }) => authoring.change({ title: currentTarget.value })}
          />,
        )}
        <select
          aria-label={t("ui.sketchLanguage")}
          translate={false}
          value={language}
          onChange={({ currentTarget }) =>
            authoring.change({ language: currentTarget.value as LanguageId })
          }
        >
          {[...new Set([...course.languages, language])].map((each) => (
            <option key={each} value={each}>
              {LANGUAGES[each].name}
            </option>
          ))}
        </select>
      </div>
      {textPart("task", phrase("author.task.example"))}
      {codePart("starter")}
      {codePart("solution")}
      {asksForInput && textPart("answers")}
      {textPart("examples", EXAMPLE_CALLS)}
      <Checkbox
        class="field"
        label={phrase("author.isRecursive")}
        checked={draft.isRecursive}
        onChange={(isRecursive) => authoring.change({ isRecursive })}
      />
      {part(
        "hints",
        <>
          {hints.map((hint, i) => (
            <div key={i} class="bar hint-row">
              <textarea
                ref={i === hints.length - 1 ? lastHint : undefined}
                class="text-field"
                rows={2}
                aria-label={t("ui.hintNumber", { number: i + 1 })}
                value={hint}
                onInput={({ currentTarget }) => changeHint(i, currentTarget.value)}
              />
              <IconButton
                icon={X}
                class="quiet"
                label={phrase("author.removeHint", { number: i + 1 })}
                onClick={() => changeHint(i)}
              />
            </div>
          ))}
          {hints.length < MOST.hints && (
            <Button
              icon={Plus}
              label={phrase("author.addHint")}
              onClick={() => {
                isHintNew.current = true;
                changeHint(hints.length, "");
              }}
            />
          )}
        </>,
      )}
    </>
  );
}
