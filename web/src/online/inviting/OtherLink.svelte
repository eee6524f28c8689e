<!-- Asks before another person's seat joins this screen. -->
<script lang="ts">
  import { online } from "../../backend";
  import { text } from "../../language/language.svelte";
  import type { LiveSession } from "../../play/liveSession.svelte";
  import Confirm from "../../ui/Confirm.svelte";
  import { other } from "./otherLink.svelte";

  const { session }: { session: LiveSession } = $props();

  async function share() {
    await online().shareScreen(session.id, other.link!.tokens);
    await session.reseat();
  }
</script>

<Confirm verb="Share this screen" act={share} onclose={() => (other.link = null)}>
  <p>
    {other.link && text(other.link.about)} Send it to them, to open on a device of their own. If they
    will play at this screen instead, everyone at the table is told.
  </p>
</Confirm>
