<!-- What every card has. It fills its parent, and scales with --u, the size of its title. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { CardColour } from "../api/types";
  import Fit from "../ui/Fit.svelte";
  import Icon from "../ui/Icon.svelte";

  interface Props {
    colour: CardColour;
    title: string;
    /** Its picture, as SVG, 100 wide and 44 high. */
    art: Snippet;
    /** When the card acts. */
    when: Snippet;
    children: Snippet;
    footer: Snippet;
  }
  const { colour, title, art, when, children, footer }: Props = $props();
</script>

<span class="card painted {colour}">
  <b class="title whole">
    <Fit align="start">
      {#if colour !== "ravager"}<span class="mark"><Icon id={colour} /></span>{/if}<bdi>
        {title}
      </bdi>
    </Fit>
  </b>
  <b class="title wrapped" aria-hidden="true"><Fit><bdi>{title}</bdi></Fit></b>
  <svg viewBox="0 0 100 44" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    {@render art()}
  </svg>
  <span class="text">
    <b class="when"><Fit>{@render when()}</Fit></b><Fit>{@render children()}</Fit>
  </span>
  <span class="footer"><Fit>{@render footer()}</Fit></span>
</span>

<style>
  .card {
    position: relative;
    display: flex;
    flex-direction: column;
    width: 100%;
    height: 100%;
    padding: 0.23em;
    border-radius: 0.7em;
    font-size: var(--u);
    color: var(--text);
    background: linear-gradient(var(--hi), var(--c) 20%, var(--lo));
    box-shadow: 0 4px 10px #000c;
  }
  .title {
    height: 1.55em;
    padding: 0 0.2em 0.15em;
    color: var(--ink);
  }
  /* A long name takes a second line before it shrinks past reading. */
  bdi {
    max-width: 11em;
    line-height: 1;
    overflow-wrap: break-word;
  }
  .mark {
    --s: 0.85em;
    margin-right: 0.3em;
  }
  .ravager {
    background: linear-gradient(var(--hi), var(--lo));
  }
  .ravager .title {
    color: var(--text);
  }
  svg {
    flex: none;
    width: 100%;
    height: var(--art, 27%);
    border-radius: 0.4em 0.4em 0 0;
    color: var(--c);
  }
  .text {
    --s: calc(var(--u) * 2);
    flex: 1;
    display: grid;
    grid-template-rows: 1.3em 1fr;
    padding: 0.25em 0.15em 0.15em;
    background: linear-gradient(var(--deep), var(--ink) 60%);
  }
  .when {
    --s: 1.2em;
    font-size: 0.86em;
    color: var(--soft);
  }
  .footer {
    --s: calc(var(--u) * 1.6);
    height: 2.15em;
    padding: 0 0.2em;
    border-radius: 0 0 0.45em 0.45em;
    background: #1d2352;
  }
  .wrapped {
    display: none;
  }
  @container card (width < 92px) {
    .card {
      --art: 19%;
      --icons-in-a-row: 2.9;
    }
    .whole {
      display: none;
    }
    .wrapped {
      display: block;
      flex: none;
      height: 2.15em;
      padding: 0;
      font-size: 0.92em;
      text-align: center;
    }
    /* It wraps at the card's edge, but a long word shrinks before it breaks. */
    .wrapped bdi {
      width: min-content;
      min-width: calc(100cqw - 0.5em);
      line-height: 0.95;
    }
    .footer {
      --icons-in-a-row: 8;
      height: 1.9em;
    }
  }
</style>
