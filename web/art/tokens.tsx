/** The grown-ups' tokens. Each has its own silhouette and wears the player's colour. */
import {
  BLUE,
  CREAM,
  dots,
  type Drawings,
  Flat,
  GLOSS,
  GOLD,
  Line,
  oval,
  OWN,
  polar,
  rect,
  SHADE,
  Shape,
  Shine,
  star,
  TAN,
  Tube,
  WHITE,
} from "./kit.tsx";

export const TOKENS: Drawings = {
  hat: () => (
    <>
      <Shape d="M3 45c6-4 9-14 12-22Q20 11 32 11t17 12c3 8 6 18 12 22z" fill={GOLD} />
      <Shape
        d="M2 45c9-1 13-11 17-18q5-10 13-10t13 10c4 7 8 17 17 18q-2 8-10 7-20-6-40 0-8 1-10-7z"
        fill={OWN}
        shade="M38 18q4 2 7 9c4 7 8 17 17 18q-2 8-10 7-20-6-40 0l-8-3q20-8 39-5 1-15-5-26z"
      />
      <Shape d="M31 33l-4 10h5l2-6 2 6h5l-4-10z" fill={WHITE} w={1.6} />
      <Shape d={oval(34, 28, 7.5)} fill={BLUE} w={2} />
      <Flat d={star(34, 28.3, 5.5)} fill={WHITE} />
      <Shine d="M16 41q4-4 7-12" />
    </>
  ),
  boot: () => (
    <>
      <Shape
        d="M10 6h27c0 9-4 15-2 21 2 6 8 8 15 9q8 1 8 10H33L11 38c-2-6 3-9 2-14S10 14 10 6z"
        fill={OWN}
        shade="M31 6h6c0 9-4 15-2 21 2 6 8 8 15 9q8 1 8 10h-6q0-5-7-6C23 35 30 24 31 6z"
      />
      <Shape d="M11 37c13 0 14 8 24 8h23l1 16H32c0-7-2-11-6-12v12H10z" fill={CREAM}>
        <Flat d="M10.5 50H26v5.5H10.3zM29 51h29.4l.3 5H31.5z" fill={GOLD} />
      </Shape>
      <Shape d={rect(8, 3, 31, 7, 2.5)} fill={WHITE} />
      <Shape d={star(23.5, 21, 7)} fill={GOLD} w={1.6} />
      <Shine d="M17 31l-1 2M38 37l6 2" />
    </>
  ),
  record: () => (
    <>
      <Shape d={oval(32, 32, 28)} fill={OWN}>
        <Flat d="M32 32L7 19A28 28 0 0 1 19 7zM32 32l25 13a28 28 0 0 1-12 12z" fill={GLOSS} />
        <Flat d="M32 32L45 7a28 28 0 0 1 12 12zM32 32L19 57A28 28 0 0 1 7 45z" fill={SHADE} />
        <Line d={oval(32, 32, 23) + oval(32, 32, 19) + oval(32, 32, 15)} ink="#1d1b3a70" w={1} />
      </Shape>
      <Shape d={oval(32, 32, 10)} fill={CREAM}>
        <Flat d="M22 32a10 10 0 0 0 20 0z" fill={GOLD} />
      </Shape>
      <Flat d={oval(32, 32, 2.5)} />
    </>
  ),
  money_bag: () => (
    <>
      <Shape
        d="M25 19L18 7q4-4 9-1 5-5 10 0 5-3 9 1l-7 12z"
        fill={OWN}
        shade="M34 19l3-13q5-3 9 1l-7 12z"
      />
      <Shape
        d="M25 20C14 27 7 37 7 47q0 13 15 13h20q15 0 15-13c0-10-7-20-18-27z"
        fill={OWN}
        shade="M36 20c18 20 22 38-27 34q3 6 13 6h20q15 0 15-13c0-10-7-20-18-27z"
      />
      <Shape d={rect(21, 16.5, 22, 6, 3)} fill={GOLD} />
      <Shape d={oval(32, 41, 12)} fill={CREAM} w={2} />
      <Line d="M36 37c-2-3-8-2-8 1 0 4 8 2 8 6 0 3-6 4-8.5 1M32 32.5v17" w={2.2} />
      <Shine d="M13 43q1-7 6-12" />
    </>
  ),
  telephone: () => (
    <>
      <Line d="M25 18v8M39 18v8" w={5} />
      <Shape
        d="M23 24h18q4 0 6 4l9 20v6q0 4-4 4H12q-4 0-4-4v-6l9-20q2-4 6-4z"
        fill={OWN}
        shade="M40 24q5 0 7 4l9 20v6q0 4-4 4H12q-4 0-4-4v-2h42z"
      />
      <Shape
        d="M3 22C2 11 16 7 32 7s30 4 29 15q0 3-3 3H48q-3 0-3-3v-4q-13-3-26 0v4q0 3-3 3H6q-3 0-3-3z"
        fill={OWN}
        shade="M3 21h16v4H3zM45 21h16v4H45z"
      />
      <Shape d={oval(32, 41, 12.5)} fill={WHITE} w={2.2} />
      <Flat
        d={[60, 15, 330, 285, 240, 195, 150].map((a) => oval(...polar(32, 41, 8, a), 1.9)).join("")}
      />
      <Shape d={oval(32, 41, 3.4)} fill={GOLD} w={1.5} />
      <Shine d="M10 16q5-4 14-4.5" />
    </>
  ),
  guitar: () => (
    <>
      <g transform="translate(24 39)rotate(43)scale(1.04)">
        <g transform="rotate(36)">
          <Shape
            d={star(0, 0, 22, 0.58)}
            fill={OWN}
            shade={`M0 0L${[
              polar(0, 0, 22, 72),
              polar(0, 0, 12.8, 108),
              polar(0, 0, 22, 144),
              0,
              12.8,
              polar(0, 0, 22, 216),
            ]}z`}
          />
        </g>
        <Shape d={rect(-3.5, -34, 7, 29)} fill={CREAM} w={2.2} />
        <Line d="M-3-26h6M-3-20h6M-3-14h6" w={1.2} />
        <Shape d="M-5.5-33v-9l11-3 1 12-6.5 2z" fill={OWN} w={2.2} />
        <Flat d={dots(1.1, 0, -40, 0, -36)} fill={WHITE} />
        <Shape d={rect(-6, -3, 12, 5, 1.5)} fill={WHITE} w={1.8} />
        <Line d="M-4 6.5h8" w={2.6} />
        <Shine d="M-10-12l1 7" />
      </g>
    </>
  ),
  boat: () => (
    <>
      <Tube d="M30 6v40" fill={TAN} w={1} />
      <Shape
        d="M32 5c13 7 22 20 23 34H32z"
        fill={OWN}
        shade="M32 5c13 7 22 20 23 34h-8Q46 19 32 5z"
      />
      <Shape d="M27 13v26H8q7-16 19-26z" fill={WHITE} shade="M27 13v26h-5z" />
      <Shape
        d="M3 44h58Q57 56 47 59H17Q7 56 3 44z"
        fill={OWN}
        shade="M9 54h46q-3 4-8 5H17q-5-1-8-5z"
      />
      <Shape d={dots(2.3, 21, 50.5, 32, 50.5, 43, 50.5)} fill={WHITE} w={1.5} />
      <Shine d="M37 18v13" />
    </>
  ),
  teapot: () => (
    <>
      <Tube d="M49 28c14-6 14 19-1 19" fill={OWN} w={3.4} />
      <Shape d="M16 49C4 47 9 31 2.5 23H10c3 4 2 11 8 11z" fill={OWN} />
      <Shape d={oval(33, 11, 4)} fill={GOLD} />
      <Shape d="M21 23c2-12 22-12 24 0z" fill={OWN} />
      <Shape d={rect(21, 52, 24, 6, 2)} fill={GOLD} />
      <Shape
        d="M21 23h24c11 9 11 24-1 31H22c-12-7-12-22-1-31z"
        fill={OWN}
        shade="M41 23h4c11 9 11 24-1 31H22l-5-4c23 5 34-10 24-27z"
      />
      <Flat d={dots(3, 33, 34, 37, 37, 35.5, 41.5, 30.5, 41.5, 29, 37)} fill={WHITE} />
      <Shape d={oval(33, 38.2, 2.2)} fill={GOLD} w={1.2} />
      <Shine d="M19 38q0-5 3.5-9" />
    </>
  ),
};
