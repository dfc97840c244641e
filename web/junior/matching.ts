/** The rules of the Kids' party card challenge. */

export interface Attempt {
  seat: number;
  cards: number[];
  seconds?: number;
  mistakes: number;
}

/** Equal shares of the shuffled cards. Any left over are already on their spaces. */
export function share(cards: number[], seats: number[]): Attempt[] {
  const pile = cards.map((card) => [Math.random(), card]).sort(([a], [b]) => a - b);
  const each = Math.floor(cards.length / seats.length);
  return seats.map((seat, place) => ({
    seat,
    cards: pile.slice(place * each, (place + 1) * each).map(([, card]) => card),
    mistakes: 0,
  }));
}

/** The fastest starts, or a lone matcher who got all right. Otherwise the die decides. */
export function starter(attempts: Attempt[]): number | undefined {
  if (attempts.length === 1) return attempts[0].mistakes === 0 ? attempts[0].seat : undefined;
  const best = Math.min(...attempts.map(({ seconds }) => seconds!));
  const fastest = attempts.filter(({ seconds }) => seconds === best);
  return fastest.length === 1 ? fastest[0].seat : undefined;
}
