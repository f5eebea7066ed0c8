import type { JSX } from "preact";
import type { InterfaceKey } from "../../messages/interface.ts";
import { DropTarget } from "../common/drop-target.tsx";
import { t } from "../common/locale.ts";
import { showNotice } from "../common/notice.tsx";
import { MY_WORK, route } from "../common/routes.ts";
import { mazeFileReceiver } from "../mazes/use-dropped-file.ts";

/** Sends a file that is dropped on any page to where it belongs. */
export function FileDrop(): JSX.Element | null {
  // The class overview keeps every file for itself.
  if (route.value.page === "class") return null;
  return <DropTarget invitationFor={invitationFor} onFiles={deliver} />;
}

function invitationFor(isJson: boolean): InterfaceKey | undefined {
  if (isJson || route.value.page === "work") return "myWork.dropHere";
  return mazeFileReceiver.value && "ui.dropHere";
}

async function deliver(files: File[]): Promise<void> {
  const [file] = files;
  const [{ isHandInFile }, { fileToRestore }] = await Promise.all([
    import("../../workbook/hand-in.ts"),
    import("../my-work/work-file.ts"),
  ]);
  const isFromElsewhere = route.peek().page !== "work";
  if (!isFromElsewhere || (file && (await isHandInFile(file)))) {
    if (files.length !== 1) return showNotice(t("myWork.dropOneFile"));
    fileToRestore.value = { file, isFromElsewhere };
    location.hash = MY_WORK;
  } else if (!mazeFileReceiver.value) showNotice(t("ui.dropUnwanted"));
  else if (files.length !== 1) showNotice(t("ui.dropOneFile"));
  else mazeFileReceiver.value(file);
}
