import { join, resolve, sep } from "node:path";
import { PAGE } from "../publish/layout.ts";
import { findForeignFile, writeFiles } from "../publish/out-folder.ts";
import { assembleSingleFile } from "../publish/single-file.ts";
import { assembleOfflineSite } from "../publish/site.ts";
import { courseFolderFor, describeFileError, noteIfBuiltIn, UsageError } from "./usage.ts";

interface Options {
  out: string;
  singleFile?: boolean;
  solutions: boolean;
}

export async function buildCommand(given: string | undefined, options: Options): Promise<void> {
  const { out, singleFile, solutions: withSolutions } = options;
  const folder = courseFolderFor(given);
  noteIfBuiltIn(given);
  if (!withSolutions && (folder + sep).startsWith(join(resolve(out), sep)))
    throw new UsageError(`${out} holds the course and its solutions. Choose another for --out.`);
  const foreign = findForeignFile(out);
  if (foreign)
    throw new UsageError(`${foreign} is not from a build. Move it, or choose another --out.`);

  const assemble = singleFile ? assembleSingleFile : assembleOfflineSite;
  const files = await assemble({ folder, withSolutions });
  try {
    writeFiles(out, files);
  } catch (error) {
    throw new UsageError(`cannot write to ${out}: ${describeFileError(error)}`);
  }
  const solutions = withSolutions ? "with solutions" : "without solutions";
  console.log(
    singleFile
      ? `Built ${join(out, PAGE)}, ${solutions}. Open it, or copy it to a shared drive.`
      : `Built ${out}, ${solutions}. Copy the folder to any static web host.`,
  );
}
