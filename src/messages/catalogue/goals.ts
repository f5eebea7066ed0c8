import type { Catalogue } from "../text.ts";

/** The titles of ready-made goals: the only words that a course's copy of the vocabulary holds. */
export const goalMessages = {
  "goal.sameResult": { en: "The result is the same as the solution's", zh: "结果和参考答案一样" },
  "goal.rightResults": { en: "`{name}` returns the right results", zh: "`{name}` 返回正确的结果" },
  "goal.usesRecursion": { en: "`{name}` uses recursion", zh: "`{name}` 用到了递归" },
  "goal.anyRecursion": { en: "It uses recursion", zh: "用到了递归" },
  "goal.ends": { en: "The digging comes to an end", zh: "挖掘能够结束" },
  "goal.joined": { en: "Every room is dug and joined", zh: "所有房间都挖开并连通" },
  "goal.noLoops": { en: "There are no loops", zh: "没有回路" },
  "goal.doors": { en: "There are just two doors", zh: "正好有两扇门" },
  "goal.pattern": { en: "It is the pattern of this method", zh: "图案正是这种方法挖出的" },
  "goal.order": { en: "It is painted as it is dug", zh: "边挖边涂色" },
  "goal.varied": { en: "A new seed gives a new maze", zh: "换个随机种子，就换个迷宫" },
} satisfies Catalogue;
