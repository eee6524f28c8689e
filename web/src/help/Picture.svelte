<!-- An icon of the glossary, drawn by the same parts that draw it on the table. -->
<script lang="ts">
  import Bulb from "../coach/Bulb.svelte";
  import BoostFace from "../pieces/BoostFace.svelte";
  import Chip from "../pieces/Chip.svelte";
  import Die from "../pieces/Die.svelte";
  import Figure from "../pieces/Figure.svelte";
  import Glyph from "../pieces/Glyph.svelte";
  import Penalty from "../pieces/Penalty.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { Picture } from "./glossary";

  const { picture }: { picture: Picture } = $props();
</script>

{#if "word" in picture}<Glyph word={picture.word} />
{:else if "icon" in picture}
  <span class={["icon", picture.tint]}>
    <Icon id={picture.icon} thin={picture.icon === "arrow" || picture.icon === "or"} />
  </span>
{:else if "penalty" in picture}
  <Penalty card={picture.penalty} />
{:else if "boost" in picture}
  <span class="boost"><BoostFace boost={picture.boost} /></span>
{:else if "figure" in picture}<Figure shape={picture.figure} faction="azure" />
{:else if "bulb" in picture}<Bulb />
{:else if "chip" in picture}<Chip colour={picture.chip} />
{:else}<Die colour={picture.damagedDie} damaged />{/if}

<style>
  .icon {
    color: var(--c, var(--p));
  }
  .boost {
    --t: 66px;
    font-size: var(--t);
  }
</style>
