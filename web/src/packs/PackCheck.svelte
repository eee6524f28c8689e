<!-- What the check found in a pack file: every mistake, or else any warnings. -->
<script lang="ts">
  import { t, text } from "../language/language.svelte";
  import { type Message, msg } from "../language/messages";
  import Rich from "../language/Rich.svelte";
  import type { Upload } from "./upload.svelte";

  const { upload }: { upload: Upload } = $props();
  const { fileName, report } = $derived(upload);

  function summary(name: string) {
    if (!report) return msg("upload-checking", { name });
    const { mistakes, warnings } = report;
    if (mistakes.length) return msg("upload-unusable", { name, n: mistakes.length });
    if (warnings.length) return msg("upload-warned", { name, n: warnings.length });
    return msg("upload-sound", { name });
  }
</script>

{#snippet file(name: string)}<b><bdi>{name}</bdi></b>{/snippet}

{#snippet list(lines: Message[], label: string)}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <ul aria-label={label} tabindex="0">
    {#each lines as line, n (n)}<li>{text(line)}</li>{/each}
  </ul>
{/snippet}

{#if fileName !== null}
  <div class={["findings", { bad: report?.mistakes.length, warned: report?.warnings.length }]}>
    <p role="status"><Rich message={summary(fileName)} tags={{ file }} /></p>
    {#if report?.mistakes.length}
      {@render list(report.mistakes, t("upload-mistakes"))}
    {:else if report?.warnings.length}
      {@render list(report.warnings, t("upload-warnings"))}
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
