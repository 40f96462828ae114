// The types that several scripts share. No browser loads this file.

// Elements

type Child = Node | string | number | boolean | Child[];
type Listener = (event: Event & { target: HTMLInputElement }) => unknown;
type Attributes = Record<string, string | number | boolean | Listener>;
/** A form's values, by name. */
type Fields = Record<string, string>;
/** What fills a text's placeholders. */
type Values = Record<string, string | number>;
type Action = () => unknown;
/** Shows the goal, question or page with this id. */
type Open = (id: string) => unknown;
type Dialog = ReturnType<typeof import("./static/js/shared/dialogs.js").openDialog>;

// Our selectors find HTML elements only.
interface ParentNode {
  querySelector(selector: string): HTMLElement;
  querySelectorAll(selector: `${string}input${string}`): NodeListOf<HTMLInputElement>;
}

interface Window {
  trustedTypes?: { createPolicy<Rules>(name: string, rules: Rules): Rules };
}

// Requests and logins

type Problem = import("./static/js/shared/requests.js").Problem;
type RequestOptions = {
  bearer?: string;
  seconds?: number;
  lasting?: boolean;
  isWanted?: () => boolean;
};
type Identity = {
  id: string;
  isKept?: boolean;
  loginName?: string;
  isNew?: boolean;
  logouts?: number;
};
type SavedLogin = { name: string; isOutdated: boolean };
type Sealed = { iterations: number; salt: string; iv: string; id: string };
/** The key that was `given`, and the `key` that works for it. */
type FoundKey = { given: string; key: string; loginName?: string };

// Both pages

type Site = Cockpit.Site | Classroom.TeacherSite;
type User = { id: string; logins: SavedLogin[] };

/** What differs between the learner's page and the teacher's. */
interface Role {
  /** Gives the parts of the state that need no login. */
  loadSite(languages: string[]): Promise<{ site: Site; curricula?: Cockpit.CurriculumSummary[] }>;
  /** Gives what the page knows of whoever is logged in. */
  load(): Promise<Omit<Learner, keyof User> | Omit<Teacher, keyof User>>;
  isUpToDate(): Promise<boolean>;
  tryKey(key: string): Promise<unknown>;
  replaceKey(next: string): Promise<unknown>;
  deleteAccount(): Promise<unknown>;
  qrCode(link: string): Promise<Cockpit.QrCode>;
  /** The code with which the server refuses a key. */
  unknownKey: string;
  afterLogIn?(key: string): Promise<void>;
  afterReplacing?(old: string, next: string): Promise<void>;
  afterDeleting?(key: string): Promise<void>;
}

type Secrets = { ticket?: string; key?: string };

interface Page {
  role: Role;
  /** A new `place` is shown from its top. */
  view(): { header: Child; content: Child; title: string; place: unknown };
  /** Clears the address. `useSecrets` gets what it found, once there are texts. */
  takeSecrets(): Secrets;
  useSecrets(secrets: Secrets): unknown;
  prepare?(): void;
  afterDrawing?(): unknown;
  whenBack?(): unknown;
}

type Questions = Cockpit.SetupForm | Classroom.CourseForm;
type Draft<Form extends Questions = Cockpit.SetupForm> =
  import("./static/js/shared/setup-draft.js").Draft<Form>;
type Picks = import("./static/js/shared/screens/setup-form.js").Picks;
type Answer = Cockpit.FormQuestion & { chosen: string[] };

// The learner's page

interface Learner extends User {
  overview: Cockpit.Overview;
  day: Cockpit.LearnerDay;
  course: Cockpit.Areas;
  /** Loaded once the setup is done. */
  history: Cockpit.History;
  account: Cockpit.Account;
  memberships: Cockpit.Memberships;
  /** The stored answers, once the setup is done. */
  form: Cockpit.SetupForm;
}

/** What a chat is to begin with. */
type Wish = Partial<Cockpit.GoalSummary> & {
  curriculumId?: string;
  purpose?: Cockpit.DetourChoice["purpose"];
  /** A missed exercise of the goal, for the coach to explain. */
  exerciseId?: string;
  /** An exam that only has to be marked. */
  isHandedIn?: boolean;
};
/** How far the dialog that starts a chat has come. */
type Start = { dialog: Dialog; goal?: Wish; app?: Cockpit.ChatApp; isOldEnough?: boolean };
type Started =
  | Cockpit.Launch
  | Cockpit.VisibleChatStart
  | Cockpit.CodeChatStart
  | (Cockpit.OpenLaunch & { webUrl?: never });
/** `change`, with the reloaded goal for `isDone`. */
type Write = (
  request: Promise<unknown>,
  isDone: (now: Cockpit.GoalDetail) => boolean,
) => Promise<unknown>;
type GoalList = import("./static/js/learner/screens/goal-list.js").GoalList;

// The teacher's page

type Place = {
  screen: string;
  classId?: string;
  topicId?: string;
  page?: string;
  invitation?: string;
};
type ScreenData = {
  classList?: Classroom.ClassList;
  materialList?: Classroom.MaterialList;
  assignmentList?: Classroom.AssignmentList;
  examList?: Classroom.ExamList;
  progress?: Classroom.Progress;
};
type Failure = { message: string; canRetry: boolean };

interface Teacher extends User {
  /** The address that the rest was loaded for. */
  hash: string;
  schoolClass?: Classroom.SchoolClass;
  data?: ScreenData;
  failure?: Failure;
}

type TeacherView = Teacher & { place: Place };
type Kind = "shown" | "assumed" | "imported" | "notYet";
