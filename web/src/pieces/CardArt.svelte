<!-- The picture on a card. Its id picks the sky and the tilt, so that cards of a colour differ. -->
<script lang="ts">
  import type { CardColour } from "../api/types";

  const { colour, id }: { colour: CardColour; id: string } = $props();

  const n = $derived([...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0));
</script>

<svg viewBox="0 0 100 56" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <rect width="100" height="56" fill="#0c0d33" />
  <path
    d="M-20 12h140v30H-20z"
    transform="rotate({(n % 5) * 4 - 23} 50 27)"
    fill="url(#g-nebula-{n % 3})"
  />
  <path
    d="M8 9h.1M22 49h.1M70 7h.1M88 47h.1M76 33h.1M5 30h.1"
    stroke="#fff"
    stroke-width="1.3"
    stroke-linecap="round"
  />
  {#if colour === "ravager"}
    <use href="#ravager" x="26" y="5" width="48" height="48" />
    <use href="#ravager" x="5" y="28" width="17" height="17" opacity=".6" />
    <use href="#ravager" x="79" y="10" width="15" height="15" opacity=".6" />
  {:else}
    <use
      href="#{{ orange: `planet-${n % 2}`, gray: 'station', green: 'fleet' }[colour]}"
      x="5"
      y="-8"
      width="72"
      height="72"
      transform="rotate({(n % 4) * 10 - 8} 41 28)"
    />
  {/if}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: 100%;
    height: var(--art, 27%);
    border-radius: 0.4em 0.4em 0 0;
  }
</style>
