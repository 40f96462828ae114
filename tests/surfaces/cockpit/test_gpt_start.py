import pytest

GOAL_UUID = "0b5f8c1e-1111-4222-8333-444455556666"


@pytest.mark.parametrize(
    ("route", "secret"), [("visible-chat-start", "chatSessionToken"), ("chat-start", "startCode")]
)
def test_the_prompt_context_carries_no_id_token_or_code(server, route, secret):
    learner, token = server.new_learner(), "sps_" + "x" * 43
    context = (
        f"  Help with {GOAL_UUID}  \r\n\n\n\n"
        f"f{learner.upper()} {learner.replace('-', ' ')} {token} "
        f"sp 7kq9 m2pa {learner[:9]} SP-7KQ9-M2PA {learner[9:]}!" + "y" * 3000
    )
    started = server.http.post(
        f"/api/ui/learners/{learner}/{route}", json={"promptContext": context}
    ).json()
    prompt = started["prompt"]
    assert prompt.count(started[secret]) == 1
    added = prompt.partition(f"{started[secret]}\n\n")[2]
    assert added.startswith(f"Help with {GOAL_UUID}\n\nf ")
    assert (len(added), "".join(added.split()).rstrip("y")[-2:]) == (2000, "f!")


def test_the_language_and_the_curriculum_are_applied(start):
    server = start(gpt_url_en="https://gpt.example/en")
    path = f"/api/ui/learners/{server.new_learner()}/chat-start"
    assert (
        server.http.post(path).json()["prompt"].startswith("Starte SkillPilot mit Startcode: SP-")
    )
    assert (
        server.http.post(path, json={"language": "en-US"}).json()["webUrl"]
        == "https://gpt.example/en"
    )
    assert server.http.post(path, json={"selectedCurriculum": "absent"}).status_code == 400
    assert server.http.post("/api/ui/learners/absent/chat-start").status_code == 404


def test_ordinary_words_stay_and_codes_go_wherever_they_stand(server):
    body = {"promptContext": "Sprachkurs, spacecraft _SP-G642-7URS_ code_SPG6427URS"}
    started = server.http.post(
        f"/api/ui/learners/{server.new_learner()}/visible-chat-start", json=body
    )
    assert started.json()["prompt"].endswith("\n\nSprachkurs, spacecraft __ code_")
