import {
  checkAnswers,
  checkDeepens,
  defineCheck,
  isEndless,
  type Answer,
  type Examples,
  type Text,
} from "turtle-maze/check";

const name = "reverseWord";
const WORDS = ["star", "a", "no", "turtle", "banana", "Top spot", "level"];
const GROWING = [1, 4, 16].map((times) => "maze".repeat(times));
/** The sketch need not read this. If it does, its own call is too small to hide the fault. */
const withText = (text: string) => ({ params: { text } });
const inputs = withText("");

const casesOf = (words: string[]): Examples["cases"] =>
  words.map((word) => [[word], [...word].reverse().join("")]);

const NO_BASE: Text = {
  en: 'The calls never stop. They need a base case for the empty word, `""`, and each must hand on a shorter word.',
  zh: '调用停不下来。要给空单词 `""` 写一个终止条件，而且每次传下去的单词都要更短。',
};

function explainEmpty({ call, value, outcome }: Answer): Text | undefined {
  if (outcome === "endless") return NO_BASE;
  if (outcome !== "wrong") return undefined;
  return {
    en: `\`${call}\` should return the empty word, \`""\`, with nothing between the quotes. ${typeof value === "string" ? `Yours returns \`"${value}"\`.` : "The base case must return text, for the waiting call to join its letter to."}`,
    zh: `\`${call}\` 应该返回空单词 \`""\`，引号中间什么也没有。${typeof value === "string" ? `现在返回的是 \`"${value}"\`。` : "终止条件必须返回文字，等着的调用才能把自己的字母接上去。"}`,
  };
}

function explain({ call, args, expected, value, outcome, calls }: Answer): Text | undefined {
  if (outcome === "endless") {
    return {
      en: `\`${call}\` never stops. There is a base case, but the calls do not reach it: each must hand on a shorter word.`,
      zh: `\`${call}\` 停不下来。终止条件是有的，可是调用走不到那里：每次传下去的单词都要更短。`,
    };
  }
  const word = args[0] as string;
  const recursed = calls.recursive.length > 0;
  const withAdvice = (en: string, zh: string): Text => ({
    en: `\`${call}\` should return \`"${expected}"\`, but returns \`"${value}"\`. ${en}`,
    zh: `\`${call}\` 应该返回 \`"${expected}"\`，现在却返回 \`"${value}"\`。${zh}`,
  });
  if (value === word) {
    return recursed
      ? withAdvice(
          "The letters are joined in their old order. The first letter goes at the end, after the smaller call's answer.",
          "字母又按原来的顺序接回去了。第一个字母要放在最后，接在更小的调用的答案后面。",
        )
      : withAdvice(
          "Call `reverseWord` on all but the first letter, and join that letter to its answer.",
          "去掉第一个字母，用剩下的部分调用 `reverseWord`，再把那个字母和它的答案接起来。",
        );
  }
  if (value === word.slice(1) + word[0]) {
    return recursed
      ? withAdvice(
          "The smaller call does not change `rest`: it returns a new word. Join the first letter to what it returns.",
          "更小的调用不会改变 `rest`，而是返回一个新单词。要把第一个字母接在它返回的值后面。",
        )
      : withAdvice(
          "The first letter is in its place, but the rest is not reversed. A call of `reverseWord` can do that.",
          "第一个字母放对了，可是剩下的部分还没有倒过来。调用 `reverseWord` 就能做到。",
        );
  }
  if (recursed && value === (expected as string).slice(1)) {
    return withAdvice(
      "The last letter is lost. A base case need not return a fixed value: if it takes a word of one letter, it must return that word.",
      "最后一个字母丢了。终止条件不一定返回固定的值：如果只有一个字母的单词也算终止条件，就要返回这个单词本身。",
    );
  }
  return undefined;
}

export default defineCheck({
  manyRightDrawings: false,
  goals: [
    {
      title: { en: "The empty word stays empty", zh: "空单词倒过来还是空的" },
      async test(tools) {
        const own = await tools.attempt(inputs);
        if (isEndless(own)) own.fail(NO_BASE);
        if (own.status === "error" && (await tools.attempt(withText("star"))).status === "done") {
          own.fail({
            en: 'It works until it is given the empty word, `""`, which has no first letter. Let the base case catch that too.',
            zh: '一遇到空单词 `""` 就出错了：它没有第一个字母。要让终止条件把它也拦住。',
          });
        }
        await checkAnswers(tools, { name, inputs, cases: casesOf([""]) }, explainEmpty);
      },
    },
    {
      title: { en: "Other words come back reversed", zh: "别的单词都能倒过来" },
      async test(tools) {
        await checkAnswers(
          tools,
          { name, inputs, cases: casesOf([...WORDS, ...GROWING]) },
          explain,
        );
        // And as it is on the student's screen.
        await checkAnswers(tools, { name, cases: casesOf(["star"]) }, explain);
      },
    },
    {
      title: { en: "Recursion does the reversing", zh: "是靠递归倒过来的" },
      async test(tools) {
        const cases = casesOf(GROWING);
        const [few, more, many] = await checkAnswers(tools, { name, inputs, cases });
        few.run.checkRecursion(name);
        checkDeepens(few.run, few.calls, more.calls);
        checkDeepens(few.run, more.calls, many.calls);
      },
    },
  ],
});
