// Named logins on this device. Only the name is readable; the password is never stored.
// This is a released format: a login that no longer opens may have been a learner's only key.

import { storageName } from "./role.js";
import { fingerprint, seal, unseal } from "./seals.js";

const PREFIX = storageName("login.");
const ITERATIONS = 600_000;

class Vault {
  names() {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length)).sort((a, b) => a.localeCompare(b));
  }

  /** @param {string} name @param {string} password @param {string} id */
  async save(name, password, id) {
    this.#write(name, await sealedLogin(id, password));
  }

  /**
   * The key, or null if the password is wrong. A login from 1.0.0 lacks `owner`, and gets it here.
   * @param {string} name @param {string} password
   */
  async open(name, password) {
    const login = this.#read(name);
    const id = login && (await unseal(login, password));
    if (id && !login.owner) this.#write(name, { ...login, owner: await fingerprint(PREFIX, id) });
    return id;
  }

  /** @param {string} name */
  forget(name) {
    localStorage.removeItem(PREFIX + name);
  }

  /**
   * `[{ name, isOutdated }]`. An outdated login still holds a key that has been replaced.
   * @param {string} id
   */
  async loginsOf(id) {
    const owner = await fingerprint(PREFIX, id);
    const own = this.names().filter((name) => this.#read(name).owner === owner);
    return own.map((name) => ({ name, isOutdated: Boolean(this.#read(name).isOutdated) }));
  }

  /**
   * Puts the next ID beside the present one, so that no lost reply leaves the login without it.
   * @param {string} name @param {string} password @param {string} nextId
   */
  async prepare(name, password, nextId) {
    const next = await sealedLogin(nextId, password);
    this.#write(name, { ...this.#read(name), next });
  }

  /**
   * Gives the new ID to the logins that were prepared with their password, and marks the others as
   * outdated. Somebody who has saved a login for a stolen ID must not be given the new one.
   * @param {string} oldId @param {string} newId
   */
  async followReplacement(oldId, newId) {
    const owner = await fingerprint(PREFIX, newId);
    for (const { name } of await this.loginsOf(oldId)) {
      const { next, ...login } = this.#read(name);
      this.#write(name, next?.owner === owner ? next : { ...login, owner, isOutdated: true });
    }
  }

  /** @param {string} name */
  #read(name) {
    return JSON.parse(localStorage.getItem(PREFIX + name));
  }

  /** @param {string} name @param {object} login */
  #write(name, login) {
    localStorage.setItem(PREFIX + name, JSON.stringify(login));
  }
}

/** @param {string} id @param {string} password */
async function sealedLogin(id, password) {
  return { ...(await seal(id, password, ITERATIONS)), owner: await fingerprint(PREFIX, id) };
}

export const vault = new Vault();
