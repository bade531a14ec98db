use getrandom::SysRng;
use rand::Rng;
use rand::rand_core::UnwrapErr;

/// The source of every real roll, toss and spin: `crypto.getRandomValues`, asked anew for each.
pub fn for_play() -> impl Rng {
    UnwrapErr(SysRng)
}

/// Six digits, for a simulation's seed or to tell tabs apart. Real play's source is left alone.
pub fn casual_number() -> u64 {
    100_000 + (js_sys::Math::random() * 900_000.0) as u64
}
