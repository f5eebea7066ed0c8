// p5 ships types only for the whole library.
declare module "p5/core" {
  const core: unknown;
  export default core;
}

declare module "p5/*" {
  export default function addModule(p5: unknown): void;
}
