<!-- The host's invitation, and the way to end it if it has reached the wrong hands. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { online } from "../../backend";
  import { t } from "../../language/language.svelte";
  import type { LiveSession } from "../../play/liveSession.svelte";
  import Confirm from "../../ui/Confirm.svelte";
  import { AsyncAction } from "../../ui/asyncAction.svelte";
  import ActionError from "../../ui/ActionError.svelte";
  import HowToHost from "./HowToHost.svelte";
  import LinkBox from "./LinkBox.svelte";
  import { invitationLink, watchingLink } from "./links";

  const { session }: { session: LiveSession } = $props();

  const invitation = $derived(session.own?.invitation);
  /** No guest may sit at a rated table, and a member needs only its address. */
  const { rated, club } = $derived(session.state!.options);
  const action = new AsyncAction();
  let replacing = $state(false);

  async function invite(replace: boolean) {
    await online().invite(session.id, replace);
    await session.reseat();
  }

  // A table that was made with every seat taken has none until a seat is freed.
  onMount(() => void (invitation || rated || action.run(() => invite(false))));
</script>

{#if rated}
  <p class="remark">{t("club-table-link-about")}</p>
  <LinkBox label={t("invitation")} link={watchingLink(session.id)} main />
  <HowToHost />
{:else}
  {#if club}<p class="remark">{t("club-table-posted")}</p>{/if}
  <p class="remark">{t("invitation-about")}</p>
  {#if invitation}<LinkBox
      label={t("invitation")}
      link={invitationLink(session.id, invitation)}
      main
    />{/if}
  <ActionError {action} />
  <HowToHost />
  {#if replacing}
    <Confirm
      verb={t("invitation-new-verb")}
      act={() => invite(true)}
      onclose={() => (replacing = false)}
    >
      <p>{t("invitation-new-about")}</p>
    </Confirm>
  {:else}
    <div class="actions">
      <button class="button quiet" onclick={() => (replacing = true)}>{t("invitation-new")}</button>
    </div>
  {/if}
{/if}
