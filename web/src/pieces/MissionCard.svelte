<script lang="ts">
  import type { Mission } from "../api/types";
  import { t, text } from "../language/language.svelte";
  import Icon from "../ui/Icon.svelte";
  import CardFrame from "./CardFrame.svelte";
  import Chip from "./Chip.svelte";
  import EffectFace from "./EffectFace.svelte";
  import MissionArt from "./MissionArt.svelte";
  import MissionEffect from "./MissionEffect.svelte";

  const { card }: { card: Mission } = $props();

  /** A reward of several icons needs the room more than its label does. */
  const crowded = $derived(
    card.reward.options.flatMap(({ cost, gain }) => [...cost, ...gain]).length > 1,
  );
</script>

<span class="mission">
  <CardFrame colour={card.colour} title={text(card.name)}>
    {#snippet art()}<MissionArt {card} />{/snippet}
    {#snippet when()}<span class="row">
        <Icon id={card.kind} />{t("face-when", { kind: card.kind })}
      </span>{/snippet}
    <MissionEffect {card} />
    {#snippet footer()}
      <span class="placing">
        {crowded ? t("face-placing-short") : t("face-placing")}
      </span><EffectFace effect={card.reward} flat />
    {/snippet}
  </CardFrame>
  <span class="colour {card.colour}"><Icon id={card.colour} /></span>
  <span class={["technologies", { three: card.technologies.length > 2 }]}>
    {#each card.technologies as colour, n (n)}<Chip {colour} />{/each}
  </span>
</span>

<style>
  .mission {
    position: relative;
    display: block;
    height: 100%;
    font-size: var(--u);
    container: card / inline-size;
  }
  .placing {
    margin-right: 0.3em;
    font-size: 0.9em;
    color: var(--soft);
  }
  .technologies {
    position: absolute;
    top: calc(var(--u) * 2);
    right: calc(var(--u) * 0.46);
    display: grid;
    gap: 0.2em;
  }
  .three {
    gap: 0.1em;
    font-size: 0.75em;
  }
  .colour {
    display: none;
  }
  @container card (width < 92px) {
    .placing {
      display: none;
    }
    .technologies {
      top: calc(var(--u) * 2.5);
      right: calc(var(--u) * 0.4);
      grid-auto-flow: column;
      font-size: 0.8em;
    }
    .colour {
      --s: 0.8em;
      position: absolute;
      top: 3.1em;
      left: 0.23em;
      display: block;
      padding: 0.2em;
      border-radius: 0 0.3em 0.3em 0;
      color: var(--ink);
      background: var(--c);
    }
  }
</style>
