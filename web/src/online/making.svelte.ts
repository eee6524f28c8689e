import { statusOf } from "../api/client";
import type { OwnTable } from "../api/types";
import { Kept } from "../ui/kept.svelte";
import { server } from "./server.svelte";

interface Question {
  /** Whether the server has just refused one. */
  wrong: boolean;
  answer(passphrase: string | null): void;
}

/** What PassphraseDialog is to ask. */
export const asking = $state<{ question: Question | null }>({ question: null });

const kept = new Kept<string | null>("passphrase", null);

async function ask(wrong: boolean) {
  const passphrase = await new Promise<string | null>((answer) => {
    asking.question = { wrong, answer };
  });
  asking.question = null;
  return passphrase;
}

/**
 * Makes a table and goes to it, asking for the passphrase if the server wants one.
 * It gives false if the asking was cancelled.
 */
export async function makeTable(make: (passphrase?: string) => Promise<OwnTable>) {
  let passphrase = kept.value;
  let mustAsk = !passphrase && !!server.info?.passphrase;
  for (; ; mustAsk = true) {
    if (mustAsk) {
      passphrase = await ask(!!passphrase);
      if (passphrase === null) return false;
    }
    try {
      const { id } = await make(passphrase ?? undefined);
      if (mustAsk) kept.value = passphrase;
      location.assign(`/tables/${id}`);
      return true;
    } catch (error) {
      if (statusOf(error) !== 401) throw error;
    }
  }
}
