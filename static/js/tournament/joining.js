// The form that joins a tournament. A device may be shared, so a new name may be a new person.

import { asPlayer, newPlayer, refused, request } from "../api.js";
import { choose } from "../dialog.js";
import { $, data } from "../dom.js";

function ask(known, name) {
  const isOrganiser = known.id === data.digest.creator;
  return choose({
    title: `Are you ${known.name}?`,
    text:
      `This device plays as ${known.name}. If that is you, your games and rating go with you to ` +
      `the new name. Someone else starts afresh, and signs ${known.name} out of this device` +
      (isOrganiser ? ", which can then no longer run the tournament." : "."),
    answers: { rename: `Yes, rename me ${name}`, other: "No, I’m someone else" },
    no: "Cancel",
  });
}

/** Makes the browser a player of this name, and says whether it now is. */
async function becomeCalled(name) {
  // Asked anew, since another tab or device may have changed it.
  const known = await request("GET", "/me");
  if (known.error === "unauthorized") return !refused(await newPlayer(name));
  if (refused(known)) return false;
  if (known.name === name) return true;
  // A name given at random, with no games behind it, is nobody's.
  const answer = known.name === data.spareName ? "rename" : await ask(known, name);
  if (!answer) return false;
  return !refused(
    await (answer === "other" ? newPlayer(name) : asPlayer("PATCH", "/me", { name })),
  );
}

export function enableJoining(join) {
  let isJoining = false;
  $("#join").onsubmit = async (submitted) => {
    submitted.preventDefault();
    if (isJoining) return;
    isJoining = true;
    const name = submitted.target.elements.nickname.value.trim().replace(/\s+/g, " ");
    if (!name || (await becomeCalled(name))) await join();
    isJoining = false;
  };
}
