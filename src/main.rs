//! The `watari` command.

// These macros panic if the stream is closed.
#![deny(clippy::print_stderr, clippy::print_stdout)]

mod cli;

use clap::Parser;
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    match cli::Command::parse().run() {
        Ok(output) => match std::io::stdout().write_all(output.as_bytes()) {
            // A reader such as `head` may stop early.
            Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => fail(&error),
            _ => ExitCode::SUCCESS,
        },
        Err(error) => fail(&error),
    }
}

fn fail(error: &dyn std::error::Error) -> ExitCode {
    cli::tell("error", &error.to_string());
    ExitCode::FAILURE
}
