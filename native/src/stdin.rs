use std::io::{self, ErrorKind, Read};

/// Standard input as it arrives, until it ends or fails.
pub(crate) fn chunks() -> impl Iterator<Item = Vec<u8>> {
    let mut buffer = [0; 8192];
    std::iter::from_fn(move || {
        loop {
            match io::stdin().read(&mut buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Ok(length @ 1..) => return Some(buffer[..length].to_vec()),
                _ => return None,
            }
        }
    })
}
