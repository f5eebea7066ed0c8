import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./buttons.tsx";
import { t } from "./locale.ts";
import { MessageText } from "./words.tsx";

const notice = signal<string | undefined>(undefined);

/** Says why something was not done. It floats over the page until the next click or Escape. */
export function showNotice(words: string): void {
  notice.value = words;
}

export function dismissNotice(): void {
  notice.value = undefined;
}

addEventListener("hashchange", dismissNotice);

export function Notice(): JSX.Element | null {
  const element = useRef<HTMLDivElement>(null);
  const words = notice.value;
  useLayoutEffect(() => void element.current?.togglePopover(true), [words]);
  if (!words) return null;
  return (
    <div
      ref={element}
      popover="auto"
      class="floating-notice"
      role="alert"
      onToggle={({ newState }) => newState === "closed" && dismissNotice()}
    >
      <p>
        <MessageText text={words} />
      </p>
      <IconButton icon={X} label={t("ui.close")} class="quiet" onClick={dismissNotice} />
    </div>
  );
}
