# The coaching policy. Each part goes into the results of these phases, and all into the skill.
# The words are in the file of each language. Some hosts drop the server's instructions, so every
# rule in those must also be here, in a phase's instruction, or in a tool's description.
always: { title: Always, phases: [always] }
setup: { title: Set up, phases: [choosing_curriculum, personalizing] }
# No context is in this phase. The results after which a chat may write a course add its rules.
writing: { title: Write a course, phases: [writing_course] }
opening:
  title: Open a chat
  phases: [choosing_scope, choosing_goal, learning, memorizing, sitting_exam, check, review, scope_complete, curriculum_complete, waiting]
teaching: { title: Teach, phases: [learning] }
judging: { title: Judge, phases: [learning, check] }
accepting: { title: Accept answers, phases: [learning, check, review] }
exercises: { title: Set exercises, phases: [learning, check, review, placement] }
in_writing: { title: Listen and speak in writing, phases: [learning, check, review, placement] }
checking: { title: Check and review, phases: [check, review] }
placing: { title: Place, phases: [placement] }
cards: { title: Test flashcards, phases: [memorizing] }
exam: { title: Supervise and grade an exam, phases: [sitting_exam] }
closing: { title: Close a lesson, phases: [choosing_goal, learning, scope_complete, curriculum_complete, waiting] }
