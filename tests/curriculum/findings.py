def found(source):
    """The code and place of each finding of a catalogue or report."""
    return [(each.fault.code, f"{each.file}{each.pointer}") for each in source.findings]


def only(source, code):
    [finding] = [each for each in source.findings if each.fault.code == code]
    return finding
