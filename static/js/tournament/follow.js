// Keeping up with a tournament, and taking an entrant to each of their games.

import { data, wait } from "../dom.js";
import { connect, isPassing } from "../live.js";
import { recall, remember } from "../memory.js";

const RETRY_MS = 1000;

export const liveGame = (event, { games, results }) =>
  event.status === "playing" ? games[results.length] : undefined;

export const ownPairing = (event) =>
  event.rounds.at(-1)?.find(({ entrants }) => data.me && entrants.includes(data.me));

export const ownGame = (event) => ownPairing(event) && liveGame(event, ownPairing(event));

/** Once for each game and tab, so that a player who comes back to look is not bounced away. */
export function goToOwnGame(event) {
  const game = ownGame(event);
  if (!game || recall("sentTo", "sessionStorage") === game) return;
  remember("sentTo", game, "sessionStorage");
  location.assign(`/g/${game}`);
}

export function follow(tournament, onChange, onLink = () => {}) {
  const live = connect({ events: { tournament: onChange }, refresh, onLink });

  async function refresh() {
    const reply = await live.ask("follow", { tournament });
    if (reply.ok) return onChange(reply.tournament);
    await wait(RETRY_MS);
    if (live.isOnline() && isPassing(reply)) refresh();
  }
}
