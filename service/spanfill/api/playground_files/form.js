// The form as a request to /extract, and back.

import { element, tint } from "./render.js";

export const byId = (id) => document.getElementById(id);

const SETTINGS = { reference_time: "clock", timezone: "timezone", locale: "locale" };
const NUMERIC_TYPES = ["duration", "money", "number", "party_size", "quantity"];

const inputs = (field) => [...byId("per-slot").querySelectorAll(`[name=${field}]`)];
const filled = (texts) => texts.map((text) => text.trim()).filter(Boolean);

function typed(text, type) {
  if (NUMERIC_TYPES.includes(type) && Number.isFinite(Number(text))) return Number(text);
  return type === "yes_no" && ["true", "false"].includes(text) ? text === "true" : text;
}

function bySlot(field, read) {
  const given = inputs(field).filter((input) => input.value.trim());
  return Object.fromEntries(given.map(({ value, dataset }) => [dataset.slot, read(value.trim(), dataset.type)]));
}

export function readRequest() {
  const optional = {
    requested_slots: [...byId("requested").querySelectorAll(":checked")].map((box) => box.value),
    known_values: bySlot("known_values", typed),
    offered: bySlot("offered", (text, type) => filled(text.split(";")).map((one) => typed(one, type))),
    alternatives: filled(byId("alternatives").value.split("\n")),
  };
  for (const [field, id] of Object.entries(SETTINGS)) optional[field] = byId(id).value.trim();
  return {
    utterance: byId("utterance").value,
    domain: byId("domain").value,
    ...Object.fromEntries(Object.entries(optional).filter(([, value]) => Object.keys(value).length)),
  };
}

function slotInput(field, label, name, slot, request) {
  const given = new Map(Object.entries(request[field] ?? {})).get(name) ?? [];
  const input = Object.assign(element("input"), { name: field, value: [given].flat().join("; ") });
  Object.assign(input.dataset, { slot: name, type: slot.type });
  input.setAttribute("aria-label", `${label} ${name}`);
  return input;
}

/** Show a request to a domain with these slots. A setting that it lacks stays as it is. */
export function writeRequest(request, slots) {
  byId("domain").value = request.domain;
  byId("utterance").value = request.utterance;
  byId("alternatives").value = (request.alternatives ?? []).join("\n");
  for (const [field, id] of Object.entries(SETTINGS)) byId(id).value = request[field] ?? byId(id).value;

  const named = Object.entries(slots);
  const toggles = named.map(([name], index) => {
    const checked = request.requested_slots?.includes(name) ?? false;
    const box = Object.assign(element("input"), { type: "checkbox", value: name, checked });
    return tint(element("label", "toggle", box, name), index);
  });
  byId("requested").replaceChildren(...toggles);
  const rows = named.flatMap(([name, slot], index) => [
    tint(element("span", "", name), index),
    slotInput("known_values", "Known", name, slot, request),
    slotInput("offered", "Offered", name, slot, request),
  ]);
  byId("per-slot").replaceChildren(...rows);
  if (request.known_values || request.offered || request.alternatives) byId("dialogue").open = true;
}
