<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../ui/Icon.svelte";
  import type { Heading } from "./sections";

  const { id, title, count, colour, note, portrait, children }: Heading & { children: Snippet } =
    $props();
</script>

<section {id} class={["glass", colour]} aria-label={title}>
  <header>
    {#if portrait}<Icon id={portrait} size={56} />{/if}
    {#if colour}<span class="mark"><Icon id={colour} size={16} /></span>{/if}
    <h2>{title}</h2>
    {#if count !== undefined}<span class="tag">{count}</span>{/if}
    {#if note}<p>{note}</p>{/if}
  </header>
  <ul>{@render children()}</ul>
</section>

<style>
  section {
    padding: clamp(8px, 1.5vw, 16px);
    border-radius: 14px;
    scroll-margin-top: 58px;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 10px;
    margin: 4px 4px 12px;
  }
  .mark {
    color: var(--c);
  }
  h2 {
    padding-top: 3px;
    font: 700 17px/1 var(--display);
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
  .tag {
    font-size: 14px;
  }
  p {
    color: var(--muted);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(290px, 100%), 1fr));
    gap: 8px;
  }
</style>
