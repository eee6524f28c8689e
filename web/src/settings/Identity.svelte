<!-- The player's name, colour and emblem. At a table, their seat takes each change at once. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import type { Emblem, Look, SeatColour } from "../api/types";
  import { backend } from "../backend";
  import { explain } from "../backend/errors";
  import { facts } from "../backend/facts.svelte";
  import { t, text } from "../language/language.svelte";
  import type { Message } from "../language/messages";
  import { defaultName, myName } from "../online/myName";
  import Avatar from "../pieces/Avatar.svelte";
  import { EMBLEMS, liveriesOf, SEAT_COLOURS, symbolOf } from "../play/factions";
  import type { Session } from "../play/session.svelte";
  import Icon from "../ui/Icon.svelte";
  import { myColour, myEmblem, myLook } from "./look";
  import Swatches from "./Swatches.svelte";

  const { session }: { session: Session | null } = $props();

  /** Arrow keys pass over several choices, and each that is sent redraws everyone's table. */
  const SETTLE_MS = 400;

  /** At a shared screen, the settings are those of its first person. */
  const seat = $derived(session?.people.at(0));
  const seats = $derived(seat === undefined ? [] : session!.state!.seats);
  const sitter = $derived(seat === undefined ? null : seats[seat]);
  const renames = $derived(!!sitter && !sitter.resigned && !session!.state!.is_over);
  const keptName = $derived(renames ? sitter!.name : myName.value);

  /** What was chosen in this sheet, which the table may not have heard of yet. */
  let chosen = $state<Look>({});
  let error = $state.raw<Message | null>(null);
  let timer: number | undefined;
  let isOpen = true;

  const wish = $derived({ ...(sitter?.look ?? myLook()), ...chosen });
  const livery = $derived(
    liveriesOf(
      sitter ? seats.with(seat!, { ...sitter, look: wish }) : [{ kind: "human", look: wish }],
    )[seat ?? 0],
  );
  const others = $derived(seats.filter((_, n) => n !== seat).map(({ look }) => look));
  const colours = $derived(
    SEAT_COLOURS.map((colour) => ({
      value: colour,
      name: t("settings-colour-name", { colour }),
      taken: others.some((look) => look.colour === colour),
    })),
  );
  const emblems = $derived(
    EMBLEMS.map((emblem) => ({
      value: emblem,
      name: t("settings-emblem-name", { emblem }),
      taken: others.some((look) => look.emblem === emblem),
    })),
  );

  /** Tells the table. If that fails after the sheet has closed, the table says why. */
  async function tell(call: (id: string, token: string | null) => Promise<void>) {
    const at = session!;
    error = null;
    try {
      await call(at.id, at.token(seat!));
    } catch (failure) {
      if (isOpen) error = explain(failure);
      else at.error = explain(failure);
    }
  }

  function rename(typed: string) {
    const name = typed.trim();
    if (!renames) myName.value = name;
    else {
      // At a shared screen, the seat may be a friend's.
      const isOwn = session!.people.length === 1 || !myName.value;
      tell(async (id, token) => {
        await backend.rename(id, token, name || defaultName(seat!));
        if (isOwn) myName.value = name;
      });
    }
  }

  let send: (() => void) | null = null;

  function flush() {
    clearTimeout(timer);
    send?.();
    send = null;
  }

  function choose(part: Look) {
    if (part.colour) myColour.value = part.colour;
    if (part.emblem) myEmblem.value = part.emblem;
    if (!sitter) return;
    chosen = { ...chosen, ...part };
    const look = wish;
    send = () => tell((id, token) => backend.chooseLook(id, token, look));
    clearTimeout(timer);
    timer = setTimeout(flush, SETTLE_MS);
  }

  onDestroy(() => {
    isOpen = false;
    flush();
  });
</script>

<div class="who">
  <Avatar faction={livery.colour} emblem={livery.emblem} size={52} />
  <label>
    <span class="caption">{t("your-name")}</span>
    <input
      class="field"
      value={keptName}
      placeholder={defaultName(seat ?? 0)}
      maxlength={facts()?.name_length}
      autocomplete="nickname"
      enterkeyhint="done"
      data-persisted
      onchange={({ currentTarget }) => rename(currentTarget.value)}
    />
  </label>
</div>
{#if error}<p class="fault" role="alert">{text(error)}</p>{/if}
<Swatches
  legend={t("settings-colour")}
  options={colours}
  bind:value={() => livery.colour, (colour) => choose({ colour })}
>
  {#snippet picture(colour: SeatColour)}
    <Avatar faction={colour} emblem={livery.emblem} size={26} />
  {/snippet}
</Swatches>
<Swatches
  legend={t("settings-emblem")}
  options={emblems}
  bind:value={() => livery.emblem, (emblem) => choose({ emblem })}
>
  {#snippet picture(emblem: Emblem)}
    <span class="emblem {livery.colour}"><Icon id={symbolOf(emblem)} /></span>
  {/snippet}
</Swatches>
<p class="remark">{sitter ? t("settings-look-here") : t("settings-look-about")}</p>

<style>
  .who {
    display: flex;
    align-items: end;
    gap: 14px;
  }
  label {
    flex: 1;
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
    min-width: 0;
  }
  .emblem {
    color: var(--p);
  }
</style>
