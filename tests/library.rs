//! What the program does, done from Rust without it.

use std::{fs, num::NonZeroU64, path::Path, sync::Mutex};

use mazerender::{
    Batch, Command, Coord, Event, Experiment, Flaw, Format, Generator, Job, List, Loader, Maze,
    Message, MessageKind, Order, Puzzle, Queue, Setting, Settings, Shard, Size, Solver, Stack,
    merge, solve_with, write_json,
};

fn small() -> Settings {
    let mut settings = Settings::default();
    (settings.seed, settings.size, settings.count) =
        (Some(3), Some(Size::new(4, 5).into()), Some(5));
    settings
}

fn keywords(message: &Message) -> String {
    message.spelled(|setting, value| format!("{setting}={}", value.unwrap_or("")))
}

#[test]
fn shards_merge_into_the_unsplit_run() {
    let (folder, mut settings) = (tempfile::tempdir().unwrap(), small());
    let path = |name: &str| folder.path().join(name);
    Batch::new(&settings).unwrap().run(path("whole")).unwrap();
    for index in 1..=2 {
        settings.shard = Shard::new(index, 2);
        Batch::new(&settings).unwrap().run(path(&index.to_string())).unwrap();
    }
    assert_eq!(merge([path("2"), path("1")], path("merged"), &|_| {}).unwrap().seed(), Some(3));
    let [whole, merged] =
        ["whole", "merged"].map(|it| fs::read(path(it).join("summary.csv")).unwrap());
    assert_eq!(whole, merged);
    assert!(Batch::new(&small()).unwrap().check(path("merged"), &|_| {}).unwrap().1.is_current());
    let error = merge([path("1")], path("half"), &|_| {}).unwrap_err();
    assert_eq!(error.message().kind(), MessageKind::Folder);
}

#[test]
fn a_batch_reads_a_picture_as_its_loader_would() {
    let (out, path) =
        (tempfile::tempdir().unwrap(), concat!(env!("CARGO_MANIFEST_DIR"), "/samples/tiles.png"));
    let loader = Loader::default().kind(mazerender::Kind::Rooms);
    let rooms = loader.load_file(path).unwrap().puzzle().maze().size();
    Batch::load([path], loader).formats(&[]).run(&out).unwrap();
    let summary = fs::read_to_string(out.path().join("summary.csv")).unwrap();
    assert!(summary.contains(&format!("tiles,solved,{},{},", rooms.rows, rooms.cols)), "{summary}");
}

#[test]
fn a_listener_follows_a_resumed_run() {
    let (out, mut settings) = (tempfile::tempdir().unwrap(), small());
    Batch::new(&settings).unwrap().run(&out).unwrap();
    fs::remove_file(out.path().join("maze-0004.png")).unwrap();
    (settings.seed, settings.resume) = (None, Some(true));
    let heard = Mutex::new(Vec::new());
    let listener = |event: Event| {
        heard.lock().unwrap().push(match event {
            Event::Started { mazes, done, .. } => format!("{done} of {mazes}"),
            event => format!("{event:?}"),
        });
    };
    let tally = Batch::new(&settings).unwrap().run_with(&out, &listener).unwrap();
    assert_eq!(*heard.lock().unwrap(), ["3 of 5", "Finished", "Finished"]);
    assert_eq!((tally.solved(), tally.seed()), (5, Some(3)));
}

#[test]
fn an_experiment_from_corner_to_corner_of_a_corridor_explores_all_of_it() {
    let mut settings = small();
    (settings.size, settings.generator) = (Some(Size::new(1, 9).into()), Some(List::all()));
    settings.mazes = NonZeroU64::new(2);
    settings.set(Setting::Endpoints, ["corners"]).unwrap();
    let experiment = Experiment::new(&settings).unwrap();
    let results = experiment.run(&|_| {}).unwrap();
    let mean = |generator, solver| results.mean_explored(generator, Size::new(1, 9), solver);
    assert!(Generator::ALL.iter().all(|&it| mean(it, Solver::Dfs) == Some(9.0)));
    assert_eq!(mean(Generator::Prim, Solver::Astar), None);
    assert!(results.to_json().contains(&results.headline()));
}

