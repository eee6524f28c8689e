"""What is wrong with the page as it is drawn now. Each function gives a list of faults."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"

_SHARED = """
    const shown = (selector) => [...document.querySelectorAll(selector)].filter(
        (it) => it.checkVisibility() && !it.closest("[inert], .unseen"));
    const name = (it) => (it.ariaLabel ?? it.textContent).trim().slice(0, 50);
    const box = (it) => it.getBoundingClientRect();
    const named = (it) =>
        [it.localName, ...it.classList].filter((part) => !part.startsWith("svelte-")).join(".");
    const quoted = ({ data, parentElement: it }) =>
        `"${data.trim().slice(0, 50)}" in ${named(it.parentElement)} > ${named(it)}`;
    function* texts(unseenToo = false) {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        for (let node; (node = walker.nextNode()); ) {
            const it = node.parentElement;
            if (!node.data.trim() || it.closest("script, style, noscript")) continue;
            const seen = it.checkVisibility({ visibilityProperty: true, opacityProperty: true });
            if (unseenToo || (seen && !it.closest("[inert], .unseen"))) yield node;
        }
    }
"""

_SMALL_TARGETS = """
    return shown("button, a.button, input, select, .explained").flatMap((it) => {
        const { width, height } = box(it.closest("label") ?? it);
        return Math.min(width, height) < 39.9 ? `${name(it)} is ${width} by ${height}` : [];
    });
"""

# What lies in a scrolling pane may be above or below the window, and under what is pinned.
_CLASHES = """
    const pane = (it) => it.closest("[role=tabpanel], [role=dialog] section");
    const things = shown(".piece:not(.cover), .explained, .button, [role=tab]");
    const faults = shown(".piece, .explained, .button, [role=tab]").flatMap((it) => {
        const { left, top, right, bottom } = box(it);
        const below = !pane(it) && (top < -1 || bottom > innerHeight + 1);
        return left < -1 || right > innerWidth + 1 || below ? `${name(it)} is out of sight` : [];
    });
    things.forEach((a, n) => things.slice(n + 1).forEach((b) => {
        const [p, q] = [box(a), box(b)];
        const across = Math.min(p.right, q.right) - Math.max(p.left, q.left);
        const down = Math.min(p.bottom, q.bottom) - Math.max(p.top, q.top);
        if (pane(a) === pane(b) && !a.contains(b) && Math.min(across, down) > 1)
            faults.push(`${name(a)} overlaps ${name(b)}`);
    }));
    for (const it of shown(".stage :is(bdi, h1, h2, p, p > span, .clip, .button, .wrapped)")) {
        // Text that shrinks to fit is measured as drawn, which scrollWidth does not always follow.
        const fitted = it.querySelector(":scope > .room > .content");
        const excess = fitted ? box(fitted).width - box(it).width : it.scrollWidth - it.clientWidth;
        const spills = excess > 1 || it.scrollHeight > it.clientHeight + 4;
        if (it.clientWidth && spills) faults.push(`${name(it)} is cut short in ${named(it)}`);
    }
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
    return faults;
"""

# Text is clipped if it leaves a box that hides what overflows, and that cannot be scrolled to it.
# A box marked `data-abridged` may cut its text, as the whole is a hover or a tap away. The box
# itself must then be in sight.
_CLIPPED_TEXT = """
    const faults = [];
    for (const node of texts()) {
        const range = document.createRange();
        range.selectNodeContents(node);
        let text = range.getBoundingClientRect();
        if (!text.width) continue;
        let [across, down] = [true, true];
        for (let it = node.parentElement; it && (across || down); it = it.parentElement) {
            if (it.matches("[data-abridged]")) text = box(it);
            const { overflowX, overflowY, position } = getComputedStyle(it);
            const { left, right, top, bottom } = box(it);
            across &&= !/auto|scroll/.test(overflowX);
            down &&= !/auto|scroll/.test(overflowY) && it !== document.body;
            const wide = across && overflowX !== "visible"
                && (text.left < left - 1 || text.right > right + 1);
            const tall = down && overflowY !== "visible"
                && (text.top < top - 4 || text.bottom > bottom + 4);
            if (wide || tall) faults.push(`${quoted(node)} is clipped by ${named(it)}`);
            if (position === "fixed") break;
        }
        if (across && (text.left < -1 || text.right > innerWidth + 1))
            faults.push(`${quoted(node)} leaves the window`);
    }
    return faults;
"""

# The game's title, an address, a control's own key and what is marked as another language are the
# same in any.
_ENGLISH_TEXT = """
    const foreign = (it) => it.closest("[lang]:not(html), [translate=no]");
    const said = [document.title];
    for (const node of texts(true)) if (!foreign(node.parentElement)) said.push(node.data);
    for (const name of ["aria-label", "aria-valuetext", "aria-description", "title", "placeholder"])
        for (const it of document.querySelectorAll(`[${name}]`))
            if (!foreign(it))
                said.push(it.getAttribute(name).replace(`(${it.ariaKeyShortcuts})`, ""));
    return said
        .filter((text) => /[a-z]/i.test(text.replace(/Black\\s*Angel|https?:\\S+/gi, "")))
        .map((text) => `${text.trim().slice(0, 80)} is in English`);
"""

_SERIOUS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`))"""


def settle(page):
    """Waits for what is measured as it is drawn, such as a name that shrinks to fit."""
    page.evaluate("""async () => {
        await document.fonts.ready;
        for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame);
    }""")


def small_targets(page):
    """Controls of under 40 px on the screen, after any scaling."""
    settle(page)
    return page.evaluate(f"() => {{{_SHARED}{_SMALL_TARGETS}}}")


def clashes(page):
    """Pieces that overlap or leave the window, and words that are cut short."""
    settle(page)
    return page.evaluate(f"() => {{{_SHARED}{_CLASHES}}}")


def clipped_text(page):
    """Text of which a part cannot be seen, even by scrolling."""
    settle(page)
    return page.evaluate(f"() => {{{_SHARED}{_CLIPPED_TEXT}}}")


def english_text(page):
    """Text with Latin letters, shown or for a screen reader, in a language that has none."""
    return page.evaluate(f"() => {{{_SHARED}{_ENGLISH_TEXT}}}")


def serious_violations(page):
    """By axe-core, which the page's security policy lets in only through `evaluate`."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    return page.evaluate(_SERIOUS)
