//! C strings, with neither a C library nor a heap.

/// A C string that outlives its use here.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Text(pub *const u8);

impl Text {
    pub fn bytes(self) -> impl Iterator<Item = u8> + Clone {
        // SAFETY: reading stops at the terminator. It is volatile so that the loop does not become a call to `strlen`.
        (0..).map(move |index| unsafe { self.0.add(index).read_volatile() }).take_while(|&byte| byte != 0)
    }

    /// What follows `prefix`, if the text starts with that.
    pub fn after(self, prefix: &str) -> Option<Text> {
        self.bytes().take(prefix.len()).eq(prefix.bytes()).then(|| self.skip(prefix.len()))
    }

    /// The text from the start of each item of a list.
    pub fn items(self, separator: u8) -> impl Iterator<Item = Text> {
        let next = move |item: &Text| item.bytes().position(|byte| byte == separator).map(|end| item.skip(end + 1));
        core::iter::successors(Some(self), next)
    }

    /// The last component of a path, or of the first path of a list.
    pub fn file_name(self) -> Text {
        let path = self.bytes().take_while(|&byte| byte != b':');
        self.skip(path.enumerate().filter(|&(_, byte)| byte == b'/').last().map_or(0, |(slash, _)| slash + 1))
    }

    pub fn length_before(self, tail: Text) -> usize {
        tail.0.addr() - self.0.addr()
    }

    fn skip(self, length: usize) -> Text {
        Text(self.0.wrapping_add(length))
    }
}

/// Room for a path.
pub struct Builder(pub [u8; 4096]);

impl Builder {
    pub const fn new() -> Self {
        Self([0; 4096])
    }

    /// Replaces the contents. Returns `None` if they do not fit.
    pub fn set(&mut self, bytes: impl Iterator<Item = u8>) -> Option<Text> {
        let mut room = self.0[..4095].iter_mut();
        for byte in bytes.chain([0]) {
            *room.next()? = byte;
        }
        Some(self.text())
    }

    pub fn text(&self) -> Text {
        Text(self.0.as_ptr())
    }
}

/// The slots of an environment.
///
/// # Safety
/// `environment` is an array of C strings that ends with a null pointer.
pub unsafe fn slots(environment: *mut Text) -> impl Iterator<Item = *mut Text> {
    // SAFETY: reading stops at the null pointer.
    (0..).map(move |index| environment.wrapping_add(index)).take_while(|&slot| unsafe { !(*slot).0.is_null() })
}

/// The slot and the value of the variable that starts with `assignment`.
///
/// # Safety
/// As for [`slots`].
pub unsafe fn variable(environment: *mut Text, assignment: &str) -> Option<(*mut Text, Text)> {
    // SAFETY: the caller vouches for the array.
    unsafe { slots(environment).find_map(|slot| Some((slot, (*slot).after(assignment)?))) }
}
