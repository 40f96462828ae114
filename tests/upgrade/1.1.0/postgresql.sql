SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public.agenda (
    learner_key integer NOT NULL,
    curriculum_id character varying NOT NULL,
    detour character varying,
    deadlines character varying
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
    set_on date NOT NULL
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
    imported boolean DEFAULT false NOT NULL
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
    seen_version integer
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
    grant_hash character varying
);
CREATE SEQUENCE public.learning_session_key_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.learning_session_key_seq OWNED BY public.learning_session.key;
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
    difficulty double precision
);
CREATE TABLE public.material (
    key integer NOT NULL,
    curriculum_id character varying NOT NULL,
    teacher_key integer NOT NULL,
    request_id character varying NOT NULL,
    revision integer NOT NULL,
    upload_digest character varying NOT NULL,
    title character varying NOT NULL,
    goals integer NOT NULL,
    cards integer NOT NULL,
    exams integer NOT NULL,
    size integer NOT NULL,
    updated_at timestamp with time zone NOT NULL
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
    joined_at timestamp with time zone NOT NULL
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
    last_active_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.school_class_key_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.school_class_key_seq OWNED BY public.school_class.key;
CREATE TABLE public.start_code (
    code_hash character varying NOT NULL,
    learner_key integer NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    redeemed_at timestamp with time zone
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
ALTER TABLE ONLY public.learner ALTER COLUMN key SET DEFAULT nextval('public.learner_key_seq'::regclass);
ALTER TABLE ONLY public.learning_session ALTER COLUMN key SET DEFAULT nextval('public.learning_session_key_seq'::regclass);
ALTER TABLE ONLY public.material ALTER COLUMN key SET DEFAULT nextval('public.material_key_seq'::regclass);
ALTER TABLE ONLY public.oauth_grant ALTER COLUMN key SET DEFAULT nextval('public.oauth_grant_key_seq'::regclass);
ALTER TABLE ONLY public.review ALTER COLUMN key SET DEFAULT nextval('public.review_key_seq'::regclass);
ALTER TABLE ONLY public.school_class ALTER COLUMN key SET DEFAULT nextval('public.school_class_key_seq'::regclass);
ALTER TABLE ONLY public.teacher ALTER COLUMN key SET DEFAULT nextval('public.teacher_key_seq'::regclass);
INSERT INTO public.agenda VALUES (2, 'course', '{"purpose":"placement","goal_id":"r6","topic_id":"r","answers":[["r4",true]]}', '[{"goal_ids":["r"],"due_on":"2027-01-28","set_on":"2026-12-29","open_at_first":8}]');
INSERT INTO public.alembic_version VALUES ('0010');
INSERT INTO public.assignment VALUES (1, '1ae7ad26-52fe-4ef4-af9f-2db2673c1eb3', 2, '["p"]', '2027-01-05', '2026-12-29');
INSERT INTO public.attempt VALUES (1, 2, 'course', 'p0', true, '2026-12-29', 'review', true, NULL, NULL, false);
INSERT INTO public.attempt VALUES (2, 2, 'course', 'p2', true, '2026-12-29', 'learn', false, NULL, NULL, false);
INSERT INTO public.attempt VALUES (3, 2, 'course', 'test', true, '2026-12-29', 'learn', false, 1, 4, false);
INSERT INTO public.card VALUES (1, 'one', 'm', 'c1', true, '2026-12-29 06:32:29.989546+00', NULL, 1, 1, 2.3065, 2.118103970459016, '2026-12-29 06:42:29.989546+00', '2026-12-29 06:32:29.989546+00', false, '2026-12-29 06:32:29.989546+00');
INSERT INTO public.card VALUES (1, 'one', 'm', 'c2', true, NULL, '2026-12-29 23:00:00+00', 1, 0, 0.212, 6.4133, '2026-12-29 06:33:30.014868+00', '2026-12-29 06:32:30.014868+00', false, '2026-12-29 06:32:30.014868+00');
INSERT INTO public.card VALUES (1, 'one', 'm', 'c3', true, NULL, NULL, 2, NULL, 8.2956, 1, '2027-01-05 23:00:00+00', '2026-12-29 06:32:30.038594+00', false, '2026-12-29 06:32:30.038594+00');
INSERT INTO public.card VALUES (2, 'material-37ad7990f3d0680a023b', 'words-19852688', '688e9fb4e67876c5', true, NULL, NULL, 1, 1, 2.3065, 2.118103970459016, '2026-12-29 06:42:31.042055+00', '2026-12-29 06:32:31.042055+00', false, '2026-12-29 06:32:31.042055+00');
INSERT INTO public.enrollment VALUES (1, 'main', '[{"groupId": "subjects", "landscapeId": "", "values": ["one"], "completed": true}, {"groupId": "course", "landscapeId": "one", "values": ["x"], "completed": false}]', '["one-top"]', NULL);
INSERT INTO public.enrollment VALUES (1, 'other', '[]', '["other-top"]', NULL);
INSERT INTO public.enrollment VALUES (2, 'course', '[]', '["r"]', NULL);
INSERT INTO public.enrollment VALUES (2, 'material-37ad7990f3d0680a023b', '[]', '["all-topics"]', NULL);
INSERT INTO public.invitation VALUES ('1f2c71c9d022681e624d35c500ef8a8deca731babb888ba779e9e7b4abab41e1', NULL, '2027-01-05 06:32:31.440431+00', NULL);
INSERT INTO public.invitation VALUES ('a3de83b794776e359c287535c9ba0f143e412bfc00133c94b0a4237003079802', NULL, '2027-01-05 06:32:30.115954+00', 1);
INSERT INTO public.learner VALUES (1, '05ac38d23bb7fdfcde1ee103b6169c7cdde0a463754670fc09359a7be3544d9c', 19, 'main', 'm', '2026-12-29 06:32:29.653205+00', NULL, NULL, NULL);
INSERT INTO public.learner VALUES (2, '131fc69a10bd3f2018dc5aba10b3b11516a56504f5b814f9f62a3c6cb307074b', 23, 'course', NULL, '2026-12-29 06:32:30.936557+00', NULL, NULL, NULL);
INSERT INTO public.learning_session VALUES (1, '89bfc9525ba24a9314764877eb90272185a433fac4b31dac1e8028be11ee2fec', 1, 'openai', 'en', '2026-12-29 06:32:29.701161+00', '2026-12-30 06:32:29.701161+00', NULL);
INSERT INTO public.learning_session VALUES (2, '4ddb1345fa70653141938df45ff58471ddd3ae27f9cafa229ea1462fef7427f4', 1, 'actions', 'en', '2026-12-29 06:32:30.064127+00', '2026-12-30 06:32:30.064127+00', NULL);
INSERT INTO public.learning_session VALUES (3, '6f7750f301768ad8b96d68318e1eabbf2b0c44489e5fd569868ff4302994f1dc', 2, 'openai', 'en', '2026-12-29 06:32:30.986279+00', '2026-12-30 06:32:30.986279+00', NULL);
INSERT INTO public.learning_session VALUES (4, '406605ebe95806d33c18aadb707bef9def65b7e1559100c8896c57f73a85d3cc', 2, 'open', 'en', '2026-12-29 06:32:31.409213+00', '2026-12-30 06:32:31.409213+00', '3a661f3a6eae056f22bc465a1908c512e80bd747ff357d1c41016eb3d6c63297');
INSERT INTO public.mastery VALUES (1, 'one', true, 'a', '2026-12-29 06:32:29.942958+00', false, NULL, '2026-12-29', '2027-01-05', 7, 5);
INSERT INTO public.mastery VALUES (1, 'one', true, 'removed', '2026-12-29 06:32:29.966591+00', false, NULL, '2026-12-29', '2027-01-05', 7, 5);
INSERT INTO public.mastery VALUES (1, 'other', true, 'o1', '2026-12-29 06:32:29.810637+00', false, NULL, '2026-12-29', '2027-01-05', 7, 5);
INSERT INTO public.mastery VALUES (2, 'course', true, 'p0', '2026-12-29 06:32:31.21761+00', false, NULL, '2026-12-29', '2027-01-05', 7, 4.9902283692968386);
INSERT INTO public.mastery VALUES (2, 'course', true, 'p1', '2026-12-29 06:32:31.236327+00', false, NULL, '2026-12-29', '2027-01-05', 7, 5);
INSERT INTO public.mastery VALUES (2, 'course', true, 'q0', '2026-12-29 06:32:31.322995+00', false, 'learner', NULL, NULL, NULL, NULL);
INSERT INTO public.mastery VALUES (2, 'course', true, 'q1', '2026-12-29 06:32:31.322995+00', false, 'learner', NULL, NULL, NULL, NULL);
INSERT INTO public.mastery VALUES (2, 'course', true, 'q2', '2026-12-29 06:32:31.322995+00', false, 'learner', NULL, NULL, NULL, NULL);
INSERT INTO public.mastery VALUES (2, 'course', true, 'q3', '2026-12-29 06:32:31.322995+00', false, 'learner', NULL, NULL, NULL, NULL);
INSERT INTO public.mastery VALUES (2, 'course', true, 'q4', '2026-12-29 06:32:31.322995+00', false, 'learner', NULL, NULL, NULL, NULL);
INSERT INTO public.mastery VALUES (2, 'course', true, 'q5', '2026-12-29 06:32:31.322995+00', false, 'learner', NULL, NULL, NULL, NULL);
INSERT INTO public.mastery VALUES (2, 'course', true, 'q6', '2026-12-29 06:32:31.322995+00', false, 'learner', NULL, NULL, NULL, NULL);
INSERT INTO public.mastery VALUES (2, 'course', true, 'q7', '2026-12-29 06:32:31.322995+00', false, 'learner', NULL, NULL, NULL, NULL);
INSERT INTO public.mastery VALUES (2, 'material-37ad7990f3d0680a023b', true, 'leaf', '2026-12-29 06:32:31.002163+00', false, NULL, '2026-12-29', '2027-01-05', 7, 5);
INSERT INTO public.material VALUES (1, 'material-37ad7990f3d0680a023b', 1, 'd3138614-f9e9-4201-9a7e-dccced4476d5', 1, 'b01c9a99679d04b50db4fbb384ae696b362a3e87035f1258e8ec8c23c4ac6fd6', 'Bäume', 3, 1, 0, 694, '2026-12-29 06:32:30.17313+00');
INSERT INTO public.material_file VALUES (1, 'assets/imported/e103dc84851b76cf5ce939661e70bd97.png', true, '\x89504e470d0a1a0a20616e6420736f206f6e');
INSERT INTO public.material_file VALUES (1, 'material-37ad7990f3d0680a023b.json', false, '\x789cb5544b6edb3010ddeb1482d6b6a34ff4a197413746816e5aa08bc28b1139729950a440524e03c3b7e94d7ab152926b554aecb445b311c579336ff886c33978be1f0890cc506870c382b51fd460517310cb240796131256090bb32284304eca60d145586e0576be773fbeb7350e46a1280c56948365a7401867f8e236be7fe8bfceccfb3420c4d2aa8653d33bf7c84bbc0300bb91a8b768a56c70da6ecf7e54490b5cce7cad46344bc6128a94556756873c2acdcc3222451a6745f19c0fbf59940cd93bb0e0380f6364a3d51e25488a13bb43cc0317a2e142d94ddd286d67f8159927b8e202a70a4e001883d6dcf09e16d90d4661c268715ba4519967b44a29928464598479583292af1ab99b919f35df028110d3b8442c2a92b21543fab0ba374a069380edec707bd4863ba7b51fcd10fad53198b6ee84c52c2605a6340edd3148467ee73c7af3bf613d2e5e6a930b7737d6f053e710bcd201026172ef956ef9d83e57d24f02c7a41fa0461ffc29fa36cda21ee5663cca3fd771507c51c90c7e632993f2ffbd96d9ab7d2eea73e7f0276af66e6695ad00fdf451b5bad7f4fafb58fc9f6a748463be3cabdc6b7103f67a55ce9aa462f89ecb616263adf4d3b569695020b5eb0be3cefb9562eb1dbd9f9cbc7710');
INSERT INTO public.material_file VALUES (1, 'words-4a9a0e52bee8f95d.deck.json', false, '\x789c258fbb6ec3300c45777f85aaa90592588e623dbc74ee94b143e08192e84488631b12810e41fe3d963b5e12e7f2f05931c629d288bc63fc774e21f35d998d3085ec61c19f50360f204c11c6bdd410b4b56290412823401ca5fb273c14b863973530f6e47103953168077742a58d56bee53bc687344fb4ddbb457f639410bfd9c7a5ffac2167a45cc7c73227c250632364f0e664dac6adf4d07ab4d22ad5a0162e587d58a6eb57a974e0efa5f10cf71209ae9b0acf38a2a7eeaf3cb66fac698fab10ef5fab635fbdaa37ee5f47d5');
INSERT INTO public.membership VALUES (2, 1, 'c6bab89b-8730-422e-9195-7e466265e618', 'Jörg', 'jörg', '2026-12-29 06:32:30.949494+00');
INSERT INTO public.membership VALUES (2, 2, '025a206c-aa5a-476d-8bc1-b66a392d0bf2', 'Jörg', 'jörg', '2026-12-29 06:32:31.131786+00');
INSERT INTO public.oauth_client VALUES ('app-d39f2db6172006648816d79ab5b7dd9f', 'Some chat app', '["https://app.example/callback"]', '9a75dbe33c98465d09f711ae61e4389116f04299c4f3e7de39f431e1614756eb', 'b45e26671cb9befe9346907a240965b9a99f8a7739dc5c7c0406a3bdeb0ee88c', true, '2027-06-27 06:32:31.394602+00');
INSERT INTO public.oauth_grant VALUES (1, 'openai', 'skillpilot-openai-v1', 'http://127.0.0.1:8000/mcp', 'skillpilot.openai.v1.read skillpilot.openai.v1.write', 'https://chatgpt.com/connector_platform_oauth_redirect', '504b7db28059758e6912351166e6b41a41b11832e4f132fc9a8cb985a4441823', 'CrlVwe1WSHWuTQYh3iczmx3aS-faRx6C92k9_hNxl4A', '2026-12-29 06:37:29.736275+00', '2026-12-29 06:32:29.748744+00', NULL);
INSERT INTO public.oauth_grant VALUES (2, 'openai', 'skillpilot-openai-v1', 'http://127.0.0.1:8000/mcp', 'skillpilot.openai.v1.read skillpilot.openai.v1.write', 'https://chatgpt.com/connector_platform_oauth_redirect', '92c386e9f64e58dd2c11aacf62c2f186410f71b68e0daacd128c9e7939963062', 'CrlVwe1WSHWuTQYh3iczmx3aS-faRx6C92k9_hNxl4A', '2026-12-29 06:37:30.09727+00', '2026-12-29 06:32:30.105637+00', NULL);
INSERT INTO public.oauth_grant VALUES (3, 'open', 'app-d39f2db6172006648816d79ab5b7dd9f', 'http://127.0.0.1:8000/api/open/mcp', 'skillpilot.open.v1.read skillpilot.open.v1.write', 'https://app.example/callback', '3a661f3a6eae056f22bc465a1908c512e80bd747ff357d1c41016eb3d6c63297', 'CrlVwe1WSHWuTQYh3iczmx3aS-faRx6C92k9_hNxl4A', '2026-12-29 06:37:31.38366+00', '2026-12-29 06:32:31.394602+00', NULL);
INSERT INTO public.oauth_token VALUES ('039dc2121fe4702febd3a641f6a85d03628a2a8727e5348b1fa525c191408ab9', '366c9886c0b5ca24359a885d466c2017f4845565c2e12fe47e251cdb9d643a38', 2, 'skillpilot.openai.v1.read skillpilot.openai.v1.write', '2026-12-29 07:32:30.105637+00', '2027-01-28 06:32:30.105637+00', NULL);
INSERT INTO public.oauth_token VALUES ('9b5e101aa77017de31565ccb7a8207dc278bb1ef38053e06f2ab8f2f2dcf274e', 'f1a6c7ffa5ff43862138d7fef47438c74e64a23a1957ed7929813a3c1dd08332', 3, 'skillpilot.open.v1.read skillpilot.open.v1.write', '2026-12-29 07:32:31.394602+00', '2027-01-28 06:32:31.394602+00', NULL);
INSERT INTO public.oauth_token VALUES ('dc77a98eb2f0d0a666bc71b2e2a59417df54dc591435102ba1cdc915428d6593', 'c70c0449ffdd8baeb71d76811a016d886dc99f48742a9531310c1d467ade00c9', 1, 'skillpilot.openai.v1.read skillpilot.openai.v1.write', '2026-12-29 07:32:29.748744+00', '2027-01-28 06:32:29.748744+00', NULL);
INSERT INTO public.offered_curriculum VALUES ('course', 'Title of course', '04.json');
INSERT INTO public.offered_curriculum VALUES ('main', 'Title of main', '00.json');
INSERT INTO public.offered_curriculum VALUES ('other', 'Title of other', '03.json');
INSERT INTO public.review VALUES (1, 1, 'one', 'm', 'c1', 3, true, '2026-12-29 06:32:29.989546+00', false);
INSERT INTO public.review VALUES (2, 1, 'one', 'm', 'c2', 1, true, '2026-12-29 06:32:30.014868+00', false);
INSERT INTO public.review VALUES (3, 1, 'one', 'm', 'c3', 4, false, '2026-12-29 06:32:30.038594+00', false);
INSERT INTO public.review VALUES (4, 2, 'material-37ad7990f3d0680a023b', 'words-19852688', '688e9fb4e67876c5', 3, false, '2026-12-29 06:32:31.042055+00', false);
INSERT INTO public.school_class VALUES (1, '1452f7bf-21f5-4160-94f1-c61f846a75e7', 1, 'Biologie', 'material-37ad7990f3d0680a023b', '[]', 'MM1G-484N', true, '2026-12-29 06:32:30.908654+00', '2026-12-29 06:32:30.949494+00');
INSERT INTO public.school_class VALUES (2, '88f20b71-1885-4a1e-8561-142e8ea6c0a9', 1, 'Mathe', 'course', '[]', '8W40-3MJ7', true, '2026-12-29 06:32:31.061171+00', '2026-12-29 06:32:31.131786+00');
INSERT INTO public.start_code VALUES ('65ac1577c6800d87f5bffff48c5d25689275acc0fbb2d20858afbeae31917e82', 1, '2026-12-29 06:37:30.08192+00', NULL);
INSERT INTO public.teacher VALUES (1, '1cf9bfcc172a5f258c8f664b73ef4f25d31201a6c2dc63aded1b2ca67b865cf7', NULL, '2026-12-29 06:32:30.137603+00', '2026-12-29 06:32:31.108302+00', NULL);
SELECT pg_catalog.setval('public.assignment_key_seq', 1, true);
SELECT pg_catalog.setval('public.attempt_key_seq', 3, true);
SELECT pg_catalog.setval('public.learner_key_seq', 2, true);
SELECT pg_catalog.setval('public.learning_session_key_seq', 4, true);
SELECT pg_catalog.setval('public.material_key_seq', 1, true);
SELECT pg_catalog.setval('public.oauth_grant_key_seq', 3, true);
SELECT pg_catalog.setval('public.review_key_seq', 4, true);
SELECT pg_catalog.setval('public.school_class_key_seq', 2, true);
SELECT pg_catalog.setval('public.teacher_key_seq', 1, true);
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
ALTER TABLE ONLY public.invitation
    ADD CONSTRAINT invitation_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.learner
    ADD CONSTRAINT learner_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.learning_session
    ADD CONSTRAINT learning_session_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.mastery
    ADD CONSTRAINT mastery_pkey PRIMARY KEY (learner_key, landscape_id, was_unique, goal_id);
ALTER TABLE ONLY public.material_file
    ADD CONSTRAINT material_file_pkey PRIMARY KEY (material_key, name);
ALTER TABLE ONLY public.material
    ADD CONSTRAINT material_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.membership
    ADD CONSTRAINT membership_pkey PRIMARY KEY (learner_key, class_key);
ALTER TABLE ONLY public.oauth_client
    ADD CONSTRAINT oauth_client_pkey PRIMARY KEY (client_id);
ALTER TABLE ONLY public.oauth_grant
    ADD CONSTRAINT oauth_grant_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.oauth_token
    ADD CONSTRAINT oauth_token_pkey PRIMARY KEY (access_hash);
ALTER TABLE ONLY public.offered_curriculum
    ADD CONSTRAINT offered_curriculum_pkey PRIMARY KEY (curriculum_id);
ALTER TABLE ONLY public.review
    ADD CONSTRAINT review_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.school_class
    ADD CONSTRAINT school_class_pkey PRIMARY KEY (key);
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
CREATE INDEX ix_learning_session_expires_at ON public.learning_session USING btree (expires_at);
CREATE INDEX ix_learning_session_learner_key ON public.learning_session USING btree (learner_key);
CREATE INDEX ix_oauth_client_is_used ON public.oauth_client USING btree (is_used, expires_at);
CREATE INDEX ix_oauth_token_grant_key ON public.oauth_token USING btree (grant_key);
CREATE INDEX ix_oauth_token_refresh_expires_at ON public.oauth_token USING btree (refresh_expires_at);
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
ALTER TABLE ONLY public.invitation
    ADD CONSTRAINT fk_invitation_teacher_key FOREIGN KEY (teacher_key) REFERENCES public.teacher(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.learning_session
    ADD CONSTRAINT fk_learning_session_learner_key FOREIGN KEY (learner_key) REFERENCES public.learner(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.mastery
    ADD CONSTRAINT fk_mastery_learner_key FOREIGN KEY (learner_key) REFERENCES public.learner(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.material_file
    ADD CONSTRAINT fk_material_file_material_key FOREIGN KEY (material_key) REFERENCES public.material(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.material
    ADD CONSTRAINT fk_material_teacher_key FOREIGN KEY (teacher_key) REFERENCES public.teacher(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.membership
    ADD CONSTRAINT fk_membership_class_key FOREIGN KEY (class_key) REFERENCES public.school_class(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.membership
    ADD CONSTRAINT fk_membership_learner_key FOREIGN KEY (learner_key) REFERENCES public.learner(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.oauth_token
    ADD CONSTRAINT fk_oauth_token_grant_key FOREIGN KEY (grant_key) REFERENCES public.oauth_grant(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.review
    ADD CONSTRAINT fk_review_learner_key FOREIGN KEY (learner_key) REFERENCES public.learner(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.school_class
    ADD CONSTRAINT fk_school_class_teacher_key FOREIGN KEY (teacher_key) REFERENCES public.teacher(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.start_code
    ADD CONSTRAINT fk_start_code_learner_key FOREIGN KEY (learner_key) REFERENCES public.learner(key) ON DELETE CASCADE;
