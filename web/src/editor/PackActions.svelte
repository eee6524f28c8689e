<!-- What can be done with the pack that is shown, as a whole. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import type { Gallery } from "../api/types";
  import { backend } from "../backend";
  import NewGame from "../home/NewGame.svelte";
  import { setupFacts } from "../home/setupFacts";
  import { TableCreator } from "../home/tableCreator.svelte";
  import { t, text } from "../language/language.svelte";
  import { msg } from "../language/messages";
  import { shippedChoice, storedChoice } from "../packs/chosen";
  import { FIRST_SETUP, type KeptPack, lastGame, soloOf } from "../settings/lastGame";
  import ActionError from "../ui/ActionError.svelte";
  import { AsyncAction } from "../ui/asyncAction.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import { download } from "../ui/download";
  import { NAME } from "./forms";
  import type { Library } from "./library.svelte";
  import Trial from "./trial/Trial.svelte";

  interface Props {
    library: Library;
    gallery: Gallery;
    onedit: (id: string) => void;
  }
  const { library, gallery, onedit }: Props = $props();

  const SAVING_MS = 10_000;

  const action = new AsyncAction();
  const creator = new TableCreator();
  const { own, shipped } = $derived(library);
  const name = $derived(text(gallery.name));
  /** The last game again, unless it had other people, who may not be here now. */
  const setup = $derived.by(() => {
    const last = lastGame.setup ?? soloOf(FIRST_SETUP);
    const kinds = last.seats.slice(0, last.count).map(({ kind }) => kind);
    const isAlone = kinds.filter((kind) => kind === "human").length === 1;
    return isAlone && !kinds.includes("open") ? last : soloOf(last);
  });
  let form = $state.raw<{ pack: KeptPack | null } | null>(null);
  let tried = $state.raw<string | null>(null);
  let deleting = $state(false);

  let gone = false;
  onDestroy(() => (gone = true));

  /** Calls `use` with the pack, once every edit is in it, unless that takes long. */
  const withPack = (use: (pack: KeptPack | null) => unknown) =>
    action.run(async () => {
      const editor = own;
      if (!editor) return use(shippedChoice(shipped!.name));
      await Promise.race([editor.save(), new Promise((end) => setTimeout(end, SAVING_MS))]);
      if (gone) return;
      if (editor.stored && editor.isSaved) use(storedChoice(editor.stored, editor.opened.file));
      else action.error = msg("editor-wait-for-saving");
    });

  const saveFile = () =>
    action.run(async () => {
      const file = own ? await own.file() : await backend.shippedPackFile(shipped!.name);
      download(new Blob([file]), `${own ? name : shipped!.name}.toml`);
    });
</script>

<div class="ways">
  <button
    class="button play"
    disabled={creator.starting}
    data-testid="play-with-this"
    onclick={() => withPack((pack) => creator.deal(setup, pack))}
  >
    {t("editor-play")}
    <small>
      {setupFacts(setup, null)
        .map((fact) => text(fact))
        .join(" · ")}
    </small>
  </button>
  <button
    class="button quiet"
    aria-haspopup="dialog"
    onclick={() => withPack((pack) => (form = { pack }))}
  >
    {t("editor-play-other")}
  </button>
  <button
    class="button quiet"
    aria-haspopup="dialog"
    data-testid="try-with-bots"
    onclick={() => withPack((pack) => (tried = pack?.text ?? "standard"))}
  >
    {t("editor-try")}
  </button>
  <button class="button quiet" onclick={saveFile}>{t("editor-download")}</button>
  <button class="button quiet" aria-haspopup="dialog" onclick={() => onedit(NAME)}>
    {own ? t("editor-rename") : t("editor-start")}
  </button>
  {#if own}
    <button class="button quiet" onclick={() => (deleting = true)}>{t("editor-delete")}</button>
  {/if}
</div>
{#if own && deleting}
  <Confirm
    verb={t("editor-delete-verb")}
    act={() => library.remove(own)}
    onclose={() => (deleting = false)}
  >
    <p>{t("editor-delete-question", { name })}</p>
  </Confirm>
{/if}
<ActionError {action} />
<ActionError action={creator} />
{#if form}<NewGame company="last" pack={form.pack} onclose={() => (form = null)} />{/if}
{#if tried}
  <Trial
    file={tried}
    pack={gallery}
    onclose={() => (tried = null)}
    onopen={(id) => {
      tried = null;
      onedit(id);
    }}
  />
{/if}

<style>
  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .play {
    flex-direction: column;
    gap: 1px;
    min-height: 48px;
    padding-block: 4px 6px;
    font-size: 17px;
  }
  small {
    font-size: 13px;
    font-weight: 500;
  }
  @media (width < 700px) {
    .button {
      flex: 1 1 30%;
      padding-inline: 8px;
    }
    .play {
      flex-basis: 100%;
    }
  }
</style>
