import type { Session } from "../play/session.svelte";

class SettingsSheet {
  isOpen = $state(false);
  /** The table that it was opened at, whose seat takes a new name or look at once. */
  session = $state.raw<Session | null>(null);

  open(session: Session | null = null) {
    this.session = session;
    this.isOpen = true;
  }

  close() {
    this.isOpen = false;
  }
}

/** The page's one settings sheet. `App` draws it. */
export const settingsSheet = new SettingsSheet();
