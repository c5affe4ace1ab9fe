import { request } from "../api.js";
import { $ } from "../dom.js";

$("#continue").onclick = async () => {
  const reply = await request("POST", "/handoffs/finish", { secret: location.hash.slice(1) });
  if (reply.error) $("#problem").textContent = reply.message;
  else location.replace("/#unfinished");
};
