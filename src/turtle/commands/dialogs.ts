import { checkNumber, isGiven, wrongArgument, type Arguments } from "../arguments.ts";
import type { World } from "../world.ts";
import type { ScreenCommand } from "./command.ts";

export const dialogCommands: ScreenCommand[] = [
  { names: ["textinput"], parameters: ["title", "prompt"], required: 2, run: ask },
  {
    names: ["numinput"],
    parameters: ["title", "prompt", "default", "minval", "maxval"],
    required: 2,
    keywords: true,
    run(world, name, args) {
      const fallback = isGiven(args, 2) ? checkNumber(name, args[2]) : null;
      const least = isGiven(args, 3) ? checkNumber(name, args[3]) : -Infinity;
      const most = isGiven(args, 4) ? checkNumber(name, args[4]) : Infinity;
      // A Chinese keyboard may type full-width digits.
      const answer = ask(world, name, args).normalize("NFKC").trim();
      if (answer === "") return fallback;
      // Python would ask again. Here answers are remembered, so the student edits this one.
      const number = Number(answer);
      if (!Number.isFinite(number)) throw wrongArgument("turtle.answerNumber", name, answer);
      if (number < least) throw wrongArgument("turtle.answerLow", name, number, { least });
      if (number > most) throw wrongArgument("turtle.answerHigh", name, number, { most });
      return number;
    },
  },
];

/** There is no dialog to put a title on, so it only stands in for an empty prompt. */
function ask(world: World, name: string, [title, prompt]: Arguments): string {
  const question = prompt === "" ? title : prompt;
  if (typeof question !== "string") throw wrongArgument("turtle.text", name, question);
  return world.ask(question);
}
