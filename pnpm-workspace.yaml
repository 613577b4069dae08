packages:
  - packages/*
  - tooling

# A git install fetches the root's devDependencies, so the tools live in tooling/ and are hoisted to the root from there.
shamefullyHoist: true
