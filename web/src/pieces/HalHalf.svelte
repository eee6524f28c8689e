<!-- One half of one of Hal's cards. -->
<script lang="ts">
  import type { HalCard } from "../api/types";
  import { t, text } from "../language/language.svelte";
  import Icon from "../ui/Icon.svelte";
  import Die from "./Die.svelte";

  const {
    letter,
    half,
    used = false,
  }: { letter: string; half: HalCard["a"]; used?: boolean } = $props();
</script>

<div class={["half", half.colour, { used }]}>
  <div class="row">
    <b class="letter" translate="no">{letter}</b>
    <Die colour={half.colour} />
    <span class="action"><Icon id={half.action} /></span>
    {#if used}<span class="tag">{t("face-used")}</span>{/if}
  </div>
  <p>{text(half.text)}</p>
</div>

<style>
  .half {
    --d: 24px;
    --s: 26px;
    flex: 1;
    display: grid;
    align-content: center;
    gap: 4px;
    padding: 4px 8px;
    border-radius: 6px;
    color: var(--muted);
    background: linear-gradient(120deg, var(--deep), var(--well) 70%);
  }
  .half .row {
    flex-wrap: wrap;
    gap: 2px 8px;
  }
  .used {
    color: var(--text);
    background: linear-gradient(120deg, color-mix(in srgb, var(--c) 45%, var(--ink)), var(--deep));
    box-shadow: inset 0 0 0 2px var(--c);
  }
  .letter {
    padding-top: 3px;
    font: 700 20px/1 var(--display);
    text-transform: uppercase;
  }
  .action {
    color: var(--c);
  }
  .tag {
    margin-left: auto;
  }
  p {
    line-height: 1;
    overflow-wrap: anywhere;
  }
</style>
