import { signal, useSignal } from "@preact/signals";
import { Ban, FileDown } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { message, type MessageKey } from "../../messages/message.ts";
import { isHandInFile } from "../../workbook/hand-in.ts";
import { t } from "../common/language.ts";
import { dismissNotice, showNotice } from "../common/notice.tsx";
import { MY_WORK, route } from "../common/routes.ts";
import { fileToRestore } from "../my-work/work-file.ts";

type Receiver = (file: File) => void;

const receiver = signal<Receiver | undefined>(undefined);

/** While the component is mounted, it is handed any dropped file but saved work. */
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
  const isJson = useSignal(false);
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
      isJson.value = event.dataTransfer.items[0]?.type === "application/json";
      if (event.type === "drop") void deliver([...event.dataTransfer.files]);
    }
    const listening = new AbortController();
    for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const)
      addEventListener(type, follow, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);

  // As a popover it lies over open dialogs too.
  useLayoutEffect(() => target.current?.showPopover(), [isDragging.value]);
  if (!isDragging.value) return null;
  const invitation = invitationFor(isJson.value);
  const Icon = invitation ? FileDown : Ban;
  return (
    <div ref={target} popover="manual" class={invitation ? "drop-target" : "drop-target idle"}>
      <p>
        <Icon size={28} aria-hidden />
        {t(invitation ?? "ui.dropNotHere")}
      </p>
    </div>
  );
}

/** Until it is dropped, all that is known of a file is its type. */
function invitationFor(isJson: boolean): MessageKey | undefined {
  if (isJson || route.value.page === "work") return "myWork.dropHere";
  return receiver.value && "ui.dropHere";
}

async function deliver(files: File[]): Promise<void> {
  const [file] = files;
  if (route.peek().page === "work" || (file && (await isHandInFile(file)))) {
    if (files.length !== 1) return showNotice(message("myWork.dropOneFile"));
    fileToRestore.value = file;
    location.hash = MY_WORK;
  } else if (!receiver.value) showNotice(message("ui.dropUnwanted"));
  else if (files.length !== 1) showNotice(message("ui.dropOneFile"));
  else receiver.value(file);
}
