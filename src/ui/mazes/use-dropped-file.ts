import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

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
