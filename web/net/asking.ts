/** Asking the host. */

import type { Operations } from "../game/protocol.ts";
import { host } from "./host.ts";

/** The server's refusal, or the lack of any answer. */
export class Refusal extends Error {
  constructor(readonly code: string, readonly params: object = {}, message?: string) {
    super(message);
  }

  get unanswered(): boolean {
    return this.code === "no_answer";
  }
}

export type Operation = keyof Operations;
export type AnswerTo<O extends Operation> = Operations[O]["answer"];

export interface Asking<O extends Operation> {
  game?: string;
  seat?: number;
  board?: string;
  key?: string;
  body?: Operations[O]["body"];
}

export async function ask<O extends Operation>(
  operation: O,
  { body, ...asking }: Asking<O> = {},
): Promise<AnswerTo<O>> {
  const { ok, json } = await host.request({
    ...asking,
    operation,
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => Promise.reject(new Refusal("no_answer")));
  if (ok) return json as AnswerTo<O>;
  const { code, params, message } = json as Refusal;
  throw new Refusal(code, params, message);
}

/** For a request that does no harm if it arrives twice. */
export async function askPatiently<O extends Operation>(
  operation: O,
  asking: Asking<O> = {},
): Promise<AnswerTo<O>> {
  for (const wait of [200, 600, 1500, 3000]) {
    try {
      return await ask(operation, asking);
    } catch (error) {
      if (!(error as Refusal).unanswered) throw error;
      await new Promise((resume) => setTimeout(resume, wait));
    }
  }
  return await ask(operation, asking);
}

/** A way to ask patiently, in which each request waits for the answer to the one before. */
export function askingInOrder(): typeof askPatiently {
  let last: Promise<unknown> = Promise.resolve();
  return (operation, asking) => {
    const answer = last.then(() => askPatiently(operation, asking));
    last = answer.catch(() => {});
    return answer;
  };
}

/** Unlike `crypto.randomUUID`, this works over plain HTTP. */
export function newRequestId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
