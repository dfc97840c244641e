/** The Kids' party card challenge, which decides who starts. */

import { useEffect, useState } from "preact/hooks";
import { preferences } from "../app/preferences.ts";
import { TokenPicture } from "../art/Picture.tsx";
import { Ring } from "../board/Ring.tsx";
import { SpaceFace } from "../board/SpaceFace.tsx";
import { allSpaces } from "../game/edition.ts";
import type { Edition, Token } from "../game/protocol.ts";
import { Button } from "../parts/Button.tsx";
import { Confetti } from "../parts/Confetti.tsx";
import { useFocusKept } from "../senses/focus.ts";
import { sound } from "../senses/sound.ts";
import { hush, speak } from "../senses/speech.ts";
import { Wording } from "../words/wording.ts";
import { type Attempt, share, starter } from "./matching.ts";
import { PartyCard } from "./PartyCard.tsx";
import { RepeatButton } from "./RepeatButton.tsx";

interface Child {
  seat: number;
  name: string;
  token: Token;
}

interface Props {
  edition: Edition;
  players: Child[];
  /** With no seat, the players throw for who starts. */
  onDone: (first?: number) => void;
  onCancel: () => void;
}

const HAND = 4;

export function Challenge({ edition, players, onDone, onCancel }: Props) {
  const names: string[] = [];
  for (const { seat, name } of players) names[seat] = name;
  const words = new Wording(edition, names);
  const { say } = words;
  const parties = allSpaces(edition).filter((space) => edition.spaces[space].kind === "party");
  const [taking, setTaking] = useState(players.map(({ seat }) => seat));
  const [attempts, setAttempts] = useState<Attempt[]>([]);
  const [began, setBegan] = useState<number | null>(null);
  const [held, setHeld] = useState<number | null>(null);
  const [missed, setMissed] = useState<number | null>(null);
  // A tap that matches nothing has the instruction said again.
  const [strayTaps, setStrayTaps] = useState(0);
  const current = attempts.find(({ seconds }) => seconds === undefined);
  const unplaced = attempts.length ? attempts.flatMap(({ cards }) => cards) : parties;
  const isOver = attempts.length > 0 && !current;
  const sentence = situation();

  useFocusKept();
  useEffect(() => {
    if (preferences.value.speech) speak(sentence);
    return hush;
  }, [sentence, strayTaps]);
  useEffect(() => void (isOver && sound("fanfare")), [isOver]);

  function situation(): string {
    if (attempts.length === 0) return say("challenge.who");
    if (!current) {
      const player = starter(attempts);
      return player === undefined ? say("challenge.undecided") : say("challenge.won", { player });
    }
    if (began === null) return say("challenge.ready", { player: current.seat });
    if (missed !== null) return say("challenge.wrong");
    return held === null ? say("challenge.pick") : say("challenge.find", { space: held });
  }

  function place(space: number): void {
    const isRight = space === held;
    if (!isRight) setStrayTaps(strayTaps + 1);
    if (!current || held === null) return;
    const next = { ...current, mistakes: current.mistakes + (isRight ? 0 : 1) };
    if (isRight) next.cards = current.cards.filter((card) => card !== held);
    if (next.cards.length === 0) {
      next.seconds = Math.round((performance.now() - began!) / 100) / 10;
      setBegan(null);
    }
    setAttempts(attempts.map((attempt) => attempt === current ? next : attempt));
    setMissed(isRight ? null : space);
    if (isRight) setHeld(null);
    sound(isRight ? "coin" : "hop");
  }

  const tokenOf = (seat: number) => players.find((child) => child.seat === seat)!.token;
  const cupcake = (seat: number) => <TokenPicture token={tokenOf(seat)} />;

  function controls() {
    if (attempts.length === 0) {
      const toggled = (seat: number) =>
        taking.includes(seat) ? taking.filter((other) => other !== seat) : [...taking, seat].sort();
      return (
        <>
          <div class="row">
            {players.map(({ seat, name }) => (
              <Button
                key={seat}
                kind="tile"
                pressed={taking.includes(seat)}
                onClick={() => setTaking(toggled(seat))}
              >
                {cupcake(seat)}
                {name}
              </Button>
            ))}
          </div>
          <Button
            kind="primary"
            icon="play"
            blocked={taking.length === 0 && say("challenge.nobody")}
            onClick={() => setAttempts(share(parties, taking))}
          >
            {say("challenge.begin")}
          </Button>
        </>
      );
    }
    if (!current) {
      return (
        <>
          <ul class="times">
            {attempts.map(({ seat, seconds, mistakes }) => (
              <li key={seat}>
                {cupcake(seat)}
                {attempts.length === 1
                  ? say(mistakes ? "challenge.mistakes" : "challenge.all_right", {
                    player: seat,
                    count: mistakes,
                  })
                  : say("challenge.time", {
                    player: seat,
                    seconds: seconds!.toLocaleString(words.source.language),
                  })}
              </li>
            ))}
          </ul>
          <Button kind="primary" icon="play" onClick={() => onDone(starter(attempts))}>
            {say("challenge.play")}
          </Button>
        </>
      );
    }
    if (began === null) {
      return (
        <Button
          kind="primary"
          colour={tokenOf(current.seat).colour}
          onClick={() => setBegan(performance.now())}
        >
          {cupcake(current.seat)}
          {say("challenge.go")}
        </Button>
      );
    }
    return (
      <div class="row hand" role="group" aria-label={say("challenge.cards")}>
        {current.cards.slice(0, HAND).map((number) => (
          <Button
            key={number}
            kind="tile"
            pressed={number === held}
            onClick={() => (setHeld(number), setMissed(null))}
          >
            <PartyCard {...{ edition, words, number }} />
          </Button>
        ))}
      </div>
    );
  }

  const space = (number: number) => {
    const isPlaced = parties.includes(number) && !unplaced.includes(number);
    return {
      label: isPlaced ? say("challenge.placed", { space: number }) : words.space(number),
      marks: [isPlaced && "placed", number === missed && "missed"],
      face: <SpaceFace {...{ edition, words, number }} />,
    };
  };
  const centre = (
    <div class="prompt" tabIndex={-1}>
      <div class="toolbar">
        <RepeatButton onClick={() => (hush(), speak(sentence))} />
        <h1>{say("challenge.title")}</h1>
        <Button kind="tool" icon="close" label={say("page.close")} onClick={onCancel} />
      </div>
      <p class="status" aria-live="polite">{sentence}</p>
      {controls()}
      {attempts.length === 0 && (
        <Button icon="skip" onClick={() => onDone()}>{say("challenge.skip")}</Button>
      )}
    </div>
  );
  return (
    <main class="challenge junior">
      <Ring {...{ edition, space, centre }} label={say("board.label")} onPick={place} />
      {isOver && <Confetti />}
    </main>
  );
}
