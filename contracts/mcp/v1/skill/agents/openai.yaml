interface:
  display_name: SkillPilot Coach v1
  short_description: Learn along your curriculum
  default_prompt: Use $skillpilot-coach-v1 and continue with my learning.
dependencies:
  tools:
    - type: mcp
      value: skillpilot-coach-v1
      description: The learner's curriculum and progress
      transport: streamable_http
      url: "https://mcp-origin.invalid/mcp"
policy:
  allow_implicit_invocation: false
