# Draws every maze in the repository's mazes/ folder, and fails if one is unsolvable or in doubt.
# The repository variable MAZERENDER_GIT holds the address of mazerender's git repository.
name: Check the mazes
on: [push, pull_request]

jobs:
  mazes:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: cargo install --locked --git "${{ vars.MAZERENDER_GIT }}" mazerender
      - run: mazerender batch mazes/ --strict --report html,md --out out/
      - if: ${{ !cancelled() }}
        run: cat out/report.md >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: mazes
          path: out/
