//! The methods that a game calls on `LeewayMoves` in play.

use godot::prelude::*;
use leeway::ffi::{LeewayMove as Bits, *};

use super::LeewayMoves;
use super::allowed::Allowed;
use super::state::MovesCore;
use crate::engine::ask;
use crate::handles::{self, Refusal};
use crate::listening::{Core, Listening, Subscriber};
use crate::reporter::Checked;
use crate::{game_time, shared};

type Result<T> = std::result::Result<T, String>;

impl From<Refusal> for String {
    #[cold]
    fn from(refusal: Refusal) -> Self {
        refusal.to_string()
    }
}

#[godot_api(secondary)]
impl LeewayMoves {
    /// Its pattern has not been entered.
    #[constant]
    const WHY_UNFINISHED: u32 = LEEWAY_WHY_UNFINISHED;
    /// A take would give it.
    #[constant]
    const WHY_READY: u32 = LEEWAY_WHY_READY;
    /// It waits, and is not among the allowed moves.
    #[constant]
    const WHY_NOT_ALLOWED: u32 = LEEWAY_WHY_NOT_ALLOWED;
    /// It waits for its delay time to pass.
    #[constant]
    const WHY_DELAYED: u32 = LEEWAY_WHY_DELAYED;
    /// It waits to see whether it becomes a larger chord.
    #[constant]
    const WHY_RIVAL: u32 = LEEWAY_WHY_RIVAL;
    /// It waits, and a take would give another move.
    #[constant]
    const WHY_OUTRANKED: u32 = LEEWAY_WHY_OUTRANKED;
    /// Its latest wait ended with its take.
    #[constant]
    const WHY_TAKEN: u32 = LEEWAY_WHY_TAKEN;
    /// Its latest wait was dropped by the take of another move, or by a pause.
    #[constant]
    const WHY_DROPPED: u32 = LEEWAY_WHY_DROPPED;
    /// Its latest wait outlasted its buffer time.
    #[constant]
    const WHY_EXPIRED: u32 = LEEWAY_WHY_EXPIRED;

    /// The name of the move that the player asked for, which is then spent; or an empty name.
    /// `allowed` is a name or an array of names, or null for all. A move that is not allowed waits,
    /// and so does every move while the node is in hit-stop or paused.
    #[func]
    fn take(&self, #[opt(default = Allowed::default())] allowed: Allowed) -> Checked<StringName> {
        self.choose("LeewayMoves.take", &allowed.0, |core, allowed| {
            core.allowed = allowed;
            let taken = core.list.moves.take(allowed)?;
            core.may_wait = core.list.moves.waiting()?;
            Ok(taken)
        })
    }

    /// The name that `take()` would give. Spends nothing.
    #[func]
    fn peek(&self, #[opt(default = Allowed::default())] allowed: Allowed) -> Checked<StringName> {
        self.choose("LeewayMoves.peek", &allowed.0, |core, allowed| {
            Ok(core.list.moves.peek(allowed)?)
        })
    }

    /// Whether the last presses of the move's latest take are all still down.
    #[func]
    fn is_held(&self, name: StringName) -> Checked<bool> {
        self.ask("LeewayMoves.is_held", |core| {
            Ok(latest(core, &name)?.map_or(Ok(false), |one| core.list.moves.is_held(one))?)
        })
    }

    /// For how many real seconds they are, or were, all down. For a charge's strength.
    #[func]
    fn held_time(&self, name: StringName) -> Checked<f64> {
        self.ask("LeewayMoves.held_time", |core| {
            Ok(latest(core, &name)?.map_or(Ok(0.0), |one| core.list.moves.held_time(one))?)
        })
    }

    /// As new, for a hit or a respawn. Keeps the list, the settings, and which buttons are down.
    #[func]
    fn clear(&self) -> Checked<()> {
        self.with_list("LeewayMoves.clear", Listening::heard, |node| {
            Ok(node.core.list.moves.clear()?)
        })
    }

