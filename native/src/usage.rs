//! Words the argument parser's own headings and errors, which it would otherwise give in English.

use std::error::Error;

use clap::Command;
use clap::error::{ContextKind, ErrorKind};
use matchpair_ui::say;

/// Puts the help of a `command`, and of its subcommands, in the player's language.
pub(crate) fn translated(mut command: Command) -> Command {
    // Building adds the help and version flags, so that they can be worded too.
    command.build();
    reworded(command)
}

fn reworded(command: Command) -> Command {
    let usage = say!(console_usage);
    let is_help = command.get_name() == "help";
    let command = if is_help { command.about(say!(console_help_help_command)) } else { command };
    command
        .help_template(format!("{{about}}\n\n{usage}: {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(say!(console_commands))
        .mut_args(|argument| {
            let is_flag = !argument.is_positional();
            let heading = if is_flag { say!(console_options) } else { say!(console_arguments) };
            let argument = argument.help_heading(heading);
            match argument.get_id().as_str() {
                "help" => argument.help(say!(console_help_help)),
                "version" => argument.help(say!(console_help_version)),
                _ => argument,
            }
        })
        .mut_subcommands(reworded)
}

/// Why the arguments were refused, in the player's language.
pub(crate) fn refusal(error: &clap::Error) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string);
    let argument = context(ContextKind::InvalidArg).or(context(ContextKind::InvalidSubcommand));
    let (argument, value) =
        (argument.unwrap_or_default(), context(ContextKind::InvalidValue).unwrap_or_default());
    let reason = match error.kind() {
        ErrorKind::TooManyValues => say!(console_unknown_argument, argument = value),
        ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => {
            say!(console_unknown_argument, argument)
        }
        ErrorKind::MissingRequiredArgument => say!(console_missing_value, argument),
        ErrorKind::InvalidValue if value.is_empty() => say!(console_missing_value, argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let why = error.source().map(ToString::to_string).or(context(ContextKind::ValidValue));
            say!(console_bad_value, argument, value, why = why.unwrap_or_default())
        }
        ErrorKind::ArgumentConflict => say!(console_given_twice, argument),
        _ => return error.to_string(),
    };
    format!("{}\n\n{}\n", say!(console_usage_error, reason), say!(console_see_help))
}
