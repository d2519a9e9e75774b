//! Tells which game a stored game or record is of, and whether a later version wrote it.

use matchpair_core::CodeError;
use matchpair_core::GameCode;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::fields::{Object, read_field};
use super::flaw::Problem;
use crate::model::attempt::End;
use crate::model::deal::{Deal, SOLO};
use crate::modes;

/// These are read before the other fields, which an item of a later version need not have.
#[derive(Deserialize)]
#[serde(bound = "'de: 'a")]
struct Identity<'a> {
    kind: Option<&'a RawValue>,
    code: Option<&'a RawValue>,
    end: Option<&'a RawValue>,
}

/// The item's deal and how it ended. [`Problem::Unknown`] means that a later version wrote it.
pub(super) fn read(item: &Object) -> Result<(Deal, Option<End>), Problem> {
    let Identity { kind, code, end } = item.read()?;
    let end = read_field("end", end).map_err(|_| Problem::Unknown)?;
    let kind: Option<String> = read_field("kind", kind).map_err(|_| Problem::Unknown)?;
    let known = || modes::ALL.iter().map(|mode| &mode.saved_as);
    let mut kinds = known().flat_map(|saved_as| saved_as.kinds);
    let kind =
        kinds.find(|&&known| known == kind.as_deref().unwrap_or(SOLO)).ok_or(Problem::Unknown)?;

    let text: String = read_field("code", code)?.ok_or(Problem::Missing("code"))?;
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
