import { noteChange, request, signIn } from "../api.js";
import { $, data, fill } from "../dom.js";
import { recall, remember } from "../memory.js";

const SECRET_LENGTH = 32;

// Whatever follows the secret was typed after the link.
const link = { secret: location.hash.slice(1, 1 + SECRET_LENGTH) };
let isOwn = false;
let finishing = false;

$("#continue").onclick = async () => {
  if (finishing) return;
  finishing = true;
  const player = isOwn ? {} : await signIn("/handoffs/finish", link);
  finishing = !player.error;
  if (player.error) return fill($("#problem"), player.message);
  if (!isOwn) noteChange(player.id);
  const game = recall("way-back", "sessionStorage");
  remember("way-back", null, "sessionStorage");
  location.replace(game ?? "/#yours");
};

// A fresh link differs only after the #, so the browser would keep this page for it.
addEventListener("hashchange", () => location.reload());

// Only the page can ask whose the link is: the server never sees what follows the #.
if (data.me) {
  const maker = await request("POST", "/handoffs/check", link);
  isOwn = maker.id === data.me;
  $(isOwn ? "#own" : "#change").hidden = maker.error === "not_found";
  if (maker.error === "not_found") fill($("#problem"), maker.message);
  $("#continue").hidden = false;
}
