import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { PACKAGE_FOLDER } from "../course/package.ts";
import { courseFolderFor } from "./usage.ts";
import sirv from "sirv";

const HOST = "127.0.0.1";

export async function serveCommand(
  course: string | undefined,
  { port }: { port: number },
): Promise<void> {
  const server = createServer(await listenerFor(course));
  try {
    await once(server.listen(port, HOST), "listening");
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "EADDRINUSE") throw cause;
    // Saved work belongs to an address, so moving to another port by itself would seem to lose it.
    throw new Error(`port ${port} is in use. Stop what uses it, or choose another with --port.`, {
      cause,
    });
  }
  console.log(`Turtle Maze is at http://${HOST}:${(server.address() as AddressInfo).port}/`);
}

async function listenerFor(course: string | undefined): Promise<RequestListener> {
  if (course === undefined) {
    const serveFile = sirv(join(PACKAGE_FOLDER, "dist/site"), { dev: true });
    return (request, response) => {
      // sirv throws on some ranges and misreads others. A server may always send the whole file.
      delete request.headers.range;
      serveFile(request, response);
    };
  }
  const folder = courseFolderFor(course);
  // Loaded here, so that commands that bundle nothing start quickly.
  const { startPreview } = await import("../build/preview.ts");
  return startPreview(folder);
}