    /// The names of all moves, highest first, each once.
    #[func]
    fn get_names(&self) -> Checked<Array<StringName>> {
        self.ask("LeewayMoves.get_names", |core| Ok(names(core, |_| true)))
    }

    /// The names of the moves that wait, whether or not they are kept back.
    #[func]
    fn get_waiting(&self) -> Checked<Array<StringName>> {
        self.ask("LeewayMoves.get_waiting", |core| {
            let waiting = core.list.moves.waiting()?;
            Ok(names(core, |bit| waiting & bit != 0))
        })
    }

    /// Why a take would or would not give that move: one of the `WHY_` numbers. If `allowed` is
    /// null, the moves that the last `take()` allowed count.
    #[func]
    fn why(
        &self,
        name: StringName,
        #[opt(default = Allowed::default())] allowed: Allowed,
    ) -> Checked<u32> {
        self.ask("LeewayMoves.why", |core| Ok(reason(core, &name, &allowed.0)?.0))
    }

    /// `why()` in a few English words, with the other move that is the cause.
    #[func]
    fn explain(&self, name: StringName) -> Checked<GString> {
        self.ask("LeewayMoves.explain", |core| {
            let (why, other) = reason(core, &name, &Variant::nil())?;
            let (words, other) = (handles::why_message(why), core.list.name_of(other));
            Ok(GString::from(&if other.is_empty() { words } else { format!("{words} ({other})") }))
        })
    }

    /// The presses that it remembers, newest first. Each has its `button`'s name, its `age` and its
    /// `length` in real seconds, and whether it is still `down`.
    #[func]
    fn get_recent_presses(&self) -> Checked<Array<VarDictionary>> {
        self.ask("LeewayMoves.get_recent_presses", |core| {
            let presses = core.list.moves.recent_presses()?.into_iter().map(|press| {
                vdict! {
                    "button" => &core.list.buttons[press.button as usize],
                    "age" => press.age, "length" => press.length, "down" => press.down != 0,
                }
            });
            Ok(presses.collect())
        })
    }

    /// Moves a button: one from `add_button()`, or in manual mode an action. It counts from the
    /// next step, and a repeated value changes nothing.
    #[func]
    fn set_button(&self, button: StringName, down: bool) -> Checked<()> {
        self.feed("LeewayMoves.set_button", &button, down, Subscriber::feed)
    }

    /// States where a button is, with no press and no release, and drops every waiting move. A
    /// listening node does this itself for its actions on pause and focus loss.
    #[func]
    fn resync_button(&self, button: StringName, down: bool) -> Checked<()> {
        self.feed("LeewayMoves.resync_button", &button, down, |node, index, down| {
            node.core.resync_button(index, down);
        })
    }

    /// Lets one tick pass, in manual mode. `delta` is real time. `game_delta` is the same in normal
    /// play, smaller in slow motion, and 0 in hit-stop.
    #[func]
    fn step(&self, delta: f64, game_delta: f64) -> Checked<()> {
        self.with_list("LeewayMoves.step", Listening::played, |node| {
            if node.is_listening() {
                return Err("a listening node steps itself: use INPUT_MANUAL".into());
            }
            node.core.list.moves.step(delta, game_delta)?;
            node.core.may_wait = node.core.list.moves.waiting()?;
            Ok(())
        })
    }

    /// A snapshot of the state without the list or the settings. Equal histories give equal bytes
    /// on every platform.
    #[func]
    fn save(&self) -> Checked<PackedByteArray> {
        self.ask("LeewayMoves.save", |core| Ok(core.list.moves.save()?))
    }

    /// Returns to a snapshot of the same list. A bad one changes nothing, and gives false.
    #[func]
    fn load(&self, snapshot: PackedByteArray) -> Checked<bool> {
        self.with_list("LeewayMoves.load", Listening::caught_up, |node| restore(node, &snapshot))
    }

