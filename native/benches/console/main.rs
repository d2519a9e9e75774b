//! The console's budgets, measured on the real program. It needs Linux, for `/proc`.

#[cfg(target_os = "linux")]
mod budgets;
#[cfg(target_os = "linux")]
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/console/program.rs"]
mod program;
#[cfg(target_os = "linux")]
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/console/terminal.rs"]
mod terminal;

fn main() {
    #[cfg(target_os = "linux")]
    budgets::report();
    #[cfg(not(target_os = "linux"))]
    println!("The console's budgets are measured on Linux only.");
}
