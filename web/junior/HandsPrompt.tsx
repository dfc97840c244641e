/** What a child is to do by hand, in pictures, with one big button that does it. */

import { coloured } from "../app/look.ts";
import { Icon } from "../art/Icon.tsx";
import { Picture, TokenPicture } from "../art/Picture.tsx";
import { Status } from "../decisions/Status.tsx";
import { TakeBackButton } from "../decisions/TakeBackButton.tsx";
import { Button } from "../parts/Button.tsx";
import { usePlay } from "../table/context.ts";
import { Who } from "../table/Who.tsx";
import type { Handiwork } from "./hands.ts";
import { instruction } from "./instruction.ts";
import type { Task } from "./tasks.ts";

/** The button stays for the whole step, so that neither a finger nor the focus has to move. */
export function HandsPrompt({ work }: { work: Handiwork }) {
  const { session, words, say, tokens } = usePlay();
  const { player, task, done, misses, finished } = work;
  const asked = instruction(words, work);
  const { colour } = tokens[player];
  return (
    <section
      class={task ? "prompt hands" : "prompt hands idle"}
      style={coloured(colour)}
      aria-label={say("prompt.label")}
      tabIndex={-1}
    >
      <div class="asked" aria-live="polite">
        {asked && (
          <div class="status">
            <Who seat={player} nameless />
            <p>{asked}</p>
            <TakeBackButton />
          </div>
        )}
        {task && done > 0 && (
          <p key={done} class="unseen">{say("hands.count", { done, count: task.taps.length })}</p>
        )}
      </div>
      {!asked && <Status decision={null} />}
      <div class="row answers">
        <Button
          kind="primary"
          colour={colour}
          action={task?.kind}
          repeats
          onClick={() => session.playback.press()}
        >
          {task
            ? (
              <>
                <span key={misses} class={misses ? "doing missed" : "doing"}>
                  <Pictures {...{ task, player, done }} />
                </span>
                <span class="unseen">{say(`hands.do.${task.kind}`)}</span>
              </>
            )
            : (
              <>
                {finished ? <Who seat={player} nameless /> : <Icon name="eye" />}
                {say(finished ? "hands.well_done" : "prompt.watch")}
              </>
            )}
        </Button>
      </div>
    </section>
  );
}

/** What moves, and where to. Hops and notes are there to be counted, and go as they are tapped. */
function Pictures({ task, player, done }: { task: Task; player: number; done: number }) {
  const { edition, tokens } = usePlay();
  const cupcake = (seat: number) => <TokenPicture token={tokens[seat]} />;
  const next = <Icon name="next" />;
  const space = <Picture name={edition.spaces[task.taps[done] ?? 0].picture ?? ""} />;
  const tally = (
    <span class={`to-do ${task.kind}`} aria-hidden="true">
      {task.taps.map((_, tap) => <i key={tap} class={tap < done ? "done" : ""}>{tap + 1}</i>)}
    </span>
  );
  switch (task.kind) {
    case "hop":
      return <>{cupcake(player)}{tally}</>;
    case "go":
      return <>{cupcake(player)}{next}{space}</>;
    case "present":
      return (
        <>
          <Picture name="present" colour={tokens[player].colour} />
          {next}
          {space}
        </>
      );
    case "pay": {
      const { to } = task.event;
      const purse = <Picture name={to === "pot" ? "party_box_open" : "bank"} />;
      return <>{tally}{next}{typeof to === "number" ? cupcake(to) : purse}</>;
    }
  }
}
