declare module "virtual:runtimes" {
  /** For each language, a script whose value is the function in its runtime/main.ts. */
  const scripts: Record<string, string>;
  export default scripts;
}

declare module "virtual:course" {
  type Loaders<T> = Record<string, () => Promise<{ default: T }>>;

  export const course: import("./course/course.ts").Course;
  /** By locale and folder, such as `en/01-carve`. */
  export const lessonLoaders: Loaders<import("./course/course.ts").Lesson>;
  /** Each lesson's first figure as SVG, or "" if it has none. */
  export const loadCovers: () => Promise<{ default: string[] }>;
  /** By exercise id. */
  export const checkLoaders: Loaders<import("./checks/check.ts").Check>;
}

declare module "virtual:type-libraries" {
  /** The text of each of TypeScript's ES libraries, by file name. */
  const libraries: Record<string, string>;
  export default libraries;
}
