import { expect, test } from "vitest";
import { cssColor } from "../../src/turtle/colors.ts";
import { findInk, startTurtle } from "./recording.ts";

test.each([
  ["Red", "#ff0000"],
  ["light blue", "#add8e6"],
  ["Dark Slate Grey", "#2f4f4f"],
  ["#F30", "#ff3300"],
  ["#12ABef", "#12abef"],
  ["#fff000888", "#ff0088"],
  ["#12345678abcd", "#1256ab"],
  ["navy blue", "#000080"],
  ["LightGoldenrod", "#eedd82"],
  ["violet red", "#d02090"],
  ["light slate blue", "#8470ff"],
  ["DarkOrange2", "#ee7600"],
  ["green1", "#00ff00"],
  ["snow3", "#cdc9c9"],
  ["SkyBlue4", "#4a708b"],
  ["VioletRed3", "#cd3278"],
  ["purple3", "#7d26cd"],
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

test.each([
  "constructor",
  "__proto__",
  "constructor1",
  "red5",
  "gray101",
  "#12",
  "#12345g",
  "rgb(1,2,3)",
])("%j is no colour", (color) => {
  expect(() => startTurtle().tt.pencolor(color)).toThrow("does not know the colour");
});

test("a wrong fill colour leaves the pen colour alone", () => {
  const { tt } = startTurtle();
  expect(() => tt.color("red", "bleu")).toThrow("bleu");
  expect(tt.color()).toEqual(["black", "black"]);
});

test("an empty colour leaves no ink, but a background needs a colour", () => {
  const { tt, log, logged } = startTurtle();
  function drawCorner() {
    tt.begin_fill();
    tt.goto(10, 0);
    tt.goto(10, 10);
    tt.end_fill();
  }
  tt.color("red", "");
  drawCorner();
  expect(tt.color()).toEqual(["red", ""]);
  tt.color("", "blue");
  drawCorner();
  tt.dot();
  tt.write("hi");
  const { segments, fills, dots } = findInk(log);
  expect(segments.map((segment) => segment[4])).toEqual(["red", "red"]);
  expect(fills.map(({ color }) => color)).toEqual(["blue"]);
  expect([dots, logged("write"), tt.isdown()]).toEqual([[], [], true]);
  expect(cssColor("")).toBe("transparent");
  expect(() => tt.bgcolor("")).toThrow("does not know the colour");
});
