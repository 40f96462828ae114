// Encryption and fingerprints for what this browser keeps.

/** @param {string} text */
const utf8 = (text) => new TextEncoder().encode(text);
/** @param {ArrayBuffer | Uint8Array} buffer */
const base64 = (buffer) => btoa(String.fromCharCode(...new Uint8Array(buffer)));
/** @param {string} encoded */
const bytes = (encoded) => Uint8Array.from(atob(encoded), (each) => each.charCodeAt(0));

/**
 * `{ iterations, salt, iv, id }`, which is the released format of a saved login.
 * @param {string} id @param {string} secret @param {number} iterations
 */
export async function seal(id, secret, iterations) {
  const [salt, iv] = [16, 12].map((length) => crypto.getRandomValues(new Uint8Array(length)));
  const key = await keyFrom(secret, salt, iterations);
  const sealed = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, utf8(id));
  return { iterations, salt: base64(salt), iv: base64(iv), id: base64(sealed) };
}

/**
 * Null if the secret is wrong.
 * @param {Sealed} sealed @param {string} secret
 */
export async function unseal({ iterations, salt, iv, id }, secret) {
  const key = await keyFrom(secret, bytes(salt), iterations);
  return crypto.subtle.decrypt({ name: "AES-GCM", iv: bytes(iv) }, key, bytes(id)).then(
    (plain) => new TextDecoder().decode(plain),
    () => /** @type {string} */ (null),
  );
}

/**
 * Recognises a key later, and reveals neither the key nor the server's hash of it.
 * @param {string} purpose @param {string} id
 */
export async function fingerprint(purpose, id) {
  return base64(await crypto.subtle.digest("SHA-256", utf8(purpose + id)));
}

/** @param {string} password @param {BufferSource} salt @param {number} iterations */
async function keyFrom(password, salt, iterations) {
  // Keyboards differ in how they compose an umlaut.
  const secret = utf8(password.normalize("NFKC"));
  const material = await crypto.subtle.importKey("raw", secret, "PBKDF2", false, ["deriveKey"]);
  const derivation = { name: "PBKDF2", hash: "SHA-256", salt, iterations };
  const cipher = { name: "AES-GCM", length: 256 };
  return crypto.subtle.deriveKey(derivation, material, cipher, false, ["encrypt", "decrypt"]);
}
