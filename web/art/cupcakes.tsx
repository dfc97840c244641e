/** The children's tokens: four cupcakes, iced in the player's colour and told apart by the topping. */
import type { JSX } from "preact";
import {
  CREAM,
  type Drawings,
  Face,
  Flat,
  GOLD,
  GREEN,
  Line,
  ORANGE,
  oval,
  OWN,
  rect,
  RED,
  Shape,
  Shine,
  star,
  WHITE,
} from "./kit.tsx";

function Cupcake(): JSX.Element {
  return (
    <>
      <Shape
        d="M12 39h40l-4 19q-1 3-4 3H20q-3 0-4-3z"
        fill={CREAM}
        shade="M46 39h6l-4 19q-1 3-4 3h-2z"
      >
        <Line d="M21 44l2 16M32 44v16M43 44l-2 16" ink={OWN} w={4.5} />
      </Shape>
      <Shape
        d="M14 29c-1-7 4-10 9-11q9-5 18 0c5 1 10 4 9 11 10 2 10 16-1 16q-4 5-10 2-7 4-14 0-6 3-10-2C4 45 4 31 14 29z"
        fill={OWN}
        shade="M41 18c5 1 10 4 9 11 10 2 10 16-1 16q-4 5-10 2 13-3 11-12l-5-4q2-8-4-13z"
      />
      <Shine d="M19 27q0-3 4-4.5M11.5 36l1.5-2" />
      <Face x={32} y={34} size={1.2} />
    </>
  );
}

export const CUPCAKES: Drawings = {
  cupcake_cherry: () => (
    <>
      <Cupcake />
      <Shape d="M35 7q5-7 13-3-4 7-13 3z" fill={GREEN} w={2} />
      <Shape d={oval(31, 14, 8)} fill={RED} shade="M36 8a8 8 0 0 1-11 11q13 1 11-11z" />
      <Line d="M32 9l3-2" />
      <Shine d="M27 13l1.5-2" />
    </>
  ),
  cupcake_candle: () => (
    <>
      <Cupcake />
      <Shape d={rect(28, 13, 8, 12, 1.5)} fill={WHITE} w={2}>
        <Line d="M29 18l6-3M29 23l6-3" ink={RED} />
      </Shape>
      <Shape d="M32 1.5c8 6 5 11.5 0 11.5s-8-5.5 0-11.5z" fill={ORANGE} w={2} />
      <Flat d={oval(32, 9, 2, 2.7)} fill={GOLD} />
    </>
  ),
  cupcake_star: () => (
    <>
      <Cupcake />
      <Shape d={star(32, 14.5, 12.5)} fill={GOLD} shade="M32 14.5l12-4-6 6 1.4 8L32 21z" />
    </>
  ),
  cupcake_heart: () => (
    <>
      <Cupcake />
      <Shape
        d="M32 24C10 11 25-3 32 7c7-10 22 4 0 17z"
        fill="#ff4f8b"
        shade="M40 5c6 3 5 12-8 19q11-10 8-19z"
      />
      <Shine d="M25 11q0-2.5 2-2.5" />
    </>
  ),
};
