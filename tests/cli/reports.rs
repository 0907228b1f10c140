use crate::support::*;

#[test]
fn failures_come_first_in_both_reports() {
    let desk = Desk::new();
    desk.write("in/a-good.txt", HOOK);
    desk.write("in/b-sealed.txt", SEALED);
    desk.write("in/c-empty.txt", "");
    desk.run("batch in --report html,md").exits(2);
    for page in [desk.read("out/index.html"), desk.read("out/report.md")] {
        let places = ["c-empty", "b-sealed", "a-good"].map(|name| page.find(name).unwrap());
        assert!(places.is_sorted() && page.contains("3 mazes: 1 solved, 1 unsolvable, 1 error"));
    }
    let files = desk.files("out");
    assert!(
        files["charts/dfs-vs-bfs.pdf"].starts_with(b"%PDF-1.5")
            && files["charts/spread.svg"].starts_with(b"<svg")
    );
}

#[test]
fn a_report_of_many_mazes_stays_small_and_says_what_it_leaves_out() {
    let desk = Desk::new();
    desk.ok("batch --count 20000 --size 3 --format none --report html,md");
    let (html, markdown) = (desk.read("out/index.html"), desk.read("out/report.md"));
    assert!(html.len() < 1 << 20 && html.contains("only 1000 of the 20000 mazes"));
    assert!(markdown.len() < 1 << 16 && markdown.contains("only 100 of the 20000 mazes"));
}

#[test]
fn no_report_means_no_charts() {
    let desk = Desk::new();
    desk.ok("batch --count 1 --report none");
    assert!(desk.files("out").keys().eq(["maze-0001.png", "run.json", "summary.csv"]));
}
