"""A learner's own courses, as their chat and their cockpit make them."""

from tests.support.cockpit import Cockpit


def goal(title, **fields):
    return {"title": title, "description": f"Can explain {title}.", **fields}


def topic(title, *goals, **fields):
    goals = [goal(each) if isinstance(each, str) else each for each in goals]
    return {"title": title, "goals": goals, **fields}


def cards(*pairs):
    return [dict(zip(("front", "back"), each.split("="), strict=True)) for each in pairs]


CHEMISTRY = {
    "title": "Organic chemistry",
    "topics": [
        topic("Bonds", "Orbitals", goal("Resonance", requires=["Orbitals"])),
        topic("Reactions", goal("Substitution", requires=["Resonance"]), cards=cards("OH=hydroxy")),
    ],
}


class Owner(Cockpit):
    def courses(self):
        return self.get("materials")["materials"]

    def upload(self, *files, **fields):
        return self.call("POST", "materials", {"files": files, **fields})["curriculumId"]

    def entries(self, id_, **search):
        """By title."""
        found = self.call("POST", f"materials/{id_}/entries", search)["entries"]
        return {each["title"]: each for each in found}

    def mend(self, id_, old, title, text="Mended."):
        body = self._name(id_, old) | {"title": title, "text": text}
        return self.send("PUT", f"materials/{id_}/entries", body)

    def remove(self, id_, title):
        return self.send("POST", f"materials/{id_}/entries/remove", self._name(id_, title))

    def ids(self):
        """The ids of the chosen course's goals, by title."""
        return {each["title"]: each["goalId"] for each in self.goals()}

    def mastered(self):
        goals = (each for each in self.goals() if each["kind"] != "topic")
        return {each["title"] for each in goals if each["status"] == "mastered"}

    def _name(self, id_, title):
        return {k: v for k, v in self.entries(id_)[title].items() if k in ("goalId", "cardId")}
