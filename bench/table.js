/** The median, 95th percentile and worst of some times, by nearest rank, as columns of a row. */
export function summarise(milliseconds) {
  const sorted = milliseconds.toSorted((a, b) => a - b);
  const at = (share) => formatTime(sorted[Math.ceil(share * sorted.length) - 1]);
  return { Median: at(0.5), "95th percentile": at(0.95), Worst: at(1) };
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length / 2) - 1];
}

export function formatTime(milliseconds) {
  return `${Math.round(milliseconds).toLocaleString("en")} ms`;
}

/** Rows with the same keys, as Markdown that can be pasted into docs/performance.md. */
export function formatTable(rows) {
  const [headings, ...body] = [Object.keys(rows[0]), ...rows.map(Object.values)];
  const widths = headings.map((heading, i) =>
    Math.max(heading.length, ...body.map((cells) => cells[i].length)),
  );
  return [headings, widths.map((width) => "-".repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, i) => cell.padEnd(widths[i])).join(" | ")} |`)
    .join("\n");
}
