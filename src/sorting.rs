//! Sorting for short lists. Each use of the standard library's sorts adds 1 kB to the page.

/// `items` by rising key, with equals in the order that they came. The work is quadratic.
pub(crate) fn sorted_by_key<T, K: Ord>(
    items: impl IntoIterator<Item = T>,
    key_of: impl Fn(&T) -> K,
) -> Vec<T> {
    let mut keys = Vec::new();
    let mut sorted = Vec::new();
    for item in items {
        let key = key_of(&item);
        let place = keys.partition_point(|earlier| *earlier <= key);
        keys.insert(place, key);
        sorted.insert(place, item);
    }
    sorted
}

#[test]
fn it_agrees_with_the_stable_sort() {
    let mut rng = fastrand::Rng::with_seed(1);
    for length in 0..50 {
        let items: Vec<(u8, usize)> = (0..length).map(|place| (rng.u8(..5), place)).collect();
        let mut expected = items.clone();
        expected.sort_by_key(|item| item.0);
        assert_eq!(sorted_by_key(items, |item| item.0), expected);
    }
}
