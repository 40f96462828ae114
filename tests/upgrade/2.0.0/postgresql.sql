SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public.agenda (
    learner_key integer NOT NULL,
    curriculum_id character varying NOT NULL,
    detour character varying,
    deadlines character varying,
    reviews character varying,
    is_put_aside boolean DEFAULT false NOT NULL
);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.assignment (
    key integer NOT NULL,
    assignment_id character varying NOT NULL,
    class_key integer NOT NULL,
    goal_ids json NOT NULL,
    due_on date NOT NULL,
    set_on date NOT NULL,
    needs_checks boolean DEFAULT false NOT NULL
);
CREATE SEQUENCE public.assignment_key_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.assignment_key_seq OWNED BY public.assignment.key;
CREATE TABLE public.attempt (
    key integer NOT NULL,
    learner_key integer NOT NULL,
    landscape_id character varying NOT NULL,
    goal_id character varying NOT NULL,
    was_unique boolean NOT NULL,
    day date NOT NULL,
    purpose character varying NOT NULL,
    passed boolean NOT NULL,
    points double precision,
    max_points double precision,
    imported boolean DEFAULT false NOT NULL,
    opened_before boolean DEFAULT false NOT NULL,
    attempt_id character varying,
    receipt_at timestamp with time zone,
    is_sealed boolean DEFAULT false NOT NULL
);
CREATE SEQUENCE public.attempt_key_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.attempt_key_seq OWNED BY public.attempt.key;
CREATE TABLE public.card (
    learner_key integer NOT NULL,
    landscape_id character varying NOT NULL,
    goal_id character varying NOT NULL,
    card_id character varying NOT NULL,
    was_unique boolean NOT NULL,
    verified_at timestamp with time zone,
    blocked_until timestamp with time zone,
    phase integer NOT NULL,
    step integer,
    stability double precision NOT NULL,
    difficulty double precision NOT NULL,
    due_at timestamp with time zone NOT NULL,
    reviewed_at timestamp with time zone NOT NULL,
    imported boolean DEFAULT false NOT NULL,
    first_reviewed_at timestamp with time zone
);
CREATE TABLE public.enrollment (
    learner_key integer NOT NULL,
    curriculum_id character varying NOT NULL,
    answers json NOT NULL,
    scope json NOT NULL,
    active_goal_id character varying
);
CREATE TABLE public.exam_terms (
    class_key integer NOT NULL,
    goal_id character varying NOT NULL,
    landscape_id character varying NOT NULL,
    was_unique boolean NOT NULL,
    opens_on date,
    held_until timestamp with time zone,
    receipt_since timestamp with time zone
);
CREATE TABLE public.exercise_try (
    learner_key integer NOT NULL,
    goal_id character varying NOT NULL,
    landscape_id character varying NOT NULL,
    exercise_id character varying NOT NULL,
    day date,
    begun_at timestamp with time zone,
    missed_at timestamp with time zone,
    stage character varying,
    run character varying,
    typed character varying,
    replies character varying,
    hints integer NOT NULL,
    asked integer NOT NULL,
    misses integer NOT NULL,
    was_unique boolean NOT NULL,
    was_right boolean NOT NULL,
    is_solved boolean NOT NULL,
    is_flagged boolean NOT NULL,
    imported boolean DEFAULT false NOT NULL
);
CREATE TABLE public.hand_in (
    key integer NOT NULL,
    learner_key integer NOT NULL,
    attempt_id character varying NOT NULL,
    landscape_id character varying NOT NULL,
    goal_id character varying NOT NULL,
    handed_in_at timestamp with time zone NOT NULL,
    max_points double precision NOT NULL,
    was_unique boolean NOT NULL,
    is_on_paper boolean NOT NULL,
    opened_before boolean NOT NULL,
    is_sealed boolean NOT NULL,
    is_waiting boolean NOT NULL,
    imported boolean DEFAULT false NOT NULL,
    answer character varying
);
CREATE SEQUENCE public.hand_in_key_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.hand_in_key_seq OWNED BY public.hand_in.key;
CREATE TABLE public.invitation (
    token_hash character varying NOT NULL,
    label character varying,
    expires_at timestamp with time zone NOT NULL,
    teacher_key integer
);
CREATE TABLE public.learner (
    key integer NOT NULL,
    id_hash character varying NOT NULL,
    version integer NOT NULL,
    curriculum_id character varying,
    active_goal_id character varying,
    created_at timestamp with time zone NOT NULL,
    last_rating character varying,
    seen_on date,
    seen_version integer,
    zone character varying
);
CREATE SEQUENCE public.learner_key_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.learner_key_seq OWNED BY public.learner.key;
CREATE TABLE public.learning_session (
    key integer NOT NULL,
    token_hash character varying NOT NULL,
    learner_key integer NOT NULL,
    provider character varying NOT NULL,
    language character varying NOT NULL,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    grant_hash character varying,
    curriculum_id character varying,
    app_id character varying,
    goal_id character varying
);
CREATE SEQUENCE public.learning_session_key_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.learning_session_key_seq OWNED BY public.learning_session.key;
CREATE TABLE public.lost_seat (
    learner_key integer NOT NULL,
    class_key integer NOT NULL,
    lost_on date NOT NULL
);
CREATE TABLE public.mastery (
    learner_key integer NOT NULL,
    landscape_id character varying NOT NULL,
    was_unique boolean NOT NULL,
    goal_id character varying NOT NULL,
    mastered_at timestamp with time zone NOT NULL,
    imported boolean DEFAULT false NOT NULL,
    assumed_by character varying,
    reviewed_on character varying,
    due_on character varying,
    stability double precision,
    difficulty double precision,
    checked_at timestamp with time zone
);
CREATE TABLE public.material (
    key integer NOT NULL,
    curriculum_id character varying NOT NULL,
    teacher_key integer,
    request_id character varying NOT NULL,
    revision integer NOT NULL,
    upload_digest character varying NOT NULL,
    title character varying NOT NULL,
    goals integer NOT NULL,
    cards integer NOT NULL,
    exams integer NOT NULL,
    size integer NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    learner_key integer,
    is_model_written boolean DEFAULT false NOT NULL
);
CREATE TABLE public.material_file (
    material_key integer NOT NULL,
    name character varying NOT NULL,
    is_picture boolean NOT NULL,
    content bytea NOT NULL
);
CREATE SEQUENCE public.material_key_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.material_key_seq OWNED BY public.material.key;
CREATE TABLE public.membership (
    learner_key integer NOT NULL,
    class_key integer NOT NULL,
    pupil_id character varying NOT NULL,
    nickname character varying NOT NULL,
    nickname_key character varying NOT NULL,
    joined_at timestamp with time zone NOT NULL,
    needs_nickname boolean DEFAULT false NOT NULL,
    earlier_curriculum_id character varying,
    recovery_hash character varying,
    recovery_ends_at timestamp with time zone,
    knows_of_exercises boolean DEFAULT false NOT NULL
);
CREATE TABLE public.note (
    learner_key integer NOT NULL,
    landscape_id character varying NOT NULL,
    goal_id character varying NOT NULL,
    was_unique boolean NOT NULL,
    text character varying NOT NULL
);
CREATE TABLE public.oauth_client (
    client_id character varying NOT NULL,
    name character varying NOT NULL,
    redirect_uris json NOT NULL,
    secret_hash character varying,
    registration_token_hash character varying NOT NULL,
    is_used boolean NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.oauth_grant (
    key integer NOT NULL,
    provider character varying NOT NULL,
    client_id character varying NOT NULL,
    resource character varying NOT NULL,
    scope character varying NOT NULL,
    redirect_uri character varying NOT NULL,
    code_hash character varying NOT NULL,
    code_challenge character varying NOT NULL,
    code_expires_at timestamp with time zone NOT NULL,
    code_used_at timestamp with time zone,
    revoked_at timestamp with time zone
);
CREATE SEQUENCE public.oauth_grant_key_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.oauth_grant_key_seq OWNED BY public.oauth_grant.key;
CREATE TABLE public.oauth_token (
    access_hash character varying NOT NULL,
    refresh_hash character varying NOT NULL,
    grant_key integer NOT NULL,
    scope character varying NOT NULL,
    access_expires_at timestamp with time zone NOT NULL,
    refresh_expires_at timestamp with time zone NOT NULL,
    first_refreshed_at timestamp with time zone
);
CREATE TABLE public.offered_curriculum (
    curriculum_id character varying NOT NULL,
    title character varying,
    file character varying
);
CREATE TABLE public.recovery (
    learner_key integer NOT NULL,
    curriculum_id character varying NOT NULL,
    recovered_on date NOT NULL
);
CREATE TABLE public.replaced_id (
    key integer NOT NULL,
    learner_key integer NOT NULL,
    id_hash character varying NOT NULL
);
CREATE SEQUENCE public.replaced_id_key_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.replaced_id_key_seq OWNED BY public.replaced_id.key;
CREATE TABLE public.review (
    key integer NOT NULL,
    learner_key integer NOT NULL,
    landscape_id character varying NOT NULL,
    goal_id character varying NOT NULL,
    card_id character varying NOT NULL,
    rating integer NOT NULL,
    verified boolean NOT NULL,
    reviewed_at timestamp with time zone NOT NULL,
    imported boolean DEFAULT false NOT NULL
);
CREATE SEQUENCE public.review_key_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.review_key_seq OWNED BY public.review.key;
CREATE TABLE public.school_class (
    key integer NOT NULL,
    class_id character varying NOT NULL,
    teacher_key integer NOT NULL,
    name character varying NOT NULL,
    curriculum_id character varying NOT NULL,
    answers json NOT NULL,
    join_code character varying NOT NULL,
    is_open boolean NOT NULL,
    created_at timestamp with time zone NOT NULL,
    last_active_at timestamp with time zone NOT NULL,
    area_ids json
);
CREATE SEQUENCE public.school_class_key_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.school_class_key_seq OWNED BY public.school_class.key;
CREATE TABLE public.sitting (
    learner_key integer NOT NULL,
    landscape_id character varying NOT NULL,
    goal_id character varying NOT NULL,
    was_unique boolean NOT NULL,
    ends_at timestamp with time zone,
    awaits_chat_until timestamp with time zone,
    opened_at timestamp with time zone
);
CREATE TABLE public.start_code (
    code_hash character varying NOT NULL,
    learner_key integer NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    redeemed_at timestamp with time zone,
    curriculum_id character varying
);
CREATE TABLE public.teacher (
    key integer NOT NULL,
    key_hash character varying NOT NULL,
    label character varying,
    created_at timestamp with time zone NOT NULL,
    last_seen_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone
);
CREATE SEQUENCE public.teacher_key_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.teacher_key_seq OWNED BY public.teacher.key;
CREATE TABLE public.watched_day (
    day date NOT NULL
);
ALTER TABLE ONLY public.assignment ALTER COLUMN key SET DEFAULT nextval('public.assignment_key_seq'::regclass);
ALTER TABLE ONLY public.attempt ALTER COLUMN key SET DEFAULT nextval('public.attempt_key_seq'::regclass);
ALTER TABLE ONLY public.hand_in ALTER COLUMN key SET DEFAULT nextval('public.hand_in_key_seq'::regclass);
ALTER TABLE ONLY public.learner ALTER COLUMN key SET DEFAULT nextval('public.learner_key_seq'::regclass);
ALTER TABLE ONLY public.learning_session ALTER COLUMN key SET DEFAULT nextval('public.learning_session_key_seq'::regclass);
ALTER TABLE ONLY public.material ALTER COLUMN key SET DEFAULT nextval('public.material_key_seq'::regclass);
ALTER TABLE ONLY public.oauth_grant ALTER COLUMN key SET DEFAULT nextval('public.oauth_grant_key_seq'::regclass);
ALTER TABLE ONLY public.replaced_id ALTER COLUMN key SET DEFAULT nextval('public.replaced_id_key_seq'::regclass);
ALTER TABLE ONLY public.review ALTER COLUMN key SET DEFAULT nextval('public.review_key_seq'::regclass);
ALTER TABLE ONLY public.school_class ALTER COLUMN key SET DEFAULT nextval('public.school_class_key_seq'::regclass);
ALTER TABLE ONLY public.teacher ALTER COLUMN key SET DEFAULT nextval('public.teacher_key_seq'::regclass);
INSERT INTO public.agenda VALUES (2, 'course', '{"purpose":"placement","goal_id":"r6","topic_id":"r","answers":[["r4",true]]}', '[{"goal_ids":["r"],"due_on":"2027-02-01","set_on":"2027-01-02","open_at_first":8}]', NULL, false);
INSERT INTO public.alembic_version VALUES ('0018');
INSERT INTO public.assignment VALUES (1, '9cffe70f-e238-45c8-94f2-cd639411c972', 2, '["p"]', '2027-01-09', '2027-01-02', false);
INSERT INTO public.attempt VALUES (1, 2, 'course', 'p0', true, '2027-01-02', 'review', true, NULL, NULL, false, false, NULL, NULL, false);
INSERT INTO public.attempt VALUES (2, 2, 'course', 'p2', true, '2027-01-02', 'learn', false, NULL, NULL, false, false, NULL, NULL, false);
INSERT INTO public.attempt VALUES (3, 2, 'course', 'test', true, '2027-01-02', 'learn', false, 1, 4, false, false, NULL, NULL, false);
INSERT INTO public.attempt VALUES (4, 2, 'course', 'r4', true, '2027-01-02', 'placement', true, NULL, NULL, false, false, NULL, NULL, false);
INSERT INTO public.attempt VALUES (5, 4, 'course', 'test', true, '2027-01-02', 'learn', false, 1, 4, false, false, 'f0fbb75c-be9f-4305-a306-64955ac3e312', '2027-01-02 12:15:59.007828+00', true);
INSERT INTO public.attempt VALUES (6, 4, 'material-e71cb7de9633bb37c09d', 'add-thousands-184d58ed', true, '2027-01-02', 'learn', false, NULL, NULL, false, false, NULL, NULL, false);
INSERT INTO public.card VALUES (1, 'one', 'm', 'c1', true, '2027-01-02 12:15:57.566387+00', NULL, 1, 1, 2.3065, 2.118103970459016, '2027-01-02 12:25:57.566387+00', '2027-01-02 12:15:57.566387+00', false, '2027-01-02 12:15:57.566387+00');
INSERT INTO public.card VALUES (1, 'one', 'm', 'c2', true, NULL, '2027-01-02 23:00:00+00', 1, 0, 0.212, 6.4133, '2027-01-02 12:16:57.590639+00', '2027-01-02 12:15:57.590639+00', false, '2027-01-02 12:15:57.590639+00');
INSERT INTO public.card VALUES (1, 'one', 'm', 'c3', true, NULL, NULL, 2, NULL, 8.2956, 1, '2027-01-09 23:00:00+00', '2027-01-02 12:15:57.615831+00', false, '2027-01-02 12:15:57.615831+00');
INSERT INTO public.card VALUES (2, 'material-9cc266ffab89843e762c', 'words-19852688', '688e9fb4e67876c5', true, NULL, NULL, 1, 1, 2.3065, 2.118103970459016, '2027-01-02 12:25:58.367568+00', '2027-01-02 12:15:58.367568+00', false, '2027-01-02 12:15:58.367568+00');
INSERT INTO public.enrollment VALUES (1, 'main', '[{"groupId": "subjects", "landscapeId": "", "values": ["one"], "completed": true}, {"groupId": "course", "landscapeId": "one", "values": ["x"], "completed": false}]', '["one-top"]', 'm');
INSERT INTO public.enrollment VALUES (1, 'other', '[]', '["other-top"]', NULL);
INSERT INTO public.enrollment VALUES (2, 'course', '[]', '["r"]', NULL);
INSERT INTO public.enrollment VALUES (2, 'material-9cc266ffab89843e762c', '[]', '["all-topics"]', NULL);
INSERT INTO public.enrollment VALUES (3, 'other', '[]', '["other-top"]', NULL);
INSERT INTO public.enrollment VALUES (4, 'course', '[]', '["course-top"]', 'test');
INSERT INTO public.enrollment VALUES (4, 'material-e71cb7de9633bb37c09d', '[]', '["all-topics"]', 'add-thousands-184d58ed');
INSERT INTO public.enrollment VALUES (4, 'other', '[]', '["other-top"]', NULL);
INSERT INTO public.enrollment VALUES (5, 'drills', '[]', '["drills-top"]', NULL);
INSERT INTO public.exam_terms VALUES (4, 'test', 'course', true, '2027-01-02', '2027-01-01 23:00:00+00', '2027-01-02 12:15:58.952197+00');
INSERT INTO public.exercise_try VALUES (4, 'add-thousands-184d58ed', 'material-e71cb7de9633bb37c09d', 'f01c3d20', '2027-01-02', '2027-01-02 12:15:59.139101+00', '2027-01-02 12:15:59.139101+00', 'wrong', NULL, '987', '[{"answer_id":"93a9d0bd-a373-4f9b-b0de-8452e52b408c","verdict":"wrong","reason":null,"effect":{"run":{"length":0,"missing":3},"counts":false,"reached":null,"unlocked":[],"ending":null}}]', 0, 1, 1, true, false, false, false, false);
INSERT INTO public.exercise_try VALUES (5, 'sums', 'drills', 'e0', '2027-01-02', '2027-01-02 12:15:59.178003+00', NULL, 'closed', NULL, NULL, '[{"answer_id":"78dd1f43-996e-4086-bc87-9bc3e9cd781d","verdict":"right","reason":null,"effect":{"run":{"length":1,"missing":2},"counts":true,"reached":null,"unlocked":[],"ending":null}}]', 0, 1, 0, true, true, false, false, false);
INSERT INTO public.exercise_try VALUES (5, 'sums', 'drills', 'e1', '2027-01-02', '2027-01-02 12:15:59.190268+00', NULL, 'closed', NULL, NULL, '[{"answer_id":"0fe7da12-0eaa-4c36-99d1-c72f172a5128","verdict":"right","reason":null,"effect":{"run":{"length":2,"missing":1},"counts":true,"reached":null,"unlocked":[],"ending":null}}]', 0, 1, 0, true, true, false, false, false);
INSERT INTO public.exercise_try VALUES (5, 'sums', 'drills', 'e2', '2027-01-02', '2027-01-02 12:15:59.204677+00', NULL, 'closed', NULL, NULL, '[{"answer_id":"aad2e62a-6e72-411e-b840-6f7a3e3a92a0","verdict":"right","reason":null,"effect":{"run":{"length":3,"missing":0},"counts":true,"reached":"checked","unlocked":[],"ending":null}}]', 0, 1, 0, true, true, false, false, false);
INSERT INTO public.exercise_try VALUES (5, 'words', 'drills', 'e0', '2027-01-02', '2027-01-02 12:15:59.211111+00', '2027-01-02 12:15:59.211111+00', 'wrong', NULL, '987', '[{"answer_id":"d10d0565-2f28-4ec4-988d-94f553f15fc0","verdict":"wrong","reason":null,"effect":{"run":{"length":0,"missing":1},"counts":false,"reached":null,"unlocked":[],"ending":null}}]', 0, 1, 1, true, false, false, false, false);
INSERT INTO public.hand_in VALUES (1, 4, 'f0fbb75c-be9f-4305-a306-64955ac3e312', 'course', 'test', '2027-01-02 12:15:59.007828+00', 4, true, false, false, true, false, false, '1 + 1 = 3');
INSERT INTO public.hand_in VALUES (2, 4, '1503f9c9-447d-4701-926e-6497551a3d78', 'course', 'test', '2027-01-02 12:15:59.023433+00', 4, true, false, true, false, true, false, '1 + 1 = 2');
INSERT INTO public.invitation VALUES ('01c1f4c8f0a8e258a13b61cc3c246ae3591763ef69421c133c21584d4d174617', NULL, '2027-01-09 12:15:58.751103+00', 2);
INSERT INTO public.invitation VALUES ('0a5945191d1fb7ec28e4feafcb49dd49e03ebd8636afeb6ed222131b0c445bb5', NULL, '2027-01-09 12:15:57.667131+00', 1);
INSERT INTO public.invitation VALUES ('5fc91fa21ad77c1fab4d84ec15393b0f3ed8ef4e0f5ff85f83ed143e076833ad', NULL, '2027-01-09 12:15:58.748249+00', NULL);
INSERT INTO public.invitation VALUES ('81d3b00a95f45519ee668aa2a89c26b45f111669a1bd6a9ef69594c46af1c4a4', NULL, '2027-01-09 12:15:58.916138+00', 3);
INSERT INTO public.learner VALUES (1, '84ba5aa44919b89ab95312438d094a24328bb845f30ecb362d31f2ef457a7942', 19, 'main', NULL, '2027-01-02 12:15:57.306601+00', '{"id":"1cb753d1a68d4aeb9372d1f9f3845240","goal_id":"m","card_id":"c3","rating":4,"before":null,"after":{"phase":2,"step":null,"stability":8.2956,"difficulty":1.0,"due_at":"2027-01-09T23:00:00Z","reviewed_at":"2027-01-02T12:15:57.615831Z"},"is_undone":false}', NULL, NULL, NULL);
INSERT INTO public.learner VALUES (2, 'e57be39f201e9f47d854feaa913cea94f54a5b8b1cd9be3fc8f01c08bcecdd6f', 24, 'course', NULL, '2027-01-02 12:15:58.273377+00', '{"id":"825cd189660a4581a2028a21393c3b36","goal_id":"words-19852688","card_id":"688e9fb4e67876c5","rating":3,"before":null,"after":{"phase":1,"step":1,"stability":2.3065,"difficulty":2.118103970459016,"due_at":"2027-01-02T12:25:58.367568Z","reviewed_at":"2027-01-02T12:15:58.367568Z"},"is_undone":false}', NULL, NULL, NULL);
INSERT INTO public.learner VALUES (3, '211627c2af026e756890ea1053aa890dfd0723aad0224d1bd563a10cac0917e7', 2, 'other', NULL, '2027-01-02 12:15:58.784052+00', NULL, NULL, NULL, NULL);
INSERT INTO public.learner VALUES (4, 'aa6dd02fb63cbcfb375ffab9fadfd5ff9f0adafdcc4b2db648e217f63f19d288', 15, 'material-e71cb7de9633bb37c09d', NULL, '2027-01-02 12:15:58.810438+00', NULL, NULL, NULL, NULL);
INSERT INTO public.learner VALUES (5, '28bc6d4f269b2113f3b4ec32c1182b92296efd9163cfa7d9beef970717b16e9a', 6, 'drills', NULL, '2027-01-02 12:15:59.151717+00', NULL, NULL, NULL, NULL);
INSERT INTO public.learning_session VALUES (1, 'b20fde7fac1c4f5764a78d0ea45a14167cdf2d89086003fe280607e6da11c889', 1, 'openai', 'en', '2027-01-02 12:15:57.334396+00', '2027-01-03 12:15:57.334396+00', NULL, 'main', NULL, NULL);
INSERT INTO public.learning_session VALUES (2, '69d41b63d433fd4137fb030b2cd28e4bdd0e61963bfe1f094f10d466a3d813db', 1, 'actions', 'en', '2027-01-02 12:15:57.631662+00', '2027-01-03 12:15:57.631662+00', NULL, 'main', NULL, 'm');
INSERT INTO public.learning_session VALUES (3, '9fe8469662b9bccb12c7c5107bcb123348d6eca4cb70316f26fdcdc9250e090b', 2, 'openai', 'en', '2027-01-02 12:15:58.306577+00', '2027-01-03 12:15:58.306577+00', NULL, 'course', NULL, NULL);
INSERT INTO public.learning_session VALUES (4, '76023c8d74ea7d5290edf476e572c2a9b5983cd81a457d362951c7fad607a401', 2, 'open', 'en', '2027-01-02 12:15:58.728252+00', '2027-01-03 12:15:58.728252+00', 'aaa97ce1bf8ce018e83715d2e4cb242b5d4b16f5a43f2b05687c79b8b46fff12', 'course', NULL, NULL);
INSERT INTO public.learning_session VALUES (5, '681c7f3f403d7f46d109335b698324e9bfdca890972b0241f114a2c8086b177c', 4, 'openai', 'en', '2027-01-02 12:15:58.988349+00', '2027-01-03 12:15:58.988349+00', NULL, 'course', NULL, NULL);
INSERT INTO public.learning_session VALUES (6, 'b137059300fa1dbfc5373356aebaa84bda907d520db39f2d8238253a3da7172c', 4, 'openai', 'en', '2027-01-02 12:15:59.027032+00', '2027-01-03 12:15:59.027032+00', NULL, 'material-e71cb7de9633bb37c09d', NULL, 'test');
INSERT INTO public.lost_seat VALUES (3, 3, '2027-01-02');
INSERT INTO public.mastery VALUES (1, 'one', true, 'a', '2027-01-02 12:15:57.535799+00', false, NULL, '2027-01-02', '2027-01-09', 7, 5, NULL);
INSERT INTO public.mastery VALUES (1, 'one', true, 'removed', '2027-01-02 12:15:57.551208+00', false, NULL, '2027-01-02', '2027-01-09', 7, 5, NULL);
INSERT INTO public.mastery VALUES (1, 'other', true, 'o1', '2027-01-02 12:15:57.430422+00', false, NULL, '2027-01-02', '2027-01-09', 7, 5, NULL);
INSERT INTO public.mastery VALUES (2, 'course', true, 'p0', '2027-01-02 12:15:58.525093+00', false, NULL, '2027-01-02', '2027-01-09', 7, 4.9902283692968386, NULL);
INSERT INTO public.mastery VALUES (2, 'course', true, 'p1', '2027-01-02 12:15:58.548702+00', false, NULL, '2027-01-02', '2027-01-09', 7, 5, NULL);
INSERT INTO public.mastery VALUES (2, 'course', true, 'q0', '2027-01-02 12:15:58.642843+00', false, 'learner', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.mastery VALUES (2, 'course', true, 'q1', '2027-01-02 12:15:58.642843+00', false, 'learner', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.mastery VALUES (2, 'course', true, 'q2', '2027-01-02 12:15:58.642843+00', false, 'learner', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.mastery VALUES (2, 'course', true, 'q3', '2027-01-02 12:15:58.642843+00', false, 'learner', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.mastery VALUES (2, 'course', true, 'q4', '2027-01-02 12:15:58.642843+00', false, 'learner', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.mastery VALUES (2, 'course', true, 'q5', '2027-01-02 12:15:58.642843+00', false, 'learner', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.mastery VALUES (2, 'course', true, 'q6', '2027-01-02 12:15:58.642843+00', false, 'learner', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.mastery VALUES (2, 'course', true, 'q7', '2027-01-02 12:15:58.642843+00', false, 'learner', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.mastery VALUES (2, 'material-9cc266ffab89843e762c', true, 'leaf', '2027-01-02 12:15:58.320304+00', false, NULL, '2027-01-02', '2027-01-09', 7, 5, NULL);
INSERT INTO public.mastery VALUES (5, 'drills', true, 'sums', '2027-01-02 12:15:59.204677+00', false, NULL, '2027-01-02', '2027-01-09', 7, 5, '2027-01-02 12:15:59.204677+00');
INSERT INTO public.material VALUES (1, 'material-9cc266ffab89843e762c', 1, '7720af47-f341-4346-824f-ad0cf1b335f1', 1, 'b45f52edbb690ef98f83f336553711c6ce2485b5866cfa85cf0d6402b016a390', 'Bäume', 3, 1, 0, 699, '2027-01-02 12:15:57.690035+00', NULL, false);
INSERT INTO public.material VALUES (2, 'material-e71cb7de9633bb37c09d', NULL, '19c571effe96d58c3a7b41af16266f9903c29ed503847dfb1e6a71403aceea42', 1, '19c571effe96d58c3a7b41af16266f9903c29ed503847dfb1e6a71403aceea42', 'Sums', 1, 0, 0, 1839, '2027-01-02 12:15:59.030552+00', 4, true);
INSERT INTO public.material_file VALUES (1, 'assets/imported/e103dc84851b76cf5ce939661e70bd97.png', true, '\x89504e470d0a1a0a20616e6420736f206f6e');
INSERT INTO public.material_file VALUES (1, 'material-9cc266ffab89843e762c.json', false, '\x789cb554cd6edb300cbee7290c9f9334fe93ed1c8b5e8201bb6cc00e430e3245655a65c990e4744590b7d99becc5e69f369eddc6c586f5625bfcc88ffa6892a785e7f9922a668156b863fed6f34bead0082a5739404808e7b4c8f22c8e302521f8cb36c20927b1f5bdfdf5b32eb1374a0db4b7a2ea2d074da56d0c5f9b83e79dba6763165d1a2ae5cae94a80ed9c3be435de1ea08781a8b318ad9dff74dc5ffc402b47859af83a8368578c4580c0f885b5411eb4617615e45912922c7bc9873f1c2a86ec8e3ada709e86c8cae8232aaa0047f606b1f742ca4a48ed7665a58d9be033329f09746d3adafe7a53980b8963814f00b5169dbd115d566437186c2206599c25419112e009601ee58404986e0a96a7eb4a1d26e49792704ce38c92204d789263086b8670bffe6eb5f24701fbc9e58e68ac689cb65e3841e05bc360ebb2d5c5916501243c8a208e594cfee43c2fa65ffdfbbc7cad8baefcdaa1c49f5b07ff8d069148476dc14d2d86ee9a493f0a1c927ea4257ad41ba3efd34bfa41ed86abfc731d7bc557954ce07796322affdf6b990cf54b515f466335a3e6d8acb4a296d43c7e1acfe4dc7c2cff4f355ac2215f4a38849ba878a32a174d4a33fc2054bfd0b1d4e6716e995a94086e7b651b2e9e53ec17e7c56f84947eb4');
INSERT INTO public.material_file VALUES (1, 'words-fe748a6175f59e2c.deck.json', false, '\x789c258fbb8ec2301045fb7c8571b54840c8cb8f34d45b6db9054a311e8fc12224916d8902f1ef1b67cb3ba373e7ccbb608c279f46e23de3bf73b0911ff26c84c9468485be6dde3c2151f0301e35622d84736094566d4352d4f84f2064b867d73530f6e67e038552a49d694948250576fcc0b80bf394b67b778f779602d185edaec3570931528aa57f2e7348644baace8d45d5aaae322bed3a24dd68212a926763b53c2dd36d9f2b0de02337fec023c704b74d85471a0953ffca8f1d2badba7a15e2c367751c8a4ff1074bc6484d');
INSERT INTO public.material_file VALUES (2, 'material-e71cb7de9633bb37c09d.json', false, '\x789cad53bb72db3010ecf51518d6a286b4149372979934ae5366541c80138d180438c0d17146a37f0f1eb144524ad2a42189bddd7b71715a31566830d20b18f059164face881d029d02536b5e08dc4fde376cbf9b611d55e16eba820451a23f7ebd8fb0c49f4c2a981943529604727f089fd708a080de33f19b050a81ba143d65b899a291330f102b466a183f085e21565a41acb0821002e27d756402e8826239d05ed03f02d1c183ba56780559a00b42ec90e4ae4de52e4b6e50c43774d9310672d15bf8f870b4f5843a0cc820b522ad3954db5e300edf15686ef617889f20b1004e9e92a1d9c7d430346e00c8fa51c4a45b342d319a73c20ebe24cff65cbb3e4491b534765318b9e27a7c35458f857a5f5a0b4a5e77eb08e1693fdf12f7cc8936762d4df891e95467fb31596c965db1c6b892df287e31ea1aa37f88e4e288f7ef3dd074bce448745ea37743efbf6611149db0a0562535cf0b6ad779cb78d7cacb6fb69ceeb4e3ebef2fbbcbeebcf856d6e4dfa39318a7fdbafa4173bfa7881cbbaddc94f2dca8b0bffdec13de5dd46d885788d2f6e7b64edaaaa626483d9ccd873749bdc47dcc361755efd024e601bd8');
INSERT INTO public.material_file VALUES (2, 'sums-87f1de8eb2f9ea01.exercises.json', false, '\x789cadcdc14e85301005d03d5f31e956485a5a2875e3da2f70615c4c3b8310794028469317fe5daa71e133ec58ceccbd73ae19801870a41870e64712f7202eb8f2d2e350b055c15b62576bedbdb6413a12796af0272fa18f1cf7fcf3be00b88afebbdc4a15349552e4205e271c7e5e2251b176d37b4c52a11a4355c394326ffdf88b76699e97e932af69f3d4e10a7d04ad14dc8191523ea4008ef183971430fb456cf95fdefbc6f816cfe4cb43bebce56b17d05a579fc9eb435edff212c973a8fc99bc39e4cd3f9e1be7db96cee4ab43be12dbaebf645bf605de65c1a9');
INSERT INTO public.membership VALUES (2, 1, 'de1e2019-f37d-4333-aa6b-d7c144ac45c0', 'Jörg', 'jörg', '2027-01-02 12:15:58.281517+00', false, NULL, NULL, NULL, true);
INSERT INTO public.membership VALUES (2, 2, '6e1e2c48-bbde-4a5a-9d4f-4c1813698005', 'Jörg', 'jörg', '2027-01-02 12:15:58.445995+00', false, 'material-9cc266ffab89843e762c', NULL, NULL, true);
INSERT INTO public.membership VALUES (4, 3, 'b373d5d2-f943-4d64-85cb-fe347839b6ce', 'Kim', 'kim', '2027-01-02 12:15:58.797114+00', false, NULL, '4b2dd10518197da2a019d8e532cf9be03054f8008dec408d8be12850076859a2', NULL, true);
INSERT INTO public.membership VALUES (4, 4, 'd86438c6-62ac-4f80-8665-74a846e67936', 'Kim', 'kim', '2027-01-02 12:15:58.965159+00', false, 'other', NULL, NULL, true);
INSERT INTO public.note VALUES (4, 'material-e71cb7de9633bb37c09d', 'add-thousands-184d58ed', true, 'Carrying the tens');
INSERT INTO public.oauth_client VALUES ('app-9ca7df1aa381612b75f9b78bef7684ed', 'Some chat app', '["https://app.example/callback"]', '84b1182e6a281aade1f62c583c789a52b1bf1808a40ac9575c54a3a05d6f2374', 'a2fcf5729f5d6c3cc90e21a6058d2fbb56c656849572ce04da4ad447311f47b5', true, '2027-07-01 12:15:58.719368+00');
INSERT INTO public.oauth_grant VALUES (1, 'openai', 'skillpilot-openai-v1', 'http://127.0.0.1:8000/mcp', 'skillpilot.openai.v1.read skillpilot.openai.v1.write', 'https://chatgpt.com/connector_platform_oauth_redirect', '6d6fc9a8e452991869bc05ce15ac36097ec4c7445490f9d688fad8d0a5a26bd1', 'CrlVwe1WSHWuTQYh3iczmx3aS-faRx6C92k9_hNxl4A', '2027-01-02 12:20:57.352176+00', '2027-01-02 12:15:57.360388+00', NULL);
INSERT INTO public.oauth_grant VALUES (2, 'openai', 'skillpilot-openai-v1', 'http://127.0.0.1:8000/mcp', 'skillpilot.openai.v1.read skillpilot.openai.v1.write', 'https://chatgpt.com/connector_platform_oauth_redirect', '05fc57f86eca24a80fa0740322c78c849492e8be3f816403175223de637193d2', 'CrlVwe1WSHWuTQYh3iczmx3aS-faRx6C92k9_hNxl4A', '2027-01-02 12:20:57.654701+00', '2027-01-02 12:15:57.661696+00', NULL);
INSERT INTO public.oauth_grant VALUES (3, 'open', 'app-9ca7df1aa381612b75f9b78bef7684ed', 'http://127.0.0.1:8000/api/open/mcp', 'skillpilot.open.v1.read skillpilot.open.v1.write', 'https://app.example/callback', 'aaa97ce1bf8ce018e83715d2e4cb242b5d4b16f5a43f2b05687c79b8b46fff12', 'CrlVwe1WSHWuTQYh3iczmx3aS-faRx6C92k9_hNxl4A', '2027-01-02 12:20:58.710411+00', '2027-01-02 12:15:58.719368+00', NULL);
INSERT INTO public.oauth_token VALUES ('21c48d40f66ef808500c267528934d063ce0dcacc41f210dcf2d05bf0364ed88', '1a87e485b9d058b6234fae4aae4ab77a6b509e0f822a681f4e1e2834fc9dbf59', 3, 'skillpilot.open.v1.read skillpilot.open.v1.write', '2027-01-02 13:15:58.719368+00', '2027-02-01 12:15:58.719368+00', NULL);
INSERT INTO public.oauth_token VALUES ('5cf0f546fefad37e8fbade1e2a95328f9ba8f4552530c05c1c2d6d2c2864ece6', '379e5995aceb8f073674e310dad31bc9887f595d4e6be3e1664047c6213603be', 2, 'skillpilot.openai.v1.read skillpilot.openai.v1.write', '2027-01-02 13:15:57.661696+00', '2027-02-01 12:15:57.661696+00', NULL);
INSERT INTO public.oauth_token VALUES ('dc3e92e0e71d13fc93176d31db2af3c08178014b9ad38926870e15b1b4404e1f', 'e5b6f3fdc090a2489eff774ce472173369d5eb5b81ae555d077a87a426fb6429', 1, 'skillpilot.openai.v1.read skillpilot.openai.v1.write', '2027-01-02 13:15:57.360388+00', '2027-02-01 12:15:57.360388+00', NULL);
INSERT INTO public.offered_curriculum VALUES ('course', 'Title of course', '04.json');
INSERT INTO public.offered_curriculum VALUES ('drills', 'Title of drills', 'drills.json');
INSERT INTO public.offered_curriculum VALUES ('main', 'Title of main', '00.json');
INSERT INTO public.offered_curriculum VALUES ('other', 'Title of other', '03.json');
INSERT INTO public.recovery VALUES (4, 'other', '2027-01-02');
INSERT INTO public.replaced_id VALUES (1, 4, '102d1a3abc2f81374dfcb30cec3a7faf1470f21b8f689d95a859e041e156d93b');
INSERT INTO public.review VALUES (1, 1, 'one', 'm', 'c1', 3, true, '2027-01-02 12:15:57.566387+00', false);
INSERT INTO public.review VALUES (2, 1, 'one', 'm', 'c2', 1, true, '2027-01-02 12:15:57.590639+00', false);
INSERT INTO public.review VALUES (3, 1, 'one', 'm', 'c3', 4, false, '2027-01-02 12:15:57.615831+00', false);
INSERT INTO public.review VALUES (4, 2, 'material-9cc266ffab89843e762c', 'words-19852688', '688e9fb4e67876c5', 3, false, '2027-01-02 12:15:58.367568+00', false);
INSERT INTO public.school_class VALUES (1, 'e5c8ae20-bcb8-4d28-a4b2-aaf222315932', 1, 'Biologie', 'material-9cc266ffab89843e762c', '[]', '10K6-T3XW', true, '2027-01-02 12:15:58.255362+00', '2027-01-02 12:15:58.281517+00', '[]');
INSERT INTO public.school_class VALUES (2, '91144511-8087-474f-8110-cb6e21f9dcc0', 1, 'Mathe', 'course', '[]', 'GH99-3774', true, '2027-01-02 12:15:58.387775+00', '2027-01-02 12:15:58.445995+00', '[]');
INSERT INTO public.school_class VALUES (3, 'ddc362cd-52bb-4d6e-987f-fa9072e64a78', 2, 'Sport', 'other', '[]', 'XGQ2-182M', true, '2027-01-02 12:15:58.767061+00', '2027-01-02 12:15:58.822762+00', '[]');
INSERT INTO public.school_class VALUES (4, '5acc50fa-b4ea-485a-902a-e7196ea330fe', 3, 'Prüfung', 'course', '[]', 'JK8P-KF1Q', true, '2027-01-02 12:15:58.932132+00', '2027-01-02 12:15:58.965159+00', '[]');
INSERT INTO public.sitting VALUES (2, 'course', 'test', true, NULL, NULL, NULL);
INSERT INTO public.sitting VALUES (4, 'course', 'test', true, NULL, NULL, NULL);
INSERT INTO public.start_code VALUES ('7121305ab1b39107883448a04d1d165ddd342e5ecb1fcda1e3e69bf5cfbef1e8', 1, '2027-01-02 12:20:57.644043+00', NULL, 'main');
INSERT INTO public.teacher VALUES (1, '3eb7221fb9d0dc9c39b0f767a8393b2c41843d4a48e59b7f3c99191d75866b25', NULL, '2027-01-02 12:15:57.673439+00', '2027-01-02 12:15:58.425939+00', NULL);
INSERT INTO public.teacher VALUES (2, '7736d94dcc820c0df03aa151a77b25f90493633fda2e354106d46a3784033705', NULL, '2027-01-02 12:15:58.755319+00', '2027-01-02 12:15:58.822762+00', NULL);
INSERT INTO public.teacher VALUES (3, '69566fb485803d7fddd43fd9dc3c1319e430fb6a899068cd5b39ed487a10302d', NULL, '2027-01-02 12:15:58.924448+00', '2027-01-02 12:15:58.952197+00', NULL);
SELECT pg_catalog.setval('public.assignment_key_seq', 1, true);
SELECT pg_catalog.setval('public.attempt_key_seq', 6, true);
SELECT pg_catalog.setval('public.hand_in_key_seq', 2, true);
SELECT pg_catalog.setval('public.learner_key_seq', 5, true);
SELECT pg_catalog.setval('public.learning_session_key_seq', 6, true);
SELECT pg_catalog.setval('public.material_key_seq', 2, true);
SELECT pg_catalog.setval('public.oauth_grant_key_seq', 3, true);
SELECT pg_catalog.setval('public.replaced_id_key_seq', 1, true);
SELECT pg_catalog.setval('public.review_key_seq', 4, true);
SELECT pg_catalog.setval('public.school_class_key_seq', 4, true);
SELECT pg_catalog.setval('public.teacher_key_seq', 3, true);
ALTER TABLE ONLY public.agenda
    ADD CONSTRAINT agenda_pkey PRIMARY KEY (learner_key, curriculum_id);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.assignment
    ADD CONSTRAINT assignment_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.attempt
    ADD CONSTRAINT attempt_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.card
    ADD CONSTRAINT card_pkey PRIMARY KEY (learner_key, landscape_id, goal_id, card_id);
ALTER TABLE ONLY public.enrollment
    ADD CONSTRAINT enrollment_pkey PRIMARY KEY (learner_key, curriculum_id);
ALTER TABLE ONLY public.exam_terms
    ADD CONSTRAINT exam_terms_pkey PRIMARY KEY (class_key, goal_id);
ALTER TABLE ONLY public.exercise_try
    ADD CONSTRAINT exercise_try_pkey PRIMARY KEY (learner_key, goal_id, landscape_id, exercise_id);
ALTER TABLE ONLY public.hand_in
    ADD CONSTRAINT hand_in_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.invitation
    ADD CONSTRAINT invitation_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.learner
    ADD CONSTRAINT learner_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.learning_session
    ADD CONSTRAINT learning_session_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.lost_seat
    ADD CONSTRAINT lost_seat_pkey PRIMARY KEY (learner_key, class_key);
ALTER TABLE ONLY public.mastery
    ADD CONSTRAINT mastery_pkey PRIMARY KEY (learner_key, landscape_id, was_unique, goal_id);
ALTER TABLE ONLY public.material_file
    ADD CONSTRAINT material_file_pkey PRIMARY KEY (material_key, name);
ALTER TABLE ONLY public.material
    ADD CONSTRAINT material_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.membership
    ADD CONSTRAINT membership_pkey PRIMARY KEY (learner_key, class_key);
ALTER TABLE ONLY public.note
    ADD CONSTRAINT note_pkey PRIMARY KEY (learner_key, landscape_id, goal_id);
ALTER TABLE ONLY public.oauth_client
    ADD CONSTRAINT oauth_client_pkey PRIMARY KEY (client_id);
ALTER TABLE ONLY public.oauth_grant
    ADD CONSTRAINT oauth_grant_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.oauth_token
    ADD CONSTRAINT oauth_token_pkey PRIMARY KEY (access_hash);
ALTER TABLE ONLY public.offered_curriculum
    ADD CONSTRAINT offered_curriculum_pkey PRIMARY KEY (curriculum_id);
ALTER TABLE ONLY public.recovery
    ADD CONSTRAINT recovery_pkey PRIMARY KEY (learner_key, curriculum_id);
ALTER TABLE ONLY public.replaced_id
    ADD CONSTRAINT replaced_id_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.review
    ADD CONSTRAINT review_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.school_class
    ADD CONSTRAINT school_class_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.sitting
    ADD CONSTRAINT sitting_pkey PRIMARY KEY (learner_key, landscape_id, goal_id);
ALTER TABLE ONLY public.start_code
    ADD CONSTRAINT start_code_pkey PRIMARY KEY (code_hash);
ALTER TABLE ONLY public.teacher
    ADD CONSTRAINT teacher_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.assignment
    ADD CONSTRAINT uq_assignment_assignment_id UNIQUE (assignment_id);
ALTER TABLE ONLY public.learner
    ADD CONSTRAINT uq_learner_id_hash UNIQUE (id_hash);
ALTER TABLE ONLY public.learning_session
    ADD CONSTRAINT uq_learning_session_token_hash UNIQUE (token_hash);
ALTER TABLE ONLY public.material
    ADD CONSTRAINT uq_material_curriculum_id UNIQUE (curriculum_id);
ALTER TABLE ONLY public.material
    ADD CONSTRAINT uq_material_teacher_key UNIQUE (teacher_key, request_id);
ALTER TABLE ONLY public.membership
    ADD CONSTRAINT uq_membership_class_key UNIQUE (class_key, nickname_key);
ALTER TABLE ONLY public.membership
    ADD CONSTRAINT uq_membership_pupil_id UNIQUE (pupil_id);
ALTER TABLE ONLY public.oauth_client
    ADD CONSTRAINT uq_oauth_client_registration_token_hash UNIQUE (registration_token_hash);
ALTER TABLE ONLY public.oauth_grant
    ADD CONSTRAINT uq_oauth_grant_code_hash UNIQUE (code_hash);
ALTER TABLE ONLY public.oauth_token
    ADD CONSTRAINT uq_oauth_token_refresh_hash UNIQUE (refresh_hash);
ALTER TABLE ONLY public.school_class
    ADD CONSTRAINT uq_school_class_class_id UNIQUE (class_id);
ALTER TABLE ONLY public.school_class
    ADD CONSTRAINT uq_school_class_join_code UNIQUE (join_code);
ALTER TABLE ONLY public.teacher
    ADD CONSTRAINT uq_teacher_key_hash UNIQUE (key_hash);
ALTER TABLE ONLY public.watched_day
    ADD CONSTRAINT watched_day_pkey PRIMARY KEY (day);
CREATE INDEX ix_assignment_class_key ON public.assignment USING btree (class_key);
CREATE INDEX ix_attempt_learner_key ON public.attempt USING btree (learner_key);
CREATE INDEX ix_hand_in_learner_key ON public.hand_in USING btree (learner_key);
CREATE INDEX ix_learning_session_expires_at ON public.learning_session USING btree (expires_at);
CREATE INDEX ix_learning_session_learner_key ON public.learning_session USING btree (learner_key);
CREATE INDEX ix_material_learner_key ON public.material USING btree (learner_key);
CREATE INDEX ix_membership_recovery_hash ON public.membership USING btree (recovery_hash);
CREATE INDEX ix_oauth_client_is_used ON public.oauth_client USING btree (is_used, expires_at);
CREATE INDEX ix_oauth_token_grant_key ON public.oauth_token USING btree (grant_key);
CREATE INDEX ix_oauth_token_refresh_expires_at ON public.oauth_token USING btree (refresh_expires_at);
CREATE INDEX ix_replaced_id_id_hash ON public.replaced_id USING btree (id_hash);
CREATE INDEX ix_replaced_id_learner_key ON public.replaced_id USING btree (learner_key);
CREATE INDEX ix_review_learner_key ON public.review USING btree (learner_key);
CREATE INDEX ix_school_class_teacher_key ON public.school_class USING btree (teacher_key);
CREATE INDEX ix_start_code_learner_key ON public.start_code USING btree (learner_key);
ALTER TABLE ONLY public.agenda
    ADD CONSTRAINT fk_agenda_learner_key FOREIGN KEY (learner_key) REFERENCES public.learner(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.assignment
    ADD CONSTRAINT fk_assignment_class_key FOREIGN KEY (class_key) REFERENCES public.school_class(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.attempt
    ADD CONSTRAINT fk_attempt_learner_key FOREIGN KEY (learner_key) REFERENCES public.learner(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.card
    ADD CONSTRAINT fk_card_learner_key FOREIGN KEY (learner_key) REFERENCES public.learner(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.enrollment
    ADD CONSTRAINT fk_enrollment_learner_key FOREIGN KEY (learner_key) REFERENCES public.learner(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.exam_terms
    ADD CONSTRAINT fk_exam_terms_class_key FOREIGN KEY (class_key) REFERENCES public.school_class(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.exercise_try
    ADD CONSTRAINT fk_exercise_try_learner_key FOREIGN KEY (learner_key) REFERENCES public.learner(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.hand_in
    ADD CONSTRAINT fk_hand_in_learner_key FOREIGN KEY (learner_key) REFERENCES public.learner(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.invitation
    ADD CONSTRAINT fk_invitation_teacher_key FOREIGN KEY (teacher_key) REFERENCES public.teacher(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.learning_session
    ADD CONSTRAINT fk_learning_session_learner_key FOREIGN KEY (learner_key) REFERENCES public.learner(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.lost_seat
    ADD CONSTRAINT fk_lost_seat_class_key FOREIGN KEY (class_key) REFERENCES public.school_class(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.lost_seat
    ADD CONSTRAINT fk_lost_seat_learner_key FOREIGN KEY (learner_key) REFERENCES public.learner(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.mastery
    ADD CONSTRAINT fk_mastery_learner_key FOREIGN KEY (learner_key) REFERENCES public.learner(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.material_file
    ADD CONSTRAINT fk_material_file_material_key FOREIGN KEY (material_key) REFERENCES public.material(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.material
    ADD CONSTRAINT fk_material_learner_key FOREIGN KEY (learner_key) REFERENCES public.learner(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.material
    ADD CONSTRAINT fk_material_teacher_key FOREIGN KEY (teacher_key) REFERENCES public.teacher(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.membership
    ADD CONSTRAINT fk_membership_class_key FOREIGN KEY (class_key) REFERENCES public.school_class(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.membership
    ADD CONSTRAINT fk_membership_learner_key FOREIGN KEY (learner_key) REFERENCES public.learner(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.note
    ADD CONSTRAINT fk_note_learner_key FOREIGN KEY (learner_key) REFERENCES public.learner(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.oauth_token
    ADD CONSTRAINT fk_oauth_token_grant_key FOREIGN KEY (grant_key) REFERENCES public.oauth_grant(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.recovery
    ADD CONSTRAINT fk_recovery_learner_key FOREIGN KEY (learner_key) REFERENCES public.learner(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.replaced_id
    ADD CONSTRAINT fk_replaced_id_learner_key FOREIGN KEY (learner_key) REFERENCES public.learner(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.review
    ADD CONSTRAINT fk_review_learner_key FOREIGN KEY (learner_key) REFERENCES public.learner(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.school_class
    ADD CONSTRAINT fk_school_class_teacher_key FOREIGN KEY (teacher_key) REFERENCES public.teacher(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.sitting
    ADD CONSTRAINT fk_sitting_learner_key FOREIGN KEY (learner_key) REFERENCES public.learner(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.start_code
    ADD CONSTRAINT fk_start_code_learner_key FOREIGN KEY (learner_key) REFERENCES public.learner(key) ON DELETE CASCADE;
