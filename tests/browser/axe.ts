import axe from "axe-core";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** What axe finds wrong with the page as it stands, in the light theme and then the dark. */
export async function violationsOn(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const found = [];
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(
      // The only frame is the sandbox, which shows nothing.
      (runOnly) => window.axe.run({ runOnly, iframes: false, resultTypes: ["violations"] }),
      WCAG_22_AA,
    );
    for (const { id, nodes } of violations)
      for (const { target, failureSummary } of nodes)
        found.push(`${colorScheme}: ${id} at ${target}: ${failureSummary}`);
  }
  await page.emulateMedia({ colorScheme: null });
  return found;
}