    /// Takes the state of another LeewayMoves with the same list.
    #[func]
    fn copy_from(&self, other: Variant) -> Checked<bool> {
        let copy = handles::Moves::default();
        let snapshot = shared::required::<Self>(&other).and_then(|other| {
            shared::open(&other, |other| {
                other.remake();
                copy.copy(&other.listening.caught_up().core.list.moves)
            })?;
            copy.save()
        });
        self.with_list("LeewayMoves.copy_from", Listening::caught_up, |node| {
            restore(node, &snapshot?)
        })
    }
}

impl LeewayMoves {
    #[inline]
    fn ask<T: Default>(
        &self,
        name: &'static str,
        call: impl FnOnce(&MovesCore) -> Result<T>,
    ) -> Checked<T> {
        self.with_list(name, Listening::caught_up, |node| call(&node.core))
    }

    #[inline]
    fn choose(
        &self,
        name: &'static str,
        allowed: &Variant,
        call: impl FnOnce(&mut MovesCore, Bits) -> Result<Bits>,
    ) -> Checked<StringName> {
        self.with_list(name, Listening::played, |node| {
            let (is_stopped, core) = (node.is_stopped(), &mut node.core);
            core.settle();
            let allowed =
                if allowed.is_nil() { LEEWAY_ALL_MOVES } else { core.list.bits_of_all(allowed)? };
            if core.may_wait == 0 || is_stopped {
                return Ok(StringName::default());
            }
            call(core, allowed).map(|chosen| core.list.name_of(chosen))
        })
    }

    /// An action that no pattern uses is ignored, so that a replay can feed all that it has.
    fn feed(
        &self,
        name: &'static str,
        button: &StringName,
        down: bool,
        call: impl FnOnce(&mut Subscriber<MovesCore>, usize, bool),
    ) -> Checked<()> {
        self.with_list(name, Listening::configured, |node| {
            if node.is_listening() {
                let tick = node.span();
                node.core.pass(tick, game_time::is_in_tick());
            }
            match node.core.list.buttons.iter().position(|known| known == button) {
                Some(index) => {
                    node.core.note_fed(index, down);
                    call(node, index, down);
                }
                None if ask("InputMap", "has_action", vslice![*button]).booleanize() => {}
                None => return Err(format!("there is no action or button \"{button}\"")),
            }
            Ok(())
        })
    }
}

fn restore(node: &mut Subscriber<MovesCore>, snapshot: &PackedByteArray) -> Result<bool> {
    node.core.list.moves.load(snapshot.as_slice())?;
    node.core.may_wait = LEEWAY_ALL_MOVES;
    node.after_load();
    Ok(true)
}

fn names(core: &MovesCore, is_wanted: impl Fn(Bits) -> bool) -> Array<StringName> {
    let mut names = Array::new();
    for row in core.list.rows.iter().filter(|row| is_wanted(row.bit)) {
        if !names.contains(&row.name) {
            names.push(&row.name);
        }
    }
    names
}

fn each(bits: Bits) -> impl Iterator<Item = Bits> {
    (0..Bits::BITS).map(|rank| 1 << rank).filter(move |bit| bits & bit != 0)
}

/// Of the moves of that name, the one that was taken last.
fn latest(core: &MovesCore, name: &StringName) -> Result<Option<Bits>> {
    Ok(Some(core.list.moves.last_taken(core.list.bits_of(name)?)?).filter(|&one| one != 0))
}

/// Of the moves of that name, the one that is nearest to being taken speaks for all.
fn reason(core: &MovesCore, name: &StringName, allowed: &Variant) -> Result<(LeewayWhy, Bits)> {
    let allowed = if allowed.is_nil() { core.allowed } else { core.list.bits_of_all(allowed)? };
    let reasons =
        each(core.list.bits_of(name)?).filter_map(|one| core.list.moves.why(one, allowed).ok());
    let finished = reasons.filter(|&(why, _)| why != LEEWAY_WHY_UNFINISHED);
    Ok(finished.min().unwrap_or((LEEWAY_WHY_UNFINISHED, 0)))
}
