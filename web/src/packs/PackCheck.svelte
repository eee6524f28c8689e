<!-- What the check found in a pack file: every mistake, or else any warnings. -->
<script lang="ts">
  import { plural } from "../play/text";
  import type { Upload } from "./upload.svelte";

  const { upload }: { upload: Upload } = $props();
  const { fileName, report } = $derived(upload);
</script>

{#snippet list(lines: string[], label: string)}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <ul aria-label={label} tabindex="0">
    {#each lines as line, n (n)}<li>{line}</li>{/each}
  </ul>
{/snippet}

{#if fileName !== null}
  <div class={["findings", { bad: report?.mistakes.length, warned: report?.warnings.length }]}>
    <p role="status">
      <b><bdi>{fileName}</bdi></b>
      {#if !report}
        is being checked…
      {:else if report.mistakes.length}
        cannot be used. Mend {report.mistakes.length > 1
          ? `these ${report.mistakes.length} mistakes`
          : "this"}, and open it again.
      {:else if report.warnings.length}
        can be played, with {plural(report.warnings.length, "warning")}.
      {:else}
        has no mistakes.
      {/if}
    </p>
    {#if report?.mistakes.length}
      {@render list(report.mistakes, "Mistakes")}
    {:else if report?.warnings.length}
      {@render list(report.warnings, "Warnings")}
    {/if}
  </div>
{/if}

<style>
  .findings {
    padding: 10px 12px;
    border-left: 3px solid var(--teal);
    border-radius: 8px;
    line-height: 1.3;
    overflow-wrap: anywhere;
    background: var(--well);
  }
  .warned {
    border-color: var(--gold);
  }
  .bad {
    border-color: var(--ravager);
    background: #2c0a1c;
  }
  ul {
    max-height: 260px;
    margin-top: 4px;
    padding-left: 18px;
    overflow-y: auto;
    list-style: disc;
    color: var(--soft);
  }
  li {
    margin-top: 3px;
  }
</style>
