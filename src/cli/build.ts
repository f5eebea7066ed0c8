import { existsSync, realpathSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { LICENCES, PAGE } from "../build/layout.ts";
import { findRenamedPages, isForeign, replaceBuild } from "../build/out-folder.ts";
import { assembleOfflineSite, assembleSingleFile } from "../build/site.ts";
import { findExercises } from "../course/files.ts";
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
  if (!withSolutions && holdsSolutions(out, folder))
    throw new UsageError(`${out} holds the course and its solutions. Choose another for --out.`);
  const foreign = (singleFile ? [PAGE] : [PAGE, LICENCES]).find((name) => isForeign(out, name));
  if (foreign)
    throw new UsageError(
      `${join(out, foreign)} is not from a build. Move it, or choose another --out.`,
    );

  const assemble = singleFile ? assembleSingleFile : assembleOfflineSite;
  const files = await assemble({ folder, withSolutions });
  try {
    replaceBuild(out, files);
  } catch (error) {
    const { path = out } = error as NodeJS.ErrnoException;
    throw new UsageError(`cannot write to ${out}: ${describeFileError(error)} (${path})`);
  }
  for (const page of withSolutions ? [] : findRenamedPages(out))
    console.warn(`warning: ${page} is from an earlier build, and may hold solutions.`);
  const solutions = withSolutions ? "with solutions" : "without solutions";
  console.log(
    singleFile
      ? `Built ${join(out, PAGE)}, ${solutions}. Open it, or copy it to a shared drive.`
      : `Built ${out}, ${solutions}. Copy the folder to any static web host.`,
  );
}

/** A web host may follow links, so a path counts both as it is written and as where it leads. */
function holdsSolutions(out: string, course: string): boolean {
  if (!existsSync(out)) return false;
  const spellings = (path: string): string[] =>
    [resolve(path), realpathSync.native(path)].map((each) => join(each, sep));
  const folders = [course, ...findExercises(course).map(([, path]) => path)].flatMap(spellings);
  return spellings(out).some((parent) => folders.some((folder) => folder.startsWith(parent)));
}
