/** Adds up the payments and gains that the log tells one move at a time. */
import type { Line } from "../api/types";
import { iconMsg, type Message, msg } from "../language/messages";

type Amount = Line["amounts"][number];

/** Returns a number of goods or VP, which is drawn as its icon. */
export function amountMsg({ of, n }: Amount): Message {
  const args = { n: Math.abs(n) };
  return {
    vp: iconMsg("n-vp", of, args),
    resource: iconMsg("n-resources", of, args),
    debris: iconMsg("n-debris", of, args),
    ship: iconMsg("n-ships", of, args),
    robot: iconMsg("n-robots", of, args),
    "ravager-card": iconMsg("n-ravager-cards", of, args),
  }[of];
}

/** Returns the net amount of each kind, with VP last, and without those that cancel out. */
export function addUp(amounts: Amount[]): Amount[] {
  const totals = new Map<Amount["of"], number>();
  for (const { of, n } of amounts) totals.set(of, (totals.get(of) ?? 0) + n);
  return [...totals]
    .flatMap(([of, n]) => (n ? { of, n } : []))
    .sort((a, b) => Number(a.of === "vp") - Number(b.of === "vp"));
}

/** Returns what one seat has gained and lost in these lines. */
export const netOf = (lines: Line[], seat: number) =>
  addUp(lines.flatMap((line) => (line.seat === seat ? line.amounts : [])));

function merged(first: Line, second: Line): Line {
  const amounts = addUp([...first.amounts, ...second.amounts]);
  const args = { goods: amounts.map(amountMsg) };
  const message = first.kind === "pay" ? msg("log-pay", args) : msg("log-gain", args);
  return { ...first, amounts, message: message as Line["message"] };
}

/** Returns the lines with a repeated gain or trade told once, as its total. */
export function withTotals(lines: Line[]): Line[] {
  const told: Line[] = [];
  /** Where the payment and the gain with which `told` closes begin. */
  let closing = 0;
  for (const line of lines) {
    const isTrade = line.kind === "pay" || line.kind === "gain";
    if (!isTrade || !line.follows || told.at(-1)?.seat !== line.seat) closing = told.length;
    const same = told.findIndex(({ kind }, n) => n >= closing && kind === line.kind);
    if (same >= 0) told[same] = merged(told[same], line);
    else {
      // What was gained before a payment was not bought with it.
      if (line.kind === "pay") closing = told.length;
      told.push(line);
    }
  }
  return told;
}
