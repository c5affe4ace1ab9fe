// Changing which player a device is.

import { newPlayer, noteChange, patiently, refused, request } from "./api.js";
import { enableCopying } from "./copy.js";
import { confirm, open } from "./dialog.js";
import { $, el } from "./dom.js";
import { remember } from "./memory.js";
import { span } from "./notation.js";
import { sentences, t } from "./words.js";

let isAsking = false; // a second link would spoil the first

export async function handOff() {
  if (isAsking || $("dialog[open]")) return;
  isAsking = true;
  const link = await patiently(request("POST", "/handoffs"));
  isAsking = false;
  if (refused(link)) return;
  const warning = t("This is not an invitation: whoever opens it becomes you.");
  const local = t(
    "It works only on this computer, unless the server is started with --host 0.0.0.0.",
  );
  const dialog = open(
    t("Continue on another device"),
    el(
      "p",
      {},
      el("b", {}, warning),
      " ",
      t("It works once, within {time}.", { time: span(link.seconds) }),
    ),
    el("img", { src: link.qr, width: 200, height: 200, alt: t("QR code of your private link") }),
    el(
      "div",
      { class: "row copy" },
      el(
        "label",
        { class: "field" },
        t("Private link"),
        el("input", { readonly: true, value: link.url }),
      ),
      el("button", { type: "button", "data-copy": true }, t("Copy")),
    ),
    link.is_local && el("p", { class: "note" }, local),
    el("button", { class: "primary", autofocus: true }, t("Done")),
  );
  enableCopying(dialog);
}

/** @param {string} name */
export async function startAnew(name) {
  const agreed = await confirm({
    title: t("Start as a new player?"),
    text: t("The games of {name} are kept, but this device cannot be that player again.", { name }),
    yes: t("Start anew"),
    no: t("Stay as I am"),
  });
  if (agreed && !refused(await newPlayer())) location.assign("/me");
}

/** @param {string} name */
export async function forget(name) {
  const agreed = await confirm({
    title: t("Forget {name} for good?", { name }),
    text: sentences(
      t("This name is erased from every game and the leaderboard, on all your devices."),
      t("Your solved puzzles go too, and your unfinished games are resigned or called off."),
      t("This cannot be undone."),
    ),
    yes: t("Yes, forget me"),
    no: t("Keep my name"),
  });
  if (!agreed || refused(await request("DELETE", "/me"))) return;
  noteChange(null);
  remember("forgotten", name, "sessionStorage"); // for the home page to confirm
  location.assign("/");
}
