/** Opening the game at an address. */

import { useEffect, useState } from "preact/hooks";
import { useLook } from "../app/look.ts";
import { Session } from "../game/session.ts";
import { fresh } from "../game/starting.ts";
import type { Setting, View } from "../game/view.ts";
import { ask, askPatiently, Refusal } from "../net/http.ts";
import { keepKey, keyFor } from "../net/keys.ts";
import { Trouble } from "../parts/Trouble.tsx";
import { Wording } from "../words/wording.ts";
import { Table } from "./Table.tsx";

export function GameScreen({ id }: { id: string }) {
  const [session, setSession] = useState<Session>();
  const [trouble, setTrouble] = useState<Refusal>();
  useEffect(() => {
    const opening = open(id, (code) => setTrouble(new Refusal(code)));
    opening.then(setSession, setTrouble);
    return () => void opening.then((session) => session.close(), () => {});
  }, []);
  if (trouble) return <Trouble refusal={trouble} />;
  return session ? <Dressed session={session} /> : null;
}

function Dressed({ session }: { session: Session }) {
  const edition = session.setting.data;
  useLook(edition.look);
  document.title = `${new Wording().text(edition.name)} · passgo`;
  return <Table session={session} />;
}

async function open(id: string, refused: (code: string) => void): Promise<Session> {
  const key = keyFor(id) ?? await ownersKey(id);
  const [setting, view] = await Promise.all([
    askPatiently<Setting>(`/games/${id}/table`),
    askPatiently<View>(`/games/${id}`, { key }),
  ]);
  if (!view.position) throw new Refusal("not_started");
  return new Session(
    setting,
    { ...view, arrived: performance.now() },
    key,
    fresh.delete(id),
    refused,
  );
}

/** A browser on the machine that runs `passgo play` is given a key. Any other watches. */
async function ownersKey(id: string): Promise<string | undefined> {
  const answer = await ask<{ key: string }>(`/games/${id}/key`, { body: {} }).catch(() => null);
  if (answer) keepKey(id, answer.key);
  return answer?.key;
}
