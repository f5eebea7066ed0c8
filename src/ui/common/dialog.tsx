import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "./locale.ts";

interface Props {
  onClose(): void;
  children: ComponentChildren;
}

interface Attributes {
  class: string;
  "aria-label"?: string;
  "aria-labelledby"?: string;
}

/** A modal dialog that is open for as long as it is mounted. */
function Dialog({ onClose, ...rest }: Props & Attributes): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    // Closing, unlike removing, hands the focus back.
    return () => element.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      {...rest}
    />
  );
}

/** For a question or a few sentences. */
export function SmallDialog({ title, onClose, children }: Props & { title: string }): JSX.Element {
  const titleId = useId();
  return (
    <Dialog class="small-dialog" aria-labelledby={titleId} onClose={onClose}>
      <h2 id={titleId}>{title}</h2>
      {children}
    </Dialog>
  );
}

/** Fills most of the window. It starts with a toolbar that has a `CloseButton`. */
export function LargeDialog(props: Props & Attributes): JSX.Element {
  return <Dialog {...props} class={`large-dialog ${props.class}`} />;
}

export function CloseButton(props: { autofocus?: boolean; onClick(): void }): JSX.Element {
  return (
    <button {...props}>
      <X size={15} aria-hidden />
      {t("ui.close")}
    </button>
  );
}
