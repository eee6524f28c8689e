import { addresses } from "../addresses";
import { statusOf } from "../backend/errors";
import type { OwnTable } from "../api/types";
import { addLayer, leaveFor } from "../ui/history";
import { Persisted } from "../ui/persisted.svelte";

interface Question {
  /** Whether the server has just refused one. */
  wrong: boolean;
  answer(passphrase: string | null): void;
}

/** What PassphraseDialog is to ask. */
export const asking = $state<{ question: Question | null }>({ question: null });

const remembered = new Persisted<string | null>("passphrase", null);

async function ask(wrong: boolean) {
  const removeLayer = addLayer(() => asking.question?.answer(null));
  const passphrase = await new Promise<string | null>((answer) => {
    asking.question = { wrong, answer };
  });
  asking.question = null;
  removeLayer();
  return passphrase;
}

/**
 * Makes a table and goes to it, or returns false if the player declined to give a passphrase. That
 * is asked for only once the server has refused, since an invited player needs none for the lesson.
 */
export async function createTable(make: (passphrase?: string) => Promise<OwnTable>) {
  let passphrase = remembered.value;
  for (let mustAsk = false; ; mustAsk = true) {
    if (mustAsk) {
      passphrase = await ask(!!passphrase);
      if (passphrase === null) return false;
    }
    try {
      const { id } = await make(passphrase ?? undefined);
      if (mustAsk) remembered.value = passphrase;
      leaveFor(addresses.table(id));
      return true;
    } catch (error) {
      if (statusOf(error) !== 401) throw error;
    }
  }
}
