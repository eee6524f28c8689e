/** Puts messages into the words of one language. It mirrors `content/translator.py`. */
import {
  FluentBundle,
  type FluentFunction,
  FluentResource,
  FluentType,
  type FluentVariable,
} from "@fluent/bundle";
import { type Argument, type Message, msg, type Part } from "./messages";

/** Who sits at the table, so that a seat can be called by name, or "you". */
export interface Seating {
  name(seat: number): string;
  isYou(seat: number): boolean;
}

/** How a catalogue has asked for a message or a list within a message. */
interface Manner {
  form?: string;
  type?: Intl.ListFormatType;
  capital?: boolean;
}

/** Fluent gives only text, so parts that are more than text stand in it as numbered placeholders. */
const [OPEN, CLOSE] = ["\u0001", "\u0002"];
const PLACEHOLDER = new RegExp(`${OPEN}(\\d+)${CLOSE}`);

class Nested extends FluentType<Message | Message[]> {
  constructor(
    value: Message | Message[],
    readonly place: (nested: Nested) => string,
    readonly manner: Manner = {},
  ) {
    super(value);
  }

  with(manner: Manner) {
    return new Nested(this.value, this.place, { ...this.manner, ...manner });
  }

  toString() {
    return this.place(this);
  }
}

export const plain = (parts: Part[]) => parts.map((part) => part.text).join("");

export class Translator {
  /** The locale whose lists, numbers and dates the language follows. */
  readonly locale: string;
  readonly #bundle: FluentBundle;
  /** The parts that the placeholders stand for, in the message that is being formatted. */
  #placed: Part[][] = [];
  /** Who sits at the table of that message. */
  #seating?: Seating;

  constructor(catalogue: string, transform = (text: string) => text) {
    this.locale = /^language-conventions *= *(\S+)/m.exec(catalogue)![1];
    const functions: Record<string, FluentFunction> = {
      FORM: ([nested, form]) => (nested as Nested).with({ form: form as string }),
      LIST: ([nested], { type }) => (nested as Nested).with({ type: type as Intl.ListFormatType }),
      CAPITAL: ([nested]) => (nested as Nested).with({ capital: true }),
      INITIAL: ([text]) => initial(`${text.valueOf()}`),
      PERSON: ([seat]) => (this.#isReader((seat as Nested).value as Message) ? "you" : "other"),
      ICON: ([icon, text]) => this.#place([{ text: transform(`${text.valueOf()}`), icon } as Part]),
      TAG: ([tag, text]) => this.#place([{ text: transform(`${text.valueOf()}`), tag } as Part]),
    };
    this.#bundle = new FluentBundle(this.locale, { functions, transform, useIsolating: false });
    this.#bundle.addResource(new FluentResource(catalogue));
  }

  /** Returns the message in words and icons. */
  parts(message: Message, seating?: Seating, form = "plain"): Part[] {
    if (!message.icon) return this.#format(message, seating, form);
    const { n, colour, seat } = message.args ?? {};
    const isSeat = message.icon === "seat" && seating;
    const worded = isSeat ? nameOf(seat as number, seating) : message;
    const text = plain(this.#format(worded, seating, form));
    return [
      {
        text,
        icon: message.icon,
        n,
        colour,
        seat: message.icon === "seat" ? seat : undefined,
      } as Part,
    ];
  }

  #format({ id, args = {} }: Message, seating: Seating | undefined, form: string): Part[] {
    const place = (nested: Nested) => this.#place(this.#nestedParts(nested, seating));
    const variables: Record<string, FluentVariable> = { form };
    for (const name in args) variables[name] = forFluent(args[name], place);

    const pattern = this.#bundle.getMessage(id)?.value;
    const errors = pattern ? [] : [new Error("it is not in the catalogue")];
    const outer = this.#placed;
    this.#placed = [];
    this.#seating = seating;
    const text = pattern ? this.#bundle.formatPattern(pattern, variables, errors) : id;
    const parts = filled(text, this.#placed);
    this.#placed = outer;
    for (const error of errors) console.error(`The message ${id} cannot be worded: ${error}`);
    return parts;
  }

  #nestedParts({ value, manner }: Nested, seating?: Seating): Part[] {
    const { form, type, capital } = manner;
    let parts: Part[];
    if (Array.isArray(value)) {
      const list = new Intl.ListFormat(this.locale, { type }).format(
        value.map((_, n) => placeholder(n)),
      );
      parts = filled(
        list,
        value.map((item) => this.parts(item, seating, form)),
      );
    } else parts = this.parts(value, seating, form);
    const [first] = parts;
    const isName = first?.seat !== undefined && !seating?.isYou(first.seat);
    if (!capital || !first || isName) return parts;
    return parts.with(0, {
      ...first,
      text: first.text.charAt(0).toUpperCase() + first.text.slice(1),
    });
  }

  #isReader({ icon, args }: Message): boolean {
    return icon === "seat" && !!this.#seating?.isYou(args!.seat as number);
  }

  #place(parts: Part[]): string {
    return placeholder(this.#placed.push(parts) - 1);
  }
}

const placeholder = (index: number) => `${OPEN}${index}${CLOSE}`;

/** Returns the first letter, small and unaccented, by which a catalogue can elide: d’Émile. */
const initial = (text: string) =>
  /[\p{L}\p{N}]/u.exec(text.toLowerCase().normalize("NFD"))?.[0] ?? "";

const nameOf = (seat: number, seating: Seating) =>
  seating.isYou(seat) ? msg("seat-you") : msg("seat-name", { name: seating.name(seat) });

function forFluent(value: Argument, place: Nested["place"]): FluentVariable {
  if (typeof value === "string") return value.replaceAll(OPEN, "");
  return typeof value === "object" && !(value instanceof Date) ? new Nested(value, place) : value;
}

/** Returns the text as parts, with each placeholder replaced by the parts that it stands for. */
const filled = (text: string, placed: Part[][]): Part[] =>
  text
    .split(PLACEHOLDER)
    .flatMap((piece, index) =>
      index % 2 ? placed[Number(piece)] : piece ? [{ text: piece }] : [],
    );
