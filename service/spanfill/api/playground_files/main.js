// Sends the form to the service as it changes, and shows the answer.

import { EXAMPLES } from "./examples.js";
import { byId, readRequest, writeRequest } from "./form.js";
import { cards, curlCommand, element, highlighted } from "./render.js";
import { KeyNeeded, call } from "./service.js";

const TYPING_PAUSE_MS = 150;
const STALE_AFTER_MS = 600;
const LOCALES = "en-US en-GB en-AU en-CA en-IE en-IN es-ES es-MX fr-FR fr-CA de-DE de-AT de-CH";

const slotsOf = new Map(); // by domain
let apiKey = "";
let typingTimer;
let staleTimer; // runs from the first call that is still unanswered, so steady typing cannot put it off
let inFlight = new AbortController();

/** Show one of "answer", "waiting" and "error", or none of them. */
function show(shown) {
  clearTimeout(staleTimer);
  staleTimer = undefined;
  for (const id of ["answer", "waiting", "error"]) byId(id).hidden = id !== shown;
}

function showError(error) {
  byId("error").textContent = error.message;
  show(error.message && "error");
  if (error instanceof KeyNeeded) {
    byId("key-form").hidden = false;
    byId("key").focus();
  }
}

/** The answer. It is null once an error is shown, or if a later call has taken over. */
async function ask(route, request) {
  inFlight.abort();
  const { signal } = (inFlight = new AbortController());
  staleTimer ??= setTimeout(() => show("waiting"), STALE_AFTER_MS);
  try {
    return await call(route, { apiKey, request, signal });
  } catch (error) {
    if (!signal.aborted) showError(error);
    return null;
  }
}

function showAnswer(request, answer) {
  const slots = slotsOf.get(answer.domain);
  const names = Object.keys(slots);
  const mentions = answer.mentions.map((mention) => ({
    ...mention,
    index: Math.max(0, names.indexOf(mention.slot)),
    groupName: slots[mention.slot]?.group ?? "item",
  }));
  const heardIn = (alternative) =>
    mentions
      .filter((mention) => mention.alternative === alternative)
      .sort((a, b) => a.start - b.start || b.end - a.end);

  byId("spans").replaceChildren(...highlighted(request.utterance, heardIn(undefined)));
  const others = (request.alternatives ?? []).flatMap((text, index) => {
    const label = element("span", "hint", `alternative ${index}: `);
    return heardIn(index).length ? element("p", "", label, ...highlighted(text, heardIn(index))) : [];
  });
  byId("other-transcripts").replaceChildren(...others);
  byId("mentions").replaceChildren(...cards(mentions));
  byId("warnings").replaceChildren(...answer.warnings.map(({ message }) => element("li", "", message)));
  byId("status").textContent = `${Object.keys(answer.slots).length} of ${names.length} slots filled`;
  byId("json").textContent = JSON.stringify(answer, null, 2);
  show("answer");
}

function showCommand(request) {
  const command = curlCommand(new URL("extract", location).href, request, apiKey !== "");
  if (command !== byId("curl").textContent) {
    byId("curl").textContent = command;
    byId("copy").textContent = "Copy";
  }
  byId("command").hidden = false;
}

async function extract() {
  clearTimeout(typingTimer);
  if (!slotsOf.size) return start();
  if (byId("clock").validity.badInput) {
    inFlight.abort();
    byId("command").hidden = true;
    byId("when").open = true;
    return showError(new Error("The clock is only partly filled in. Give a date and a time, or clear it."));
  }
  const request = readRequest();
  const answering = ask("extract", request);
  showCommand(request);
  history.replaceState(request, ""); // for Back; unlike the address, it never leaves the browser
  const answer = await answering;
  if (answer) showAnswer(request, answer);
}

function extractSoon() {
  clearTimeout(typingTimer);
  if (slotsOf.size) typingTimer = setTimeout(extract, TYPING_PAUSE_MS);
}

function load(request) {
  writeRequest(request, slotsOf.get(request.domain));
}

function offerExamples() {
  const groups = [...EXAMPLES].filter(([domain]) => slotsOf.has(domain)).map(([domain, requests]) => {
    const options = requests.map((request) => new Option(request.utterance, JSON.stringify({ ...request, domain })));
    return Object.assign(element("optgroup", "", ...options), { label: domain });
  });
  byId("examples").replaceChildren(new Option("Examples…", ""), ...groups);
  byId("example-picker").hidden = !groups.length;
}

async function start() {
  const listing = await ask("domains");
  if (!listing) return;
  for (const { name, slots } of listing.domains) slotsOf.set(name, slots);
  byId("domain").replaceChildren(...[...slotsOf.keys()].map((name) => new Option(name, name)));
  byId("key-form").hidden = true;
  offerExamples();

  const typed = byId("utterance").value;
  const earlier = history.state;
  if (slotsOf.has(earlier?.domain)) load({ timezone: "", ...earlier, utterance: typed || earlier.utterance });
  else if (typed) load({ utterance: typed, domain: listing.default });
  else load({ utterance: "", ...EXAMPLES.get(listing.default)?.[0], domain: listing.default });
  if (!typed) byId("utterance").select();
  byId("utterance").focus();
  await extract();
}

async function copyCommand() {
  showCommand(readRequest()); // the last keys typed may not have been sent yet
  getSelection().selectAllChildren(byId("curl"));
  try {
    await navigator.clipboard.writeText(byId("curl").textContent);
    byId("copy").textContent = "Copied";
  } catch {
    // Browsers keep the clipboard from pages that are served over plain HTTP.
    byId("copy").textContent = "Selected: copy it now";
  }
}

const zones = new Set(["UTC", ...Intl.supportedValuesOf("timeZone")]);
byId("zones").append(...[...zones].map((zone) => new Option(zone)));
byId("locales").append(...LOCALES.split(" ").map((locale) => new Option(locale)));
byId("timezone").value = Intl.DateTimeFormat().resolvedOptions().timeZone;
byId("when").open = matchMedia("(min-width: 32rem) and (min-height: 45rem)").matches;

byId("key-form").addEventListener("submit", (event) => {
  event.preventDefault();
  apiKey = byId("key").value.trim();
  start();
});
byId("turn").addEventListener("submit", (event) => {
  event.preventDefault();
  extract();
});
byId("turn").addEventListener("change", ({ target }) => {
  if (target === byId("domain")) load({ utterance: byId("utterance").value, domain: target.value });
  if (target === byId("examples") && target.value) load(JSON.parse(target.value));
  else byId("examples").value = "";
  if (target.tagName !== "TEXTAREA") extract();
});
for (const id of ["utterance", "alternatives"]) byId(id).addEventListener("input", extractSoon);
// A clock that is partly filled in has no value, so neither filling nor clearing it is a change.
byId("clock").addEventListener("keyup", extractSoon);
byId("utterance").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    extract();
  }
});
// Pressing it leaves a field, and the new answer may move the button away before the release.
byId("copy").addEventListener("pointerdown", ({ target, pointerId }) => target.setPointerCapture(pointerId));
byId("copy").addEventListener("click", copyCommand);

start();
