<!-- A face's effects, and the keys that build the one that is chosen. -->
<script lang="ts" generics="F extends Form">
  import { t } from "../../language/language.svelte";
  import { addPart, type Cursor, emptyChoice, endOf, partAt, removeAt } from "../choices";
  import type { FaceInHand } from "../faceInHand.svelte";
  import type { Choice, Form, Palette } from "../forms";
  import EffectKeys from "./EffectKeys.svelte";
  import EffectRow from "./EffectRow.svelte";
  import Key from "./Key.svelte";
  import Stepper from "./Stepper.svelte";

  interface Props {
    face: FaceInHand<F>;
    palette: Palette;
    /** Each row's `key` in the form. */
    rows: { key: keyof F & string; title: string }[];
  }
  const { face, palette, rows }: Props = $props();

  let pointed = $state.raw<{ key: keyof F & string; cursor: Cursor } | null>(null);

  const choicesIn = (form: F, key: keyof F) => form[key] as Choice[];
  const key = $derived((rows.find((row) => row.key === pointed?.key) ?? rows[0]).key);
  const choices = $derived(choicesIn(face.form, key));
  // An undo or a paste may take away what was pointed at.
  const cursor = $derived.by(() => {
    const at = pointed?.key === key ? pointed.cursor : null;
    if (!at || at.choice >= choices.length) return endOf(choices);
    return partAt(choices, at) ? at : { ...at, part: null };
  });
  const part = $derived(partAt(choices, cursor));
  const { amount, choices: mostChoices } = $derived(palette.limits);

  /** Changes the chosen row, which starts afresh if it is still ours and is not to be `kept`. */
  function build(alter: (choices: Choice[], cursor: Cursor) => Cursor, kept = false) {
    const afresh = face.isFaint(key) && !kept;
    const row = key;
    const from = cursor;
    face.change((form) => {
      const built = choicesIn(form, row);
      if (afresh) built.splice(0, Infinity, emptyChoice());
      // Our name would not suit the owner's card.
      if (afresh && row === "effect" && form.kind === "mission" && face.isFaint("name"))
        form.name = "";
      pointed = { key: row, cursor: alter(built, afresh ? endOf(built) : from) };
    }, row);
  }

  function point(row: keyof F & string, at?: Cursor) {
    pointed = { key: row, cursor: at ?? endOf(choicesIn(face.form, row)) };
    if (at) face.change(() => null, row);
  }

  function setAmount(n: number) {
    build((built, at) => {
      partAt(built, at)!.n = n;
      return at;
    }, true);
  }

  function addChoice() {
    build((built) => {
      built.push(emptyChoice());
      return endOf(built);
    }, true);
  }
</script>

<div class="rows">
  {#each rows as row (row.key)}
    <EffectRow
      title={row.title}
      choices={choicesIn(face.form, row.key)}
      {palette}
      faint={face.isFaint(row.key)}
      cursor={row.key === key ? cursor : null}
      onpoint={(at) => point(row.key, at)}
    />
  {/each}
</div>
<div class="tools">
  <Stepper
    label={part?.icon === "ship-move" ? t("editor-range") : t("editor-amount")}
    value={part?.n}
    least={1}
    most={amount}
    onchange={setAmount}
  />
  <Key
    label={part ? t("editor-remove-icon") : t("editor-remove-choice")}
    caption={part ? t("editor-remove") : t("editor-clear")}
    worded
    press={() => build(removeAt)}
  />
  <Key
    label={t("editor-or-does")}
    caption={t("editor-or")}
    worded
    off={choices.length >= mostChoices}
    press={addChoice}
  />
</div>
<EffectKeys
  {palette}
  onadd={(side, added) => build((built, at) => addPart(built, at.choice, side, added, amount))}
/>

<style>
  .rows {
    display: grid;
    grid-template-columns: 100%;
    gap: 4px;
  }
  .tools {
    display: grid;
    grid-template-columns: auto repeat(2, minmax(0, 1fr));
    gap: 4px;
  }
  .tools :global(.name) {
    font-size: 15px;
    font-weight: 700;
  }
</style>
