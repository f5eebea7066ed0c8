/** Words and signs that mean nothing to the readers of a language. */
export const FOREIGN = {
  python:
    /TypeScript|JavaScript|\barrays?\b|数组|\b(const|undefined)\b|===|=(>|&gt;)|&&|&amp;&amp;|\.(push|length|includes)\b|Math\./gi,
  typescript: /\b(def|elif|deque|tuples?)\b|元组|\.(append|popleft)\b|\b(len|range)\(/g,
};
