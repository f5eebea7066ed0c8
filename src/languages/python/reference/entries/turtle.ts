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
  {
    title: "reference.marking",
    entries: [
      {
        owner: "turtle",
        names: ["fill"],
        forms: ["()"],
        description: {
          en: "After `with`, starts a block whose outline is coloured in when the block ends.",
          zh: "写在 `with` 后面：代码块结束时，给其中走出的图形填色。",
        },
        example: "with fill():\n    circle(80)",
      },
    ],
  },
  {
    title: "reference.screen",
    entries: [
      {
        owner: "screen",
        names: ["no_animation"],
        forms: ["()"],
        description: {
          en: "After `with`, starts a block whose drawing is shown all at once.",
          zh: "写在 `with` 后面：代码块里画的内容会一次显示出来。",
        },
        example: "with no_animation():\n    circle(80)",
      },
    ],
  },
  {
    title: "reference.shapes",
    entries: [
      {
        owner: "Shape",
        names: ["addcomponent"],
        forms: ["(poly, fill, outline=None)"],
        description: {
          en: 'Adds a polygon with its own colours to a `"compound"` shape.',
          zh: '给 `"compound"`（组合）外形添加一个多边形，它有自己的颜色。',
        },
        example:
          'flag = Shape("compound")\nflag.addcomponent([(0, 0), (0, 80), (50, 0)], "red")\naddshape("flag", flag)\nshape("flag")\nstamp()',
      },
      {
        owner: "turtle",
        names: ["poly"],
        forms: ["()"],
        description: {
          en: "After `with`, starts a block in which the turtle's places are noted for `get_poly`.",
          zh: "写在 `with` 后面：把海龟在代码块里经过的位置记下来，供 `get_poly` 使用。",
        },
        example: "with poly():\n    circle(50, 360, 3)\nprint(get_poly())",
      },
    ],
  },
  {
    title: "reference.moreTurtle",
    entries: [
      {
        owner: "module",
        names: ["RawTurtle", "RawPen"],
        forms: ["(canvas)"],
        type: "Turtle",
        description: {
          en: "Does the same as `Turtle`, since there is only one screen.",
          zh: "作用和 `Turtle` 相同，因为这里只有一个屏幕。",
        },
        example: "RawTurtle(Screen()).circle(80)",
      },
      {
        owner: "module",
        names: ["TurtleScreen"],
        forms: [],
        description: {
          en: "The class of the screen that `Screen` gives.",
          zh: "`Screen` 返回的屏幕对象所属的类。",
        },
        example: "screen = Screen()\nprint(isinstance(screen, TurtleScreen))",
      },
      {
        owner: "module",
        names: ["Terminator"],
        forms: [],
        description: {
          en: "The error for a closed window, which is never raised here.",
          zh: "窗口被关闭时抛出的异常，在这里不会发生。",
        },
        example: "try:\n    circle(80)\nexcept Terminator:\n    pass",
      },
    ],
  },
];
