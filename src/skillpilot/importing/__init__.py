"""Turns the files that teachers and learners bring into curriculum files.

`importer.import_files` takes them through four steps, each of which is a package:

    readers    a file becomes a `draft`, with `markup` for its HTML and TeX
    tree       the drafts become one tree of topics
    matching   what is the same as in the last import keeps its id
    written    the tree becomes files, which the next import reads back

`editing` starts from written files instead of uploads. All steps report through `notices`.
"""
