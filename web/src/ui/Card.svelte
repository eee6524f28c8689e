<!-- A titled panel of a Page. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<section class="glass" aria-label={title}>
  <h2>{title}</h2>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 100%;
    gap: 10px;
    padding: 18px;
    border-radius: 14px;
  }
  h2 {
    margin-bottom: 4px;
    font: 700 17px/1 var(--display);
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }

  @media (width < 500px) {
    section {
      padding: 14px 12px;
    }
  }
</style>
