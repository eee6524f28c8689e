<!-- Says why a turn of the player's own became Sequence B without their asking. -->
<script lang="ts">
  import { t } from "../../language/language.svelte";
  import { getLiveSession } from "../../play/liveSession.svelte";
  import { getTable } from "../../play/table.svelte";
  import { forcedRolls } from "../../play/turns";
  import Toast from "../../ui/Toast.svelte";

  const SHOWN_MS = 9000;

  const table = getTable();
  const session = getLiveSession();
  /** The last move that needs no telling. A player may arrive in the middle of such a turn. */
  let told = $state(table.state.played - 1);
  const roll = $derived(
    forcedRolls(table.playback.log, told).findLast(({ seat }) => session.people.includes(seat)),
  );
  const index = $derived(roll?.index);

  $effect(() => {
    if (index === undefined) return;
    const last = index;
    const timer = setTimeout(() => (told = last), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if roll && !table.sheet && table.state.source !== "guided"}
  <Toast><p role="status">{t("story-forced-sequence-b", table.who(roll.seat))}</p></Toast>
{/if}

<style>
  p {
    font-size: 15px;
    color: var(--gold);
  }
</style>
