import type { Group } from "../entry.ts";

export const shapes: Group = {
  title: "reference.shapes",
  entries: [
    {
      owner: "turtle",
      names: ["shapesize", "turtlesize"],
      forms: [
        "(stretch_wid?: number, stretch_len?: number, outline?: number): number[]",
        "(options: { stretch_wid?: number; stretch_len?: number; outline?: number }): void",
      ],
      description: {
        en: "Stretches the turtle's shape across and along its heading, and sets the width of its outline.",
        zh: "把海龟的外形横向和纵向拉伸若干倍，并设置轮廓线的宽度。",
      },
      example: 'shape("circle"); color("blue", "gold"); shapesize(4, 8, 3); stamp();',
    },
    {
      owner: "turtle",
      names: ["tilt"],
      forms: ["(angle: number): void"],
      description: {
        en: "Turns the turtle's shape by an angle, without changing the way that it moves.",
        zh: "把海龟的外形再转一个角度，前进的方向不变。",
      },
      example: "stamp(); tilt(45); forward(100);",
    },
    {
      owner: "turtle",
      names: ["tiltangle", "settiltangle"],
      forms: ["(angle?: number): number"],
      description: {
        en: "Sets the angle between the turtle's shape and the way that it moves.",
        zh: "设置海龟的外形和前进方向之间的夹角。",
      },
      example: "tiltangle(90); forward(100);",
    },
    {
      owner: "turtle",
      names: ["shearfactor"],
      forms: ["(shear?: number): number"],
      description: {
        en: "Slants the turtle's shape, as italics slant a letter.",
        zh: "让海龟的外形像斜体字那样倾斜。",
      },
      example: 'shape("square"); shapesize(5); shearfactor(0.5); stamp();',
    },
    {
      owner: "turtle",
      names: ["shapetransform"],
      forms: ["(t11?: number, t12?: number, t21?: number, t22?: number): number[]"],
      description: {
        en: "Stretches, slants and tilts the turtle's shape at once, by the two rows of a matrix.",
        zh: "用一个矩阵的两行，一次设置海龟外形的拉伸、倾斜和旋转。",
      },
      example: 'shape("square"); shapetransform(4, -1, 0, 2); stamp();',
    },
    {
      owner: "turtle",
      names: ["resizemode"],
      forms: ["(rmode?: string): string"],
      description: {
        en: 'Chooses whether the turtle\'s size follows its pen (`"auto"`), follows `shapesize` (`"user"`) or is fixed (`"noresize"`).',
        zh: '选择海龟的大小是跟随画笔（`"auto"`）、跟随 `shapesize`（`"user"`），还是固定不变（`"noresize"`）。',
      },
      example: 'shape("arrow"); resizemode("auto"); pensize(15); forward(100);',
    },
    {
      owner: "screen",
      names: ["register_shape", "addshape"],
      forms: ["(name: string, shape: Point[] | Shape): void"],
      description: {
        en: "Names a shape of your own, given as the corners of a polygon that faces up, or as a `Shape`.",
        zh: "给自己设计的外形起个名字，外形可以是朝上的多边形的顶点，也可以是一个 `Shape`。",
      },
      example:
        'register_shape("kite", [[0, 40], [-20, 0], [0, -70], [20, 0]]); shape("kite"); stamp();',
    },
    {
      owner: "module",
      names: ["Shape"],
      forms: ["(type_: string, data?: Point[]): Shape"],
      isClass: true,
      description: {
        en: 'Makes a `"polygon"` shape, or a `"compound"` one that gets its parts from `addcomponent(poly, fill, outline)`.',
        zh: '创建 `"polygon"`（多边形）或 `"compound"`（组合）外形，组合外形用 `addcomponent(poly, fill, outline)` 添加各个部分。',
      },
      example:
        'const flag = Shape("compound"); flag.addcomponent([[0, 0], [0, 80], [50, 0]], "red", "blue"); addshape("flag", flag); shape("flag"); stamp();',
    },
    {
      owner: "turtle",
      names: ["begin_poly"],
      forms: ["(): void"],
      description: {
        en: "Starts to note the turtle's places as the corners of a polygon.",
        zh: "开始把海龟经过的位置记为多边形的顶点。",
      },
      example: "begin_poly(); circle(50, 360, 3); end_poly(); print(get_poly());",
    },
    {
      owner: "turtle",
      names: ["end_poly"],
      forms: ["(): void"],
      description: { en: "Stops noting the polygon's corners.", zh: "停止记录多边形的顶点。" },
      example: "begin_poly(); forward(50); end_poly(); forward(50); print(get_poly());",
    },
    {
      owner: "turtle",
      names: ["get_poly"],
      forms: ["(): Point[]"],
      description: {
        en: "Gives the corners noted since `begin_poly`, ready for `register_shape`.",
        zh: "返回从 `begin_poly` 起记下的顶点，可以直接交给 `register_shape`。",
      },
      example: 'begin_poly(); circle(30, 360, 5); addshape("five", get_poly()); shape("five");',
    },
    {
      owner: "turtle",
      names: ["get_shapepoly"],
      forms: ["(): Point[]"],
      description: {
        en: "Gives the corners of the turtle's shape, as it is stretched and tilted now.",
        zh: "返回海龟外形的各个顶点，拉伸和旋转都计算在内。",
      },
      example: 'shape("square"); shapesize(2); print(get_shapepoly());',
    },
  ],
};
