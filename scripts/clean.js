// `build` will not write over a page that it does not know, such as one from an older checkout.
import { rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
