import { expect, test } from "vitest";
import { inlineHtml, lex, toHtml } from "../../src/prose/markdown.ts";

const htmlOf = (markdown) => toHtml(lex(markdown)).trim();

test.each([
  "0~4，0~9",
  "about ~5 or 6~ steps",
  "2*3*4",
  "r*cols + (c+1)*size",
  "r<rows and c>0",
  "r <rows and c> 0",
  "当r<rows且c>0时",
  "a<b and c>0",
  "i<p or q>0",
  "i<n and x = 1 and j>0",
  "Array<number> and Map<string, Set<object>>",
  "Press <Enter>",
])("%s comes out as typed", (text) => {
  const escaped = text.replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  expect(inlineHtml(text)).toBe(escaped);
  expect(htmlOf(`${text} <b>x</b>`)).toBe(`<p>${escaped} <b>x</b></p>`);
});

test.each([
  ["**注意：**先", "<strong>注意：</strong>先"],
  ["这叫**“回溯”**。再*（小心）*走", "这叫<strong>“回溯”</strong>。再<em>（小心）</em>走"],
  ["~~错了。~~再来 ~~0~9~~", "<del>错了。</del>再来 <del>0~9</del>"],
  ["**D**epth, the *n*th", "<strong>D</strong>epth, the <em>n</em>th"],
  ["**x<5** and **y>3**", "<strong>x&lt;5</strong> and <strong>y&gt;3</strong>"],
  ["a<b `c<d>` \\<e>", 'a&lt;b <code class="unbroken">c&lt;d&gt;</code> &lt;e&gt;'],
  ["见 https://a.example，然后", '见 <a href="https://a.example">https://a.example</a>，然后'],
  ["<https://a.example>", '<a href="https://a.example">https://a.example</a>'],
  ["[r<n](<my file.png>)", '<a href="my%20file.png">r&lt;n</a>'],
])("%s is marked up", (markdown, html) => {
  expect(htmlOf(markdown)).toBe(`<p>${html}</p>`);
});

test.each([
  "<details open>\n<summary>Why?</summary>\n</details>",
  "<p>x<sup>2</sup>, <KBD>Tab</KBD>,<br>and<img src='a.png' alt=\"a > b\"></p>",
  '<div><video controls src="https://a.example/a.mp4"></video><font color=red>red</div>',
  '<svg viewBox="0 0 2 2">\n<circle r="1"/>\n</svg>',
  "<ul><li>one<li>two</ul>",
  "<script>if (a<b) c();</script>",
  "<!-- a<b -->",
])("real HTML stays: %s", (html) => {
  expect(htmlOf(html)).toBe(html);
});

test("HTML stays within a paragraph and across paragraphs, and a formula inside it is text", () => {
  expect(htmlOf("x<sub>i</sub><br>y <span>z\n\nw</span>")).toBe(
    "<p>x<sub>i</sub><br>y <span>z</p>\n<p>w</span></p>",
  );
  expect(htmlOf("<details><summary>Is r<rows?</summary></details>")).toBe(
    "<details><summary>Is r&lt;rows?</summary></details>",
  );
});
