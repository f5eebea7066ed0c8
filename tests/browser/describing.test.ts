import { expect, test } from "vitest";
import { violationsOn } from "./axe.ts";
import { eventually, useNotebook } from "./notebook.ts";

const open = useNotebook();

const SQUARE =
  'speed(1); pencolor("red");\nfor (let i = 0; i < 4; i++) { forward(200); left(90); }';

/** As the browser hands it to a screen reader. */
async function descriptionOf(page, name) {
  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  await session.detach();
  const picture = nodes.find((node) => node.role?.value === "image" && node.name?.value === name);
  return picture?.description?.value;
}

test("the picture's description follows the timeline and the locale, but not playing", async () => {
  const notebook = await open("#/exercise/spiral", { withClock: true });
  const { page } = notebook;
  const described = (name = "The turtle's drawing") => eventually(() => descriptionOf(page, name));
  await notebook.enter(SQUARE);
  await described().toMatch(/^A closed shape in red with 4 sides.*facing right\.$/);

  await notebook.timeline.press("Home");
  await notebook.timeline.press("Shift+ArrowRight");
  const firstSide = "A straight line in red, 200 long, from x 0, y 0 to x 200, y 0.";
  await described().toContain(firstSide);
  await notebook.button("The picture in words").click();
  await page.getByText(firstSide).waitFor();
  expect(await violationsOn(page)).toEqual([]);

  const step = await notebook.step();
  // On the real clock, a late frame would count as a rest.
  await page.clock.pauseAt(Date.now() + 60_000);
  await notebook.button("Play").click();
  await page.clock.runFor(5000);
  expect(await notebook.step()).toBeGreaterThan(step + 3);
  expect(await page.getByText(firstSide).count()).toBe(1);
  await page.clock.resume();
  await notebook.timeline.press("End");

  await notebook.button("Compare").click();
  await described("The reference's drawing").toMatch(/^A line in teal with 20 straight parts/);
  await described("Differences").toMatch(/^Only in yours: x .*Only in the reference: x /);

  const chinese = await open("#/lab", { locale: "zh-CN" });
  await eventually(() => chinese.page.locator(".description").first().textContent()).toMatch(
    /^棋盘有 \d+ 行.*路径从 \(1, 0\) 通到/,
  );
});

test("with reduced motion, Run shows the finished picture and only Play animates", async () => {
  const notebook = await open("#/playground", { reducedMotion: "reduce" });
  await notebook.enter(SQUARE);
  const [end, finished] = [await notebook.step(), await notebook.picture()];
  await notebook.seek(0);
  await notebook.button("Run").click();
  await notebook.settled();
  expect([await notebook.step(), await notebook.button("Pause").count()]).toEqual([end, 0]);
  expect(await notebook.picture()).toBe(finished);

  // At its own pace the square could be drawn before Pause is pressed.
  await notebook.setSpeed("0.1");
  await notebook.button("Play").click();
  await notebook.button("Pause").click();
  expect(await notebook.step()).toBeLessThan(end);
});
