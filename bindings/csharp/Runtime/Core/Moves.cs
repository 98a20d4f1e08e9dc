using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;

namespace Leeway
{
    /// <summary>
    /// Buffers all of a character's buttons, and answers one question: of the moves that are allowed
    /// now, which did the player ask for?
    /// </summary>
    public sealed unsafe partial class Moves : NativeObject
    {
        /// <summary>The most presses that it remembers.</summary>
        public const int MaxRecentPresses = (int)Native.LEEWAY_MAX_RECENT_PRESSES;

        /// <summary>No move outside these waits, since only a step or a new state makes one wait.</summary>
        private Move mayWait;

        /// <summary>A bit for each button: whether the library is known to have it down, or up, and whether it is declared.</summary>
        private uint toldDown, toldUp, declared;

        /// <summary>A list with no buttons and no moves.</summary>
        public Moves()
        {
            LeewayMoves* created;
            Check(Native.leeway_moves_new(&created));
            handle = (IntPtr)created;
        }

        /// <summary>With this on, the move asked for last wins, and rank only breaks ties.</summary>
        public bool NewestWins
        {
            get
            {
                bool on;
                Check(Native.leeway_moves_get_newest_wins(Handle, &on));
                return on;
            }
            set => Check(Native.leeway_moves_set_newest_wins(Handle, value));
        }

        /// <summary>All moves that wait, whether or not they are kept back.</summary>
        public Move Waiting
        {
            get
            {
                ulong waiting;
                Check(Native.leeway_moves_waiting(Handle, &waiting));
                return (Move)waiting;
            }
        }

        private LeewayMoves* Handle => (LeewayMoves*)handle;

        /// <summary>Whether the pattern would use a button of that name, were it declared.</summary>
        public static bool PatternUses(string pattern, string name)
        {
            CheckLibrary();
            bool uses;
            fixed (byte* text = Utf8(pattern, nameof(pattern)), word = Utf8(name, nameof(name)))
            {
                uint status = Native.leeway_pattern_uses(text, word, &uses);
                return status == Native.LEEWAY_OK ? uses : throw Error(status, nameof(pattern));
            }
        }

        /// <summary>Declares a button, which is up, and gives its number. They count from 0.</summary>
        public int AddButton(string name)
        {
            uint button;
            fixed (byte* text = Utf8(name, nameof(name)))
            {
                Check(Native.leeway_moves_add_button(Handle, text, &button), nameof(name));
            }
            declared |= 1u << (int)button;
            return (int)button;
        }

        /// <summary>Adds a move below all that are there, such as "down, right, light". A bad pattern throws, and names the word.</summary>
        public Move Add(string pattern)
        {
            if (FindFault(pattern) is PatternFault fault)
            {
                throw new ArgumentException("Leeway: " + fault.Message, nameof(pattern));
            }
            ulong added;
            fixed (byte* text = Utf8(pattern, nameof(pattern)))
            {
                Check(Native.leeway_moves_add(Handle, text, &added), nameof(pattern));
            }
            return (Move)added;
        }

        /// <summary>Why <see cref="Add"/> would refuse this pattern; null if it would not.</summary>
        public PatternFault FindFault(string pattern)
        {
            byte[] bytes = Utf8(pattern, nameof(pattern));
            uint fault;
            nuint start, length;
            fixed (byte* text = bytes)
            {
                Check(Native.leeway_moves_find_fault(Handle, text, &fault, &start, &length), nameof(pattern));
            }
            return fault == Native.LEEWAY_OK ? null : new PatternFault(
                Text(Native.leeway_status_message(fault)),
                Encoding.UTF8.GetCharCount(bytes, 0, (int)start),
                Encoding.UTF8.GetString(bytes, (int)start, (int)length),
                fault == Native.LEEWAY_ERROR_UNKNOWN_NAME);
        }

        /// <summary>Changes a setting of one or several moves. <see cref="Move.All"/> includes those added later.</summary>
        public void Set(Move moves, MoveSetting setting, double value)
        {
            uint status = Native.leeway_moves_set(Handle, (ulong)moves, (uint)setting, value);
            Check(status == Native.LEEWAY_ERROR_UNKNOWN_MOVE ? status : Native.LEEWAY_OK, nameof(moves));
            CheckSetting(status, Settings, (uint)setting);
        }

        /// <summary>Reads a setting of one move.</summary>
        public double Get(Move move, MoveSetting setting)
        {
            double value;
            uint status = Native.leeway_moves_get(Handle, (ulong)move, (uint)setting, &value);
            Check(status, status == Native.LEEWAY_ERROR_UNKNOWN_SETTING ? nameof(setting) : nameof(move));
            return value;
        }

        /// <summary>Moves a button, from events or by polling. It counts from the next step, and a repeated value changes nothing.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void SetButton(int button, bool isDown)
        {
            if ((uint)button >= Native.LEEWAY_MAX_BUTTONS || (((isDown ? toldDown : toldUp) >> button) & 1) == 0)
            {
                MoveButton(button, isDown);
            }
        }

        /// <summary>Moves all the buttons, lowest first. Bit 0 says whether button 0 is down, and so on.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void SetButtons(uint down)
        {
            if (down != toldDown || (declared & ~down) != toldUp || IsDisposed)
            {
                MoveButtons(down);
            }
        }

