// Named logins on this device. Only the name is readable; the password is never stored.
// This is a released format: a login that no longer opens may have been a learner's only key.

import { storageName } from "./role.js";
import { fingerprint, seal, unseal } from "./seals.js";

const ITERATIONS = 600_000;

/** The logins whose entries in local storage begin with `prefix`. */
export class Vault {
  constructor(prefix) {
    this.prefix = prefix;
  }

  names() {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
    return keys.map((key) => key.slice(this.prefix.length)).sort((a, b) => a.localeCompare(b));
  }

  async save(name, password, id) {
    const sealed = await seal(id, password, ITERATIONS);
    this.#write(name, { ...sealed, owner: await fingerprint(this.prefix, id) });
  }

  /** The ID, or null if the password is wrong. A login from 1.0.0 learns its owner here. */
  async open(name, password) {
    const login = this.#read(name);
    const id = login && (await unseal(login, password));
    if (id && !login.owner)
      this.#write(name, { ...login, owner: await fingerprint(this.prefix, id) });
    return id;
  }

  forget(name) {
    localStorage.removeItem(this.prefix + name);
  }

  /** `[{ name, isOutdated }]`. An outdated login still holds an ID that has been replaced. */
  async loginsOf(id) {
    const owner = await fingerprint(this.prefix, id);
    const own = this.names().filter((name) => this.#read(name).owner === owner);
    return own.map((name) => ({ name, isOutdated: Boolean(this.#read(name).isOutdated) }));
  }

  /**
   * Only its password puts the new ID into a login. Otherwise, somebody who had saved a login for
   * a stolen ID would be given the new one.
   */
  async markOutdated(oldId, newId) {
    const owner = await fingerprint(this.prefix, newId);
    for (const { name } of await this.loginsOf(oldId))
      this.#write(name, { ...this.#read(name), owner, isOutdated: true });
  }

  #read(name) {
    return JSON.parse(localStorage.getItem(this.prefix + name));
  }

  #write(name, login) {
    localStorage.setItem(this.prefix + name, JSON.stringify(login));
  }
}

export const vault = new Vault(storageName("login."));
