import type { JSX } from "preact";
import type { Prediction } from "../../course/course.ts";
import { formatCell } from "../../maze/grid.ts";
import { CellField } from "../common/fields.tsx";
import { t } from "../common/locale.ts";
import { CourseHtml } from "../common/words.tsx";
import type { Player } from "../player/player.ts";
import type { Quiz } from "../session/quiz.ts";

const WORDS = {
  cells: {
    click: "ui.clickCell",
    type: "ui.orTypeCell",
    right: "ui.guessRight",
    wrong: "ui.guessWrong",
  },
  squares: {
    click: "ui.clickSquare",
    type: "ui.orTypeSquare",
    right: "ui.squareRight",
    wrong: "ui.squareWrong",
  },
} as const;

interface Props {
  quiz: Quiz;
  prediction: Prediction;
  player: Player;
}

export function QuizPanel({ quiz, prediction, player }: Props): JSX.Element {
  const guess = quiz.guess.value;
  const { board, hasSquares } = player.trace.value;
  const words = WORDS[hasSquares ? "squares" : "cells"];
  const cells = guess && { guess: formatCell(guess), cell: formatCell(quiz.asked.value!.to) };
  return (
    <section class="panel quiz">
      <h2 class="eyebrow">{t("ui.predict")}</h2>
      <CourseHtml as="p" class="question-text" html={prediction.title} />
      <div role="status" aria-label={t("ui.predictResult")}>
        {cells ? (
          <>
            <p class={quiz.isRight.value ? "verdict met" : "verdict failed"}>
              {t(quiz.isRight.value ? words.right : words.wrong, cells)}
            </p>
            <CourseHtml as="p" html={prediction.explanation} />
          </>
        ) : (
          <p class={quiz.isWaiting.value ? "verdict asking" : "verdict"}>
            {t(quiz.isWaiting.value ? words.click : "ui.watchFirst")}
          </p>
        )}
      </div>
      <div class="bar">
        {board && quiz.isWaiting.value && (
          <CellField
            needsEnter
            label={t(words.type)}
            board={board}
            onChange={(cell) => quiz.answer(cell)}
          />
        )}
        {guess && (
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
