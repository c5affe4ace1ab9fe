// The form that joins a tournament. A device may be shared, so a new name may be a new person.

import { asPlayer, newPlayer, refused, request, singly } from "../api.js";
import { $, data, on } from "../dom.js";
import { confirm } from "../parts/dialog.js";
import { sentences, t } from "../words.js";
import { act } from "./actions.js";

/** @type {(known: {id: PlayerId, name: string}, newName: string) => Promise<string>} */
function ask({ id, name }, newName) {
  return confirm({
    title: t("Are you {name}?", { name }),
    text: sentences(
      t("If you are {name}, you keep your games and rating under the new name.", { name }),
      t("If not, you start as a new player, and {name} is signed out of this device.", { name }),
      id === data.digest.creator && t("This device can then no longer run the tournament."),
    ),
    yes: {
      rename: t("Yes, rename me {name}", { name: newName }),
      other: t("No, I’m someone else"),
    },
  });
}

/**
 * Makes the browser a player of this name, and says whether it now is.
 * @param {string} name
 */
async function becomeCalled(name) {
  // Asked anew, since another tab or device may have changed it.
  /** @type {Reply<{id: PlayerId, name: string}>} */
  const known = await request("GET", "/me");
  if (known.error === "unauthorized") return !refused(await newPlayer(name));
  if (refused(known)) return false;
  if (known.name === name) return true;
  // A name given at random, with no games behind it, is nobody's.
  const answer = known.name === data.spareName ? "rename" : await ask(known, name);
  if (!answer) return false;
  const change = answer === "other" ? newPlayer(name) : asPlayer("PATCH", "/me", { name });
  return !refused(await change);
}

const join = singly(async () => {
  const name = $("#join input").value.trim().replace(/\s+/g, " ");
  if (!name || (await becomeCalled(name))) await act("join");
});

on("submit", "#join", join);
