// The app is built once, with the package. Publishing only bundles a course and joins the two.

/** What the app imports its course as. */
export const COURSE_ID = "virtual:course";
/** The variable that holds the course in a single file, where there are no modules. */
export const COURSE_GLOBAL = "turtleMazeCourse";

/** In the package: the app without a course, in chunks and in one piece. */
export const APP_FOLDER = "dist/app";
export const WHOLE_APP_FOLDER = "dist/app-whole";

// In a published folder.
export const PAGE = "index.html";
export const LICENCES = "licenses.txt";
export const OFFLINE_WORKER = "turtle-maze-offline.js";
/** Each name in it has a hash of the content, so a copy of a file is never out of date. */
export const ASSETS = "turtle-maze-files";
