<script lang="ts">
  import Icon from "../ui/Icon.svelte";

  const { n }: { n: number } = $props();
</script>

<span class="painted"><Icon id="vp" /><b class={{ long: String(n).length > 1 }}>{n}</b></span>

<style>
  span {
    position: relative;
    display: block;
    flex: none;
  }
  b {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    padding-top: 0.14em;
    font: 700 calc(var(--s, 20px) * 0.6) / 1 var(--display);
    color: var(--ink);
  }
  .long {
    font-size: calc(var(--s, 20px) * 0.52);
    letter-spacing: -0.06em;
  }
</style>
