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
function withLanes(mentions) {
  const laneEnds = [];
  return mentions.map((mention) => {
    const free = laneEnds.findIndex((end) => end <= mention.start);
    const lane = free === -1 ? laneEnds.length : free;
    laneEnds[lane] = mention.end;
    return { ...mention, lane };
  });
}

/** The utterance, cut wherever a span starts or ends, each piece inside one <mark> per mention. */
export function highlighted(utterance, mentions) {
  const points = Array.from(utterance); // Offsets count code points, and strings count UTF-16.
  const spans = withLanes(mentions);
  const edges = new Set([0, points.length, ...spans.flatMap((span) => [span.start, span.end])]);
  const cuts = [...edges].sort((a, b) => a - b);

  return cuts.slice(1).map((end, i) => {
    const covering = spans.filter((span) => span.start < end && end <= span.end);
    let piece = points.slice(cuts[i], end).join("");
    for (const span of covering.sort((a, b) => a.lane - b.lane)) {
      piece = tint(element("mark", span.end === end ? "last" : "", piece), span.index);
      piece.dataset.slot = span.slot;
      piece.dataset.stance = span.stance;
      piece.dataset.label = span.stance === "stated" ? span.slot : `${span.slot} ${span.stance}`;
      piece.style.setProperty("--lane", span.lane);
    }
    return piece;
  });
}

function valueText({ stance, problem, range, value }) {
  if (stance === "any") return "no preference";
  if (problem) return problem.replaceAll("_", " ");
  if (!range) return String(value);
  if (range.from == null) return `up to ${range.to}`;
  return range.to == null ? `from ${range.from}` : `${range.from} to ${range.to}`;
}

/** Why a bot should confirm the mention before it acts on it. */
function warningSigns({ confidence, ambiguity }) {
  return [
    confidence < 0.5 && "low confidence",
    ambiguity === "near_match" && "only a near match",
    ambiguity === "heard" && "the transcripts differ",
  ].filter(Boolean);
}

function note(label, text) {
  return element("p", "note", element("span", "hint", label), " ", element("span", "", text));
}

function card(mention) {
  const notes = [];
  if (mention.other_values) {
    const why = mention.ambiguity ? ` (${mention.ambiguity})` : "";
    notes.push(note("or", mention.other_values.join(", ") + why));
  }
  for (const [name, value] of Object.entries(mention.details ?? {})) notes.push(note(name, value));
  const signs = warningSigns(mention);
  if (signs.length) notes.push(element("p", "sign", `Confirm: ${signs.join(", ")}`));

  const kind = mention.stance === "stated" ? element("span", "hint", mention.type) : element("span", "stance", mention.stance);
  const meter = element("span", "meter");
  meter.style.setProperty("--share", mention.confidence);
  const item = element(
    "li",
    "",
    element("h3", "", mention.slot, " ", kind),
    element("p", mention.problem ? "value problem" : "value", valueText(mention)),
    note(`${mention.start}–${mention.end}`, element("q", "", mention.text)),
    ...notes,
    element("p", "confidence hint", "confidence", meter, mention.confidence.toFixed(2)),
  );
  Object.assign(item.dataset, { slot: mention.slot, stance: mention.stance });
  return tint(item, mention.index);
}

/** A card per mention: first those in no group, then each item's under its heading. */
export function cards(mentions) {
  const lists = new Map([["", []]]);
  for (const mention of mentions) {
    const heading = mention.group == null ? "" : `${mention.groupName} ${mention.group}`;
    lists.set(heading, [...(lists.get(heading) ?? []), card(mention)]);
  }
  return [...lists]
    .filter(([, items]) => items.length)
    .map(([heading, items]) => {
      const list = element("ul", "", ...items);
      return heading ? element("section", "item", element("h3", "", heading), list) : list;
    });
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
