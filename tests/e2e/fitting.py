"""Seeing a scene in another language, and finding the text that does not fit there."""

from urllib.parse import urlsplit

from tests.e2e.scenes import LONG_NAME

# What a reload forgets: which folds are open, and which button opened a dialog.
NOTE_PRESSES = """addEventListener("click", ({ target }) => {
    const place = (node) => [...node.parentElement.children].indexOf(node) + 1;
    const path = (node) =>
        node.parentElement ? `${path(node.parentElement)} > :nth-child(${place(node)})` : "html";
    if (!target.closest("dialog")) window.pressed = path(target.closest("button") ?? target);
}, true)"""
NOTED = """() => [
    [...document.querySelectorAll("details")].map(({ open }) => open),
    document.querySelector("dialog[open]") && window.pressed,
]"""
RESTORE = """([folds, opener]) => {
    document.querySelectorAll("details").forEach((fold, at) => (fold.open = folds[at]));
    if (opener) document.querySelector(opener)?.click();
}"""
IS_DRAWN = "() => !document.querySelector(':is(.table, .event):not(.drawn)')"
MISFITS = r"""(long) => {
    const found = new Set();
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const rectsOf = (text, from = 0, to = text.length) => {
        const range = new Range();
        range.setStart(text, from);
        range.setEnd(text, to);
        return [...range.getClientRects()];
    };
    function faultOf(text) {
        let rects = rectsOf(text), fault;
        for (let node = text.parentElement; node; node = node.parentElement) {
            const style = getComputedStyle(node), box = node.getBoundingClientRect();
            if (style.clipPath === "inset(50%)") return; // for screen readers
            if (/auto|scroll/.test(style.overflowX)) rects = [];
            const isCut = style.overflowX !== "visible";
            const isBox = node.matches("button, .button, .tile, .choice span, .seat, .card, body");
            const isOut = rects.some(({ left, right, top, bottom }) =>
                left < box.left - 1 || right > box.right + 1 ||
                top < box.top - 6 || bottom > box.bottom + 6);
            if (isOut && (isCut || isBox)) fault ??= isCut ? "cut off" : "overflows";
            if (node.matches(".bubble, .score, .card, #toast, #outdated")) rects = [];
        }
        const words = [...text.data.matchAll(/[\p{sc=Latin}\p{sc=Arabic}]{2,}/gu)];
        const isSplit = ({ index, 0: word }) =>
            new Set(rectsOf(text, index, index + word.length).map(({ top }) => top)).size > 1;
        return fault ?? (words.some(isSplit) && "split in mid-word");
    }
    while (texts.nextNode()) {
        const text = texts.currentNode, node = text.parentElement;
        const isName = node.closest(".name, .who, .board, [translate=no]") ||
            long.some((name) => text.data.includes(name));
        if (isName || !text.data.trim()) continue;
        const fault = node.checkVisibility({ visibilityProperty: true }) && faultOf(text);
        if (fault) found.add(`${fault}: ${text.data.trim()}`);
    }
    return [...found];
}"""


def reload_in(person, code):
    """The scenes find things by their English names, so each is reached in English first."""
    page = person.page
    noted, address = page.evaluate(NOTED), urlsplit(page.url)
    comment = page.locator(".reviewed #comment:not(:empty)")
    is_reviewed = comment.count()
    person.set_offline(False)
    address = address._replace(query=f"{address.query}&lang={code}".lstrip("&"))
    page.evaluate("(url) => history.replaceState(history.state, '', url)", address.geturl())
    page.reload()  # which keeps a review open, as a new visit does not
    page.wait_for_function(IS_DRAWN)
    if is_reviewed:
        comment.wait_for()
    page.evaluate(RESTORE, noted)
    page.evaluate("document.fonts.ready")


def misfits(page):
    """A name may be longer than any place, so names are left out."""
    return page.evaluate(MISFITS, [LONG_NAME, "W" * 32])