#[test]
fn flaws_name_a_cell_that_is_cut_off_and_a_loop() {
    let maze = Maze::tiles(Size::new(2, 4), |at| at.col == 2).unwrap();
    let flaws = Puzzle::new(maze, Coord::new(0, 0), [Coord::new(1, 1)]).unwrap().flaws();
    let [Flaw::CutOff { parts: 2, cell, .. }, Flaw::Loop { loops: 1, cells, .. }] = &flaws[..]
    else {
        panic!("{flaws:?}")
    };
    assert_eq!((*cell, cells.len()), (Coord::new(0, 3), 4));
}

#[test]
fn a_job_writes_a_trace() {
    let mut settings = Settings::default();
    (settings.format, settings.trace) = (Some([Format::Json].into()), Some(true));
    settings.inputs = Some(vec!["-".into()]);
    let (job, mut json) = (Job::new(Command::Render, &settings).unwrap(), Vec::new());
    job.solve_bytes("bend", b"#S##\n#  E\n####\n", &|_| {}).unwrap().write(&mut json).unwrap();
    assert!(String::from_utf8(json).unwrap().contains(r#""trace":[[0,1],[1,1],[1,2],[1,3]]"#));
}

#[test]
fn every_search_has_a_key_of_its_own_in_json() {
    let maze = Maze::tiles(Size::new(1, 2), |_| false).unwrap();
    let (puzzle, order) =
        (Puzzle::new(maze, Coord::new(0, 0), [Coord::new(0, 1)]).unwrap(), Order::default());
    let [stack, queue] = [
        solve_with(&puzzle, Stack::default(), order),
        solve_with(&puzzle, Queue::default(), order),
    ];
    let mut json = Vec::new();
    write_json(&puzzle, &[stack.clone(), queue, stack.named("mine")], order, &mut json).unwrap();
    let json: serde_json::Value = serde_json::from_slice(&json).unwrap();
    assert!(json["searches"].as_object().unwrap().keys().eq(["custom", "custom-2", "mine"]));
}

#[test]
fn errors_name_their_settings_in_any_front_ends_spelling() {
    type Given = &'static [(Setting, &'static str)];
    let cases: [(Given, MessageKind, &str); 8] = [
        (&[(Setting::Braid, "2")], MessageKind::Setting, "braid= is 2"),
        (&[(Setting::Size, "20000")], MessageKind::Limit, "raise max_cells="),
        (&[(Setting::Cell, "4000")], MessageKind::Limit, "or use format=none"),
        (&[(Setting::Cell, "6"), (Setting::WallWidth, "6")], MessageKind::Setting, "raise cell="),
        (
            &[(Setting::Shape, "hex"), (Setting::Order, "NESW")],
            MessageKind::Setting,
            "order= needs",
        ),
        (&[(Setting::Shape, "hex"), (Setting::Format, "txt")], MessageKind::Setting, "use format="),
        (&[(Setting::Trace, "true")], MessageKind::Setting, "trace= goes"),
        (&[(Setting::Wall, "#")], MessageKind::Setting, "wall= says"),
    ];
    for (given, kind, part) in cases {
        let mut settings = Settings::default();
        given.iter().for_each(|&(setting, word)| settings.set(setting, [word]).unwrap());
        let message = Job::new(Command::Batch, &settings).unwrap_err().message();
        let text = keywords(&message);
        assert!(message.kind() == kind && text.contains(part) && !text.contains("--"), "{text}");
        assert!(message.to_string().contains("--"));
    }
}

#[test]
fn a_users_text_is_never_taken_for_a_setting() {
    let loaded = Loader::default().load("--size x", b"#S#S#\n#   #\n###E#\n").unwrap();
    let [warning] = loaded.messages() else { panic!("{:?}", loaded.warnings()) };
    assert_eq!(
        (warning.kind(), warning.settings().collect()),
        (MessageKind::Doubt, vec![Setting::Start])
    );
    assert!(
        keywords(warning).starts_with("--size x:1: ") && keywords(warning).contains("pass start=")
    );
}

#[test]
fn settings_go_through_serde_unchanged() {
    let mut settings =
        Settings::from_file(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/examples/mazes.toml"))
            .unwrap();
    (settings.seed, settings.shard, settings.strict) =
        (Some(u64::MAX), Shard::new(2, 3), Some(true));
    let json = serde_json::to_string(&settings).unwrap();
    let again: Settings = serde_json::from_str(&json).unwrap();
    assert_eq!((again.seed, again.shard, again.strict()), (Some(u64::MAX), Shard::new(2, 3), true));
    assert_eq!(serde_json::to_string(&again).unwrap(), json);
}
