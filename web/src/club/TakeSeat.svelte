<!-- Seats a member at an open table of their club, from its waiting room. -->
<script lang="ts">
  import type { ClubName } from "../api/types";
  import { online } from "../backend";
  import { t } from "../language/language.svelte";
  import { msg } from "../language/messages";
  import Rich from "../language/Rich.svelte";
  import type { LiveSession } from "../play/liveSession.svelte";
  import { myLook } from "../settings/look";
  import { AsyncAction } from "../ui/asyncAction.svelte";
  import Form from "./Form.svelte";

  const { session, club }: { session: LiveSession; club: ClubName } = $props();

  const action = new AsyncAction();

  async function sit() {
    // The game may begin, and take this form away, before the answer comes.
    const at = session;
    await online().clubs.takeSeat(club.id, at.id, myLook());
    await at.reseat();
  }
</script>

<Form verb={t("club-sit")} {action} send={() => action.run(sit)}>
  <p class="remark"><Rich message={msg("club-sit-about", { club: club.name })} /></p>
</Form>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
