// The page's one tournament. The server sends a digest once, and from then on what has changed.

import { data } from "../dom.js";
import { connect, hear, keepAsking } from "../live.js";
import { shownName } from "../player/names.js";

const GAMES_PER_PAIRING = 2;
const STAGES = ["waiting", "playing", "finished"];

/**
 * A JSON merge patch, in which null removes a field.
 * @type {(old: any, patch: any) => any}
 */
function merge(old, patch) {
  if (typeof patch !== "object" || Array.isArray(patch)) return patch;
  const merged = { ...old };
  for (const [name, value] of Object.entries(patch)) {
    if (value === null) delete merged[name];
    else merged[name] = merge(merged[name], value);
  }
  return merged;
}

/** @type {(sent: Partial<DigestEntrant> & {id: string}) => Entrant} */
const shown = (sent) => ({
  ...sent,
  name: shownName(sent),
  hasLeft: ["withdrawn", "removed"].includes(sent.status),
});

/**
 * The digest in the lists that a page draws. An arena's `rounds` are only its latest pairings.
 * @param {Digest} digest
 */
function unfold(digest) {
  const entrants = Object.entries(digest.entrants ?? {})
    .map(([id, entrant]) => shown({ ...entrant, id }))
    .sort((one, other) => one.joined - other.joined);
  const everyone = [...entrants, ...(digest.stand_ins ?? []).map(shown)];
  const byId = new Map(everyone.map((each) => [each.id, each]));

  /** @type {Pairing[][]} */
  const rounds = [];
  for (const [key, sent] of Object.entries(digest.pairings ?? {})) {
    const [round, place] = key.split(".").map(Number);
    /** @type {Pairing} */
    const pairing = { games: [], results: [], forfeits: [], walkovers: [], ...sent };
    pairing.live = digest.status === "playing" && pairing.games[pairing.results.length];
    pairing.isOver = !pairing.entrants[1] || pairing.results.length === GAMES_PER_PAIRING;
    (rounds[round] ??= [])[place] = pairing;
  }

  const standings = [];
  for (let id = digest.leader; id; id = digest.standings[id].next) {
    standings.push({ ...digest.standings[id], entrant: byId.get(id) });
  }

  const own = byId.get(data.me);
  const ownPairing = rounds.flat().findLast((each) => own && each.entrants.includes(own.id));
  return {
    ...digest,
    entrants,
    present: entrants.filter(({ hasLeft }) => !hasLeft),
    byId,
    rounds,
    standings,
    hasBegun: rounds.length + standings.length > 0,
    isOn: digest.status === "playing",
    isCreator: digest.creator === data.me,
    own,
    ownPairing,
    isIn: Boolean(own && !own.hasLeft),
    isOut: digest.format === "knockout" && ownPairing?.isOver && ownPairing.winner !== data.me,
    endsAt: performance.now() + digest.ends_in_ms,
  };
}

export const event = unfold(data.digest);

/** @type {(onChange: (before: typeof event) => void, onLink: (online: boolean) => void) => void} */
export function follow(onChange, onLink) {
  hear("news", (sent) => {
    const before = { ...event };
    data.digest = sent.digest ?? merge(data.digest, sent.patch);
    // A restored backup can go back a stage, whose parts this page no longer has.
    if (STAGES.indexOf(data.digest.status) < STAGES.indexOf(event.status)) return location.reload();
    for (const name in before) Reflect.deleteProperty(event, name); // what is empty is left out
    Object.assign(event, unfold(data.digest));
    onChange(before);
  });
  connect(() => keepAsking("news", { tournament: event.id }), onLink);
}
