<!-- A club's address: its page for a member, and its door for anyone else. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { addresses } from "../addresses";
  import { t, text } from "../language/language.svelte";
  import SettingsButton from "../settings/SettingsButton.svelte";
  import Logo from "../ui/Logo.svelte";
  import Page from "../ui/Page.svelte";
  import Barred from "./Barred.svelte";
  import Clubhouse from "./Clubhouse.svelte";
  import JoinClub from "./JoinClub.svelte";
  import { keepFresh } from "./keepFresh";
  import { Visit } from "./visit.svelte";

  const { id }: { id: string } = $props();

  const REFRESH_MS = 5000;

  const visit = new Visit(untrack(() => id));
  const { sight } = $derived(visit);
  const refresh = () => visit.refresh();

  onMount(() => keepFresh(refresh, REFRESH_MS));
</script>

<!-- An invitation to the club that is already open changes only the fragment. -->
<svelte:window onhashchange={refresh} />

<Page>
  <div class="row">
    <a href={addresses.home} aria-label={t("link-home-logo")}><Logo /></a>
    <SettingsButton />
  </div>
  {#if visit.error}<p class="fault" role="alert">{text(visit.error)}</p>{/if}
  {#if sight?.kind === "member"}
    <Clubhouse club={sight.club} offset={sight.offset} {visit} />
  {:else if sight?.kind === "invited"}
    <JoinClub club={sight.club} invitation={sight.invitation} onjoined={refresh} />
  {:else if sight}<Barred barrier={sight.barrier} />{/if}
</Page>

<style>
  div {
    justify-content: space-between;
  }
  a {
    padding: 5px 0;
    font-size: 18px;
    color: inherit;
    text-decoration: none;
  }
</style>
