<!-- A club's invitation. Whoever `runs` the club can replace it. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { clubLink } from "../addresses";
  import { online } from "../backend";
  import { facts } from "../backend/facts.svelte";
  import { t } from "../language/language.svelte";
  import HowToHost from "../online/inviting/HowToHost.svelte";
  import LinkBox from "../online/inviting/LinkBox.svelte";
  import ActionError from "../ui/ActionError.svelte";
  import { AsyncAction } from "../ui/asyncAction.svelte";
  import Card from "../ui/Card.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import { keepFresh } from "./keepFresh";

  const { id, runs, main = false }: { id: string; runs: boolean; main?: boolean } = $props();

  /** It may be replaced on another device. */
  const REFRESH_MS = 60_000;

  const action = new AsyncAction();
  let token = $state<string>();
  let replacing = $state(false);

  const invite = async (replace: boolean) => (token = await online().clubs.invite(id, replace));

  // A link that is on show is not spoilt by a look that fails.
  const refresh = () => (token ? invite(false).catch(() => null) : action.run(() => invite(false)));

  onMount(() => keepFresh(refresh, REFRESH_MS));
</script>

<Card title={t("waiting-invite")}>
  <p class="remark">{t("club-invitation-about")}</p>
  {#if token}
    <LinkBox
      label={t("invitation")}
      link={clubLink(facts()?.address ?? location.origin, id, token)}
      {main}
    />
  {/if}
  <ActionError {action} />
  <HowToHost />
  {#if runs}
    <div class="actions">
      <button
        class="button quiet"
        aria-expanded={replacing}
        onclick={() => (replacing = !replacing)}
      >
        {t("invitation-new")}
      </button>
    </div>
  {/if}
  {#if replacing}
    <Confirm
      verb={t("invitation-new-verb")}
      act={() => invite(true)}
      onclose={() => (replacing = false)}
    >
      <p>{t("club-invitation-new-about")}</p>
    </Confirm>
  {/if}
</Card>
