"""A learner who only ever does what the newest result offers."""


def take_next_step(chat, context, choose=lambda options: options[0], **on_saving):
    """Returns the next context, or None if nothing is offered."""
    goal = context.get("activeGoal")
    if goal and goal["nodeKind"] == "memory":
        [card] = chat.call("recall", goalId=goal["goalId"])["cards"]
        return chat.call("result", goalId=goal["goalId"], cardId=card["cardId"], passed=True)[
            "context"
        ]
    if goal:
        return chat.call("mastery", goalId=goal["goalId"], **on_saving)["context"]
    return apply(chat, choose(context["options"])) if context["options"] else None


def apply(chat, option):
    id_ = option["id"]
    match option["kind"]:
        case "curriculum":
            return chat.call("curriculum", curriculumId=id_)
        case "personalization":
            return chat.call("personalization", optionId=id_)
        case "scope":
            return chat.call("scope", goalIds=[id_])
        case "goal":
            return chat.call("activate", goalId=id_, redirect=True)
    raise AssertionError(f"no tool for {option['kind']}")


def follow_to_the_end(chat, most_steps=1000):
    context = chat.context()
    for _ in range(most_steps):
        if context["completion"]["curriculumComplete"]:
            return context
        context = take_next_step(chat, context)
        assert context, "the learner was offered nothing"
    raise AssertionError("the learner goes round in circles")
