<!-- A club, as a member sees it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Club } from "../api/types";
  import ClubScores from "../daily/ClubScores.svelte";
  import { t } from "../language/language.svelte";
  import BrowserTab from "../ui/BrowserTab.svelte";
  import Icon from "../ui/Icon.svelte";
  import AlertSuggestion from "./AlertSuggestion.svelte";
  import ClubInvitation from "./ClubInvitation.svelte";
  import Members from "./Members.svelte";
  import NewTable from "./NewTable.svelte";
  import Results from "./Results.svelte";
  import Standings from "./Standings.svelte";
  import Tables from "./Tables.svelte";
  import type { Visit } from "./visit.svelte";

  const { club, offset, visit }: { club: Club; offset: number; visit: Visit } = $props();

  /** It holds for the whole visit, so that the code stays put while friends scan it. */
  const invitesFirst = untrack(() => club.members.length === 1);
  const runs = $derived(club.members[0].id === club.you);
  const refresh = () => visit.refresh();
  let making = $state(false);
</script>

<BrowserTab title={club.name} calling={false} />

<header>
  <div>
    <h1><bdi>{club.name}</bdi></h1>
    <p>
      {t("club-n-members", { n: club.members.length })} · {t("club-n-games", { n: club.games })}
    </p>
  </div>
  <button class="button" aria-haspopup="dialog" onclick={() => (making = true)}>
    <Icon id="plus" />{t("club-new-table")}
  </button>
</header>
<div class="columns">
  <div>
    {#if invitesFirst}<ClubInvitation id={club.id} {runs} main />{/if}
    <Tables tables={club.tables} />
    <AlertSuggestion />
    <Results {club} {offset} onturn={(to) => visit.turnTo(to)} />
  </div>
  <div>
    <Standings {club} />
    <ClubScores {club} />
    {#if !invitesFirst}<ClubInvitation id={club.id} {runs} />{/if}
    <Members {club} {runs} onchange={refresh} />
  </div>
</div>
{#if making}<NewTable {club} onclose={() => (making = false)} />{/if}

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 10px 20px;
  }
  header div {
    flex: 99 1 300px;
    display: grid;
    gap: 4px;
    min-width: 0;
    text-shadow: 0 2px 10px #000;
  }
  h1 {
    font: 700 clamp(27px, 4vw, 44px) / 1.1 var(--display);
    overflow-wrap: anywhere;
  }
  p {
    font-size: 17px;
    color: var(--soft);
  }
  button {
    flex: 1 1 auto;
    min-height: 48px;
    padding: 0 28px;
    font-size: 18px;
  }
</style>
