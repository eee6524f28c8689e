<!-- Leads from a table back to its club, for a member. -->
<script lang="ts">
  import { addresses } from "../addresses";
  import { t } from "../language/language.svelte";
  import Icon from "../ui/Icon.svelte";
  import { myClub } from "./myClubs.svelte";

  const { id }: { id?: string | null } = $props();

  const club = $derived(myClub(id));
</script>

{#if club}
  <a class="button quiet" href={addresses.club(club.id)} title={club.name}>
    <Icon id="undo" />{t("club-back")}
  </a>
{/if}
