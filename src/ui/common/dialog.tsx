import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./buttons.tsx";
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
  return <Button icon={X} label={t("ui.close")} {...props} />;
}

/** A dialog that fills the window looks like a page, so Back closes it and stays on the lesson. */
export function useBackToClose(close: () => void): void {
  useLayoutEffect(() => {
    const opening = performance.timeOrigin + performance.now();
    const isOurs = (): boolean => history.state?.opening === opening;
    history.pushState({ opening }, "");
    addEventListener("popstate", close);
    return () => {
      removeEventListener("popstate", close);
      if (isOurs()) history.back();
    };
  }, []);
}
