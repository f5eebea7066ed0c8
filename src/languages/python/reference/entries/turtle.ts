import type { Group } from "../entry.ts";

/** What only Python's turtle has. These join the shared groups of the same titles. */
export const turtleGroups: Group[] = [
  {
    title: "reference.position",
    entries: [
      {
        owner: "module",
        names: ["Vec2D"],
        forms: ["(x, y)"],
        type: "Vec2D",
        description: {
          en: "Makes a point like the one that `position` gives, which can be added, subtracted and scaled.",
          zh: "创建一个向量，和 `position` 返回的一样，可以相加、相减或乘以一个数。",
        },
        example: "goto(Vec2D(40, 30) * 3)",
      },
      {
        owner: "Vec2D",
        names: ["rotate"],
        forms: ["(angle)"],
        type: "Vec2D",
        description: {
          en: "Gives the point turned anticlockwise about (0, 0), by so many degrees.",
          zh: "返回绕 (0, 0) 逆时针旋转若干度之后的向量。",
        },
        example: "goto(Vec2D(150, 0).rotate(30))",
      },
    ],
  },
];
