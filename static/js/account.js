// Changing which player a device is.

import { newPlayer, noteChange, patiently, refused, request } from "./api.js";
import { enableCopying } from "./copy.js";
import { confirm, open } from "./dialog.js";
import { $, el } from "./dom.js";
import { remember } from "./memory.js";

let isAsking = false; // a second link would spoil the first

export async function handOff() {
  if (isAsking || $("dialog[open]")) return;
  isAsking = true;
  const link = await patiently(request("POST", "/handoffs"));
  isAsking = false;
  if (refused(link)) return;
  const warning = "This is not an invitation: whoever opens it becomes you.";
  const local = "It works only on this computer, unless the server is started with --host 0.0.0.0.";
  const dialog = open(
    "Continue on another device",
    el("p", {}, el("b", {}, warning), ` It works once, within ${link.seconds / 60} minutes.`),
    el("img", { src: link.qr, width: 200, height: 200, alt: "QR code of your private link" }),
    el(
      "div",
      { class: "row copy" },
      el(
        "label",
        { class: "field" },
        "Private link",
        el("input", { readonly: true, value: link.url }),
      ),
      el("button", { type: "button", "data-copy": true }, "Copy"),
    ),
    link.is_local && el("p", { class: "note" }, local),
    el("button", { class: "primary", autofocus: true }, "Done"),
  );
  enableCopying(dialog);
}

export async function startAnew(name) {
  const agreed = await confirm({
    title: "Start as a new player?",
    text: `The games of ${name} are kept, but this device cannot be that player again.`,
    yes: "Start anew",
    no: "Stay as I am",
  });
  if (agreed && !refused(await newPlayer())) location.assign("/me");
}

export async function forget(name) {
  const agreed = await confirm({
    title: `Forget ${name} for good?`,
    text:
      "This name is erased from every game and the leaderboard, on all your devices. " +
      "Your solved puzzles go too, and your unfinished games are resigned or called off. " +
      "This cannot be undone.",
    yes: "Yes, forget me",
    no: "Keep my name",
  });
  if (!agreed || refused(await request("DELETE", "/me"))) return;
  noteChange(null);
  remember("forgotten", name, "sessionStorage"); // for the home page to confirm
  location.assign("/");
}
