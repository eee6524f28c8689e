<!-- A titled panel of the home page. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<section class="glass">
  <h2>{title}</h2>
  {@render children()}
</section>

<style>
  section {
    padding: 18px;
    border-radius: 14px;
  }
  h2 {
    margin-bottom: 14px;
    font: 700 17px/1 var(--display);
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
</style>
