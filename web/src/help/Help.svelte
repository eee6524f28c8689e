<!-- The manual beside the game, open at the decision in hand. -->
<script lang="ts">
  import ResumeButton from "../guide/ResumeButton.svelte";
  import { t } from "../language/language.svelte";
  import { getTable } from "../play/table.svelte";
  import Drawer from "../ui/Drawer.svelte";
  import LazyManual from "./LazyManual.svelte";
  import { rulesAbout } from "./topics";

  const table = getTable();
</script>

{#if table.drawer === "help"}
  <Drawer title={t("help-title")}>
    <ResumeButton />
    <LazyManual about={rulesAbout(table.session.state!.view)} />
  </Drawer>
{/if}
