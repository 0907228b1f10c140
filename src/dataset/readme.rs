//! The `README.md` of a data set: what it holds, and how to load it and to make it again.

use super::{
    arrays::Array,
    layout::{Layout, METADATA},
};
use crate::{
    Kind, Moves, Shape,
    names::{counted, join},
    run::Record,
};

/// `sizes` has the splits that are there, with their mazes.
pub(super) fn of(record: &Record, layout: &Layout, sizes: &[(String, u64)]) -> String {
    let mazes = counted(sizes.iter().map(|it| it.1).sum(), "maze");
    let shard = record.shard.map(|it| format!(" --shard {it}")).unwrap_or_default();
    let (command, version) = (&record.command, &record.program_version);
    let fence =
        "`".repeat(command.split(|it| it != '`').map(str::len).max().unwrap_or(0).max(2) + 1);
    let splits = join(sizes.iter().map(|(name, mazes)| format!("| `{name}` | {mazes} |\n")), "");
    let split = sizes.last().map_or("test", |it| &it.0);
    let is_in_split = |&number: &u64| layout.splits[layout.split_of(number)] == split;
    let number = layout.numbers(record.shard()).find(is_in_split).unwrap_or(1);
    let (fields, arrays, loading) =
        (fields(record, layout), arrays(layout), loading(layout, split));
    format!(
        "# {mazes}

No two have the same walls, even turned or mirrored, so no layout is in two splits. With mazerender {version}, this
command makes the same bytes again:

{fence}sh
{command}{shard} --out data/
{fence}

| split | mazes |
| --- | ---: |
{splits}
```python
{loading}
```

`mazerender grade data/{split} answers.jsonl` scores answers, each a line such as
`{{\"name\": \"{}\", \"answer\": \"(0, 0) (0, 1) (1, 1)\"}}`.

## {METADATA}

Each split has one, with a line for each maze. A cell is `[row, column]`, from 0 at the top left.

| field | meaning |
| --- | --- |
{fields}{arrays}
`run.json` has the settings. `checksums.txt` has the CRC-32 of each maze's data and of its pictures.
",
        layout.name(number)
    )
}

fn loading(layout: &Layout, split: &str) -> String {
    let load = match layout.has_pictures {
        true => "\"imagefolder\", data_dir=\"data\"".into(),
        false => format!("\"json\", data_files={{\"{split}\": \"data/{split}/{METADATA}\"}}"),
    };
    let mazes = format!("mazes = datasets.load_dataset({load})");
    match layout.arrays.is_empty() {
        true => format!("import datasets\n\n{mazes}"),
        false => format!(
            "import datasets\nimport numpy\n\n{mazes}\n\
            tiles = numpy.load(\"data/{split}/tiles.npy\", mmap_mode=\"r\")"
        ),
    }
}

fn fields(record: &Record, layout: &Layout) -> String {
    let settings = &record.settings;
    let (is_square, has_diagonals) =
        (settings.shape() == Shape::Square, settings.moves() == Moves::Eight);
    let text = match (is_square, layout.form.kind) {
        (true, Kind::Rooms) => {
            "The maze in `#` for wall, space, `S` for the start and `E` for a target. Cell `[r, c]` is at line 2r+1, column 2c+1."
        }
        (true, _) => {
            "The maze in `#` for wall, space, `S` for the start and `E` for a target, a character for each cell."
        }
        _ => "The maze as the JSON that mazerender loads.",
    };
    let moves = match (is_square, has_diagonals) {
        (true, false) => "That path in the letters N, E, S and W, such as `SSEE`. North is up.",
        (true, true) => {
            "That path in compass points with spaces between, such as `S SE E`. North is up."
        }
        _ => "Null, since only squares have such letters.",
    };
    let has_costs = settings.gives_costs();
    let path = match has_costs || has_diagonals {
        true => "The cells of a cheapest path, from the start to the target.",
        false => "The cells of a shortest path, from the start to the target.",
    };
    let fields = [
        (true, "`name`", "Its number in the whole data set."),
        (true, "`index`", "With the seed, `mazerender render --index` makes the maze again."),
        (
            layout.has_pictures,
            "`file_name`, `solution_file_name`",
            "The picture of the bare puzzle, and the same with its path.",
        ),
        (true, "`text`", text),
        (true, "`start`, `target`", "The ends. Of several targets, the one that `path` reaches."),
        (true, "`path`", path),
        (true, "`moves`", moves),
        (true, "`steps`", "The number of its moves."),
        (
            has_costs || has_diagonals,
            "`cost`",
            "Their sum. A move costs what the cell that it enters costs, times √2 if it is diagonal.",
        ),
        (
            true,
            "`shortest_paths`",
            "How many paths to that target are as good. 2⁶³−1 stands for that many or more, and null for a maze with a cell that costs 0.",
        ),
        (
            true,
            "`difficulty`",
            "The mean number of cells that depth-first search explores when it picks each turning at random.",
        ),
        (
            true,
            "`dfs_explored`, `bfs_explored`",
            "The cells that depth-first and breadth-first search explore, with the start and the target.",
        ),
        (has_costs, "`costs`", "The cost of entering each cell, row by row; null for a solid one."),
    ];
    fields
        .iter()
        .filter(|it| it.0)
        .map(|(_, name, meaning)| format!("| {name} | {meaning} |\n"))
        .collect()
}

fn arrays(layout: &Layout) -> String {
    let row = |&array: &Array| {
        let meaning = match array {
            Array::Connections => {
                "`[n, 0]` says which cells are open to the south, and `[n, 1]` to the east."
            }
            Array::Tiles => "The characters of `text`: 0 wall, 1 floor, 2 start and 3 target.",
            Array::Solutions => "1 on the tiles of `path`, and else 0.",
            Array::Costs => "The cost of entering each cell; infinite for a solid one.",
        };
        let (name, shape) = (array.file_name(), join(array.shape(layout.form), ", "));
        format!("| `{name}` | `{}[N, {shape}]` | {meaning} |\n", array.element().0)
    };
    match layout.arrays.iter().map(row).collect::<String>() {
        rows if rows.is_empty() => rows,
        rows => format!(
            "\n## Arrays\n\nItem `n` is the maze of line `n`, from 0.\n\n\
            | file | type | meaning |\n| --- | --- | --- |\n{rows}"
        ),
    }
}
