import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { InterfaceKey } from "../../messages/interface.ts";
import { DropTarget } from "../common/drop-target.tsx";
import { t } from "../common/language.ts";
import { showNotice } from "../common/notice.tsx";
import { MY_WORK, route } from "../common/routes.ts";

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

/** Sends a file that is dropped on any page to where it belongs. */
export function FileDrop(): JSX.Element | null {
  // The class overview keeps every file for itself.
  if (route.value.page === "class") return null;
  return <DropTarget invitationFor={invitationFor} onFiles={deliver} />;
}

function invitationFor(isJson: boolean): InterfaceKey | undefined {
  if (isJson || route.value.page === "work") return "myWork.dropHere";
  return receiver.value && "ui.dropHere";
}

async function deliver(files: File[]): Promise<void> {
  const [file] = files;
  const [{ isHandInFile }, { fileToRestore }] = await Promise.all([
    import("../../workbook/hand-in.ts"),
    import("../my-work/work-file.ts"),
  ]);
  if (route.peek().page === "work" || (file && (await isHandInFile(file)))) {
    if (files.length !== 1) return showNotice(t("myWork.dropOneFile"));
    fileToRestore.value = file;
    location.hash = MY_WORK;
  } else if (!receiver.value) showNotice(t("ui.dropUnwanted"));
  else if (files.length !== 1) showNotice(t("ui.dropOneFile"));
  else receiver.value(file);
}
