"""Overlong texts end in a mark, so that nobody takes a part for the whole."""


def cut(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[:limit]} […]"
