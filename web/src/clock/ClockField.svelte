<!-- Chooses how long each turn may take. Null is no limit. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../language/language.svelte";
  import { duration, limitsWith } from "./durations";

  let { seconds = $bindable() }: { seconds: number | null } = $props();

  const id = $props.id();
  /** A limit that is no preset stays on offer after another has been tried. */
  const first = untrack(() => seconds);
</script>

<div>
  <label class="caption" for={id}>{t("clock-field")}</label>
  <select {id} class="field" aria-describedby="{id}-about" bind:value={seconds}>
    <option value={null}>{t("clock-field-none")}</option>
    {#each limitsWith(first, seconds) as limit (limit)}
      <option value={limit}>{duration(limit)}</option>
    {/each}
  </select>
  <p id="{id}-about" class="remark">{seconds ? t("clock-rule") : t("clock-field-none-about")}</p>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) min(142px * var(--reading), 48%);
    align-items: center;
    gap: 4px 8px;
  }
  label {
    white-space: normal;
  }
  p {
    grid-column: span 2;
  }
</style>
