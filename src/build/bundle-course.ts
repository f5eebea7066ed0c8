import { build, type Rolldown } from "vite";
import { coursePlugin } from "./course-plugin.ts";
import { COURSE_ID } from "./site-modules.ts";
import { PACKAGE_FOLDER } from "../course/package.ts";

/** A check only names its messages. The app has their words, so the bundler may leave them out. */
const MESSAGES = /[\\/]src[\\/]messages[\\/]/;

export interface CourseSource {
  folder: string;
  withSolutions: boolean;
}

/** A course's lessons and checks as scripts, the entry first. */
export async function bundleCourse(
  { folder, withSolutions }: CourseSource,
  output: Rolldown.OutputOptions,
): Promise<Rolldown.OutputChunk[]> {
  const bundle = (await build({
    configFile: false,
    root: PACKAGE_FOLDER,
    base: "./",
    logLevel: "silent",
    publicDir: false,
    plugins: [coursePlugin(folder, { withSolutions })],
    build: {
      write: false,
      target: "es2022",
      modulePreload: false,
      rolldownOptions: {
        input: { course: COURSE_ID },
        preserveEntrySignatures: "strict",
        treeshake: { moduleSideEffects: (id) => !MESSAGES.test(id) },
        output,
      },
    },
  }).catch(throwCause)) as Rolldown.RolldownOutput;
  return bundle.output.filter((file) => file.type === "chunk");
}

/** The bundler wraps what a plugin throws in a report with a stack, which is no use to a teacher. */
function throwCause(report: Error & { errors?: Error[] }): never {
  throw report.errors?.[0] ?? report;
}
