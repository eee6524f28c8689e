<script lang="ts">
  import { online } from "../backend";
  import { t } from "../language/language.svelte";
  import ActionError from "../ui/ActionError.svelte";
  import { AsyncAction } from "../ui/asyncAction.svelte";
  import { download } from "../ui/download";
  import Icon from "../ui/Icon.svelte";

  const { id, sheet }: { id: string; sheet: "standings" | "results" } = $props();

  const action = new AsyncAction();
  const save = async () =>
    download(await online().clubs.exportCsv(id, sheet), `black-angel-${sheet}.csv`);
</script>

<button class="button quiet" onclick={() => action.run(save)}>
  <Icon id="download" />
  {sheet === "results" ? t("club-export-results") : t("club-export-standings")}
</button>
<ActionError {action} />
