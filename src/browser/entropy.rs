use getrandom::SysRng;
use rand::Rng;
use rand::rand_core::UnwrapErr;

/// The source of every real roll, toss and spin, and of ids: `crypto.getRandomValues`, asked anew for each.
pub fn for_play() -> impl Rng {
    UnwrapErr(SysRng)
}

/// Six random digits, for a simulation's seed or to tell tabs apart. They don't come from play's source.
pub fn six_digits() -> u64 {
    100_000 + (js_sys::Math::random() * 900_000.0) as u64
}
