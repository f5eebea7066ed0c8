import { signal, useSignal } from "@preact/signals";
import { Ban, FileDown } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { message } from "../../messages/message.ts";
import { t } from "../common/language.ts";
import { dismissNotice, showNotice } from "../common/notice.tsx";
import { route } from "../common/routes.ts";

type Receiver = (file: File) => void;

const receiver = signal<Receiver | undefined>(undefined);

/** While the component is mounted, it is handed any file that is dropped on the page. */
export function useDroppedFile(receive: Receiver | undefined): void {
  useLayoutEffect(() => {
    receiver.value = receive;
    return () => {
      if (receiver.peek() === receive) receiver.value = undefined;
    };
  }, [receive]);
}

/** Catches every dragged file, before the editor can paste it or the browser can open it. */
export function FileDrop(): JSX.Element | null {
  const isDragging = useSignal(false);
  const target = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    // A drag enters the next element before it leaves the last, so only leaving the latest ends it.
    let entered: EventTarget | null = null;
    function follow(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // The class overview takes many files at once, and listens for itself.
      if (route.peek().page === "class") return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "dragleave") return void (isDragging.value &&= event.target !== entered);
      entered = event.target;
      dismissNotice();
      isDragging.value = event.type !== "drop";
      if (event.type === "drop") deliver(event.dataTransfer.files);
    }
    const listening = new AbortController();
    for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const)
      addEventListener(type, follow, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);

  // As a popover it lies over open dialogs too.
  useLayoutEffect(() => target.current?.showPopover(), [isDragging.value]);
  if (!isDragging.value) return null;
  const Icon = receiver.value ? FileDown : Ban;
  return (
    <div ref={target} popover="manual" class={receiver.value ? "drop-target" : "drop-target idle"}>
      <p>
        <Icon size={28} aria-hidden />
        {t(receiver.value ? "ui.dropHere" : "ui.dropNotHere")}
      </p>
    </div>
  );
}

function deliver(files: FileList): void {
  if (!receiver.value) showNotice(message("ui.dropUnwanted"));
  else if (files.length !== 1) showNotice(message("ui.dropOneFile"));
  else receiver.value(files[0]);
}
