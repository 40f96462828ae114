"""Random schemas, small edits to them, and instances, all independent of the checker.

The vocabulary is tiny on purpose, so that instances often land on a schema's edges.
"""

import copy

SCALARS = [None, True, -1, 0, 1, 2, 3, 0.5, 2.5, "", "a", "b", "ab", "abc", "2030-01-31"]
NAMES = ["a", "b", "c"]
TYPES = ["string", "integer", "number", "boolean", "null", "array", "object"]
COUNTS = [0, 1, 2, 3]

KEYWORDS = {
    "string": {
        "minLength": COUNTS,
        "maxLength": COUNTS,
        "pattern": ["^a", "b$", "^[ab]*$"],
        "format": ["date"],
        "enum": [["a"], ["a", "b"], ["ab", "b", None]],
    },
    "number": {
        **dict.fromkeys(["minimum", "maximum"], (0, 0.5, 1, 2)),
        **dict.fromkeys(["exclusiveMinimum", "exclusiveMaximum"], (0, 0.5, 1, 2)),
        "multipleOf": [2],
        "const": [1, True],
    },
    "array": {"minItems": COUNTS, "maxItems": COUNTS, "uniqueItems": [True, False]},
    "object": {
        "required": [[], ["a"], ["b"], ["a", "c"]],
        "additionalProperties": [True, False, {"type": "string"}, {"type": "number"}],
        "maxProperties": COUNTS,
        "patternProperties": [{"^c": {"type": "integer"}}],
    },
}
KEYWORDS["integer"] = KEYWORDS["number"]


def root_schema(random):
    return schema(random, 2) | {"$defs": {"Shared": container(random, "object", 1)}}


def schema(random, depth):
    kinds = ["string", "integer", "number", "null"]
    if depth:
        kinds += ["object", "object", "object", "array", "anyOf", "oneOf", "allOf", "$ref"]
    kind = random.choice(kinds)
    if kind == "$ref":
        return {"$ref": "#/$defs/Shared"}
    if kind.endswith("Of"):
        return {kind: [schema(random, depth - 1), schema(random, depth - 1)]}
    return container(random, kind, depth)


def container(random, kind, depth):
    node = {"type": kind}
    if kind == "object":
        node["properties"] = {name: schema(random, depth - 1) for name in random.sample(NAMES, 2)}
        if random.random() < 0.2:
            node["properties"]["c"] = {"$ref": "#/$defs/Shared"}
    if kind == "array":
        node["items"] = schema(random, depth - 1)
    for _ in range(random.randrange(3)):
        set_keyword(random, node)
    return node


def set_keyword(random, node):
    choices = KEYWORDS.get(str(node.get("type")), KEYWORDS["string"])
    keyword = random.choice(list(choices))
    node[keyword] = copy.deepcopy(random.choice(choices[keyword]))


def drop_keyword(random, node):
    if keywords := [keyword for keyword in node if keyword != "$defs"]:
        del node[random.choice(keywords)]


def change_type(random, node):
    current = [node["type"]] if isinstance(node.get("type"), str) else []
    node["type"] = sorted({random.choice(TYPES), *current[: random.randrange(2)]})


def change_member(random, node):
    for keyword in ("anyOf", "oneOf", "allOf"):
        if keyword in node:
            node[keyword] = [*node[keyword][random.randrange(2) :], schema(random, 0)]
    if "properties" in node:
        node["properties"][random.choice(NAMES)] = schema(random, 0)


def make_union(random, node):
    inner = {keyword: node.pop(keyword) for keyword in list(node) if keyword != "$defs"}
    node[random.choice(["anyOf", "oneOf"])] = [inner, schema(random, 0)]


def subschemas(node):
    yield node
    children = [node.get("items"), node.get("additionalProperties")]
    children += node.get("properties", {}).values()
    children += [*node.get("anyOf", []), *node.get("oneOf", []), *node.get("allOf", [])]
    for child in children:
        if isinstance(child, dict):
            yield from subschemas(child)


def reachable(root):
    nodes = list(subschemas(root))
    is_shared = any("$ref" in node for node in nodes)
    return nodes + list(subschemas(root["$defs"]["Shared"])) if is_shared else nodes


def mutated(random, original):
    root = copy.deepcopy(original)
    edits = [set_keyword, set_keyword, drop_keyword, change_type, change_member, make_union]
    for _ in range(random.choice([1, 1, 2])):
        random.choice(edits)(random, random.choice(reachable(root)))
    return root


def instance(random, node, root, depth=4):
    """A value that roughly follows the schema. The test finds out whether it is valid."""
    if not isinstance(node, dict) or not depth or random.random() < 0.1:
        return random.choice([*SCALARS, [], {}])
    if "$ref" in node:
        return instance(random, root["$defs"]["Shared"], root, depth)
    if branches := [*node.get("anyOf", []), *node.get("oneOf", []), *node.get("allOf", [])]:
        return instance(random, random.choice(branches), root, depth)
    if "properties" in node:
        names = random.sample([*NAMES, "d"], random.randrange(4))
        members = node["properties"]
        return {name: instance(random, members.get(name), root, depth - 1) for name in names}
    if "items" in node:
        items = [instance(random, node["items"], root, depth - 1) for _ in range(2)]
        return random.choices(items, k=random.choice(COUNTS))
    kinds = {"string": str, "integer": int, "number": int | float}
    return random.choice(
        [s for s in SCALARS if isinstance(s, kinds.get(str(node.get("type")), object))]
    )
