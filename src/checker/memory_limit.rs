//! Caps a WebAssembly module's memory, so that a program that eats it fails, and not the tab.

const HEADER_LENGTH: usize = 8;
const MEMORY_SECTION: u8 = 5;
const HAS_MAXIMUM: u8 = 1;
/// 512 MB, in pages of 64 kB.
const MOST_PAGES: u64 = 8192;

/// `None` if `module` does not declare one memory.
pub(super) fn limit_memory(module: &mut Vec<u8>) -> Option<()> {
    let mut rest = module.get(HEADER_LENGTH..)?;
    let (start, section) = loop {
        let start = module.len() - rest.len();
        let id = *rest.split_off_first()?;
        let length = leb128::read::unsigned(&mut rest).ok()?;
        let section = rest.split_off(..usize::try_from(length).ok()?)?;
        if id == MEMORY_SECTION {
            break (start, section);
        }
    };
    let end = module.len() - rest.len();
    let [1, _flags, limits @ ..] = section else { return None };
    let fewest_pages = leb128::read::unsigned(&mut &*limits).ok()?;

    let mut memories = vec![1, HAS_MAXIMUM];
    leb128::write::unsigned(&mut memories, fewest_pages).ok()?;
    leb128::write::unsigned(&mut memories, MOST_PAGES).ok()?;
    let heading = [MEMORY_SECTION, memories.len() as u8];
    module.splice(start..end, heading.into_iter().chain(memories));
    Some(())
}

#[test]
fn a_memory_gets_the_maximum_whether_or_not_it_had_one() {
    let module = |memories: &[u8]| {
        [b"\0asm\x01\0\0\0", &[1, 1, 0, 5, memories.len() as u8][..], memories, &[6, 1, 0]].concat()
    };
    let limited = module(&[1, 1, 0xa5, 0x04, 0x80, 0x40]);
    for memories in [&[1, 0, 0xa5, 0x04][..], &[1, 1, 0xa5, 0x04, 0x80, 0x80, 0x04]] {
        let mut changed = module(memories);
        assert_eq!((limit_memory(&mut changed), &changed), (Some(()), &limited));
    }
    assert_eq!(limit_memory(&mut limited[..12].to_vec()), None);
}
