// The tournaments that this device has opened, so that a lost link can be found again.

import { recall, remember } from "../memory.js";

const MOST = 6;

/** @type {() => Pick<Digest, "id" | "name">[]} */
export const recent = () => recall("tournaments") ?? [];

/** @param {Pick<Digest, "id" | "name">} event */
export function noteVisit({ id, name }) {
  const others = recent().filter((each) => each.id !== id);
  remember("tournaments", [{ id, name }, ...others].slice(0, MOST));
}
