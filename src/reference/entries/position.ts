import type { Group } from "../entry.ts";

export const position: Group = {
  title: "reference.position",
  entries: [
    {
      owner: "turtle",
      names: ["position", "pos"],
      forms: ["(): Point"],
      description: {
        en: "Gives the turtle's place as `[x, y]`.",
        zh: "返回海龟现在的位置 `[x, y]`。",
      },
      example: "goto(120, 80); print(position());",
    },
    {
      owner: "turtle",
      names: ["xcor"],
      forms: ["(): number"],
      description: {
        en: "Gives the turtle's x, which grows to the right.",
        zh: "返回海龟的 x 坐标，越往右越大。",
      },
      example: "goto(120, 80); print(xcor());",
    },
    {
      owner: "turtle",
      names: ["ycor"],
      forms: ["(): number"],
      description: {
        en: "Gives the turtle's y, which grows upwards.",
        zh: "返回海龟的 y 坐标，越往上越大。",
      },
      example: "goto(120, 80); print(ycor());",
    },
    {
      owner: "turtle",
      names: ["heading"],
      forms: ["(): number"],
      description: {
        en: "Gives the direction that the turtle faces, in degrees anticlockwise from the right.",
        zh: "返回海龟的朝向：从正右方起逆时针转过的度数。",
      },
      example: "left(60); forward(100); print(heading());",
    },
    {
      owner: "turtle",
      names: ["towards"],
      forms: ["(x: number, y: number): number", "(target: Point | Turtle): number"],
      description: {
        en: "Gives the heading that would point the turtle at a point or at another turtle.",
        zh: "返回海龟要对准某个点或另一只海龟所需的朝向。",
      },
      example: "setheading(towards(100, 100)); forward(100);",
    },
    {
      owner: "turtle",
      names: ["distance"],
      forms: ["(x: number, y: number): number", "(target: Point | Turtle): number"],
      description: {
        en: "Gives how far the turtle is from a point or from another turtle.",
        zh: "返回海龟到某个点或另一只海龟的距离。",
      },
      example: "goto(120, 90); print(distance(0, 0));",
    },
    {
      owner: "turtle",
      names: ["degrees"],
      forms: ["(fullcircle?: number): void"],
      description: {
        en: "Measures angles in degrees again, or in units of which `fullcircle` make a whole turn.",
        zh: "把角的单位改回度；给出 `fullcircle` 时，转一整圈就算这么多个单位。",
      },
      example: "degrees(4); left(1); forward(100);",
    },
    {
      owner: "turtle",
      names: ["radians"],
      forms: ["(): void"],
      description: {
        en: "Measures angles in radians, so that a whole turn is 2π.",
        zh: "把角的单位改成弧度，转一整圈是 2π。",
      },
      example: "radians(); left(Math.PI / 2); forward(100);",
    },
  ],
};
