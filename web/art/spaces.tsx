/** The pictures on the board's corners, card spaces, taxes, stations and utilities. */
import {
  BLUE,
  BROWN,
  CREAM,
  dots,
  type Drawings,
  Flat,
  GOLD,
  Line,
  ORANGE,
  oval,
  PINK,
  PURPLE,
  rect,
  RED,
  SHADE,
  Shape,
  Shine,
  SILVER,
  SKY,
  SLATE,
  sparkle,
  star,
  TAN,
  Tube,
  WHITE,
} from "./kit.tsx";

const QUESTION = "M19 21c0-16 27-16 27-1 0 9-14 9-14 18";

export const SPACES: Drawings = {
  go: () => (
    <>
      <Shape
        d="M3 32L28 8v13h33l-6 11 6 11H28v13z"
        fill={RED}
        shade="M3 32l21 14v-9h34l3 6H28v13z"
      />
      <Shine d="M13 29l10-10M31 26h17" />
    </>
  ),
  jail: () => (
    <>
      <Shape d={rect(4, 5, 56, 54, 6)} fill={TAN} shade="M4 52h56q0 7-6 7H10q-6 0-6-7z" />
      <Line
        d="M4 18h8M4 31h8M4 44h8M52 18h8M52 31h8M52 44h8M22 5v8M42 5v8M22 52v7M42 52v7"
        ink={BROWN}
        w={1.6}
      />
      <Shape d={rect(11, 12, 42, 38, 4)} fill="#c9efff">
        <Flat d="M11 43q6-7 13-1 7-8 15-1 8-4 14 2v7H11z" fill={WHITE} />
      </Shape>
      <Shape
        d={[18.5, 29.7, 41].map((x) => rect(x, 12, 4.6, 38)).join("")}
        fill="#8f96c4"
        w={1.8}
      />
      <Shape d={rect(7, 48, 50, 6, 2.5)} fill={CREAM} w={2.2} />
      <path d={rect(4, 5, 56, 54, 6)} />
    </>
  ),
  go_to_jail: () => (
    <>
      <Shape
        d="M11 26C-3 17 6 11 29 3c23 8 32 14 18 23z"
        fill={BLUE}
        shade="M44 9c13 6 14 10 3 17h-8q12-8 5-17z"
      />
      <Shape d="M11 32h36l3 5q-21 13-42 0z" fill={SLATE} />
      <Shape d="M11 25h36v7H11z" fill={WHITE} w={2.2} />
      <Flat d="M14 25h5v3.5h-5zM19 28.5h5V32h-5zM24 25h5v3.5h-5zM29 28.5h5V32h-5zM34 25h5v3.5h-5zM39 28.5h5V32h-5z" />
      <Shape d={star(29, 15.5, 7.5)} fill={GOLD} w={1.6} />
      <Shine d="M11 16l7-4M16 37l6 1.5" />
      <Tube d={oval(57, 45, 3)} fill={RED} w={1} />
      <Shape d="M22 44h17v3h4v-4a9.5 9.5 0 1 1-6.5 10L22 51z" fill={GOLD} />
      <Flat d={oval(46, 52, 3.5)} fill={SHADE} />
      <Line d="M16 48l-6-1M17 54l-5 3" ink={ORANGE} w={2.5} />
    </>
  ),
  free_parking: () => (
    <>
      <Shape d={rect(9, 46, 12, 13, 4) + rect(43, 46, 12, 13, 4)} fill={SLATE} />
      <Shape d={dots(3.5, 7, 26, 57, 26)} fill={RED} w={2.2} />
      <Shape
        d="M11 29l4-15q2-7 9-7h16q7 0 9 7l4 15q6 3 6 10v9H5v-9q0-7 6-10z"
        fill={RED}
        shade="M48 29h5q6 3 6 10v9H5v-4h48q2-10-5-15z"
      />
      <Shape d="M17 28l3-12q1-3 4-3h16q3 0 4 3l3 12z" fill={SKY} w={2.2} />
      <Shine d="M25 23l5-6M32 23l2-2" />
      <Shape d={dots(5, 16, 38, 48, 38)} fill={CREAM} w={2.2} />
      <Flat d={dots(2, 17, 38, 47, 38)} />
      <Line d="M25 38q7 7 14 0" w={2.4} />
      <Shape d={rect(3, 46, 58, 6.5, 3.2)} fill={SILVER} />
    </>
  ),
  chance: () => (
    <>
      <Tube d={QUESTION} fill={ORANGE} w={11} />
      <Shape d={oval(32, 55, 6.5)} fill={ORANGE} shade="M36 50a6.5 6.5 0 0 1-9 9q11 0 9-9z" />
      <Line d="M49 21c-1 9-13 10-14 18" ink={SHADE} w={4} />
      <Shine d="M17.5 18q2-8 11-10" />
    </>
  ),
  chest: () => (
    <>
      <Shape
        d="M5 31v-6q0-15 14-15h26q14 0 14 15v27q0 4-4 4H9q-4 0-4-4z"
        fill={BROWN}
        shade="M5 31h54v6H5zM5 51h54v3l-3 2H8l-3-2z"
      >
        <Line d="M7 21h50M6 44h52" ink="#1d1b3a60" w={1.4} />
      </Shape>
      <Shape
        d="M12 56V23q0-10 4-13h7q-4 3-4 13v33zM52 56V23q0-10-4-13h-7q4 3 4 13v33z"
        fill={GOLD}
        w={2}
      />
      <Shape d={rect(3, 28, 58, 6, 2)} fill={GOLD} w={2.2} />
      <Shape d="M25 26h14v11q0 6-7 7-7-1-7-7z" fill={CREAM} w={2.2} />
      <Flat d={oval(32, 33, 2.5) + "M31 34h2l1 6h-4z"} />
      <Shine d="M26 15.5h9" />
    </>
  ),
  tax: () => (
    <>
      <Shape d="M9 4h37v54l-6-4-6 4-6.5-4-6.5 4-6-4-6 4z" fill={WHITE} shade="M41 4h5v54l-5-4z" />
      <Shape d={dots(3.3, 20, 14, 33, 25)} fill={WHITE} w={2.6} />
      <Line d="M34 11L19 28" ink={RED} w={3.2} />
      <Line d="M16 37h17M16 44h11" ink={SLATE} w={2.5} />
      {[52, 45, 38].map((y) => (
        <g key={y}>
          <Shape d={`M34 ${y - 1}v5c0 7 26 7 26 0v-5z`} fill={ORANGE} w={2.2} />
          <Shape d={oval(47, y - 1, 13, 5)} fill={GOLD} w={2.2} />
        </g>
      ))}
      <Shine d="M41 36.5l5-1" />
    </>
  ),
  diamond: () => (
    <>
      <Shape d="M16 11h32l13 16-29 31L3 27z" fill={SKY}>
        <Flat d="M16 11l4 16 12-16 12 16H3z" fill="#dff6ff" />
        <Flat d="M48 11l13 16-29 31 12-31z" fill="#46b0f0" />
        <Line d="M3 27h58M16 11l4 16 12 31 12-31 4-16M20 27l12-16 12 16" w={1.6} />
      </Shape>
      <Shine d="M13 31l7 8" />
      <Flat d={sparkle(55, 50, 6) + sparkle(7, 8, 5)} fill={GOLD} />
    </>
  ),
  train: () => (
    <>
      <Shape d="M20 9c-3-6 5-9 7-5 6-3 9 5 3 6z" fill={WHITE} w={1.8} />
      <Shape d="M13 28l-3-14h13l-3 14z" fill={SLATE} />
      <Shape d="M27 27c0-10 8-10 8 0z" fill={GOLD} w={2.2} />
      <Shape d="M40 26H13c-9 0-9 20 0 20h27z" fill={SLATE} shade="M7 40h33v6H11z">
        <Line d="M19 27v18M30 27v18" ink={GOLD} w={2.5} />
      </Shape>
      <Shape d="M39 15h19v31H39z" fill={RED} shade="M54 15h4v31h-4z" />
      <Shape d={rect(36, 10, 25, 6, 2.5)} fill={SLATE} />
      <Shape d={rect(43.5, 21, 10, 10, 2)} fill={SKY} w={2} />
      <Shape d="M9 44h51v5H13v6H2.5z" fill={RED} />
      <Shape d={dots(6, 19, 53, 32, 53) + oval(49, 49, 10)} fill={SILVER} />
      <Line d="M49 39v20M40 44l18 10M40 54l18-10" w={1.4} />
      <Shape d={dots(1.5, 19, 53, 32, 53) + oval(49, 49, 3)} fill={GOLD} w={1.6} />
      <Shine d="M11 34q1-3 3-3.5" />
    </>
  ),
  bulb: () => (
    <>
      <Shape d="M24 46h16v9q-3 6-8 6t-8-6z" fill={SILVER} shade="M35 46h5v9l-5 5z" />
      <Line d="M24 53h16" />
      <Shape
        d="M23 46c0-8-9-10-9-22 0-24 36-24 36 0 0 12-9 14-9 22z"
        fill={GOLD}
        shade="M42 9q8 5 8 15c0 12-9 14-9 22h-5c0-12 13-16 6-37z"
      />
      <Line d="M29 46l-3-18 6 4 6-4-3 18" w={1.8} />
      <Shine d="M20 22q1-8 8-10" />
      <Line d="M3 24h5M56 24h5M7 7l4 4M57 7l-4 4M8 41l4-3M56 41l-4-3" ink={ORANGE} w={3} />
    </>
  ),
  tap: () => (
    <>
      <Shape d="M22 9h8v12h-8z" fill={SILVER} />
      <Shape d={rect(12, 3, 28, 8, 4)} fill={RED} />
      <Shape
        d="M8 20h9q1-5 9-5t9 5h5q17 0 17 18H42q0-4-4-4h-4q-8 6-16 0H8z"
        fill={SILVER}
        shade="M8 30h32q7 0 7 8h-5q0-4-4-4h-4q-8 6-16 0H8z"
      />
      <Shape d={rect(3, 15, 7, 24, 2) + rect(39.5, 36, 20, 6, 2)} fill={SILVER} />
      <Shape d="M49.5 45c14 12 4 16.5 0 16.5S35.5 57 49.5 45z" fill="#3fb0f8" w={2.2} />
      <Shine d="M15 24.5h24M46.5 55v1M17 6.8h6" />
    </>
  ),
  microphone: () => (
    <g transform="rotate(35 32 32)">
      <Shape d="M24 27h16l-3 35q-5 4-10 0z" fill={PURPLE} shade="M35 27h5l-3 35-4 2z" />
      <Shape d={oval(32, 14, 14)} fill={SILVER} shade="M40 3a14 14 0 0 1-16 23Q45 23 40 3z">
        <Line
          d="M19 10L36 27M23 4l19 19M30 1l15 15M45 10L28 27M41 4L22 23M34 1L19 16"
          ink={SLATE}
          w={1.1}
        />
      </Shape>
      <Shape d={rect(21, 24, 22, 7, 2.5)} fill={GOLD} />
      <Shape d={rect(29.5, 37, 5, 9, 2.5)} fill={WHITE} w={1.6} />
      <Shine d="M23 12q1-4 5-6" />
    </g>
  ),
  piano: () => (
    <>
      <Shape d="M9 50h6l-1 11h-4zM49 50h6l-1 11h-4z" fill={GOLD} w={2.2} />
      <Shape d="M6 33V19C6-1 33-1 36 13c2 9 22 3 22 20z" fill={RED} shade="M6 27h51l1 6H6z" />
      <Shape d={rect(3, 32, 58, 21, 3)} fill={WHITE} shade="M3 49h58l-2 4H5z" />
      <Line d="M12.5 33v20M22.5 33v20M32 33v20M41.5 33v20M51.5 33v20" w={1.5} />
      <Flat d={[10, 20, 39, 49].map((x) => rect(x, 32, 5, 12, 1)).join("")} />
      <Shine d="M12 20q0-9 8-10" />
    </>
  ),
  tambourine: () => (
    <>
      <g transform="rotate(-22 32 32)">
        <Shape d="M5 23v16c0 19 54 19 54 0V23z" fill={RED} shade="M52 30l7-7v16q0 6-7 10z" />
        <Shape
          d={oval(32, 23, 27, 13)}
          fill={CREAM}
          shade="M50 14c20 9 9 24-24 21 25-2 33-11 24-21z"
        />
        <Flat d={oval(31, 22, 10, 4.5)} fill={TAN} />
        {[[10, 38], [32, 44], [54, 38]].map(([x, y]) => (
          <g key={x}>
            <Shape d={oval(x, y + 2.5, 7.5, 3.2)} fill={ORANGE} w={1.8} />
            <Shape d={oval(x, y - 1, 7.5, 3.2)} fill={GOLD} w={1.8} />
          </g>
        ))}
      </g>
      <Line d="M4 16q3-6 9-9M51 58q6-3 9-9" ink={ORANGE} w={2.6} />
    </>
  ),
  spotlight: () => (
    <>
      <Flat d="M39 21l23 20Q58 58 38 62L19 40z" fill="#ffd54a" />
      <Flat d="M34 26l22 26-7 6-25-23z" fill="#fff3b8" />
      <Shape d={rect(24, 5, 6, 14)} fill={SILVER} w={2} />
      <Shape d={rect(14, 2, 26, 5, 2.5)} fill={SILVER} w={2.2} />
      <g transform="translate(0 3)rotate(-42 23 24)">
        <Shape d="M11 30V15q0-7 8-7h8q8 0 8 7v15z" fill={PURPLE} shade="M27 8q8 0 8 7v15h-6z" />
        <Shape d="M12 33c2 9 20 9 22 0z" fill={WHITE} w={2.2} />
        <Shape d={rect(8, 27, 30, 7, 2.5)} fill={SILVER} />
        <Shine d="M16 22v-7" />
      </g>
      <Flat d={sparkle(48, 48, 8)} fill={ORANGE} />
    </>
  ),
  speaker: () => (
    <>
      <Shape d={rect(13, 3, 38, 58, 5)} fill={SLATE} shade="M46 3q5 0 5 5v48q0 5-5 5z" />
      <Shape d={oval(32, 16, 7) + oval(32, 42, 14)} fill={GOLD} w={2.2} />
      <Shape d={oval(32, 42, 9)} fill={ORANGE} w={1.6} />
      <Flat d={oval(32, 16, 2.8) + oval(32, 42, 4.5)} />
      <Shine d="M18 15V8h3" />
      <Line d="M7 22q-7 11 0 22M57 22q7 11 0 22" ink={PINK} w={3} />
    </>
  ),
};
