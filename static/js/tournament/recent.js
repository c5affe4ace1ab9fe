// The tournaments that this device has opened, so that a lost link can be found again.

import { recall, remember } from "../memory.js";

const MOST = 6;

/** @type {() => Pick<Digest, "id" | "name">[]} */
export const recent = () => recall("tournaments") ?? [];

/** @param {Tournament} event */
export function noteVisit({ id, name }) {
  remember(
    "tournaments",
    [{ id, name }, ...recent().filter((each) => each.id !== id)].slice(0, MOST),
  );
}
