// Turns an answer of /extract into elements. Text only ever goes in as text nodes, never as markup.

const HUES = [255, 150, 60, 330, 200, 20, 295, 110];

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

/** Give a node the colour of the domain's slot number `index`. */
export function tint(node, index) {
  node.style.setProperty("--hue", HUES[index % HUES.length]);
  return node;
}

/** Give each span the first lane that is free, so that overlapping underlines stack. */
function withLanes(slots) {
  const laneEnds = [];
  return slots.map((slot) => {
    const free = laneEnds.findIndex((end) => end <= slot.start);
    const lane = free === -1 ? laneEnds.length : free;
    laneEnds[lane] = slot.end;
    return { ...slot, lane };
  });
}

/** The utterance, cut wherever a span starts or ends, each piece inside one <mark> per slot. */
export function highlighted(utterance, slots) {
  const points = Array.from(utterance); // Offsets count code points, and strings count UTF-16.
  const spans = withLanes(slots);
  const edges = new Set([0, points.length, ...spans.flatMap((span) => [span.start, span.end])]);
  const cuts = [...edges].sort((a, b) => a - b);

  return cuts.slice(1).map((end, i) => {
    const covering = spans.filter((span) => span.start < end && end <= span.end);
    let piece = points.slice(cuts[i], end).join("");
    for (const span of covering.sort((a, b) => a.lane - b.lane)) {
      piece = tint(element("mark", span.end === end ? "last" : "", piece), span.index);
      piece.dataset.slot = span.name;
      piece.style.setProperty("--lane", span.lane);
    }
    return piece;
  });
}

function valueText(slot) {
  if (slot.problem) return slot.problem.replaceAll("_", " ");
  if (!slot.range) return String(slot.value);
  const { from, to } = slot.range;
  if (from == null) return `until ${to}`;
  return to == null ? `from ${from}` : `${from} to ${to}`;
}

function note(label, text) {
  return element("p", "note", element("span", "hint", label), " ", element("span", "", text));
}

export function slotCard(slot) {
  const notes = [];
  if (slot.other_values) {
    const why = slot.ambiguity ? ` (${slot.ambiguity})` : "";
    notes.push(note("or", slot.other_values.join(", ") + why));
  }
  for (const [name, value] of Object.entries(slot.details ?? {})) notes.push(note(name, value));

  const meter = element("span", "meter");
  meter.style.setProperty("--share", slot.confidence);
  const card = element(
    "li",
    "",
    element("h3", "", slot.name, " ", element("span", "hint", slot.type)),
    element("p", slot.problem ? "value problem" : "value", valueText(slot)),
    note(`${slot.start}–${slot.end}`, element("q", "", slot.text)),
    ...notes,
    element("p", "confidence hint", "confidence", meter, slot.confidence.toFixed(2)),
  );
  card.dataset.slot = slot.name;
  return tint(card, slot.index);
}

function shellQuoted(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** A POSIX shell command for the request. It names the key's variable, never the key. */
export function curlCommand(url, request, needsKey) {
  const fields = Object.entries(request).map(([name, value]) => `"${name}": ${JSON.stringify(value)}`);
  // JSON leaves these as they are, but a terminal would act on them or hide them.
  const body = `{${fields.join(", ")}}`.replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return [
    `curl ${shellQuoted(url)} -H 'Content-Type: application/json'`,
    ...(needsKey ? ['-H "Authorization: Bearer $SPANFILL_API_KEY"'] : []),
    `-d ${shellQuoted(body)}`,
  ].join(" \\\n  ");
}
