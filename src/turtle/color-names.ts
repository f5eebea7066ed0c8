// Tk's colour names, which are those of CSS, four more, and numbered shades.
import cssNames from "color-name";

export type Rgb = readonly number[];

export const PLAIN_NAMES: Record<string, Rgb> = {
  ...cssNames,
  lightgoldenrod: [238, 221, 130],
  lightslateblue: [132, 112, 255],
  navyblue: [0, 0, 128],
  violetred: [208, 32, 144],
};

/** Shade 1, where it is not the plain colour. */
const BRIGHTEST: Record<string, Rgb> = {
  antiquewhite: [255, 239, 219],
  brown: [255, 64, 64],
  burlywood: [255, 211, 155],
  cadetblue: [152, 245, 255],
  chocolate: [255, 127, 36],
  coral: [255, 114, 86],
  darkgoldenrod: [255, 185, 15],
  darkolivegreen: [202, 255, 112],
  darkorange: [255, 127, 0],
  darkorchid: [191, 62, 255],
  darkseagreen: [193, 255, 193],
  darkslategray: [151, 255, 255],
  firebrick: [255, 48, 48],
  goldenrod: [255, 193, 37],
  green: [0, 255, 0],
  hotpink: [255, 110, 180],
  indianred: [255, 106, 106],
  khaki: [255, 246, 143],
  lightblue: [191, 239, 255],
  lightgoldenrod: [255, 236, 139],
  lightpink: [255, 174, 185],
  lightskyblue: [176, 226, 255],
  lightsteelblue: [202, 225, 255],
  maroon: [255, 52, 179],
  mediumorchid: [224, 102, 255],
  mediumpurple: [171, 130, 255],
  olivedrab: [192, 255, 62],
  orchid: [255, 131, 250],
  palegreen: [154, 255, 154],
  paleturquoise: [187, 255, 255],
  palevioletred: [255, 130, 171],
  pink: [255, 181, 197],
  plum: [255, 187, 255],
  purple: [155, 48, 255],
  rosybrown: [255, 193, 193],
  royalblue: [72, 118, 255],
  salmon: [255, 140, 105],
  seagreen: [84, 255, 159],
  sienna: [255, 130, 71],
  skyblue: [135, 206, 255],
  slateblue: [131, 111, 255],
  slategray: [198, 226, 255],
  steelblue: [99, 184, 255],
  tan: [255, 165, 79],
  thistle: [255, 225, 255],
  turquoise: [0, 245, 255],
  violetred: [255, 62, 150],
  wheat: [255, 231, 186],
};

/** Shades 1 to 4, in 31sts of shade 1. */
const SHADES = [31, 29, 25, 17];

/** `name` is in lower case, without spaces. */
export function findNamedColor(name: string): Rgb | undefined {
  if (Object.hasOwn(PLAIN_NAMES, name)) return PLAIN_NAMES[name];
  const percent = /^gr[ae]y(100|[1-9]?\d)$/.exec(name)?.[1];
  if (percent) {
    // Written so that the halves fall as in Tk's table: gray50 is 127 and gray70 is 179.
    const level = Math.floor(Number(percent) * 2.55 + 0.5);
    return [level, level, level];
  }
  const [, plain, shade] = /^([a-z]+)([1-4])$/.exec(name) ?? [];
  if (!Object.hasOwn(PLAIN_NAMES, plain)) return undefined;
  const brightest = BRIGHTEST[plain] ?? PLAIN_NAMES[plain];
  return brightest.map((part) => Math.floor((part * SHADES[Number(shade) - 1]) / 31));
}
