//! Every setting, declared once. Its line here makes it a field of [`Settings`], a flag with its
//! help, a key of a config file, and a part of `run.json` and of the commands that repeat a run.
//!
//! Those commands spell their flags in the order of this table.

use std::{
    num::{NonZeroU32, NonZeroU64, NonZeroUsize},
    path::PathBuf,
};

use super::{
    After, AnswerKind, Answers,
    Command::{self, *},
    Coords, Dots, InputPath, List, Paper, PerPage, Report, Shard, Sizes, Span, Splits,
    config::Origins,
    declare::{Declaration, declare, flag},
    value::Slot,
};
use crate::{
    Color, Coord, Dialect, Endpoints, Exits, Format, Generator, Heuristic, Kind, Labels, Layer,
    Length, Moment, Moves, Order, Role, Shape, Size, Solver, Theme, Ties, View, Word,
    figure::DEFAULT_DURATION,
    load::{DEFAULT_MAX_CELLS, DEFAULT_MAX_PIXELS},
};

const GENERATING: &[Command] = &[Batch, Render, Generate, Watch, Experiment, Book, Dataset];
const LOADING: &[Command] = &[Batch, Render, Solve, Watch, Check, Grade, Book];
const WITH_MAZES: &[Command] =
    &[Batch, Render, Generate, Solve, Watch, Experiment, Check, Grade, Book, Dataset];
const SEARCHING: &[Command] = &[Batch, Render, Solve, Watch, Experiment, Grade];
const CHOOSING: &[Command] = &[Batch, Book, Dataset];
const DRAWING: &[Command] = &[Batch, Render, Generate, Grade, Book, Dataset];
const DRAWING_FILES: &[Command] = &[Batch, Render, Generate, Grade, Dataset];
const DRAWING_STEPS: &[Command] = &[Batch, Render, Generate];
const MANY: &[Command] = &[Batch, Experiment, Grade, Book, Dataset];
const RESUMABLE: &[Command] = &[Batch, Dataset];

const fn positive(number: u64) -> NonZeroU64 {
    NonZeroU64::MIN.saturating_add(number - 1)
}

