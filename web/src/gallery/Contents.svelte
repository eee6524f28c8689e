<!-- Links to the gallery's sections, which stay in sight. -->
<script lang="ts">
  import { t } from "../language/language.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { Heading } from "./sections";

  const { sections }: { sections: Heading[] } = $props();

  // The browser looked for the address's section before the pack had arrived.
  $effect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView());
</script>

<nav class="glass" aria-label={t("gallery-sections")}>
  {#each sections as { id, title, colour } (id)}
    <a class={["row", colour]} href="#{id}">
      {#if colour}<span><Icon id={colour} size={10} /></span>{/if}{title}
    </a>
  {/each}
</nav>

<style>
  nav {
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    justify-content: space-between;
    padding: 0 4px;
    overflow-x: auto;
    scrollbar-width: thin;
    /* An edge glows while there is more beyond it. */
    background:
      linear-gradient(to left, var(--panel) 40px, transparent) right / 60px no-repeat local,
      linear-gradient(to right, var(--panel) 40px, transparent) left / 60px no-repeat local,
      linear-gradient(to left, #4f74ee, transparent) right / 32px no-repeat,
      linear-gradient(to right, #4f74ee, transparent) left / 32px no-repeat,
      var(--panel);
  }
  a {
    height: 44px;
    padding: 0 7px;
    outline-offset: -4px;
    font-size: 14px;
    font-weight: 700;
    white-space: nowrap;
    color: var(--soft);
    text-decoration: none;
  }
  a:hover {
    color: var(--gold);
  }
  span {
    color: var(--c);
  }
</style>
