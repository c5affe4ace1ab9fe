import { patiently, refused, request } from "../api.js";
import { on } from "../dom.js";

on("click", "#listing", async ({ dataset }) => {
  const listed = dataset.listed === "true";
  if (!refused(await patiently(request("PATCH", "/me", { listed })))) location.reload();
});
