import type { Message } from "../../../messages/message.ts";
import type { Fix } from "../../../trace/trace.ts";

/** Why a sketch does not parse, in better words than the parser's. */
export interface Slip {
  range: [from: number, to: number];
  message: Message;
  fix?: Fix;
}
