import { message } from "../messages/message.ts";
import { differenceOf } from "../trace/difference.ts";
import { endsOf } from "./picture/fault.ts";
import type { Run } from "./run.ts";

/** Fails unless two runs have ink in the same places. Order, colour and width do not matter. */
export function checkSamePicture(run: Run, reference: Run): void {
  const { onlyFirst: extra, onlySecond: missing } = differenceOf(run.segments, reference.segments);
  if (run.segments.length === 0 && missing.length > 0) run.fail(message("check.noInk"));
  if (extra.length > 0)
    run.fail(message("check.extraLine", endsOf(extra[0])), { stretches: extra });
  if (missing.length > 0)
    run.fail(message("check.missingLine", endsOf(missing[0])), { stretches: missing });
}
