<!-- After one person's game, plays its deal again or shares it. -->
<script lang="ts">
  import { backend } from "../backend";
  import { TableCreator } from "../home/tableCreator.svelte";
  import { t } from "../language/language.svelte";
  import { isBot } from "../online/seats/seats";
  import { single } from "../play/clicks";
  import { getTable } from "../play/table.svelte";
  import ShareDeal from "./ShareDeal.svelte";
  import { startDeal } from "./startDeal";
  import type { PlayedDeal } from "./types";

  const { session } = getTable();
  const creator = new TableCreator();
  const { seats, options } = $derived(session.state!);
  const isAlone = $derived(
    session.people.length === 1 && seats.filter(({ kind }) => !isBot(kind)).length === 1,
  );
  let sharing = $state.raw<PlayedDeal | null>(null);

  const played = () => backend.deals.played(session.id, session.token(session.people[0]));
  const share = () => creator.run(async () => (sharing = await played()));

  /** The score to beat is the best that is known on this deal. A challenge has its goals instead. */
  function again() {
    creator.start(async (passphrase) => {
      const { deal, score } = await played();
      const isBest = score !== null && !options.challenge && score > (options.to_beat?.score ?? -1);
      return startDeal(deal, passphrase, isBest ? { name: "", score } : options.to_beat);
    });
  }

  $effect(() => {
    if (creator.error) session.error = creator.error;
  });
</script>

{#if isAlone}
  <button
    class={["button", { quiet: !options.challenge }]}
    disabled={creator.starting}
    onclick={single(again)}
  >
    {#if options.challenge}{t("challenges-again")}
    {:else if options.daily}{t("daily-practise")}
    {:else}{t("deal-again")}{/if}
  </button>
  <button class="button quiet" aria-haspopup="dialog" onclick={single(share)}>
    {t("deal-share")}
  </button>
{/if}
{#if sharing}<ShareDeal played={sharing} onclose={() => (sharing = null)} />{/if}
