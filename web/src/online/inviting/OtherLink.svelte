<!-- Asks before another person's seat joins this screen. -->
<script lang="ts">
  import { online } from "../../backend";
  import { t } from "../../language/language.svelte";
  import type { LiveSession } from "../../play/liveSession.svelte";
  import Confirm from "../../ui/Confirm.svelte";
  import { other } from "./otherLink.svelte";

  const { session }: { session: LiveSession } = $props();

  async function share() {
    await online().shareScreen(session.id, other.link!.tokens);
    await session.reseat();
  }
</script>

<Confirm verb={t("other-link-verb")} act={share} onclose={() => (other.link = null)}>
  <p>{other.link && t("other-link-advice", { about: other.link.about })}</p>
</Confirm>
