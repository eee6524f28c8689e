<script lang="ts">
  import type { Boost } from "../api/types";
  import { t } from "../language/language.svelte";
  import Icon from "../ui/Icon.svelte";
  import Die from "./Die.svelte";
  import Label from "./Label.svelte";
  import Vp from "./Vp.svelte";

  const { boost }: { boost: Omit<Boost, "text"> } = $props();
</script>

<span class="boost">
  <span class="picture">
    {#if boost.kind === "set"}
      <Die colour={boost.colour} value={3} />
    {:else}
      <Die colour={boost.colour} />
      {#if boost.kind === "action"}
        <Vp n={2} />
      {:else if boost.kind === "lock"}
        <Icon id="lock" />
      {:else}
        <span class="wheel"></span>
      {/if}
    {/if}
  </span>
  <b class="words">
    <Label text={t("face-boost", { kind: boost.kind, action: boost.action ?? 0 })} />
  </b>
</span>

<style>
  .boost {
    --s: calc(var(--t) * 0.35);
    --d: calc(var(--t) * 0.36);
    display: grid;
    justify-items: center;
    gap: 0.02em;
  }
  .picture {
    display: flex;
    align-items: center;
    gap: 0.03em;
  }
  .wheel {
    width: 0.33em;
    height: 0.33em;
    border-radius: 50%;
    background: conic-gradient(#ff9433 120deg, #bcc6d4 0 240deg, #52d95f 0);
    box-shadow: 0 0 0 1px var(--ink);
  }
  .words {
    font: 700 0.2em/1 var(--body);
    max-width: calc(var(--t) * 0.86);
  }
</style>
