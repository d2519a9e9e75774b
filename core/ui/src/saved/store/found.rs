//! What a reading of the records found.

use serde_json::value::RawValue;

use super::fault::Fault;
use crate::model::Records;

/// All the records that could be read.
pub(crate) struct Found {
    pub(crate) records: Records,
    /// The records that only a later version can read.
    pub(crate) unknown: Vec<Box<RawValue>>,
    /// The documents that were read whole.
    pub(super) names: Vec<String>,
    /// Why some records could not be read, if any could not.
    pub(crate) fault: Option<Fault>,
}

impl Found {
    pub(crate) fn complete(self) -> Result<Self, Fault> {
        self.fault.clone().map_or(Ok(self), Err)
    }
}
