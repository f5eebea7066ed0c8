import { expect, test } from "vitest";
import { cssColor } from "../../src/turtle/colors.ts";
import { startTurtle } from "./recording.ts";

test.each([
  ["Red", "#ff0000"],
  ["light blue", "#add8e6"],
  ["Dark Slate Grey", "#2f4f4f"],
  ["#F30", "#ff3300"],
  ["#12ABef", "#12abef"],
  ["gray0", "#000000"],
  ["gray30", "#4d4d4d"],
  ["grey50", "#7f7f7f"],
  ["gray70", "#b3b3b3"],
  ["gray90", "#e5e5e5"],
  ["gray100", "#ffffff"],
])("%s is accepted and drawn as %s", (color, css) => {
  const { tt, logged } = startTurtle();
  tt.pencolor(color);
  tt.fd(1);
  const { pen } = logged("move")[0];
  expect(pen.color).toBe(color.toLowerCase());
  expect(cssColor(pen.color)).toBe(css);
});

test.each(["constructor", "__proto__", "", "gray101", "#12", "#12345g", "rgb(1,2,3)"])(
  "%j is no colour",
  (color) => {
    expect(() => startTurtle().tt.pencolor(color)).toThrow("does not know the colour");
  },
);

test("a wrong fill colour leaves the pen colour alone", () => {
  const { tt } = startTurtle();
  expect(() => tt.color("red", "bleu")).toThrow("bleu");
  expect(tt.color()).toEqual(["black", "black"]);
});
