//! The process's memory. Only Linux tells how much there is, through `/proc` and `/sys`.

use std::{fs, path::Path};

/// The least of the free memory, the limits of the control groups, and those set by `ulimit`.
pub(crate) fn available_memory() -> Option<u64> {
    let free = number_after("/proc/meminfo", "MemAvailable:").map(|kibibytes| kibibytes << 10);
    // Threads reserve address space that they never fill, so not all of it can hold mazes.
    let addresses =
        number_after("/proc/self/limits", "Max address space").map(|bytes| bytes / 4 * 3);
    let data = number_after("/proc/self/limits", "Max data size");
    [free, addresses, data, group_limit()].into_iter().flatten().min()
}

/// A container or a scheduler sets this, on the process's group or on one above it.
fn group_limit() -> Option<u64> {
    let groups = fs::read_to_string("/proc/self/cgroup").ok()?;
    let limits = groups.lines().filter_map(|line| {
        let (controllers, group) = line.split_once(':')?.1.split_once(":/")?;
        let (root, file) = match controllers {
            "" => ("/sys/fs/cgroup", "memory.max"),
            "memory" => ("/sys/fs/cgroup/memory", "memory.limit_in_bytes"),
            _ => return None,
        };
        let above = Path::new(group).ancestors();
        above.filter_map(|group| number_after(Path::new(root).join(group).join(file), "")).min()
    });
    limits.min()
}

fn number_after(file: impl AsRef<Path>, label: &str) -> Option<u64> {
    let text = fs::read_to_string(file).ok()?;
    text.lines().find_map(|line| line.strip_prefix(label))?.split_whitespace().next()?.parse().ok()
}

/// glibc gives freed memory back to the system after every small maze, and then faults it in again,
/// unless it has seen a large block freed. Showing it one, untouched, saves up to a fifth of the time.
pub(super) fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(2 << 20)));
}
