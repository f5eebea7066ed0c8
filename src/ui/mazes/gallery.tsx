import { useSignal } from "@preact/signals";
import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { BUNDLED_NAMES, bundledMaze } from "../../maze/bundled.ts";
import type { Roads } from "../../maze/square-facts.ts";
import type { SquareMaze } from "../../maze/squares.ts";
import { BOARD_COLORS } from "../../picture/paint-scenery.ts";
import { packColor } from "../../picture/surface.ts";
import type { OwnMaze } from "../../workbook/own-maze.ts";
import { IconButton } from "../common/buttons.tsx";
import { t } from "../common/locale.ts";
import { useServices } from "../common/services.ts";
import { choiceOfOwnMaze, mazeNameFor } from "../session/maze-choices.ts";

const WALL = packColor(BOARD_COLORS.wall);
const ROAD = packColor(BOARD_COLORS.road);
/** Beyond this many squares, hard edges would skip some of them. */
const MOST_CRISP_SQUARES = 110;

interface Props {
  choice?: string;
  seed: number;
  onChoose(choice: string): void;
}

/** The bundled mazes and the student's own. */
export function Gallery({ choice, seed, onChoose }: Props): JSX.Element {
  const { storage } = useServices();
  const bundled = useMemo(() => BUNDLED_NAMES.map((name) => bundledMaze(name, seed)), [seed]);
  const store = storage.current.mazes;
  const owned = store.all();
  const removed = useSignal<OwnMaze[]>([]);
  const lastRemoved = removed.value.at(-1);
  const undoButton = useRef<HTMLButtonElement>(null);
  // The button that had the focus has gone with its maze.
  useLayoutEffect(() => undoButton.current?.focus(), [lastRemoved]);

  function remove(own: OwnMaze): void {
    storage.change((book) => book.mazes.remove(own.id));
    removed.value = [...removed.value, own];
  }

  function undo(): void {
    storage.change((book) => book.mazes.put(lastRemoved!));
    removed.value = removed.value.slice(0, -1);
  }

  const card = (its: string, maze: SquareMaze): JSX.Element => (
    <button class="maze-card" aria-current={its === choice} onClick={() => onChoose(its)}>
      <Thumbnail maze={maze} />
      <bdi title={mazeNameFor(storage, its)}>{mazeNameFor(storage, its)}</bdi>
      <small>{t("ui.boardSize", { rows: maze.rows, cols: maze.cols })}</small>
    </button>
  );

  return (
    <>
      <div class="maze-gallery">
        <h3 class="eyebrow">
          {t("ui.bundledMazes")} <span class="aside">{t("ui.bundledMazesText", { seed })}</span>
        </h3>
        <ul aria-label={t("ui.bundledMazes")}>
          {BUNDLED_NAMES.map((name, i) => (
            <li key={name}>{card(name, bundled[i])}</li>
          ))}
        </ul>
        <h3 class="eyebrow">{t("ui.ownMazes")}</h3>
        {owned.length === 0 && <p class="note empty">{t("ui.noOwnMazes")}</p>}
        <ul aria-label={t("ui.ownMazes")}>
          {owned.map((own) => (
            <li key={own.id}>
              {card(choiceOfOwnMaze(own), own.maze)}
              <IconButton
                icon={Trash2}
                label={t("ui.removeMaze", { name: own.name })}
                onClick={() => remove(own)}
              />
              {!store.isSaved(own.id) && <p class="unsaved">{t("ui.thisVisitOnly")}</p>}
            </li>
          ))}
        </ul>
      </div>
      {lastRemoved && (
        <div class="banner" role="status">
          <span>{t("ui.mazeRemoved", { name: lastRemoved.name })}</span>
          <button ref={undoButton} onClick={undo}>
            {t("ui.undo")}
          </button>
        </div>
      )}
    </>
  );
}

/** One pixel a square, stretched by the browser. */
function Thumbnail({ maze }: { maze: Roads }): JSX.Element {
  const { rows, cols, road } = maze;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const image = new ImageData(cols, rows);
    const pixels = new Uint32Array(image.data.buffer);
    for (let i = 0; i < road.length; i++) pixels[i] = road[i] ? ROAD : WALL;
    canvas.current!.getContext("2d")!.putImageData(image, 0, 0);
  }, [maze]);
  const imageRendering = Math.max(rows, cols) <= MOST_CRISP_SQUARES ? "pixelated" : "auto";
  return <canvas ref={canvas} width={cols} height={rows} style={{ imageRendering }} aria-hidden />;
}
