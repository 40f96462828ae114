// Named logins on this device. Only the name is readable; the password is never stored.
// This is a released format: a login that no longer opens may have been a learner's only key.

const PREFIX = "skillpilot.login.";
const ITERATIONS = 600_000;

export function savedNames() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return keys.map((key) => key.slice(PREFIX.length)).sort((a, b) => a.localeCompare(b));
}

export async function saveLogin(name, password, id) {
  const [salt, iv] = [16, 12].map((length) => crypto.getRandomValues(new Uint8Array(length)));
  const key = await keyFrom(password, salt, ITERATIONS);
  const sealed = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, utf8(id));
  const login = { iterations: ITERATIONS, salt: base64(salt), iv: base64(iv), id: base64(sealed) };
  localStorage.setItem(PREFIX + name, JSON.stringify(login));
}

/** The ID, or null if the password is wrong. */
export async function openLogin(name, password) {
  const { iterations, salt, iv, id } = JSON.parse(localStorage.getItem(PREFIX + name));
  const key = await keyFrom(password, bytes(salt), iterations);
  return crypto.subtle.decrypt({ name: "AES-GCM", iv: bytes(iv) }, key, bytes(id)).then(
    (plain) => new TextDecoder().decode(plain),
    () => null,
  );
}

export function forgetLogin(name) {
  localStorage.removeItem(PREFIX + name);
}

async function keyFrom(password, salt, iterations) {
  // Keyboards differ in how they compose an umlaut.
  const secret = utf8(password.normalize("NFKC"));
  const material = await crypto.subtle.importKey("raw", secret, "PBKDF2", false, ["deriveKey"]);
  const derivation = { name: "PBKDF2", hash: "SHA-256", salt, iterations };
  const cipher = { name: "AES-GCM", length: 256 };
  return crypto.subtle.deriveKey(derivation, material, cipher, false, ["encrypt", "decrypt"]);
}

const utf8 = (text) => new TextEncoder().encode(text);
const base64 = (buffer) => btoa(String.fromCharCode(...new Uint8Array(buffer)));
const bytes = (encoded) => Uint8Array.from(atob(encoded), (each) => each.charCodeAt(0));
