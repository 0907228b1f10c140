//! The `mazerender` program.

fn main() -> std::process::ExitCode {
    mazerender::cli::main()
}
