"""What a person reads when a connection cannot be made."""


def test_a_passing_failure_says_to_wait_in_the_chosen_language(start):
    server = start(rate_limit_enabled=True, rate_limit_consents="1/hour")
    path, headers = server.oauth_path("authorize"), {"Cookie": "language=de"}
    _, answer = (
        server.http.post(path, data=server.authorization_request(), headers=headers)
        for _ in range(2)
    )
    assert answer.status_code == 429
    assert "Warte ein paar Minuten" in answer.text
