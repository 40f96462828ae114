"""Rules 4 to 17, transcribed as plainly as possible. It shares no code with the product.

It reads the files' JSON itself, expands every prerequisite goal by goal, and finds circles by
reachability. It expects goal ids to be unique, and each landscape to tag its top goal `root`.
"""


def reachable(starts, edges):
    found, pending = set(), list(starts)
    while pending:
        node = pending.pop()
        if node not in found:
            found.add(node)
            pending += edges.get(node, [])
    return found


class Model:
    def __init__(self, landscapes):
        self.root = landscapes[0]["landscapeId"]
        self.filters = {
            each["landscapeId"]: {f["id"].lower() for f in each["filters"]} for each in landscapes
        }
        self.goals = {goal["id"]: goal for each in landscapes for goal in each["goals"]}
        self.owner = {
            goal["id"]: each["landscapeId"] for each in landscapes for goal in each["goals"]
        }
        self.clusters = {id_ for id_, goal in self.goals.items() if goal["contains"]}
        self.written = {
            id_: [c for c in goal["contains"] if c in self.goals]
            for id_, goal in self.goals.items()
        }
        self.tops = {each["landscapeId"]: self._adopt_strays(each) for each in landscapes}
        self.order, self.children = [], {}
        self._walk(self.tops[self.root], [])

    def _adopt_strays(self, landscape):
        ids = [goal["id"] for goal in landscape["goals"]]
        [top] = [id_ for id_ in ids if "root" in self.goals[id_]["tags"]]
        strays = [id_ for id_ in ids if not any(id_ in self.written[other] for other in ids)]
        for id_ in strays + ids:
            own_edges = {each: self.written[each] for each in ids}
            if id_ not in reachable([top], own_edges):
                self.written[top].append(id_)
                self.clusters.add(top)
        return top

    def _walk(self, id_, path):
        self.order.append(id_)
        self.children[id_] = []
        for child in self.written[id_]:
            if child not in [*path, id_]:
                self.children[id_].append(child)
                if child not in self.children:
                    self._walk(child, [*path, id_])

    def below(self, *ids):
        return reachable(ids, self.children)

    def visible(self, selected, filters, year):
        shown = set(self.order)
        if selected:
            shown = {id_ for id_ in shown if self.owner[id_] == self.root}
            shown |= self.below(*(self.tops[each] for each in selected))
        atomic = {id_ for id_ in shown - self.clusters if not self._hidden(id_, filters, year)}
        return atomic | {id_ for id_ in shown & self.clusters if self.below(id_) & atomic}

    def _carried(self, id_, with_tags=True):
        goal = self.goals[id_]
        values = [value for values in goal["applicability"].values() for value in values]
        return {each.lower() for each in values + (goal["tags"] if with_tags else [])}

    def _hidden(self, id_, filters, year):
        for landscape, chosen in filters.items():
            is_own = self.owner[id_] == landscape
            is_in_use = any(chosen.lower() in self._carried(other) for other in self.order)
            if is_in_use and (is_own or landscape == self.root):
                carried = self._carried(id_, with_tags=is_own) & self.filters[landscape]
                if carried and chosen.lower() not in carried:
                    return True
        years = {each: self.goals[each]["applicability"].get("year") for each in self.order}
        if any(year in (listed or []) for listed in years.values()):
            return years[id_] is not None and year not in years[id_]
        return False

    def waits_for(self, visible, scope):
        """For each atomic goal in scope, the goals that block it."""
        atomic = visible - self.clusters
        in_scope = self.below(*(set(scope) & visible)) & atomic

        def required_by(id_):
            needed = set()
            for required in set(self.goals[id_]["requires"]) & visible:
                meant = self.below(required) & atomic
                needed |= {each for each in meant if self.goals[each]["core"]} or meant
            return needed & in_scope

        direct = {id_: required_by(id_) for id_ in in_scope}
        edges = {
            id_: set().union(*(required_by(above) for above in visible if id_ in self.below(above)))
            for id_ in in_scope
        }
        edges = {
            a: {b for b in edges[a] if b in direct[a] or a not in reachable([b], edges)}
            for a in edges
        }
        return {a: {b for b in edges[a] if a not in reachable([b], edges)} for a in edges}

    def frontier(self, visible, scope, mastered):
        waits = self.waits_for(visible, scope)
        return [
            id_
            for id_ in self.order
            if id_ in waits and id_ not in mastered and waits[id_] <= mastered
        ]
