<script lang="ts">
  import Icon from "./Icon.svelte";
</script>

<span class="row"><Icon id="angel-mark" /><b>BLACK ANGEL</b></span>

<style>
  span {
    --s: 1.78em;
    gap: 0.45em;
    /* It is a picture, which larger text leaves as it is. */
    font-size: calc(1em / var(--type));
    font-family: var(--display);
    letter-spacing: 0.12em;
    white-space: nowrap;
  }
  b {
    padding-top: 0.17em;
  }
</style>
