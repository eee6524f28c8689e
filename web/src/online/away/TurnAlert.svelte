<!-- Tells someone who is looking elsewhere how the table stands. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { isLooking, watchAttention } from "../../alerts/attention";
  import { closeAlertsOf } from "../../alerts/browserPush";
  import { deviceAlerts, keepAlertsInStep } from "../../alerts/start";
  import { t, text } from "../../language/language.svelte";
  import { msg, verbatim } from "../../language/messages";
  import { shownName } from "../../language/names";
  import type { LiveSession } from "../../play/liveSession.svelte";
  import BrowserTab from "../../ui/BrowserTab.svelte";
  import { turnSound } from "./alerts.svelte";

  const { session }: { session: LiveSession } = $props();

  const { seats, started, current_seat } = $derived(session.state!);
  const mine = $derived(session.screen.deciding !== null);
  const names = $derived(seats.map(({ name }, seat) => shownName(name, seat)));
  const standing = $derived.by(() => {
    if (!started) return msg("standing-waiting");
    if (current_seat === null) return msg("standing-over");
    if (mine && session.people.length === 1) return msg("standing-your-turn");
    return msg("standing-turn", { name: names[current_seat] });
  });
  const title = $derived(
    t("standing-tab", {
      unread: session.room.unread,
      standing: mine ? msg("standing-calling", { standing }) : standing,
    }),
  );

  let wasMine = untrack(() => mine);
  let withdraw = () => {};

  function announce() {
    const rivals = seats.length > 1 ? names.filter((_, n) => n !== current_seat) : ["Hal"];
    const body = t("alert-body", { rivals: rivals.map(verbatim) });
    turnSound.play();
    const shown = deviceAlerts.showInTab(text(standing), body, session.id);
    return () => shown?.close();
  }

  $effect(() => {
    if (!mine) withdraw();
    else if (!wasMine) withdraw = untrack(announce);
    wasMine = mine;
  });

  onMount(keepAlertsInStep);

  onMount(() => {
    if (!deviceAlerts.canPush) return;
    const closeIfSeen = () => void (isLooking() && closeAlertsOf(session.id));
    const stop = watchAttention(closeIfSeen);
    closeIfSeen();
    return stop;
  });
</script>

<svelte:window onpointerup={turnSound.prime} onkeyup={turnSound.prime} onfocus={() => withdraw()} />

<BrowserTab {title} calling={mine} />
