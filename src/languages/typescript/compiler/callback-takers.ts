/** Built-ins that the runtime can run on the heap when their callback lives there. */
export const CALLBACK_TAKERS = new Set(
  `decorate forEach map filter some every find findIndex findLast findLastIndex reduce reduceRight
   flatMap`.split(/\s+/),
);
