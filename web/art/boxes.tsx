/** The Party Box, whole, open and in its two parts, and the present that marks an owned party. */
import type { JSX } from "preact";
import {
  BLUE,
  dots,
  type Drawings,
  Flat,
  GOLD,
  GREEN,
  Line,
  ORANGE,
  OWN,
  PURPLE,
  rect,
  RED,
  Shape,
  Shine,
  star,
  WHITE,
} from "./kit.tsx";

function Bow({ fill }: { fill: string }): JSX.Element {
  return (
    <>
      <Shape
        d="M32 19C27 3 14 2 14 11q0 8 18 8zM32 19C37 3 50 2 50 11q0 8-18 8z"
        fill={fill}
        shade="M32 19q-5-9-10-7t10 7q15-5 10-7t-10 7z"
      />
      <Shape d={rect(27.5, 12.5, 9, 8, 3.5)} fill={fill} w={2.2} />
    </>
  );
}

function Base(): JSX.Element {
  return (
    <Shape d="M9 29h46v28q0 3-3 3H12q-3 0-3-3z" fill={WHITE} shade="M9 29h46v28q0 3-3 3h-2V35H9z">
      <Flat
        d="M9 29h7v31h-5l-2-2zM22 29h7v31h-7zM35 29h7v31h-7zM48 29h7v29l-2 2h-5z"
        fill="#f5549c"
      />
    </Shape>
  );
}

function Lid(): JSX.Element {
  return (
    <>
      <Shape d={rect(5, 19, 54, 12, 3)} fill={PURPLE} shade="M5 28h54l-2 3H7z" />
      <Shape d={rect(27, 19, 10, 12)} fill={GOLD} w={2} />
      <Bow fill={GOLD} />
      <Shine d="M10 23.5h10" />
    </>
  );
}

export const BOXES: Drawings = {
  box_base: Base,
  box_lid: Lid,
  party_box: () => (
    <>
      <Base />
      <Lid />
    </>
  ),
  party_box_open: () => (
    <>
      <Line d="M21 36q2-7-4-8t-3-8" ink={GREEN} w={2.8} />
      <Line d="M33 36q-4-4 0-7" ink={BLUE} w={2.8} />
      <g transform="translate(3.2 10)scale(.9 .85)">
        <Base />
      </g>
      <g transform="translate(29 -5)rotate(24)scale(.66)" stroke-width="3.4">
        <Lid />
      </g>
      <Shape d={star(11, 10, 7.5)} fill={GOLD} w={1.8} />
      <Flat d={dots(2.2, 5, 25, 58, 38, 25, 21)} fill={RED} />
      <Line d="M22 4l2 3M4 36l2 2M42 28l1 2" ink={ORANGE} w={3} />
    </>
  ),
  present: () => (
    <>
      <Shape d={rect(9, 28, 46, 32, 3)} fill={OWN} shade="M9 29h46v28q0 3-3 3h-2V36H9z" />
      <Shape d={rect(5, 19, 54, 13, 3)} fill={OWN} />
      <Shape d={rect(27.5, 19, 9, 41)} fill={WHITE} w={2} />
      <Bow fill={WHITE} />
      <Shine d="M10 24h10M14 41v9" />
    </>
  ),
};
