import { Base64 } from "js-base64";

/** An interpreter's files by name, gzipped. */
export type PackedFiles = Record<string, Blob>;

/**
 * Fetches the files that the published page lists for a language, or reads them from the page of a
 * single file. Rejects if the course leaves the language out, or the network fails.
 */
export async function fetchInterpreter(
  language: string,
  onProgress: (share: number) => void,
): Promise<PackedFiles> {
  const tags = [...document.querySelectorAll<HTMLScriptElement>(`[data-interpreter=${language}]`)];
  if (tags.length === 0) throw new Error(`This site has no interpreter for ${language}.`);
  const total = tags.reduce((sum, { dataset }) => sum + Number(dataset.bytes), 0);
  let arrived = 0;

  async function read({ src, text, dataset }: HTMLScriptElement): Promise<Blob> {
    if (!src) return new Blob([Base64.toUint8Array(text) as BlobPart]);
    const response = await fetch(src);
    const counting = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        onProgress(Math.min(1, (arrived += chunk.length) / total));
        controller.enqueue(chunk);
      },
    });
    const blob = await new Response(response.body?.pipeThrough(counting)).blob();
    // A school's filter, or a host that has lost the file, answers with a page of its own.
    if (blob.size !== Number(dataset.bytes)) throw new Error(`${src} did not arrive whole.`);
    return blob;
  }

  const files = await Promise.all(tags.map(async (tag) => [tag.dataset.name, await read(tag)]));
  return Object.fromEntries(files);
}
