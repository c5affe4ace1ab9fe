// Changing which player a device is.

import { newPlayer, noteChange, patiently, refused, request, singly } from "../api.js";
import { $, data, el } from "../dom.js";
import { recall, remember } from "../memory.js";
import { span } from "../notation.js";
import "../parts/copy.js";
import { confirm, tell } from "../parts/dialog.js";
import { rich, sentences, t } from "../words.js";

export const handOff = () => showLink(t("Continue on another device"), false);

export async function keepLink() {
  const question = {
    title: t("Make a new private link?"),
    text: t("Your old link will stop working."),
    yes: t("Yes, make a new one"),
  };
  const hasOne = data.hasLink || recall("has-link") === data.me; // perhaps from another tab
  if (hasOne && !(await confirm(question))) return;
  if (await showLink(t("Your private link"), true)) remember("has-link", data.me);
}

/**
 * One at a time, since a second link would spoil the first.
 * @type {(title: string, lasting: boolean) => Promise<boolean>}
 */
const showLink = singly(async (title, lasting) => {
  if ($("dialog[open]")) return false;
  const link = await patiently(request("POST", "/handoffs", { lasting }));
  if (refused(link)) return false;
  const warning = t("This is not an invitation: whoever opens it becomes you.");
  const life = lasting
    ? t("Save it somewhere safe. It works until you make a new one.")
    : t("It works once, within {time}.", { time: span(link.seconds) });
  const local = rich(
    "This link works only on this computer. To let your home network in, start the server with {option}.",
    { option: el("code", { translate: "no" }, "--host 0.0.0.0") },
  );
  tell(
    title,
    el("p", {}, el("b", {}, warning), " ", life),
    el("img", { src: link.qr, width: 200, height: 200, alt: t("QR code of your private link") }),
    copyField(t("Private link"), link.url),
    link.is_local && el("p", { class: "note" }, local),
  );
  return true;
});

/** @type {(label: string, value: string) => HTMLElement} */
const copyField = (label, value) =>
  el(
    "div",
    { class: "row copy" },
    el("label", { class: "field" }, label, el("input", { readonly: true, value })),
    el("button", { type: "button", "data-copy": true }, t("Copy")),
  );

/** For someone who has opened their own game in a browser that does not know them. */
export function explainWayBack() {
  const field = el("input", { autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  field.oninput = () => {
    const secret = field.value.match(/\/continue(#[\w-]{32})/)?.[1];
    if (!secret) return;
    remember("way-back", location.pathname, "sessionStorage");
    location.assign(`/continue${secret}`);
  };
  tell(
    t("Is one of these you?"),
    t("Open this game in the browser where you began. A chat app often uses a different one."),
    copyField(t("Link to this game"), data.link),
    t("To play here too, go to You in that browser, and press Continue on another device."),
    el("label", { class: "field" }, t("Paste your private link here"), field),
  );
}

/** @param {string} name */
export async function startAnew(name) {
  const agreed = await confirm({
    title: t("Start as a new player?"),
    text: t("The games of {name} are kept, but this device cannot be that player again.", { name }),
    yes: t("Yes, start again"),
  });
  if (!agreed || refused(await newPlayer())) return;
  remember("tournaments", null);
  location.assign("/me");
}

/** @param {string} name */
export async function forget(name) {
  const agreed = await confirm({
    title: t("Forget {name} for good?", { name }),
    text: sentences(
      t("This name is erased from every game and the leaderboard, on all your devices."),
      t("Your solved puzzles go too. Unfinished games are resigned or called off."),
      t("This cannot be undone."),
    ),
    yes: t("Yes, forget me"),
  });
  if (!agreed) return;
  remember("tournaments", null); // their links lead to a whole class's names
  if (refused(await request("DELETE", "/me"))) return;
  noteChange(null);
  remember("forgotten", name, "sessionStorage"); // for the home page to confirm
  location.assign("/");
}
