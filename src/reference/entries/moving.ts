import type { Group } from "../entry.ts";

export const moving: Group = {
  title: "reference.moving",
  entries: [
    {
      owner: "turtle",
      names: ["forward", "fd"],
      forms: ["(distance: number): void"],
      description: {
        en: "Moves the turtle the way it faces, drawing a line if the pen is down.",
        zh: "让海龟朝前走一段距离，落笔时会画出一条线。",
      },
      example: "forward(100);",
    },
    {
      owner: "turtle",
      names: ["back", "backward", "bk"],
      forms: ["(distance: number): void"],
      description: {
        en: "Moves the turtle backwards without turning it round.",
        zh: "让海龟后退一段距离，朝向不变。",
      },
      example: "back(100);",
    },
    {
      owner: "turtle",
      names: ["left", "lt"],
      forms: ["(angle: number): void"],
      description: {
        en: "Turns the turtle anticlockwise on the spot, by so many degrees.",
        zh: "让海龟原地向左（逆时针）转若干度。",
      },
      example: "forward(100); left(90); forward(100);",
    },
    {
      owner: "turtle",
      names: ["right", "rt"],
      forms: ["(angle: number): void"],
      description: {
        en: "Turns the turtle clockwise on the spot, by so many degrees.",
        zh: "让海龟原地向右（顺时针）转若干度。",
      },
      example: "forward(100); right(90); forward(100);",
    },
    {
      owner: "turtle",
      names: ["goto", "setpos", "setposition"],
      forms: ["(x: number, y: number): void", "(point: Point): void"],
      description: {
        en: "Moves straight to a point, drawing a line if the pen is down.",
        zh: "沿直线走到指定的点，落笔时会画出一条线。",
      },
      example: "goto(120, 80);",
    },
    {
      owner: "turtle",
      names: ["teleport"],
      forms: [
        "(x?: number, y?: number, fill_gap?: boolean | number): void",
        "(point: Point): void",
        "(options: { x?: number; y?: number; fill_gap?: boolean }): void",
      ],
      description: {
        en: "Jumps to a point without drawing, and leaves the pen as it was.",
        zh: "直接跳到指定的点，不画线，也不改变抬笔、落笔的状态。",
      },
      example: "teleport(-100, 50); forward(200);",
    },
    {
      owner: "turtle",
      names: ["setx"],
      forms: ["(x: number): void"],
      description: {
        en: "Moves left or right until the turtle's x is this number.",
        zh: "水平移动，直到海龟的 x 坐标等于这个数。",
      },
      example: "setx(150);",
    },
    {
      owner: "turtle",
      names: ["sety"],
      forms: ["(y: number): void"],
      description: {
        en: "Moves up or down until the turtle's y is this number.",
        zh: "竖直移动，直到海龟的 y 坐标等于这个数。",
      },
      example: "sety(150);",
    },
    {
      owner: "turtle",
      names: ["setheading", "seth"],
      forms: ["(angle: number): void"],
      description: {
        en: "Turns to face a direction: 0 is right, 90 up, 180 left and 270 down.",
        zh: "转到指定的朝向：0 朝右，90 朝上，180 朝左，270 朝下。",
      },
      example: "setheading(45); forward(150);",
    },
    {
      owner: "turtle",
      names: ["home"],
      forms: ["(): void"],
      description: {
        en: "Walks back to the middle and faces right again.",
        zh: "走回正中间，并重新面朝右。",
      },
      example: "goto(120, 0); goto(120, 90); home();",
    },
    {
      owner: "turtle",
      names: ["circle"],
      forms: [
        "(radius: number, extent?: number, steps?: number): void",
        "(radius: number, options: { extent?: number; steps?: number }): void",
      ],
      description: {
        en: "Draws a circle that curves to the left, or only `extent` degrees of it, or a polygon with `steps` sides.",
        zh: "向左绕着画一个圆；给出 `extent` 就只画这么多度的弧，给出 `steps` 就画成这么多条边的多边形。",
      },
      example: "circle(80); circle(80, { steps: 6 });",
    },
    {
      owner: "turtle",
      names: ["speed"],
      forms: ["(speed?: number | string): number"],
      description: {
        en: "Sets how fast the drawing is played back, from 1 (slow) to 10 (fast), or 0 for the fastest.",
        zh: "设置播放时画图的速度：1 最慢，10 很快，0 最快。",
      },
      example: "speed(1); circle(80);",
    },
  ],
};
