<!-- A Ravager's penalty, drawn large on its red ground. -->
<script lang="ts">
  import type { Ravager } from "../api/types";
  import Penalty from "./Penalty.svelte";

  const { card }: { card: Ravager } = $props();
</script>

<span class="penalty painted"><Penalty {card} /></span>

<style>
  .penalty {
    --s: 28px;
    display: grid;
    flex: none;
    place-items: center;
    width: 86px;
    height: 56px;
    border: 1px solid var(--ravager);
    border-radius: 8px;
    background: linear-gradient(120deg, #9c1433, var(--ravager-deep) 45%);
  }
</style>
