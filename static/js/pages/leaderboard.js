import { patiently, refused, request } from "../api.js";
import { $ } from "../dom.js";

$("#listing")?.addEventListener("click", async ({ currentTarget }) => {
  const listed = currentTarget.dataset.listed === "true";
  if (!refused(await patiently(request("PATCH", "/me", { listed })))) location.reload();
});
