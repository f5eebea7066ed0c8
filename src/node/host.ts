import { constants, createContext, Script } from "node:vm";
import { message } from "../messages/message.ts";
import type { Request } from "../runtime/request.ts";
import { STUCK_AFTER_SECONDS, type Host } from "../runtime/sketch.ts";
import { emptyTrace, type Trace } from "../trace/trace.ts";

const START = new Script("start()");

/** Runs each sketch in a fresh realm. That keeps runs apart, but it is not a sandbox. */
export function createNodeHost(runtimeScript: string): Host {
  const runtime = new Script(runtimeScript);
  return async (request: Request): Promise<Trace> => {
    const realm = createContext(constants.DONT_CONTEXTIFY);
    const { run } = runtime.runInContext(realm);
    Object.assign(realm, { structuredClone, start: () => run(request) });
    try {
      return structuredClone(START.runInContext(realm, { timeout: STUCK_AFTER_SECONDS * 1000 }));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      return emptyTrace("limit", {
        message: message("limit.stuck", { limit: STUCK_AFTER_SECONDS }),
      });
    }
  };
}
