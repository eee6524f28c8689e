<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { clearSecretInAddress, hasSecretInAddress, secretInAddress } from "../addresses";
  import { upgrade } from "../backend/upgrade.svelte";
  import HintLight from "../coach/HintLight.svelte";
  import Aim from "../deals/Aim.svelte";
  import { t } from "../language/language.svelte";
  import { msg } from "../language/messages";
  import { MissedMoves, setMissedMoves } from "../online/away/missedMoves.svelte";
  import TurnAlert from "../online/away/TurnAlert.svelte";
  import Failure from "../online/Failure.svelte";
  import Online from "../online/Online.svelte";
  import WaitingRoom from "../online/inviting/WaitingRoom.svelte";
  import { notePress } from "../play/clicks";
  import { LiveSession, setLiveSession } from "../play/liveSession.svelte";
  import TakeOver from "./prompt/TakeOver.svelte";
  import Stage from "./Stage.svelte";

  const { id }: { id: string } = $props();

  const session = setLiveSession(new LiveSession(untrack(() => id)));
  const missedMoves = setMissedMoves(new MissedMoves(session));
  let lingers = $state(false);

  onMount(() => {
    session.open();
    return () => session.close();
  });

  // A reload would lose a move on its way, or the sight of a new card.
  onMount(() =>
    upgrade.postponeWhile(() => !session.failure && (session.busy || session.screen.passing)),
  );

  // An invitation stays in the address, for a reload, only while it can be used.
  $effect(() => {
    const seated = session.people.length > 0;
    if (lingers || !(seated || session.state?.started) || !secretInAddress("invite")) return;
    clearSecretInAddress();
    if (!session.own) session.error = msg("error-table-full");
  });

  /**
   * Covers the hand as the page is left, since a browser may show it as it was to whoever presses
   * Back.
   */
  function coverForBack({ persisted }: PageTransitionEvent) {
    if (!persisted) return;
    session.screen.cover();
    session.screen.passOn();
  }
</script>

<!-- A link to the table that is already open changes only the fragment, which loads nothing. -->
<svelte:window
  onhashchange={() => hasSecretInAddress() && location.reload()}
  onclickcapture={notePress}
  onpagehide={coverForBack}
/>
<svelte:document onvisibilitychange={() => missedMoves.wake()} />

{#if session.failure}
  <Failure {session} />
{:else if session.state}
  <TurnAlert {session} />
  {#if session.state.started && !lingers}
    <Stage {session}>
      {#snippet card()}<Aim />{/snippet}
      <HintLight /><Online /><TakeOver floating />
    </Stage>
  {:else}
    <WaitingRoom {session} bind:lingers />
  {/if}
{:else if !session.connected}
  <p class="fault" role="alert">{t("table-unreachable")}</p>
{/if}

<style>
  p {
    width: fit-content;
    margin: 40vh auto 0;
  }
</style>
