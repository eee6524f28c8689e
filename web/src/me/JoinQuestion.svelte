<!-- Says whose link has been opened, and joins this device to them only on a yes. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { LinkOwner } from "../api/types";
  import { online } from "../backend";
  import { statusOf } from "../backend/errors";
  import { t } from "../language/language.svelte";
  import { type Message, msg } from "../language/messages";
  import Rich from "../language/Rich.svelte";
  import ActionError from "../ui/ActionError.svelte";
  import { AsyncAction } from "../ui/asyncAction.svelte";
  import Card from "../ui/Card.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import { me } from "./me.svelte";

  const { link, onclose }: { link: string; onclose: (outcome: Message | null) => void } = $props();

  const asking = new AsyncAction();
  let owner = $state.raw<LinkOwner | null>(null);
  let isDead = $state(false);
  let outcome: Message | null = null;

  async function findOwner() {
    try {
      const found = await online().player.ownerOf(link);
      if (!found.is_you) return (owner = found);
      // This joins nothing, but lets the device show a link that was made on another.
      await me.join(link);
      onclose(msg("me-join-own"));
    } catch (error) {
      isDead = [403, 422].includes(statusOf(error) ?? 0);
      if (!isDead) throw error;
    }
  }

  async function join() {
    await me.join(link);
    const { name } = me.current!;
    outcome = name ? msg("me-joined-as", { name }) : msg("me-joined");
  }

  const ask = () => asking.run(findOwner);
  onMount(ask);
</script>

{#if owner}
  <Card title={t("me-join-title")}>
    <p class="whose">
      {#if owner.name}<Rich message={msg("me-join-whose", { name: owner.name })} />
      {:else}{t("me-join-nameless")}{/if}
    </p>
    <ul>
      <li>{t("me-join-theirs", { n: owner.games })}</li>
      <li>{t("me-join-yours", { n: owner.your_games })}</li>
    </ul>
    <Confirm verb={t("me-join-verb")} harmless act={join} onclose={() => onclose(outcome)}>
      <p>{t("me-join-about")}</p>
      {#if (me.current?.devices.length ?? 0) > 1}<p>{t("me-join-devices")}</p>{/if}
      <p><Rich message={msg("me-join-warning")} /></p>
    </Confirm>
  </Card>
{:else if isDead}
  <Card title={t("failure-link")}>
    <p role="alert">{t("me-join-dead")}</p>
    <button class="button" onclick={() => onclose(null)}>{t("button-close")}</button>
  </Card>
{:else if asking.error}
  <ActionError action={asking} />
  <div class="actions">
    <button class="button" onclick={ask}>{t("button-try-again")}</button>
    <button class="button quiet" onclick={() => onclose(null)}>{t("button-cancel")}</button>
  </div>
{/if}

<style>
  p,
  li {
    line-height: 1.35;
    overflow-wrap: anywhere;
  }
  .whose {
    font-size: 20px;
    font-weight: 700;
  }
  li {
    font-size: 16px;
    color: var(--soft);
  }
</style>
