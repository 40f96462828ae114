// The contracts as the scripts see them: `Cockpit.Deck` is a schema, and `Client` types a call.

import * as classroom from "../../../generated/types/classroom";
import * as cockpit from "../../../generated/types/cockpit";

type Json<Message> = Message extends { content: { "application/json": infer Body } } ? Body : Blob;

/** The client fills these in. */
type Known = "lang" | "skillpilotId";
type Declared<Parameters> = [Parameters] extends [never] ? {} : Omit<Parameters, Known>;

/** An `ArrayBuffer` is a file that travels as it is. */
type Input<Operation> = Operation extends {
  parameters: { query?: infer Query; path?: infer Path };
  requestBody?: infer Body;
}
  ? Declared<Query> &
      Declared<Path> &
      Partial<Record<Known, string>> &
      ([Body] extends [never] ? {} : { body: Json<Body> | ArrayBuffer })
  : never;

type Result<Operation> = Operation extends { responses: { 200: infer Reply } }
  ? Json<Reply>
  : never;

declare global {
  export import Cockpit = cockpit;
  export import Classroom = classroom;

  /** A row of a generated operation table. */
  type Route = { method: string; path: string; query?: string[]; needsKey: boolean };

  type Client<Operations> = <Id extends keyof Operations, As extends "json" | "blob" = "json">(
    id: Id,
    input?: Input<Operations[Id]>,
    options?: RequestOptions & { as?: As },
  ) => Promise<As extends "blob" ? Blob : Result<Operations[Id]>>;
}
