/** The picture to save: the winner, the places and the awards, as a PNG. */

import { coloured } from "../app/look.ts";
import { saveFile } from "../app/saving.ts";
import { polar, sparkle } from "../art/kit.tsx";
import { Picture, TokenPicture } from "../art/Picture.tsx";
import type { Result } from "../game/protocol.ts";
import type { Display } from "../table/context.ts";
import { winnersInWords } from "../words/narration.ts";
import type { Honour } from "./honours.tsx";
import type { Placed } from "./places.ts";
import { scoreInWords } from "./Podium.tsx";
import { type Pen, trace } from "./tracing.ts";

const [WIDTH, MIDDLE, MARGIN] = [1200, 600, 80];
const [LIST, ROW, CARD] = [790, 92, 170];
const MOST_HONOURS = 4;
const LIGHTS = ["#ff5fb8", "#3fc1ff", "#f0c75e", "#8f6bff"];
const CROWNS = { disco: "mirror_ball", classic: "trophy", party: "crown" };

interface Story {
  result: Result;
  places: Placed[];
  honours: Honour[];
  caption: string;
}

export function savePoster(display: Display, story: Story): void {
  const canvas = document.createElement("canvas");
  const cardRows = Math.ceil(Math.min(story.honours.length, MOST_HONOURS) / 2);
  canvas.width = WIDTH;
  canvas.height = LIST + ROW * story.places.length + CARD * cardRows + MARGIN + 10;
  const pen = canvas.getContext("2d")!;
  paintLights(pen, display);
  paintStory(pen, display, story);
  canvas.toBlob((picture) => saveFile(`passgo-${display.setting.id.slice(0, 8)}.png`, picture!));
}

function paintLights(pen: Pen, { edition: { look } }: Display): void {
  const { height } = pen.canvas;
  const fill = (style: string | CanvasGradient, path: string) => {
    pen.fillStyle = style;
    pen.fill(new Path2D(path));
  };
  const glow = (colour: string, y: number, reach: number) => {
    const gradient = pen.createRadialGradient(MIDDLE, y, 0, MIDDLE, y, reach);
    gradient.addColorStop(0, colour);
    gradient.addColorStop(1, `${colour.slice(0, 7)}00`);
    return gradient;
  };
  const sheet = `M0 0h${WIDTH}v${height}H0z`;
  fill(look.table, sheet);
  fill(glow(look.board, 400, 1300), sheet);
  for (let ray = 0; ray < 16; ray++) {
    const ends = [0, 11].map((degrees) => polar(MIDDLE, 230, 1500, ray * 22.5 + degrees - 5.5));
    const colour = look.style === "classic" ? "#ffffff1c" : `${LIGHTS[ray % 4]}60`;
    fill(glow(colour, 230, 850), `M${MIDDLE} 230L${ends}z`);
    const x = (ray % 2 ? 70 : 860) + ray * 167 % 270;
    if (look.style !== "classic") fill("#fffc", sparkle(x, 150 + ray * 27, 8 + ray * 7 % 13));
  }
  fill(glow("#ffffff70", 450, 270), sheet);
  pen.strokeStyle = look.accent;
  pen.lineWidth = 5;
  pen.strokeRect(28, 28, WIDTH - 56, height - 56);
}

function paintStory(pen: Pen, display: Display, { result, places, honours, caption }: Story): void {
  const { edition: { look, name }, junior, tokens, words } = display;
  const ink = getComputedStyle(document.body).color;
  const token = (seat: number) => <TokenPicture token={tokens[seat]} />;

  /** Words that would not fit their `room` are written smaller. */
  const writer =
    (align: CanvasTextAlign, x: number, room: number) =>
    (text: string, y: number, size: number, colour = ink, weight = 650) => {
      const font = (size: number) => `${weight} ${size}px Outfit, system-ui, sans-serif`;
      pen.font = font(size);
      pen.font = font(size * Math.min(1, room / pen.measureText(text).width));
      Object.assign(pen, { textAlign: align, textBaseline: "middle", fillStyle: colour });
      pen.fillText(text, x, y);
    };
  function plate(x: number, y: number, width: number, height: number, colour?: string): void {
    pen.fillStyle = colour ??
      (document.documentElement.dataset.shade === "dark" ? "#ffffff1a" : look.space);
    pen.beginPath();
    pen.roundRect(x, y, width, height, 20);
    pen.fill();
  }

  const room = WIDTH - 2 * MARGIN;
  const centred = writer("center", MIDDLE, room);
  centred(words.text(name), 95, 48);
  trace(pen, <Picture name={CROWNS[look.style]} />, MIDDLE, 230, 170);
  const size = Math.min(280, room / result.winners.length);
  result.winners.forEach((seat, place, { length }) =>
    trace(pen, token(seat), MIDDLE + (place - (length - 1) / 2) * size, 465, size)
  );
  centred(winnersInWords(words, result.winners), 665, 88, look.accent, 800);
  centred(caption, 738, 30, ink, 400);

  places.forEach(({ seat, place }, row) => {
    const y = LIST + ROW * row + 40;
    const isLit = place === 1 && !junior;
    const colour = isLit ? coloured(look.accent)["--on-colour"] : ink;
    plate(MARGIN, y - 40, room, 80, isLit ? look.accent : undefined);
    const x = junior ? 140 : 215;
    if (!junior) writer("center", 130, 60)(`${place}`, y + 3, 52, colour, 800);
    trace(pen, token(seat), x, y, 64);
    writer("left", x + 55, 600)(words.names[seat], y + 3, 40, colour);
    writer("right", 1090, 200)(scoreInWords(display, result, seat), y + 3, 40, colour);
  });

  honours.slice(0, MOST_HONOURS).forEach(({ seats, art, title, detail }, card, { length }) => {
    const isAlone = card === length - 1 && card % 2 === 0;
    const x = MARGIN + (isAlone ? 264 : card % 2 * 528);
    const y = LIST + ROW * places.length + CARD * Math.floor(card / 2) + 24;
    plate(x, y, 512, CARD - 16);
    trace(pen, art, x + 80, y + 77, 116);
    const write = writer("left", x + 158, 336);
    write(title, y + 40, 30, look.accent, 800);
    write(words.list(seats.map((seat) => words.names[seat])), y + 80, 30);
    write(detail, y + 118, 25, ink, 400);
  });
}
