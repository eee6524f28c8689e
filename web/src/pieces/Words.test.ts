import { mount } from "svelte";
import { expect, test } from "vitest";
import type { Word } from "../api/types";
import Words from "./Words.svelte";

test("an amount is drawn as a picture that a screen reader names", () => {
  const target = document.createElement("p");
  const words: Word[] = [{ text: "gained " }, { text: "4 VP", icon: "vp", n: 4 }];

  mount(Words, { target, props: { words } });

  const picture = target.querySelector("[role=img]")!;
  expect([picture.getAttribute("aria-label"), picture.textContent.trim()]).toEqual(["4 VP", "4"]);
});
