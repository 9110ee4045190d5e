//! The kinds of trouble that SQLite reports.

use rusqlite::{Error, ErrorCode, types::Type};

pub type Outcome<T> = rusqlite::Result<T>;

pub fn is_damage(error: &Error) -> bool {
    matches!(
        error.sqlite_error_code(),
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)
    )
}

pub fn is_lock(error: &Error) -> bool {
    matches!(
        error.sqlite_error_code(),
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked)
    )
}

pub fn is_full_disk(error: &Error) -> bool {
    error.sqlite_error_code() == Some(ErrorCode::DiskFull)
}

/// Whether the same work may succeed later.
pub fn may_pass(error: &Error) -> bool {
    use ErrorCode::{CannotOpen, DiskFull, ReadOnly, SystemIoFailure};
    is_lock(error)
        || matches!(
            error.sqlite_error_code(),
            Some(DiskFull | SystemIoFailure | CannotOpen | ReadOnly)
        )
}

/// The error for a value in this column that makes no sense. It never quotes the value, which may be a child's.
pub fn nonsense(column: &str) -> Error {
    Error::InvalidColumnType(0, column.to_owned(), Type::Text)
}
