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

  async save(name, password, id) {
    const sealed = await seal(id, password, ITERATIONS);
    this.#write(name, { ...sealed, owner: await fingerprint(PREFIX, id) });
  }

  /**
   * The ID, or null if the password is wrong. A login from 1.0.0 lacks `owner`, and gets it here.
   */
  async open(name, password) {
    const login = this.#read(name);
    const id = login && (await unseal(login, password));
    if (id && !login.owner) this.#write(name, { ...login, owner: await fingerprint(PREFIX, id) });
    return id;
  }

  forget(name) {
    localStorage.removeItem(PREFIX + name);
  }

  /** `[{ name, isOutdated }]`. An outdated login still holds an ID that has been replaced. */
  async loginsOf(id) {
    const owner = await fingerprint(PREFIX, id);
    const own = this.names().filter((name) => this.#read(name).owner === owner);
    return own.map((name) => ({ name, isOutdated: Boolean(this.#read(name).isOutdated) }));
  }

  /**
   * Marks the logins of a replaced ID. They get the new ID only when their password is entered.
   * Otherwise, somebody who had saved a login for a stolen ID would be given the new one.
   */
  async markOutdated(oldId, newId) {
    const owner = await fingerprint(PREFIX, newId);
    for (const { name } of await this.loginsOf(oldId))
      this.#write(name, { ...this.#read(name), owner, isOutdated: true });
  }

  #read(name) {
    return JSON.parse(localStorage.getItem(PREFIX + name));
  }

  #write(name, login) {
    localStorage.setItem(PREFIX + name, JSON.stringify(login));
  }
}

export const vault = new Vault();