declare! {
    /// Maze files, and folders of them; - is standard input. With none, mazes are generated
    Inputs inputs: Vec<InputPath>, flag("INPUT", "", LOADING).recorded_by(&[Batch]);
    /// Answers: files, folders of them, or JSONL with a name and an answer on each line; - is
    /// standard input
    AnswerFiles answer_files: Vec<InputPath>, flag("ANSWER", "", &[Grade]).unrecorded();
    /// Whether an answer is a path, or the cells that a search explored or their number
    Answer answer: AnswerKind = AnswerKind::Path, flag("KIND", "", &[Grade]);
    /// How answers write cells: row,col or x,y, and any of from-1, backwards and tiles [default:
    /// whichever fits]
    Coords coords: Coords, flag("READING", "", &[Grade]);

    /// The algorithm that makes the maze
    Generator generator: List<Generator> = [Generator::default()].into(),
        flag("LIST", "Maze", GENERATING).list_only_in(&[Experiment]).generated().always();
    /// Rows and columns, or one number for both; of a polar maze, its rings. An experiment takes
    /// several, with commas between them, and a book a range such as 6..24
    Size size: Sizes = Size::new(20, 20).into(),
        flag("ROWSxCOLS", "Maze", GENERATING).list_only_in(&[Experiment]).generated().always();
    /// The shape of the cells
    Shape shape: Shape = Shape::default(), flag("SHAPE", "Maze", GENERATING).generated();
    /// The share of dead ends to open into loops, from 0 to 1
    Braid braid: f64 = 0.0, flag("SHARE", "Maze", GENERATING).generated();
    /// A picture whose dark part is the maze's outline, scaled to its size
    Mask mask: InputPath, flag("FILE", "Maze", GENERATING).generated();
    /// The chance that a tile of the obstacles generator is solid [default: 0.3]
    Density density: f64, flag("SHARE", "Maze", GENERATING).generated();
    /// Give the cells whole costs from 1 to MAX, in smooth patches that the seed decides
    Terrain terrain: NonZeroU32, flag("MAX", "Maze", WITH_MAZES);
    /// A table with the cost of entering each cell of the maze
    Costs costs: InputPath, flag("FILE", "Maze", WITH_MAZES);

    /// Keep only mazes whose shortest path has so many steps; either end may be left out
    Steps steps: Span, flag("A..B", "Choosing", CHOOSING).generated();
    /// Keep only mazes of this difficulty: the mean cells that DFS explores if it turns at random
    Difficulty difficulty: Span, flag("A..B", "Choosing", CHOOSING).generated();
    /// Keep no maze with the walls of an earlier one, even turned or mirrored
    Distinct distinct: bool = false, flag("", "Choosing", CHOOSING).generated();

    /// How the file is written [default: detected from its content]
    Dialect dialect: Dialect, flag("NAME", "Input", LOADING).loaded();
    /// What is wall: characters, a matrix's values, or dark or light in a picture [default: detected]
    Wall wall: String, flag("CHARS", "Input", LOADING).loaded();
    /// Whether a picture shows rooms between walls, or tiles [default: detected]
    Kind kind: Kind, flag("KIND", "Input", LOADING).loaded();

    /// How many mazes each generator makes
    Mazes mazes: NonZeroU64 = positive(100), flag("N", "", &[Experiment]).always();
    /// How many random problems each maze gets; fixed ends mean one
    Problems problems: NonZeroU64 = positive(100), flag("N", "", &[Experiment]).always();
    /// Decides generated mazes and random ends [default: drawn, and printed]
    Seed seed: u64, flag("N", "Maze", WITH_MAZES);

    /// How to pick the start and target [default: the file's own, else corners]
    Endpoints endpoints: Endpoints, flag("RULE", "Search", WITH_MAZES);
    /// The cell to start at, counted from 0 at the top left
    Start start: Coord, flag("ROW,COL", "Search", WITH_MAZES);
    /// The cell to reach
    Target target: Coord, flag("ROW,COL", "Search", WITH_MAZES);
    /// Whether every other opening in the border is a target too [default: any for a classroom
    /// file with its own exit, else target]
    Exits exits: Exits, flag("WHICH", "Search", WITH_MAZES);
    /// The order in which a square's neighbours are put on the frontier; DFS tries it backwards
    Order order: Order = Order::default(),
        flag("DIRECTIONS", "Search", &[Batch, Render, Solve, Watch, Experiment, Grade, Dataset]);
    /// The solvers to show; a batch or an experiment counts DFS and BFS in any case
    Solver solver: List<Solver> = Solver::CLASSIC.into(),
        flag("LIST", "Search", SEARCHING).list_only_in(&[Batch, Render, Watch, Experiment, Grade]);
    /// The moves on squares; a diagonal needs both ways round its corner, and costs √2 times as much
    Moves moves: Moves = Moves::Four, flag("N", "Search", WITH_MAZES);
    /// Let a diagonal between tiles need only the tile that it enters
    CutCorners cut_corners: bool = false, flag("", "Search", WITH_MAZES);
    /// When a cell counts as visited, so that it is not put again
    Visited visited: Moment = Moment::Take, flag("WHEN", "Search", SEARCHING);
    /// When a target ends the search; one that does so on being put is not explored
    GoalTest goal_test: Moment = Moment::Take, flag("WHEN", "Search", SEARCHING);
    /// Which of equally good cells dijkstra, astar and greedy take
    Ties ties: Ties = Ties::Estimate, flag("RULE", "Search", SEARCHING);
    /// The estimate of astar and greedy, times the least cost [default: the distance without walls]
    Heuristic heuristic: Heuristic, flag("NAME", "Search", SEARCHING);
    /// Multiplies the estimate of astar
    HeuristicWeight heuristic_weight: f64 = 1.0, flag("W", "Search", SEARCHING);
    /// Refuse a maze of more cells
    MaxCells max_cells: NonZeroU64 = positive(DEFAULT_MAX_CELLS), flag("N", "Limits", WITH_MAZES);

    /// Pixels between cell centres, from 2 [default: 24, or down to 4 to keep a panel within 1000]
    Cell cell: u32, flag("PX", "Figure", DRAWING);
    /// Pixels round the panels [default: in proportion to the cell]
    Margin margin: u32, flag("PX", "Figure", DRAWING);
    /// The width of a room's walls [default: in proportion to the cell]
    WallWidth wall_width: u32, flag("PX", "Figure", DRAWING);
    /// The width of the solution [default: in proportion to the cell]
    PathWidth path_width: u32, flag("PX", "Figure", DRAWING);
    /// The layers to leave out, with commas between them
    Hide hide: List<Layer> = [].into(), flag("LIST", "Figure", DRAWING);
    /// The colours of figures and charts; print is all greys
    Theme theme: Theme = Theme::default(),
        flag("NAME", "Figure", &[Batch, Render, Generate, Experiment, Grade, Book, Dataset]);
    /// Set the colour of the background, wall, path, tree, start, target, text or terrain;
    /// repeatable. background=none is transparent
    Color color: Vec<(Role, Option<Color>)> = Vec::new(), flag("ROLE=CSS", "Figure", DRAWING);
    /// A TTF, OTF or TTC font, for scripts other than Latin, Greek and Cyrillic
    Font font: InputPath, flag("FILE", "Figure", DRAWING);
    /// Which font of a TTC file to use, from 0 [default: the first]
    FontIndex font_index: u64, flag("N", "Figure", DRAWING);
    /// Keep the seed, the command, solutions and counts out of each maze's files, unless drawn
    NoMetadata no_metadata: bool = false, flag("", "Figure", DRAWING);
    /// The whole figure's width, in mm, cm, in, pt or px; text keeps its size, and wraps
    Width width: Length, flag("LENGTH", "Figure", DRAWING);
    /// The size of captions and legend [default: 9pt with a width on paper, else to suit the maze]
    FontSize font_size: Length, flag("LENGTH", "Figure", DRAWING);
    /// Pixels to the inch, which a PNG records [default: 300 with a width on paper, else 96]
    Dpi dpi: NonZeroU64, flag("N", "Figure", DRAWING_FILES);
    /// Text above the panels, or on a book's title page; {name}, {index}, {size} and {steps} are filled in
    Title title: String, flag("TEXT", "Figure", DRAWING);
    /// Replace one of the figure's own words, such as start, bfs or explored; repeatable
    Word word: Vec<(Word, String)> = Vec::new(), flag("KEY=TEXT", "Figure", DRAWING);
    /// What to write in each cell
    Labels labels: Labels, flag("KIND", "Figure", DRAWING);
    /// Number the rows and columns
    Axes axes: bool = false, flag("", "Figure", DRAWING);
    /// Draw a panel for each solver and each of these numbers of explored cells, such as 3,6,9
    After after: After, flag("N,...", "Figure", DRAWING_STEPS);
    /// Under each panel, list the waiting cells in the order in which they would be taken
    ListFrontier list_frontier: bool = false, flag("", "Figure", DRAWING_STEPS);
    /// Draw each search in its maze, or as a tree from its root down
    View view: View = View::default(), flag("VIEW", "Figure", DRAWING_STEPS);
    /// The length of a GIF, and about that of the player at its first speed
    Duration duration: f64 = DEFAULT_DURATION, flag("SECONDS", "Figure", DRAWING_STEPS);
    /// Refuse to read or draw a picture of more pixels
    MaxPixels max_pixels: NonZeroU64 = positive(DEFAULT_MAX_PIXELS),
        flag("N", "Limits", WITH_MAZES).recorded_by(DRAWING);

    /// The folder to write the CSV, the reports and any figures into
    Out out: PathBuf, flag("DIR", "", &[Batch, Experiment, Merge, Grade, Dataset]).short('o').unrecorded();
    /// The file to write, whose extension picks the format; - is standard output
    Output output: PathBuf, flag("FILE", "", &[Render, Generate, Book]).short('o').unrecorded();
    /// The format to write each maze in; for a single file, its extension says
    Format format: List<Format> = [Format::Png].into(),
        flag("LIST", "", DRAWING_FILES).list_only_in(&[Batch, Grade, Dataset])
            .recorded_by(&[Batch, Grade, Dataset]);
    /// Add the order of exploring to the JSON
    Trace trace: bool = false, flag("", "", &[Batch, Render]).recorded_by(&[Batch]);
    /// The reports to write, with commas between them; all is html and md
    Report report: List<Report> = [Report::Html].into(),
        flag("LIST", "", &[Batch, Experiment, Grade]).recorded_by(&[Batch, Grade]);
    /// Begin the CSV with a byte-order mark, which Excel needs to read UTF-8
    Excel excel: bool = false, flag("", "", &[Batch, Experiment, Grade, Book]);
    /// How many mazes to generate
    Count count: u64 = 10, flag("N", "", CHOOSING).generated().always();
    /// The splits and their weights
    Split split: Splits = Splits::default(), flag("NAME=WEIGHT,...", "", &[Dataset]);
    /// A roster, as a list or a CSV; each name gets its own maze, all of nearly one difficulty
    Names names: InputPath, flag("FILE", "", &[Book]).generated();
    /// a4, a5, letter, or a width and a height such as 8.5x11in
    Paper paper: Paper = Paper::default(), flag("SIZE", "", &[Book]);
    /// How many puzzles a page has
    PerPage per_page: PerPage = PerPage::One, flag("N", "", &[Book]);
    /// Where the answers go; separate is FILE-answers.pdf
    Answers answers: Answers = Answers::Back, flag("WHERE", "", &[Book]);
    /// Extra margin on the bound side
    Gutter gutter: Length = Length::millimetres(0.0), flag("LENGTH", "", &[Book]);
    /// Which maze of a batch with this seed to make, from 1
    Index index: NonZeroU64 = positive(1), flag("I", "Maze", &[Render, Generate, Watch]).unrecorded();
    /// What the dots mark; moves prints only the path, as letters
    Mark mark: Dots = Dots::Explored, flag("WHAT", "", &[Solve]).unrecorded();
    /// List the readings that were tried, and why each lost
    Explain explain: bool = false, flag("", "", &[Check]).unrecorded();
    /// Draw the reading of one picture over it, into this PNG file
    Overlay overlay: PathBuf, flag("FILE", "", &[Check]).unrecorded();
    /// Print the results as JSON
    Json json: bool = false, flag("", "", &[Experiment]).unrecorded();

    /// Print no progress, notes or closing summary; warnings and errors stay
    Quiet quiet: bool = false, flag("", "Run", Command::ALL).short('q').unrecorded();
    /// Exit with 1 after any warning or unsolvable maze
    Strict strict: bool = false, flag("", "Run", Command::ALL).unrecorded();
    /// How many mazes to work on at once [default: all cores]
    Jobs jobs: NonZeroUsize, flag("N", "Run", MANY).short('j').unrecorded();
    /// Go on with the interrupted run in the folder, which must have had the same settings
    Resume resume: bool = false, flag("", "Run", RESUMABLE).unrecorded();
    /// Do only every Nth maze, from the Kth; `merge` joins the shards
    Shard shard: Shard, flag("K/N", "Run", RESUMABLE).unrecorded();
    /// Write nothing, and exit with 1 if the files that are there differ from those it would write
    Check check: bool = false, flag("", "Run", &[Batch, Render, Generate, Experiment]).unrecorded();
}

impl Command {
    /// The defaults that this command has in place of the table's.
    pub(super) fn own_defaults(self) -> Settings {
        let none = Settings::default();
        match self {
            Batch | Merge => Settings { out: Some(crate::Batch::DEFAULT_OUT.into()), ..none },
            Solve => Settings { solver: Some([Solver::Bfs].into()), ..none },
            Generate => Settings { output: Some("-".into()), ..none },
            Experiment => Settings {
                size: Some(Size::new(100, 100).into()),
                endpoints: Some(Endpoints::Random),
                report: Some([Report::Html, Report::Md].into()),
                ..none
            },
            Book => Settings { theme: Some(Theme::Print), ..none },
            Dataset => Settings {
                out: Some(crate::Dataset::DEFAULT_OUT.into()),
                count: Some(1000),
                distinct: Some(true),
                hide: Some(Layer::OF_SEARCHES.into()),
                ..none
            },
            _ => none,
        }
    }
}
