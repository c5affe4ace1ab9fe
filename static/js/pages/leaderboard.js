import { patiently, refused, request } from "../api.js";
import { $ } from "../dom.js";

$("#listing")?.addEventListener("click", async () => {
  const listed = $("#listing").dataset.listed === "true";
  if (!refused(await patiently(request("PATCH", "/me", { listed })))) location.reload();
});
