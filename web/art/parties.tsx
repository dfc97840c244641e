/** The sixteen parties, each with its own shape and colours for children who cannot read yet. */
import {
  BLUE,
  BROWN,
  CREAM,
  dots,
  type Drawings,
  Face,
  Flat,
  GOLD,
  GREEN,
  INK,
  Line,
  ORANGE,
  oval,
  PINK,
  polar,
  PURPLE,
  rect,
  RED,
  Shape,
  Shine,
  SILVER,
  SKIN,
  SKY,
  sparkle,
  star,
  Tube,
  WHITE,
} from "./kit.tsx";

const WHEEL = [RED, GOLD, GREEN, PINK, BLUE, ORANGE];

export const PARTIES: Drawings = {
  dance: () => (
    <>
      <Tube d="M28 44l-3 13h-4M36 44l9 7 6-3M28 29l-9-2-3-8M36 29l9-5 2-9" fill="#dda06c" w={4.2} />
      <Shape d={dots(4.5, 22, 8, 41, 7)} fill="#8a4f2e" />
      <Shape
        d="M27 25h10l1 8q8 3 12 9-4 5-9 3-4 5-9 2-5 3-9-1-6 1-9-4 4-6 12-9z"
        fill={PURPLE}
        shade="M34 33h4q8 3 12 9-4 5-9 3z"
      />
      <Line d="M27 33h10" ink={GOLD} w={2.6} />
      <Shape d={oval(32, 16, 10)} fill="#dda06c">
        <Flat d="M22 15a10 10 0 0 1 20 0q-7-1-10-5-3 4-10 5z" fill="#8a4f2e" />
      </Shape>
      <Face x={32} y={18} size={0.65} />
      <Line d="M8 37V26l4 2M58 35V23l3.5 2" ink="#f0489a" w={2.4} />
      <Flat d={oval(5.5, 37, 3.7, 3) + oval(55.5, 35, 3.7, 3)} fill="#f0489a" />
      <Flat d={sparkle(9, 54, 5) + sparkle(57, 9, 5)} fill={ORANGE} />
    </>
  ),
  movie: () => (
    <>
      <Shape
        d="M13 30c-8-4-4-13 2-12-1-8 6-11 10-8 2-9 13-9 15-1 6-2 11 3 9 9 7 0 9 9 2 12z"
        fill={CREAM}
      >
        <Line d="M19 22q3-5 8-2M30 14q4-3 7 1M36 23q4-5 8-1" ink={GOLD} w={3} />
      </Shape>
      <Shape d="M11 28h42l-6 33H17z" fill={WHITE} shade="M47 28h6l-6 33h-4z">
        <Flat d="M11 28h8l4 33h-6zM28 28h8l-1 33h-6zM45 28h8l-6 33h-6z" fill={RED} />
      </Shape>
      <Shape d={oval(32, 44, 9.5)} fill={GOLD} w={2} />
      <Shape d="M29.5 40v8l7-4z" fill={INK} w={1.5} />
    </>
  ),
  swimming: () => (
    <>
      <Shape d="M3 41q5 4 10 0h38q5 4 10 0v12q0 8-8 8H11q-8 0-8-8z" fill={BLUE} />
      <Tube d="M22 39Q10 36 8 26M42 39q12-3 14-13" fill={SKIN} w={5} />
      <Shape d={oval(32, 42, 22, 9.5)} fill={GOLD} shade="M11 45q21 8 42 0-5 6.5-21 6.5T11 45z">
        <Flat d="M21 39l-6 9 7 2.5 4-10zM43 39l6 9-7 2.5-4-10z" fill={WHITE} />
      </Shape>
      <Shape d="M23 32v7q9 5 18 0v-7z" fill={SKIN} w={2.2} />
      <Shape d={oval(32, 19, 15.5)} fill={SKIN}>
        <Flat d="M16.5 18a15.5 15.5 0 0 1 31 0z" fill={RED} />
      </Shape>
      <Line d="M17 18h30" w={3} />
      <Shape d={dots(5.2, 25.7, 19, 38.3, 19)} fill={SKY} w={2.2} />
      <Flat d={dots(1.8, 26, 19, 38, 19)} />
      <Line d="M28 27.5q4 3.5 8 0" />
      <Shine d="M24 10q3-2.5 6-2.5M9 54q4 3 8 1M25 56q3 2 7 0 4 2 7 0M47 55q4 2 8-1" />
      <Flat d={dots(2.2, 54, 9, 59, 16, 10, 9, 5, 16)} fill={BLUE} />
    </>
  ),
  bouncy_castle: () => (
    <>
      <Shape d="M16 50V22q4-6 8 0v2h4v-3q4-6 8 0v3h4v-2q4-6 8 0v28z" fill={SKY} />
      <Shape d="M23 50V40a9 9 0 0 1 18 0v10z" fill={PURPLE} />
      {[5, 44].map((x) => (
        <g key={x} transform={`translate(${x})`}>
          <Shape d={rect(0, 38, 15, 12, 5)} fill={GOLD} />
          <Shape d={rect(0, 29, 15, 10, 5)} fill={GREEN} />
          <Shape d={rect(0, 20, 15, 10, 5)} fill={GOLD} />
          <Shape
            d="M0 21q-2-2 0-4L6 5q1.5-2 3 0l6 12q2 2 0 4z"
            fill={RED}
            shade="M8 4l8 15-1 2h-5z"
          />
          <Shine d="M4 25h2M4 34h2M4 43h2" />
        </g>
      ))}
      <Shape d={rect(2, 48, 60, 12, 6)} fill={RED} shade="M3 56h58q-2 4-5 4H8q-3 0-5-4z" />
      <Line d="M17 48q-3 6 0 12M32 48v12M47 48q3 6 0 12" w={1.6} />
      <Shine d="M7 53h4M21 52.5h6M37 52.5h6" />
    </>
  ),
  bowling: () => (
    <>
      {["translate(31 3)", "translate(50 7)scale(1.08)"].map((place) => (
        <g key={place} transform={place}>
          <Shape
            d="M0 0c9 0 7 9 4.5 14S11 27 10 37Q9 45 6 50H-6q-3-5-4-13c-1-10 8-18 5.5-23S-9 0 0 0z"
            fill={WHITE}
            shade="M4 19q7 10 6 18-1 8-4 13H1q7-14 3-31z"
          >
            <Flat d="M-5 12H5v3H-5zM-4.5 17h9l1 3h-11z" fill={RED} />
          </Shape>
        </g>
      ))}
      <Shape d={oval(20, 44, 17)} fill={BLUE} shade="M31 31a17 17 0 0 1-24 24c17 4 29-9 24-24z" />
      <Flat d={dots(2.6, 18, 36, 25.5, 38.5, 19.5, 45)} />
      <Shine d="M8 44q0-5 3-8" />
      <Line d="M18 19l-4-7M10 23l-5-3" ink={ORANGE} w={3} />
    </>
  ),
  ice_skating: () => (
    <>
      <Tube d="M17 47v9M43 47v9" fill={SILVER} w={2.4} />
      <Tube d="M6 58h44q9 0 9-8" fill={SILVER} w={2.6} />
      <Shape
        d="M10 10h22c0 13 3 19 15 22q9 2 8 13H9q-2-9 1-16z"
        fill={SKY}
        shade="M8 39h46l1 6H9z"
      />
      <Shape d="M8 44h47v4H27l-4-1v3H9z" fill={BLUE} w={2.2} />
      <Shape d={rect(7, 4, 28, 9, 4.5)} fill={WHITE} />
      <Line d="M26 19l6-1M28 26l6-3M33 32l5-4" ink="#f0489a" w={2.6} />
      <Shine d="M15 19v11" />
      <Line
        d="M51 5v18M43 9.5l16 9M43 18.5l16-9M48.5 6l2.5 3 2.5-3M48.5 22l2.5-3 2.5 3"
        ink="#4db8ff"
      />
    </>
  ),
  pizza: () => (
    <g transform="rotate(14 32 32)">
      <Shape
        d="M9 16h46L44 39v7q-3 4-5.5 2L32 62z"
        fill={GOLD}
        shade="M49 16h6L44 39v7q-3 4-5.5 2L32 62l-2-5z"
      />
      <Shape d="M9 10q23-11 46 0c5 3 2 11-3 9q-20-9-40 0c-5 2-8-6-3-9z" fill="#e59a4a" />
      <Shape d={dots(4.6, 24, 25, 39, 27, 31, 39)} fill={RED} w={1.8} />
      <Line d="M32 20l2 1M23 34l1 1.5M32 49v1.5M40 36l-1 2" ink="#1c9a50" w={2.6} />
      <Shine d="M14 13q6-3 13-3.5" />
    </g>
  ),
  pinata: () => (
    <>
      <Line d="M37 2v28" ink={BROWN} />
      <Tube d="M54 33q7 1 5 12" fill={ORANGE} w={2.6} />
      <Shape d="M17 14L16 3q7 2 7 9l5-9q4 5 0 13z" fill={GOLD} />
      <Shape
        d="M15 12h10q5 0 5 5v13h19q6 0 6 6v24H45V50H28v10H18V30H8q-5 0-5-5t4-6z"
        fill={PINK}
        shade="M50 30q5 1 5 6v24h-5z"
      >
        <Flat d="M18 30h33l4 4v26H45V50H28v10H18z" fill={GOLD} />
        <Flat d="M18 36l4 3 4-3 4 3 4-3 4 3 4-3 4 3 4-3 5 3v21H45V50H28v10H18z" fill="#22c7c0" />
        <Flat d="M18 44l4 3 4-3 4 3 4-3 4 3 4-3 4 3 4-3 5 3v13H45V50H28v10H18z" fill={PURPLE} />
        <Flat
          d="M18 53l5 3 5-3v7H18zM45 53l5 3 5-3v7H45zM18 28h12v3l-3 3-3-3-3 3-3-3z"
          fill={ORANGE}
        />
        <Flat d="M10 17l2 13H8q-5 0-5-5t4-6z" fill={CREAM} />
      </Shape>
      <Shape d={oval(20, 20, 3.6)} fill={WHITE} w={1.4} />
      <Flat d={oval(19.5, 20, 1.8) + oval(7.5, 24, 1)} />
      <Flat d={dots(2.5, 47, 11, 7, 44)} fill={RED} />
      <Flat d={dots(2.5, 56, 20, 9, 55)} fill={GREEN} />
    </>
  ),
  clown: () => (
    <>
      <Shape d={dots(7.5, 15, 23, 49, 23)} fill={PURPLE} />
      <Shape d={dots(7.5, 13, 43, 51, 43)} fill={BLUE} />
      <Shape d={dots(7.5, 10, 33, 54, 33)} fill={ORANGE} />
      <Shape
        d={oval(32, 39, 19, 20)}
        fill={WHITE}
        shade="M45 24c14 16 1 38-18 34 17-3 23-17 18-34z"
      />
      <Shape d="M21 22L32 6l11 16q-11 4-22 0z" fill={GREEN} shade="M32 6l11 16-7 2z" />
      <Shape d={oval(32, 5.5, 3.5)} fill={GOLD} w={2} />
      <Line d="M21 34q3-5 6 0M37 34q3-5 6 0" w={2.3} />
      <Flat d={dots(3.3, 19.5, 41, 44.5, 41)} fill={PINK} />
      <Shape d="M23 45q9 3 18 0c-1 12-17 12-18 0z" fill="#ff6f91" w={2} />
      <Shape d={oval(32, 39.5, 5.3)} fill={RED} w={2} />
      <Shine d="M30 38l.5-.5" />
    </>
  ),
  magic: () => (
    <>
      <Shape
        d="M21 21C12 5 20-2 24 6q2 5 3 13h3q1-8 3-13c4-8 12-1 3 15 6 3 7 10 4 16H17c-3-6-2-13 4-16z"
        fill={WHITE}
      >
        <Line d="M21 8l2.5 9M36 8l-2.5 9" ink={PINK} w={2.4} />
      </Shape>
      <Face x={28.5} y={28} size={0.72} />
      <Shape d="M14 40h29l2 18q-16.5 6-33 0z" fill="#7548d0" shade="M37 40h6l2 18-7 2z">
        <Flat d="M14 41h29l.7 7H13.3z" fill={GOLD} />
      </Shape>
      <Shape d={rect(5, 36, 47, 6.5, 3.2)} fill="#7548d0" />
      <Shine d="M18 52v4" />
      <Tube d="M58 54l-2-15-1.5-16" fill={WHITE} w={1.8} />
      <Shape d={star(53.5, 17, 9)} fill={GOLD} w={2} />
      <Flat d={sparkle(8, 21, 5.5) + sparkle(46, 5, 3.5)} fill={ORANGE} />
    </>
  ),
  pirate: () => (
    <>
      <Shape d={oval(13, 47, 3.5)} fill={GOLD} w={2} />
      <Shape d={oval(32, 41, 19)} fill={SKIN} shade="M46 28c12 14 2 35-19 31 17-3 22-16 19-31z" />
      <Line d="M18 28l32 14" />
      <Flat d="M33.5 35h13v4a6.5 6.5 0 0 1-13 0z" />
      <Flat d={oval(24, 40, 2.3, 3)} />
      <Flat d={oval(20, 46, 3, 2)} fill={PINK} />
      <Shape d="M25 49h14q-1 6-7 6t-7-6z" fill={WHITE} w={2} />
      <Shape d="M14 28h36l1 7q-19-6-38 0z" fill={RED} w={2} />
      <Shape
        d="M2.5 23q8 0 12-8c7-16 28-16 35 0q4 8 12 8-2 9-12 7-17.5-4-35 0-10 2-12-7z"
        fill="#474a7c"
      >
        <Line d="M5 25.5q3 3 9.5 2 17.5-4 35 0 6.5 1 9.5-2" ink={GOLD} w={2.6} />
      </Shape>
      <Line d="M24 15l16 7M40 15l-16 7" ink={WHITE} />
      <Shape d="M29 19.5V17c-6-4-2-10 3-10s9 6 3 10v2.5z" fill={WHITE} w={1} />
      <Flat d={dots(1.4, 29.8, 13, 34.2, 13)} />
    </>
  ),
  princess: () => (
    <>
      <Shape
        d="M13 32c0-24 38-24 38 0 0 8 7 10 6 17q-2 8-12 7H19Q9 57 7 49c-1-7 6-9 6-17z"
        fill="#c8622e"
        shade="M20 35h24v21H20z"
      />
      <Shape d="M15 61q0-12 11-11h12q11-1 11 11z" fill={PINK} />
      <Shape d="M27 47v4q5 6 10 0v-4z" fill={SKIN} w={2} />
      <Shape d="M18 33q10-1 14-9 4 8 14 9c0 21-28 21-28 0z" fill={SKIN} w={2.2} />
      <Face x={32} y={37.5} size={0.95} />
      <Shape
        d="M20 20L17 6l9 6 6-9 6 9 9-6-3 14q-12-3-24 0z"
        fill={GOLD}
        shade="M40 11l7-5-3 14-5-1z"
      />
      <Shape d={oval(32, 13.5, 2.4)} fill="#ff4f8b" w={1.4} />
      <Flat d={sparkle(7, 17, 5.5) + sparkle(57, 21, 5)} fill={PINK} />
      <Shine d="M17.5 28q1-3 3-4" />
    </>
  ),
  spooky: () => (
    <>
      <Shape
        d="M13 27C11-4 53-4 51 27q5-5 9-3c3 3-2 11-8 14l2 18q-1 6-6 2l-4-3q-5 9-12 1-7 8-12-1l-4 3q-5 4-6-2l2-18C6 35 1 27 4 24q4-2 9 3z"
        fill={WHITE}
      >
        <Flat d="M41 6q11 6 10 21l1 11 2 18q-1 6-6 2l-4-3q5-27-3-49z" fill="#d6ccfa" />
      </Shape>
      <Flat d={oval(24.5, 23, 3.2, 4.3) + oval(39.5, 23, 3.2, 4.3)} />
      <Flat d={dots(1.2, 23.5, 21.5, 38.5, 21.5)} fill={WHITE} />
      <Flat d={oval(20, 31, 3.2, 2.2) + oval(44, 31, 3.2, 2.2)} fill={PINK} />
      <Shape d="M27 31h10c0 10-10 10-10 0z" fill="#ff6f91" w={2} />
      <Flat d={sparkle(7, 9, 5) + sparkle(57, 10, 4)} fill={PURPLE} />
    </>
  ),
  safari: () => (
    <>
      <Shape
        d={`M${polar(32, 32, 25, 15)}${
          Array.from({ length: 12 }, (_, i) => `A7 7 0 0 1 ${polar(32, 32, 25, 45 + i * 30)}`).join(
            "",
          )
        }z`}
        fill="#dd7428"
      />
      <Shape d={dots(5.5, 18, 18, 46, 18)} fill={GOLD} w={2.2} />
      <Shape d={oval(32, 33, 18)} fill={GOLD} shade="M44 20a18 18 0 0 1-18 30c17-1 23-16 18-30z" />
      <Flat d={dots(6, 27.5, 41, 36.5, 41)} fill={CREAM} />
      <Flat d={oval(24.5, 29, 2.2, 2.9) + oval(39.5, 29, 2.2, 2.9)} />
      <Flat d={dots(0.8, 23.8, 28, 38.8, 28)} fill={WHITE} />
      <Shape d="M28.5 35h7L32 38.5z" fill={INK} />
      <Line d="M32 38v3q-3 4-6.5 1M32 41q3 4 6.5 1" w={1.8} />
      <Shine d="M24 22q2-2 5-2.5" />
    </>
  ),
  beach: () => (
    <>
      <Shape d={rect(3, 40, 58, 15, 5)} fill="#3fc0f0" />
      <Shape
        d="M3 56q14-13 32-9 16 2 26 9 0 5-6 5H9q-6 0-6-5z"
        fill="#ffdf8a"
        shade="M3 57h58q-1 4-6 4H9q-5 0-6-4z"
      />
      <Shape d={oval(54, 10, 7)} fill={GOLD} w={2.2} />
      <g transform="rotate(-14 28 28)">
        <Tube d="M27 26v26" fill={WHITE} w={1.6} />
        <Shape
          d="M3 28C5-1 49-1 51 28q-7-4-14 0-10-4-20 0-7-4-14 0z"
          fill={RED}
          shade="M27 6q22 1 24 22l-7-2Q42 11 27 6z"
        />
        <Shape d="M27 6q10 6 10 22-10-4-20 0 0-16 10-22z" fill={WHITE} w={2} />
      </g>
      <Shape d={oval(48, 48, 8)} fill={WHITE} w={2.2}>
        <Flat d="M48 48v-8a8 8 0 0 1 8 8z" fill={RED} />
        <Flat d="M48 48v8a8 8 0 0 1-8-8z" fill={GREEN} />
      </Shape>
      <Shine d="M8 45h4" />
    </>
  ),
  theme_park: () => (
    <>
      <Tube
        d={[0, 60, 120].map((a) => `M${polar(32, 28, 20, a)}L${polar(32, 28, 20, a + 180)}`).join(
          "",
        )}
        fill={WHITE}
        w={1.2}
      />
      <Tube d={oval(32, 28, 20)} fill={SKY} w={2} />
      <Tube d="M20 59l12-31 12 31" fill={PURPLE} w={3} />
      <Shape d={rect(12, 56, 40, 5.5, 2.7)} fill={PURPLE} />
      {WHEEL.map((fill, i) => (
        <g key={fill} transform={`translate(${polar(32, 28, 22, 30 + i * 60)})`}>
          <Shape d={rect(-6.5, -6, 13, 13, 5)} fill={fill} w={2.2} />
          <Shape d={rect(-3.5, -2.8, 7, 3.8, 1.2)} fill={WHITE} w={1} />
        </g>
      ))}
      <Shape d={oval(32, 28, 4.5)} fill={GOLD} w={2.2} />
    </>
  ),
};
