const LOOK_EVERY_MILLISECONDS = 30;
const UNFINISHED = '.loading, :is(.stage, [role="status"])[aria-busy="true"]';

/** Resolves when the page shows its words and its picture, which other downloads must not delay. */
export function afterFirstPicture(): Promise<void> {
  return new Promise((resolve) => {
    const timer = setInterval(() => {
      if (document.querySelector(UNFINISHED)) return;
      clearInterval(timer);
      resolve();
    }, LOOK_EVERY_MILLISECONDS);
  });
}
