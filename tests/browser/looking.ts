// Ways of reading what the page says about the step that it is at.

export const THREAD = [245, 124, 0];

/** Waits until the picture and the variables have caught up with the timeline. */
export async function caughtUp(notebook) {
  await notebook.settled();
  await notebook.page.locator('.variables[aria-busy="false"]').waitFor({ state: "attached" });
  await notebook.settled();
}

async function textsOf(notebook, locator) {
  await caughtUp(notebook);
  return (await locator.allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());
}

/** The open calls in full, innermost first. */
export const rowsOf = (notebook) => textsOf(notebook, notebook.page.locator(".calls li"));

/** The same, with only each one's label and line. */
export async function callsOf(notebook) {
  await caughtUp(notebook);
  return notebook.page
    .locator(".calls li")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.querySelectorAll("b, small, .folded")].map((part) => part.textContent).join(" "),
      ),
    );
}

export const variablesOf = (notebook, scope) =>
  textsOf(
    notebook,
    notebook.page.getByRole("list", { name: scope, exact: true }).locator(".variable"),
  );

export const litLineOf = async (notebook, kind = "current") =>
  (await textsOf(notebook, notebook.page.locator(`.line-${kind}`)))[0];

export const codeLine = (notebook, text) =>
  notebook.page.locator(".cm-line", { hasText: text }).first();

export function toggleBreakpoint(notebook, line) {
  return notebook.page.locator(".cm-lineNumbers").getByText(`${line}`, { exact: true }).click();
}

/** Plays at top speed, until it stops by itself. */
export async function playOn(notebook, button = "Play") {
  await notebook.setSpeed("16");
  await notebook.button(button).click();
  // Run starts playing only once the sketch has run.
  await notebook.settled();
  await notebook.button("Pause").waitFor({ state: "detached" });
  await caughtUp(notebook);
}

/** The colour of a stage at a point of the page. */
export async function colorAt(notebook, point, stage = notebook.stage) {
  await stage.and(notebook.page.locator('[aria-busy="false"]')).waitFor();
  return stage.locator("canvas").evaluate((canvas, [x, y]) => {
    const { left, top, width } = canvas.getBoundingClientRect();
    const at = [x - left, y - top].map((each) => Math.floor((each * canvas.width) / width));
    return [
      ...canvas
        .getContext("2d")
        .getImageData(...at, 1, 1)
        .data.slice(0, 3),
    ];
  }, point);
}
