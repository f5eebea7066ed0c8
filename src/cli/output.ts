const CHUNK_LENGTH = 1 << 16;

/** A reader such as `head` may stop early, which is no failure of the command's. */
export function ignoreClosedPipes(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

/** Prints no faster than the reader reads, so that a long text is never in memory at once. */
export async function printPieces(pieces: Iterable<string>): Promise<void> {
  let chunk = "";
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    if (!(await write(chunk))) return;
    chunk = "";
  }
  await write(chunk);
}

/** Resolves to whether the reader is still there. */
function write(text: string): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error)));
}
