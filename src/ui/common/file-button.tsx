import { FolderOpen } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";

interface Props {
  label: string;
  class?: string;
  multiple?: boolean;
  /** Given at least one. */
  onFiles(files: File[]): void;
}

export function FileButton({ label, class: name, multiple, onFiles }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  function take(): void {
    const files = [...input.current!.files!];
    // Otherwise the same file could not be chosen again.
    input.current!.value = "";
    if (files.length > 0) onFiles(files);
  }
  return (
    <>
      <button class={name} onClick={() => input.current!.click()}>
        <FolderOpen size={15} aria-hidden />
        {label}
      </button>
      <input ref={input} type="file" multiple={multiple} hidden onChange={take} />
    </>
  );
}
