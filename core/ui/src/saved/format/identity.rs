//! Tells which game a stored game or record is of, and whether a later version wrote it.

use matchpair_core::{CodeError, GameCode};
use serde::Deserialize;

use super::fields::Object;
use super::flaw::Problem;
use crate::model::{Deal, End, SOLO};
use crate::modes;

/// The item's deal and how it ended. [`Problem::Unknown`] means that a later version wrote it.
/// This comes before the other fields, which such an item need not have.
pub(super) fn read(item: &Object) -> Result<(Deal, Option<End>), Problem> {
    let end = item.raw("end")?.map(End::deserialize).transpose().map_err(|_| Problem::Unknown)?;
    let kind =
        item.raw("kind")?.map(String::deserialize).transpose().map_err(|_| Problem::Unknown)?;
    let known = || modes::ALL.iter().map(|mode| &mode.saved_as);
    let mut kinds = known().flat_map(|saved_as| saved_as.kinds);
    let kind =
        kinds.find(|&&known| known == kind.as_deref().unwrap_or(SOLO)).ok_or(Problem::Unknown)?;

    let text: String = item.field("code")?.ok_or(Problem::Missing("code"))?;
    let is_new_letter = |first: char| {
        first.is_ascii() && known().all(|saved_as| !saved_as.letter.eq_ignore_ascii_case(&first))
    };
    let code: GameCode = text.parse().map_err(|error| {
        if error == CodeError::Unknown || text.starts_with(is_new_letter) {
            Problem::Unknown
        } else {
            Problem::Code(error)
        }
    })?;
    let variant = modes::variant(kind, code.rules).ok_or(Problem::Unknown)?;
    Ok((Deal { variant, seed: code.seed }, end))
}

/// The `kind` to write for a deal. It is left out for a game that is played alone.
pub(super) fn kind(deal: Deal) -> Option<String> {
    (deal.variant.kind != SOLO).then(|| deal.variant.kind.into())
}
