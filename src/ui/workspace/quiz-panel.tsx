import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Prediction } from "../../course/course.ts";
import { formatCell, type Cell } from "../../maze/grid.ts";
import { CellField } from "../common/fields.tsx";
import { t } from "../common/locale.ts";
import { CourseHtml } from "../common/words.tsx";
import type { Player } from "../player/player.ts";
import type { Quiz } from "../session/quiz.ts";

const WORDS = {
  cells: {
    ask: "ui.clickCell",
    type: "ui.orTypeCell",
    right: "ui.guessRight",
    wrong: "ui.guessWrong",
  },
  squares: {
    ask: "ui.clickSquare",
    type: "ui.orTypeSquare",
    right: "ui.squareRight",
    wrong: "ui.squareWrong",
  },
  return: { ask: "ui.typeResult", right: "ui.resultRight", wrong: "ui.resultWrong" },
  print: { ask: "ui.typePrinted", right: "ui.printedRight", wrong: "ui.printedWrong" },
  call: { ask: "ui.typeCall", right: "ui.callRight", wrong: "ui.callWrong" },
} as const;

interface Props {
  quiz: Quiz;
  prediction: Prediction;
  player: Player;
}

export function QuizPanel({ quiz, prediction, player }: Props): JSX.Element {
  const [guess, right, isWaiting] = [
    quiz.guess.value,
    quiz.rightAnswer.value,
    quiz.isWaiting.value,
  ];
  const { board, hasSquares } = player.trace.value;
  const { about } = quiz.question;
  const onBoard = WORDS[hasSquares ? "squares" : "cells"];
  const words = about === "move" ? onBoard : WORDS[about];
  const watching = about === "move" ? "ui.watchFirst" : "ui.watchRun";
  return (
    <section class="panel quiz">
      <h2 class="eyebrow">{t("ui.predict")}</h2>
      <CourseHtml as="p" class="question-text" html={prediction.title} />
      <div role="status" aria-label={t("ui.predictResult")}>
        {guess !== undefined && right !== undefined ? (
          <>
            <p class={quiz.isRight.value ? "verdict met" : "verdict failed"}>
              {t(quiz.isRight.value ? words.right : words.wrong, {
                guess: show(guess),
                answer: show(right),
              })}
            </p>
            <CourseHtml as="p" html={prediction.explanation} />
          </>
        ) : (
          <p class={isWaiting ? "verdict asking" : "verdict"}>
            {t(isWaiting ? words.ask : watching)}
          </p>
        )}
      </div>
      <div class="bar">
        {isWaiting && about !== "move" && <GuessForm onGuess={(text) => quiz.answer(text)} />}
        {isWaiting && about === "move" && board && (
          <CellField
            needsEnter
            label={t(onBoard.type)}
            board={board}
            onChange={(cell) => quiz.answer(cell)}
          />
        )}
        {guess !== undefined && (
          <>
            <button class="primary" onClick={() => player.play(1)}>
              {t("ui.playOn")}
            </button>
            <button onClick={() => quiz.ask()}>{t("ui.askAgain")}</button>
          </>
        )}
      </div>
    </section>
  );
}

function show(answer: Cell | string): string {
  return typeof answer === "string" ? answer : formatCell(answer);
}

function GuessForm({ onGuess }: { onGuess(text: string): void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  function submit(event: Event): void {
    event.preventDefault();
    onGuess(input.current!.value.trim());
  }
  return (
    <form class="bar guess" onSubmit={submit}>
      <input
        ref={input}
        class="line-field"
        aria-label={t("ui.yourGuess")}
        required
        pattern=".*\S.*"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
      />
      <button class="primary">{t("ui.showMe")}</button>
    </form>
  );
}
