import { statusOf } from "../api/client";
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
 * Makes a table and goes to it. It asks for the passphrase only once the server has refused, since
 * an invited player needs none for the lesson. It gives false if the asking was cancelled.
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
      leaveFor(`/tables/${id}`);
      return true;
    } catch (error) {
      if (statusOf(error) !== 401) throw error;
    }
  }
}
