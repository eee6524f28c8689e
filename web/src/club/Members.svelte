<!-- A club's members, and leaving it. Whoever `runs` it can also rename it and remove a member. -->
<script lang="ts">
  import { addresses } from "../addresses";
  import type { Club } from "../api/types";
  import { online } from "../backend";
  import { t } from "../language/language.svelte";
  import { msg } from "../language/messages";
  import Rich from "../language/Rich.svelte";
  import { single } from "../play/clicks";
  import Card from "../ui/Card.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import { leaveFor } from "../ui/history";
  import Icon from "../ui/Icon.svelte";
  import RenameClub from "./RenameClub.svelte";
  import Rows from "./Rows.svelte";

  const { club, runs, onchange }: { club: Club; runs: boolean; onchange: () => Promise<void> } =
    $props();

  /** The member whose going is to be confirmed. */
  let going = $state<string | null>(null);
  let renaming = $state(false);

  const ask = (member: string) => single(() => (going = going === member ? null : member));
  const onclose = () => (going = null);
  const remove = (member: string) => online().clubs.remove(club.id, member);
  const leave = () => remove(club.you).then(() => leaveFor(addresses.home, { replace: true }));
</script>

<Card title={t("club-members")}>
  <Rows>
    {#each club.members as { id, name }, n (id)}
      <li>
        <p class="who">
          <b><bdi>{name}</bdi></b>
          {#if id === club.you}<span class="tag">{t("games-you")}</span>{/if}
          {#if n === 0}<small>{t("club-runs")}</small>{/if}
        </p>
        {#if runs && id !== club.you}
          <button
            class="button quiet square"
            aria-label={t("club-remove-who", { name })}
            title={t("club-remove-who", { name })}
            aria-expanded={going === id}
            onclick={ask(id)}
          >
            <Icon id="close" size={13} />
          </button>
          {#if going === id}
            <Confirm verb={t("club-remove")} act={() => remove(id).then(onchange)} {onclose}>
              <p><Rich message={msg("club-remove-about", { name })} /></p>
            </Confirm>
          {/if}
        {/if}
      </li>
    {/each}
  </Rows>
  <div class="actions">
    {#if runs}
      <button class="button quiet" aria-haspopup="dialog" onclick={() => (renaming = true)}>
        {t("club-rename")}
      </button>
    {/if}
    <button class="button quiet" aria-expanded={going === club.you} onclick={ask(club.you)}>
      {t("club-leave")}
    </button>
  </div>
  {#if going === club.you}
    <Confirm verb={t("club-leave-verb")} act={leave} {onclose}>
      {#if club.members.length === 1}<p>{t("club-leave-last")}</p>
      {:else}
        <p>{t("club-leave-about")}</p>
        {#if runs}
          <p><Rich message={msg("club-leave-heir", { name: club.members[1].name })} /></p>
        {/if}
      {/if}
    </Confirm>
  {/if}
</Card>
{#if renaming}<RenameClub {club} {onchange} onclose={() => (renaming = false)} />{/if}

<style>
  .who {
    flex: 1;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 8px;
    min-width: 0;
    font-size: 16px;
  }
  .square {
    margin: -5px -5px -5px 0;
  }
</style>
