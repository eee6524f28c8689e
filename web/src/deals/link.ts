/**
 * A shared deal as the text in a link: its JSON, deflated, in base64url, and then its format, such
 * as `.1`. Deflate's checksum shows damage, and the ending shows a link that was cut short.
 */
import { HAL_STARTS } from "../api/types";
import { isDate } from "../daily/days";
import { t } from "../language/language.svelte";
import type { Deal } from "./types";

/** A deal, with the name of whoever sends it and their score. Either may be missing. */
export interface SharedDeal {
  deal: Deal;
  name: string;
  score: number | null;
}

const LEAN = "lean";
const NEWEST_FORMAT = 2;
const MOST_BYTES = 1_000_000;
const LONGEST_NAME = 200;

/** Format 2 may name the Lean pack. Other deals keep format 1, which earlier releases can read. */
const formatOf = (deal: Deal) => (deal.kind === "keyed" && deal.pack === LEAN ? 2 : 1);

export async function encodeDeal(shared: SharedDeal): Promise<string> {
  const packed = new Blob([JSON.stringify(shared)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${code}.${formatOf(shared.deal)}`;
}

/** Returns what the text holds, or why it cannot be read. */
export async function decodeDeal(code: string): Promise<SharedDeal | "damaged" | "newer"> {
  // A chat may take the punctuation after a link for a part of it.
  const [, base64, format] = /^([\w-]+)\.(\d+)\W*$/.exec(code) ?? [];
  if (Number(format) > NEWEST_FORMAT) return "newer";
  if (!Number(format)) return "damaged";
  try {
    const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    const { deal, name, score } = JSON.parse(await inflated(bytes));
    const isName = typeof name === "string" && name.length <= LONGEST_NAME;
    const isScore = score === null || (Number.isInteger(score) && score >= 0);
    return isName && isScore && canBeShown(deal) ? { deal, name, score } : "damaged";
  } catch {
    return "damaged";
  }
}

async function inflated(bytes: Uint8Array<ArrayBuffer>) {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      if ((size += chunk.length) > MOST_BYTES) throw new RangeError("The deal is too large.");
      controller.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream.pipeThrough(limit)).text();
}

/** Checks the fields that the page shows, or throws. The backend checks the rest. */
function canBeShown(deal: Deal): boolean {
  if (deal.kind === "daily") return isDate(deal.date);
  if (deal.kind === "challenge") return typeof deal.id === "string";
  const { kind, seats, hal_start, pack } = deal;
  return (
    kind === "keyed" &&
    seats.length <= 4 &&
    seats.every((seat) => typeof seat === "string") &&
    seats.filter((seat) => seat === "human").length === 1 &&
    (seats.length > 1 || HAL_STARTS.includes(hal_start!)) &&
    (!pack || pack === LEAN || typeof packName(pack) === "string")
  );
}

export const packName = (pack: string): string =>
  pack === LEAN ? t("lean-pack-name") : JSON.parse(pack).name;
