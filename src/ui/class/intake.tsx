import { useSignal } from "@preact/signals";
import { FileDown, FolderOpen } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../common/language.ts";

interface Props {
  onFiles(files: File[]): void;
}

export function ChooseFiles(props: Props & { label: string; class?: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  function take(): void {
    props.onFiles([...input.current!.files!]);
    // So that choosing the same file again counts as a change.
    input.current!.value = "";
  }
  return (
    <>
      <button class={props.class} onClick={() => input.current!.click()}>
        <FolderOpen size={15} aria-hidden />
        {props.label}
      </button>
      <input ref={input} type="file" multiple hidden onChange={take} />
    </>
  );
}

/** Takes files that are dropped anywhere on the page. */
export function DropZone({ onFiles }: Props): JSX.Element | null {
  /** The element that the drag last entered; leaving any other is no news. */
  const entered = useSignal<EventTarget | null>(null);
  const target = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    function follow(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "dragenter" || event.type === "dragover") entered.value = event.target;
      else if (event.type === "drop" || event.target === entered.value) entered.value = null;
      if (event.type === "drop") onFiles([...event.dataTransfer.files]);
    }
    const listening = new AbortController();
    for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const)
      addEventListener(type, follow, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  useLayoutEffect(() => target.current?.showPopover(), [!entered.value]);
  if (!entered.value) return null;
  return (
    <div ref={target} popover="manual" class="drop-target">
      <p>
        <FileDown size={28} aria-hidden />
        {t("class.dropHere")}
      </p>
    </div>
  );
}
