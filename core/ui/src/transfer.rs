//! Export and import for a host that has no screen open.

use crate::blocks::harmless;
use crate::host::Storage;
use crate::saved::data::SavedData;
use crate::words::Words;

/// How an export or an import went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transfer {
    /// The exported JSON or a summary of the import; or else why nothing was done.
    pub result: Result<String, String>,
    /// Anything else that the player should be told, such as damage found on the way.
    pub notices: Vec<String>,
}

/// Gathers everything in `storage` into one JSON text.
pub fn export(storage: Box<dyn Storage>) -> Transfer {
    conclude(storage, |saved| saved.export().map_err(|fault| say!(nothing_exported, fault)))
}

/// Merges an exported `file` into `storage`. A refused file changes nothing.
pub fn import(storage: Box<dyn Storage>, file: &str) -> Transfer {
    conclude(storage, |saved| saved.import(file).map_err(|why| why.words()))
}

fn conclude(
    storage: Box<dyn Storage>,
    task: impl Fn(&mut SavedData) -> Result<String, String>,
) -> Transfer {
    let mut saved = SavedData::new(Some(storage));
    let result = task(&mut saved).map_err(|why| harmless(&why));
    // If the task failed, its error says what is wrong with storage, so that is not said twice.
    let notices = if result.is_ok() { saved.take_notices() } else { saved.take_damage() };
    Transfer { result, notices: notices.iter().map(|notice| harmless(notice)).collect() }
}
