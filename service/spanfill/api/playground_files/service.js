// Calls the service. Every failure becomes an Error whose message says what to do.

const TIMEOUT_SECONDS = 20;

export class KeyNeeded extends Error {}

async function exchange(route, options, abandoned) {
  const connection = new AbortController();
  abandoned?.addEventListener("abort", () => connection.abort());
  const timer = setTimeout(() => connection.abort(), TIMEOUT_SECONDS * 1000);
  try {
    const response = await fetch(route, { ...options, signal: connection.signal });
    return { status: response.status, text: await response.text() };
  } catch {
    throw new Error(
      connection.signal.aborted
        ? `The server gave no answer in ${TIMEOUT_SECONDS} seconds. Look at its log, then press Extract.`
        : `Cannot reach the server at ${location.host}. Check that spanfill serve and any proxy ` +
          "in front of it are running, then press Extract.",
    );
  } finally {
    clearTimeout(timer);
  }
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

export async function call(route, { apiKey, request, signal }) {
  const headers = apiKey ? { Authorization: `Bearer ${apiKey}` } : {};
  const post = request && {
    method: "POST",
    headers: { ...headers, "Content-Type": "application/json" },
    body: JSON.stringify(request),
  };
  const { status, text } = await exchange(route, { headers, ...post }, signal);
  const body = parsed(text);
  if (status === 200 && body) return body;
  if (body?.code === "unauthorized") throw new KeyNeeded(apiKey ? "The server refused that API key." : "");
  if (body?.code && body.detail) throw new Error(body.detail);
  throw new Error(
    `Something in front of spanfill, such as a proxy, answered in its place with status ${status}. ` +
      "Check that it can reach spanfill, then press Extract.",
  );
}
