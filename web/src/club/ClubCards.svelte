<!-- The clubs, on the home page. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { addresses } from "../addresses";
  import type { ClubName } from "../api/types";
  import { online } from "../backend";
  import { t } from "../language/language.svelte";
  import Card from "../ui/Card.svelte";
  import Icon from "../ui/Icon.svelte";
  import FoundClub from "./FoundClub.svelte";
  import { keepFresh } from "./keepFresh";

  const REFRESH_MS = 10_000;

  let clubs = $state.raw<ClubName[] | null>(null);
  let founding = $state(false);

  async function refresh() {
    // The list of games says so if the server is away.
    clubs = await online()
      .clubs.list()
      .catch(() => clubs);
  }

  onMount(() => keepFresh(refresh, REFRESH_MS));
</script>

<Card title={t("club-yours")}>
  {#if clubs?.length}
    <ul>
      {#each clubs as { id, name, members, open_tables } (id)}
        <li>
          <a class={["row", { calling: open_tables }]} href={addresses.club(id)}>
            <span class="about">
              <b><bdi>{name}</bdi></b>
              <small>{t("club-n-members", { n: members })}</small>
              {#if open_tables}<em>{t("club-n-open", { n: open_tables })}</em>{/if}
            </span>
            <Icon id="chevron" size={14} />
          </a>
        </li>
      {/each}
    </ul>
  {:else if clubs}<p class="remark">{t("club-none")}</p>{/if}
  <div class="actions">
    <button class="button quiet" aria-haspopup="dialog" onclick={() => (founding = true)}>
      <Icon id="people" />{t("club-found")}
    </button>
  </div>
</Card>
{#if founding}<FoundClub onclose={() => (founding = false)} />{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
  }
  a {
    gap: 8px;
    min-height: 44px;
    padding: 8px 12px;
    border-radius: 10px;
    color: inherit;
    text-decoration: none;
    background: #05061899;
  }
  a:hover {
    background: #1a2160;
  }
  .calling {
    box-shadow: inset 3px 0 0 var(--gold);
  }
  .about {
    flex: 1;
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 2px 8px;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  b {
    font-size: 16px;
  }
  small {
    font-size: 13px;
    color: var(--muted);
  }
  em {
    font-style: normal;
    font-weight: 700;
    color: var(--gold);
  }
</style>
