<!-- A link, with every way to get it to another device. -->
<script lang="ts">
  import { facts } from "../../backend/facts.svelte";
  import { t } from "../../language/language.svelte";
  import { Copier } from "../../ui/copier.svelte";
  import Icon from "../../ui/Icon.svelte";
  import QrCode from "./QrCode.svelte";

  interface Props {
    label: string;
    link: string;
    /** The main link of a page shows its code at once. */
    main?: boolean;
    /** All of a table's links begin alike, so one that opens a seat is marked. */
    secret?: boolean;
  }
  const { label, link, main = false, secret = false }: Props = $props();

  const copier = new Copier();
  let field = $state<HTMLInputElement>();
  const reachable = $derived(facts()?.reachable);
  let coded = $derived(main);

  /** Opens the device's share sheet. If the person cancels, that is no error. */
  const share = () => navigator.share({ title: "Black Angel", url: link }).catch(() => {});
</script>

{#if facts()}
  <div class="link" role="group" aria-label={label}>
    <div class="row">
      {#if secret}<span class="lock"><Icon id="lock" size={16} /></span>{/if}
      <input
        class={["field", { secret }]}
        readonly
        aria-label={label}
        value={link}
        bind:this={field}
        onfocus={() => field?.select()}
      />
      <button class={["button copy", { quiet: !main }]} onclick={() => copier.copy(link, field)}>
        <Icon id={copier.done ? "check" : "copy"} /><span aria-live="polite">{copier.label}</span>
      </button>
      {#if reachable}
        {#if "share" in navigator}
          <button
            class="button quiet square"
            aria-label={t("link-share")}
            title={t("link-share")}
            onclick={share}
          >
            <Icon id="share" />
          </button>
        {/if}
        {#if !main}
          <button
            class="button quiet square"
            aria-label={t("link-qr")}
            title={t("link-qr")}
            aria-expanded={coded}
            onclick={() => (coded = !coded)}
          >
            <Icon id="qr-code" />
          </button>
        {/if}
      {/if}
    </div>
    {#if coded && reachable}<QrCode text={link} label={t("link-qr-picture")} />{/if}
  </div>
{/if}

<style>
  .link {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
  }
  .row {
    position: relative;
    gap: 6px;
  }
  input {
    flex: 1;
    width: 0;
    text-overflow: ellipsis;
    color: var(--soft);
  }
  .secret {
    padding-left: 32px;
    border-color: var(--gold);
  }
  .lock {
    position: absolute;
    left: 10px;
    color: var(--gold);
    pointer-events: none;
  }
  .copy {
    flex: none;
    width: calc(96px * var(--type));
    padding: 0;
  }
</style>
