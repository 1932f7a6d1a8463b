// Reads the form, calls the service and shows the answer.

import { curlCommand, element, highlighted, slotCard, tint } from "./render.js";

const TYPING_PAUSE_MS = 150;
const FIRST_TURN = { restaurants: "Me and my wife, tomorrow at half seven" };

const byId = (id) => document.getElementById(id);
const slotNames = new Map(); // by domain
let apiKey = "";
let typingTimer;
let inFlight = new AbortController();

async function call(route, request, signal) {
  const headers = apiKey ? { Authorization: `Bearer ${apiKey}` } : {};
  const post = request && {
    method: "POST",
    headers: { ...headers, "Content-Type": "application/json" },
    body: JSON.stringify(request),
  };
  const response = await fetch(route, { headers, signal, ...post });
  if (response.status === 401) {
    byId("key-form").hidden = false;
    byId("key").focus();
    throw new Error(apiKey ? "The server refused that API key." : "");
  }
  if (response.ok) return response.json();
  // A proxy in front of the service answers with pages of its own.
  const isOurs = response.headers.get("Content-Type")?.includes("json");
  throw new Error(isOurs ? (await response.json()).detail : `The server answered ${response.status}.`);
}

function showError(error) {
  const failedToSend = error instanceof TypeError;
  const message = failedToSend ? `The request failed: ${error.message}` : (error?.message ?? "");
  byId("error").textContent = message;
  byId("error").hidden = !message;
}

function currentRequest() {
  const request = { utterance: byId("utterance").value, domain: byId("domain").value };
  const requested = [...byId("requested").querySelectorAll(":checked")].map((box) => box.value);
  if (requested.length) request.requested_slots = requested;
  const fields = { reference_time: "clock", timezone: "timezone", locale: "locale" };
  for (const [field, id] of Object.entries(fields)) {
    const value = byId(id).value.trim();
    if (value) request[field] = value;
  }
  return request;
}

function showAnswer(utterance, answer) {
  const names = slotNames.get(answer.domain);
  const slots = Object.entries(answer.slots)
    .map(([name, slot]) => ({ ...slot, name, index: Math.max(0, names.indexOf(name)) }))
    .sort((a, b) => a.start - b.start || b.end - a.end);
  byId("spans").replaceChildren(...highlighted(utterance, slots));
  byId("slots").replaceChildren(...slots.map(slotCard));
  byId("warnings").replaceChildren(
    ...(answer.warnings ?? []).map((warning) => element("li", "", warning.message)),
  );
  byId("status").textContent = `${slots.length} of ${names.length} filled`;
  byId("json").textContent = JSON.stringify(answer, null, 2);
  byId("answer").hidden = false;
}

async function extract() {
  clearTimeout(typingTimer);
  if (!slotNames.size) return start();
  // An answer to an earlier text must never replace a later one.
  inFlight.abort();
  const { signal } = (inFlight = new AbortController());

  const request = currentRequest();
  byId("curl").textContent = curlCommand(new URL("extract", location).href, request, apiKey !== "");
  byId("copy").textContent = "Copy";
  byId("command").hidden = false;
  try {
    showAnswer(request.utterance, await call("extract", request, signal));
    showError(null);
  } catch (error) {
    if (signal.aborted) return;
    byId("answer").hidden = true;
    showError(error);
  }
}

function showRequestedSlots() {
  const toggles = slotNames.get(byId("domain").value).map((name, index) => {
    const box = Object.assign(element("input"), { type: "checkbox", value: name });
    return tint(element("label", "toggle", box, name), index);
  });
  byId("requested").replaceChildren(...toggles);
}

async function start() {
  let listing;
  try {
    listing = await call("domains");
  } catch (error) {
    return showError(error);
  }
  for (const domain of listing.domains) slotNames.set(domain.name, Object.keys(domain.slots));
  byId("domain").replaceChildren(...[...slotNames.keys()].map((name) => new Option(name, name)));
  byId("domain").value = listing.default;
  showRequestedSlots();
  byId("key-form").hidden = true;
  if (!byId("utterance").value && Object.hasOwn(FIRST_TURN, listing.default)) {
    byId("utterance").value = FIRST_TURN[listing.default];
    byId("utterance").select();
  }
  byId("utterance").focus();
  await extract();
}

async function copyCommand() {
  getSelection().selectAllChildren(byId("curl"));
  try {
    await navigator.clipboard.writeText(byId("curl").textContent);
    byId("copy").textContent = "Copied";
  } catch {
    // Browsers keep the clipboard from pages that are served over plain HTTP.
    byId("copy").textContent = "Selected: copy it now";
  }
}

byId("zones").append(...Intl.supportedValuesOf("timeZone").map((zone) => new Option(zone)));
byId("timezone").value = Intl.DateTimeFormat().resolvedOptions().timeZone;

byId("key-form").addEventListener("submit", (event) => {
  event.preventDefault();
  apiKey = byId("key").value.trim();
  start();
});
byId("turn").addEventListener("submit", (event) => {
  event.preventDefault();
  extract();
});
byId("turn").addEventListener("change", (event) => {
  if (event.target === byId("domain")) showRequestedSlots();
  if (event.target !== byId("utterance")) extract();
});
byId("utterance").addEventListener("input", () => {
  clearTimeout(typingTimer);
  if (slotNames.size) typingTimer = setTimeout(extract, TYPING_PAUSE_MS);
});
byId("utterance").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    extract();
  }
});
byId("copy").addEventListener("click", copyCommand);

start();
