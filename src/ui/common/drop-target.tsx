import { signal, useSignal } from "@preact/signals";
import { FileDown } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { InterfaceKey } from "../../messages/interface.ts";
import { t } from "./locale.ts";
import { dismissNotice } from "./notice.tsx";

interface Props {
  /** Until a file is dropped, all that is known of it is its type. */
  promptFor(isJson: boolean): InterfaceKey;
  onFiles(files: File[]): void;
}

/** Catches every dragged file, before the editor can paste it or the browser can open it. */
export function DropTarget({ promptFor, onFiles }: Props): JSX.Element | null {
  const isDragging = useSignal(false);
  const isJson = useSignal(false);
  const target = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    // A drag enters the next element before it leaves the last, so only leaving the latest ends it.
    let entered: EventTarget | null = null;
    function follow(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "dragleave") {
        if (event.target === entered) isDragging.value = false;
        return;
      }
      entered = event.target;
      dismissNotice();
      isDragging.value = event.type !== "drop";
      isJson.value = event.dataTransfer.items[0]?.type === "application/json";
      if (event.type === "drop") onFiles([...event.dataTransfer.files]);
    }
    const listening = new AbortController();
    for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const)
      addEventListener(type, follow, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);

  // As a popover it lies over open dialogs too.
  useLayoutEffect(() => target.current?.showPopover(), [isDragging.value]);
  if (!isDragging.value) return null;
  return (
    <div ref={target} popover="manual" class="drop-target">
      <p>
        <FileDown size={28} aria-hidden />
        {t(promptFor(isJson.value))}
      </p>
    </div>
  );
}

type Receiver = (file: File) => void;

/** Undefined while nothing on the page reads a maze. */
export const mazeFileReceiver = signal<Receiver | undefined>(undefined);

/** While the component is mounted, it is handed any dropped file but saved work. */
export function useDroppedFile(receive: Receiver | undefined): void {
  useLayoutEffect(() => {
    mazeFileReceiver.value = receive;
    return () => {
      if (mazeFileReceiver.peek() === receive) mazeFileReceiver.value = undefined;
    };
  }, [receive]);
}
