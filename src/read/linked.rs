//! The files that a map names, opened within limits.

use std::fs;
use std::io::Read;
use std::path::Path;

pub(super) struct Folder<'a> {
    /// `None` for a map that did not come from a file, which may then open none.
    path: Option<&'a Path>,
    max_bytes: u64,
    bytes_read: u64,
}

impl<'a> Folder<'a> {
    /// `max_bytes` is for all files together.
    pub(super) fn beside(map: Option<&'a Path>, max_bytes: u64) -> Self {
        Self { path: map.and_then(Path::parent), max_bytes, bytes_read: 0 }
    }

    /// `path` is relative to the map, and must have one of the `endings`. The error is the cause.
    pub(super) fn read(&mut self, path: &Path, endings: &[&str]) -> Result<Vec<u8>, String> {
        let path = self.path.ok_or("the map was not read from a file")?.join(path);
        // Two leading slashes would have Windows call on another machine.
        let is_remote =
            path.as_os_str().as_encoded_bytes().iter().take(2).all(|byte| b"/\\".contains(byte));
        let ending = path.extension().unwrap_or_default();
        if is_remote || !endings.iter().any(|known| ending.eq_ignore_ascii_case(known)) {
            return Err(format!("it is not named as a local .{} file", endings.join(", .")));
        }
        // Opening a pipe or a device could wait for ever.
        let metadata = fs::metadata(&path).map_err(|cause| cause.to_string())?;
        if !metadata.is_file() {
            return Err("it is not an ordinary file".into());
        }
        let (size, limit) = (metadata.len(), self.max_bytes);
        if size > limit - self.bytes_read {
            return Err(format!("its {size} bytes are past the limit of {limit} for linked files"));
        }
        self.bytes_read += size;
        let mut bytes = Vec::new();
        let read = fs::File::open(&path).and_then(|file| file.take(size).read_to_end(&mut bytes));
        read.map(|_| bytes).map_err(|cause| cause.to_string())
    }
}
