import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sirv from "sirv";
import { PACKAGE_FOLDER } from "../node/files.ts";
import { checkFolder } from "./usage.ts";

const HOST = "127.0.0.1";

export async function serveCommand(
  course: string | undefined,
  { port }: { port: number },
): Promise<void> {
  const site =
    course === undefined ? join(PACKAGE_FOLDER, "dist/site") : await buildSite(checkFolder(course));
  const server = createServer(sirv(site, { dev: true }) as RequestListener);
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

/** Builds the notebook round another course, in a folder that lasts as long as this process. */
async function buildSite(course: string): Promise<string> {
  const [{ build }, { siteConfig }] = await Promise.all([
    import("vite"),
    import("../course/site.ts"),
  ]);
  const outDir = mkdtempSync(join(tmpdir(), "turtle-maze-"));
  process.on("exit", () => rmSync(outDir, { recursive: true }));
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit());
  await build({ ...siteConfig(course, outDir), configFile: false, logLevel: "silent" });
  return outDir;
}
