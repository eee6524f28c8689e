import { addresses } from "../addresses";
import { statusOf } from "../backend/errors";
import type { OwnTable } from "../api/types";
import { type Message, msg } from "../language/messages";
import { addLayer, leaveFor } from "../ui/history";
import { Persisted } from "../ui/persisted.svelte";

interface Question {
  /** Whether the server has just refused one. */
  wrong: boolean;
  /** What the passphrase is needed for. */
  about: Message;
  answer(passphrase: string | null): void;
}

/** What PassphraseDialog is to ask. */
export const asking = $state<{ question: Question | null }>({ question: null });

const remembered = new Persisted<string | null>("passphrase", null);

async function ask(wrong: boolean, about: Message) {
  const removeLayer = addLayer(() => asking.question?.answer(null));
  const passphrase = await new Promise<string | null>((answer) => {
    asking.question = { wrong, about, answer };
  });
  asking.question = null;
  removeLayer();
  return passphrase;
}

/**
 * Returns what `make` makes, or null if the player declined to give a passphrase. That is asked for
 * only once the server has refused, since an invited player needs none for the lesson.
 */
export async function withPassphrase<T>(make: (passphrase?: string) => Promise<T>, about: Message) {
  let passphrase = remembered.value;
  for (let mustAsk = false; ; mustAsk = true) {
    if (mustAsk) {
      passphrase = await ask(!!passphrase, about);
      if (passphrase === null) return null;
    }
    try {
      const made = await make(passphrase ?? undefined);
      if (mustAsk) remembered.value = passphrase;
      return made;
    } catch (error) {
      if (statusOf(error) !== 401) throw error;
    }
  }
}

/** Makes a table and goes to it, or returns false if the player declined to give a passphrase. */
export async function createTable(make: (passphrase?: string) => Promise<OwnTable>) {
  const table = await withPassphrase(make, msg("passphrase-about"));
  if (table) leaveFor(addresses.table(table.id));
  return !!table;
}