        /// <summary>
        /// States where a button is, with no press and no release, and drops every waiting move. Call
        /// it for each button when a pause ends and when focus is lost.
        /// </summary>
        public void ResyncButton(int button, bool isDown)
        {
            Check(Native.leeway_moves_resync_button(Handle, unchecked((uint)button), isDown), nameof(button));
            Remember(button, isDown);
        }

        /// <summary>Lets one tick of normal play pass.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void Step(double delta) => Step(delta, delta);

        /// <summary>Lets one tick pass.</summary>
        /// <param name="delta">Real seconds, in which fingers move.</param>
        /// <param name="gameDelta">Game seconds, in which a move waits: fewer in slow motion, and 0 in hit-stop.</param>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void Step(double delta, double gameDelta)
        {
            ulong waiting;
            uint status = Native.leeway_moves_advance(Handle, delta, gameDelta, &waiting);
            if (status != Native.LEEWAY_OK)
            {
                Check(status, delta >= 0 && delta <= double.MaxValue ? nameof(gameDelta) : nameof(delta));
            }
            mayWait = (Move)waiting;
        }

        /// <summary>The move that <see cref="Take"/> would give. Spends nothing.</summary>
        public Move Peek(Move allowed = Move.All)
        {
            ulong found;
            Check(Native.leeway_moves_peek(Handle, (ulong)allowed, &found));
            return (Move)found;
        }

        /// <summary>
        /// Of the allowed moves, the one that the player asked for, which is then spent. With none to
        /// give it changes nothing, so call it on every tick.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Move Take(Move allowed = Move.All) => (mayWait & allowed) == Move.None ? Move.None : TakeWaiting(allowed);

        /// <summary>Which of these moves was taken last, if any. For a motion and its mirror image, or the like.</summary>
        public Move LastTaken(Move among = Move.All)
        {
            ulong found;
            Check(Native.leeway_moves_last_taken(Handle, (ulong)among, &found));
            return (Move)found;
        }

        /// <summary>Whether the last presses of the move's latest take are all still down, as of the last step.</summary>
        public bool IsHeld(Move move)
        {
            bool held;
            Check(Native.leeway_moves_is_held(Handle, (ulong)move, &held), nameof(move));
            return held;
        }

        /// <summary>For how many real seconds they are, or were, all down. For a charge's strength.</summary>
        public double HeldTime(Move move)
        {
            double seconds;
            Check(Native.leeway_moves_held_time(Handle, (ulong)move, &seconds), nameof(move));
            return seconds;
        }

        /// <summary>Why a take of the allowed moves would or would not give this one.</summary>
        public MoveStatus Why(Move move, Move allowed = Move.All)
        {
            uint why;
            ulong other;
            Check(Native.leeway_moves_why(Handle, (ulong)move, (ulong)allowed, &why, &other), nameof(move));
            return new MoveStatus((MoveReason)why, (Move)other);
        }

        /// <summary>Writes as many of the presses that it remembers as fit, newest first, and says how many.</summary>
        public int RecentPresses(Span<RecentPress> destination)
        {
            nuint count;
            fixed (RecentPress* presses = &MemoryMarshal.GetReference(destination))
            {
                Check(Native.leeway_moves_recent_presses(Handle, (LeewayRecentPress*)presses, (nuint)destination.Length, &count));
            }
            return (int)count;
        }

        /// <summary>As new, for a hit or a respawn. Keeps the buttons, the moves, the settings, and which buttons are down.</summary>
        public void Clear() => Check(Native.leeway_moves_clear(Handle));

        private protected override void Free(IntPtr released) => Native.leeway_moves_free((LeewayMoves*)released);

        private protected override void ForgetAnswers() => (mayWait, toldDown, toldUp) = (Move.All, 0, 0);

        partial void AfterCopy(Moves other) => declared = other.declared;

        /// <summary>The library would stop reading at a zero.</summary>
        private static byte[] Utf8(string text, string parameter) => (text ?? throw new ArgumentNullException(parameter)).Contains('\0')
            ? throw new ArgumentException("Leeway: the text holds a zero character.", parameter)
            : Encoding.UTF8.GetBytes(text + '\0');

        private void MoveButton(int button, bool isDown)
        {
            Check(Native.leeway_moves_set_button(Handle, unchecked((uint)button), isDown), nameof(button));
            Remember(button, isDown);
        }

        private void MoveButtons(uint down)
        {
            Check(IsDisposed ? Native.LEEWAY_ERROR_NULL_HANDLE : (down & ~declared) != 0 ? Native.LEEWAY_ERROR_UNKNOWN_BUTTON : Native.LEEWAY_OK, nameof(down));
            uint moved = (down & ~toldDown) | (declared & ~down & ~toldUp);
            for (int button = 0; moved != 0; button++, moved >>= 1)
            {
                if ((moved & 1) != 0)
                {
                    MoveButton(button, ((down >> button) & 1) != 0);
                }
            }
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private void Remember(int button, bool isDown)
        {
            uint bit = 1u << button, down = Bit(isDown) << button;
            toldDown = (toldDown & ~bit) | down;
            toldUp = (toldUp | bit) & ~down;
        }

        private Move TakeWaiting(Move allowed)
        {
            ulong taken;
            Check(Native.leeway_moves_take(Handle, (ulong)allowed, &taken));
            return (Move)taken;
        }
    }
}
