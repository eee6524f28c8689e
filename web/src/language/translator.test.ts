import { expect, test } from "vitest";
import { iconMsg, msg, seatMsg, verbatim } from "./messages";
import { pseudo } from "./pseudo";
import { plain, Translator } from "./translator";

const german = new Translator(`
language-conventions = de
verbatim = { $text }
seat = Platz { $seat }
seat-name = { $name }
seat-you = { $form ->
    [dative] dir
   *[plain] du
}
robots = { $n } { $form ->
    [dative] Robotern
   *[plain] Roboter
}
pay = Bezahle mit { FORM($goods, "dative") }.
of = { INITIAL($name) ->
    [e] d’{ $name }
   *[other] de { $name }
}
wins = { $who } { PERSON($who) ->
    [you] gewinnst
   *[other] gewinnt
}
either = { CAPITAL(LIST($goods, type: "disjunction")) }
from = von { FORM($who, "dative") }
press = Drücke { TAG("kbd", "H") } für { ICON("vp", "Siegpunkte") }.
`);
const robots = (n: number) => iconMsg("robots", "robot", { n });

test("icons stay inside the sentence, in the case that it asks for", () => {
  expect(german.parts(msg("pay", { goods: [robots(2), robots(3)] }))).toEqual([
    { text: "Bezahle mit " },
    { text: "2 Robotern", icon: "robot", n: 2 },
    { text: " und " },
    { text: "3 Robotern", icon: "robot", n: 3 },
    { text: "." },
  ]);
});

test("a list follows the language", () => {
  const goods = ["a", "b", "c"].map(verbatim);
  expect(plain(german.parts(msg("either", { goods })))).toBe("A, b oder c");
});

test("a seat is its player's name, or the reader", () => {
  const seating = { name: () => "Ada", isYou: (seat: number) => seat === 1 };
  const from = (seat: number) => plain(german.parts(msg("from", { who: seatMsg(seat) }), seating));
  expect([from(0), from(1)]).toEqual(["von Ada", "von dir"]);
});

test("a catalogue can mark text and place icons", () => {
  const [, key, , icon] = german.parts(msg("press"));
  expect([key, icon]).toEqual([
    { text: "H", tag: "kbd" },
    { text: "Siegpunkte", icon: "vp" },
  ]);
});

test("a user's text is never read as a placeholder or as Fluent", () => {
  const goods = [verbatim("\u00010\u0002 { $n }")];
  expect(plain(german.parts(msg("either", { goods })))).toBe("0\u0002 { $n }");
});

test("the pseudo-language is at least 40% longer, and has no plain letter", () => {
  const english = "Choose the gray card, then the top row.";
  expect(pseudo(english).length / english.length).toBeGreaterThanOrEqual(1.4);
  expect(pseudo(english)).not.toMatch(/[a-z]/i);
});

test.each([
  ["Émile", "d’Émile"],
  ["Zoé", "de Zoé"],
  ["★", "de ★"],
])("a catalogue can elide before the name %s", (name, said) => {
  expect(german.parts(msg("of", { name }))).toEqual([{ text: said }]);
});

test("a verb can agree with a seat that is the reader's", () => {
  const seating = { name: () => "Ada", isYou: (seat: number) => seat === 0 };
  const wins = (seat: number) => plain(german.parts(msg("wins", { who: seatMsg(seat) }), seating));
  expect([wins(0), wins(1)]).toEqual(["du gewinnst", "Ada gewinnt"]);
});
