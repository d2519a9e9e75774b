//! Export and import for a host that has no screen open.

use crate::games::REFEREE;
use crate::host::Storage;
use crate::saved::library::Library;
use crate::view::text::harmless;

/// How an export or an import went.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Transfer {
    /// The exported JSON or a summary of the import; or else why nothing was done.
    pub result: Result<String, String>,
    /// Anything else that the player should be told, such as damage found on the way.
    pub notices: Vec<String>,
}

/// Gathers everything in `storage` into one JSON text.
pub fn export(storage: Box<dyn Storage>) -> Transfer {
    let mut library = Library::new(Some(storage), REFEREE);
    let json = library.export();
    let result = match &library.shelf.trouble {
        Some(reason) => Err(format!("Nothing was exported: {reason}.")),
        None => Ok(json),
    };
    conclude(library, result)
}

/// Merges an exported `file` into `storage`. A refused file changes nothing.
pub fn import(storage: Box<dyn Storage>, file: &[u8]) -> Transfer {
    let mut library = Library::new(Some(storage), REFEREE);
    let result = library.import(file);
    conclude(library, result)
}

fn conclude(mut library: Library, result: Result<String, String>) -> Transfer {
    let trouble = library.shelf.trouble.take();
    let mut notices = library.take_notices();
    // A failure already gives this reason.
    notices.retain(|notice| result.is_ok() || trouble.as_ref().is_none_or(|t| !notice.contains(t)));
    Transfer {
        result: result.map_err(|why| harmless(&why)),
        notices: notices.iter().map(|notice| harmless(notice)).collect(),
    }
}
