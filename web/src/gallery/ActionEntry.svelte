<script lang="ts">
  import type { Gallery } from "../api/types";
  import { t, text } from "../language/language.svelte";
  import Icon from "../ui/Icon.svelte";
  import Entry from "./Entry.svelte";
  import Side from "./Side.svelte";

  const { action }: { action: Gallery["actions"][number] } = $props();
</script>

<Entry id="actions" label={t("gallery-action", { number: action.number, colour: action.colour })}>
  <Side title={text(action.name)} text={text(action.text)}>
    <span class={action.colour}><Icon id={action.kind} size={52} /></span>
  </Side>
</Entry>

<style>
  span {
    color: var(--c);
  }
</style>
