/** The packs that a player keeps. Each is the text of a pack file, which the backend checks. */

export interface StoredPack {
  id: string;
  /** It rises with every change. */
  version: number;
  name: string;
  /** How many of the pack's `faces` its owner has entered. */
  entered: number;
  faces: number;
  /** When it was last written, in ISO 8601, as a table's `updated` is. */
  changed: string;
}

export interface PackStore {
  /** Returns the player's packs, the last changed first. */
  list(): Promise<StoredPack[]>;
  /** Refuses with 404 if the pack is not this player's. */
  read(id: string): Promise<StoredPack & { file: string }>;
  /** Stores a new pack. A server may want its passphrase, by status 401, as for a new table. */
  add(file: string, passphrase?: string): Promise<StoredPack>;
  /**
   * Replaces the file, or refuses with 409 if the pack is no longer at `version`. A file that is
   * stored already succeeds at any version, so after a lost answer, send the same one again.
   */
  write(id: string, version: number, file: string): Promise<StoredPack>;
  /** Deletes the pack, if it is still there. Games that were dealt from it keep their own copy. */
  remove(id: string): Promise<void>;
}
