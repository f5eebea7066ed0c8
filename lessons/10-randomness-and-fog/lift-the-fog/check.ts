import {
  allCells,
  defineCheck,
  fogAtEachRoom,
  foggedSquares,
  formatCell,
  GENERATOR_CASES,
  spanningTreeGoals,
  type Cell,
  type Goal,
  type Run,
  type Text,
} from "turtle-maze/check";

function forEveryMaze(title: Text, test: (run: Run) => void): Goal {
  return {
    title,
    async test({ run }) {
      for (const inputs of GENERATOR_CASES) test(await run(inputs));
    },
  };
}

const blockOf = ([r, c]: Cell): Cell[] =>
  allCells({ rows: 3, cols: 3 }).map(([i, j]) => [r + i - 1, c + j - 1]);

function checkCovered(run: Run): void {
  if (!run.hasFog) {
    run.fail(
      {
        en: "There is no fog to lift yet: call `fog()` once, before the digging starts.",
        zh: "还没有迷雾可以驱散：动工之前，先调用一次 `fog()`。",
      },
      { cells: [[1, 1]] },
    );
  }
  const [first] = fogAtEachRoom(run);
  if (first && allCells(run.board).some(first.isFogged)) return;
  run.fail(
    {
      en: "The board is clear when the first room is painted, so the fog comes too late or lifts all at once: call `fog()` just before the digging starts.",
      zh: "给第一个房间涂色时，棋盘上没有迷雾，可见雾来得太晚，或者一下子全散了：要在动工之前调用 `fog()`。",
    },
    { cells: [first?.room ?? [1, 1]] },
  );
}

function explainFogged(run: Run, room: Cell, cells: Cell[]): never {
  const [at, square] = [room, cells[0]].map(formatCell);
  const fail = (words: Text): never => run.fail(words, { cells });
  if (cells.length === 9) {
    fail({
      en: `No fog lifts when the room ${at} is reached: call \`liftFog(r, c)\` right after you paint a room, and \`reveal\` each square there.`,
      zh: `到达房间 ${at} 时，迷雾一点也没散：给房间涂色以后，马上调用 \`liftFog(r, c)\`，在里面用 \`reveal\` 揭开每个方格。`,
    });
  }
  if (cells.length === 4 && cells.every(([r, c]) => r !== room[0] && c !== room[1])) {
    fail({
      en: `${square} is still under fog after the room ${at}: a 3×3 block has four corners too.`,
      zh: `到过房间 ${at} 以后，${square} 还盖着迷雾：3×3 的一块还包括四个角。`,
    });
  }
  if (cells.every(([r, c]) => r > room[0] || c > room[1])) {
    const cure =
      run.language === "python"
        ? { en: "end each `range` at `+ 2`", zh: "`range` 的终点要写到 `+ 2`" }
        : { en: "test with `<=`", zh: "条件要用 `<=`" };
    fail({
      en: `${square} is still under fog after the room ${at}: the loops must include \`r + 1\` and \`c + 1\`, so ${cure.en}.`,
      zh: `到过房间 ${at} 以后，${square} 还盖着迷雾：循环要包括 \`r + 1\` 和 \`c + 1\`，所以${cure.zh}。`,
    });
  }
  return fail({
    en: `${square} is still under fog after the room ${at}: reveal all nine squares, from (r − 1, c − 1) to (r + 1, c + 1).`,
    zh: `到过房间 ${at} 以后，${square} 还盖着迷雾：从 (r − 1, c − 1) 到 (r + 1, c + 1)，九个方格都要揭开。`,
  });
}

/** A room's fog may lift just before it is painted, or at any time until the next room is. */
function checkLifted(run: Run): void {
  const moments = fogAtEachRoom(run);
  const atEnd = new Set(foggedSquares(run).map(formatCell));
  const clear: Cell[] = [];
  for (const [n, { room }] of moments.entries()) {
    const isFogged = moments[n + 1]?.isFogged ?? ((square: Cell) => atEnd.has(formatCell(square)));
    const back = clear.filter(isFogged);
    if (back.length > 0) {
      run.fail(
        {
          en: `The fog has come back over ${formatCell(back[0])}: \`fog()\` covers the whole board, so call it only once, before the digging.`,
          zh: `迷雾又盖住了 ${formatCell(back[0])}：\`fog()\` 会盖住整个棋盘，所以只在动工之前调用一次。`,
        },
        { cells: back },
      );
    }
    const fogged = blockOf(room).filter(isFogged);
    if (fogged.length > 0) explainFogged(run, room, fogged);
    clear.push(...blockOf(room));
  }
}

function checkNothingElse(run: Run): void {
  let unlit = allCells(run.board);
  for (const { room, isFogged } of fogAtEachRoom(run)) {
    unlit = unlit.filter(
      (square) => Math.abs(square[0] - room[0]) > 1 || Math.abs(square[1] - room[1]) > 1,
    );
    const cells = unlit.filter((square) => !isFogged(square));
    if (cells.length === 0) continue;

    const waiting = cells.find(
      ([r, c]) => r % 2 === 1 && c % 2 === 1 && !blockOf([r, c]).some(isFogged),
    );
    run.fail(
      waiting
        ? {
            en: `The fog lifts round the room ${formatCell(waiting)} while it is only waiting: lift it when a room is taken and painted, not when it is added.`,
            zh: `房间 ${formatCell(waiting)} 还在排队，它周围的迷雾就散了：要在取出房间、给它涂色时驱散迷雾，而不是在加入时。`,
          }
        : {
            en: `${formatCell(cells[0])} is revealed too early: the fog lifts only one square each way from a room that has been reached.`,
            zh: `${formatCell(cells[0])} 揭开得太早了：迷雾只从已经到达的房间向四周散开一格。`,
          },
      { cells },
    );
  }
}

export default defineCheck({
  manyRightDrawings: true,
  goals: [
    ...spanningTreeGoals("queue"),
    forEveryMaze({ en: "Fog covers the board at first", zh: "起初迷雾盖住棋盘" }, checkCovered),
    forEveryMaze(
      { en: "It lifts round each room reached", zh: "每到一个房间，周围就散开" },
      checkLifted,
    ),
    forEveryMaze({ en: "It lifts nowhere else", zh: "别处的迷雾不散" }, checkNothingElse),
  ],
});
